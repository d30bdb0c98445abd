//! A game's options, for its front page and for a lobby.

use leptos::prelude::*;

use crate::i18n::Text;
use crate::ui::{Choice, ChoiceGroup, all};

/// A game's config, and the way to change it.
#[derive(Clone, Copy)]
pub struct Choices<C: Send + Sync + 'static> {
    pub config: Signal<C>,
    pub set: Callback<C>,
}

impl<C: Copy + PartialEq + Send + Sync> Choices<C> {
    /// Two choices for one flag. Each has a name and a note, and the one for `false` comes first.
    pub fn either(
        self,
        (group, icon, legend): (&'static str, &'static str, Text),
        sides: [(Text, Text); 2],
        flag: fn(&mut C) -> &mut bool,
    ) -> AnyView {
        let note = Signal::derive(move || sides[usize::from(*flag(&mut self.config.get()))].1);
        let choice = move |is_on: bool| {
            let label = move || sides[usize::from(is_on)].0.get();
            self.choice(group, is_on.to_string(), label, move |it| *flag(it) = is_on)
        };
        view! {
            <ChoiceGroup legend icon note>
                {all([false, true].map(choice))}
            </ChoiceGroup>
        }
        .into_any()
    }

    /// It is on when `edit` would change nothing.
    pub fn choice(
        self,
        group: &'static str,
        value: String,
        label: impl Fn() -> String + Send + 'static,
        edit: impl Fn(&mut C) + Copy + Send + Sync + 'static,
    ) -> AnyView {
        let edited = move || {
            let mut config = self.config.get();
            edit(&mut config);
            config
        };
        let checked = Signal::derive(move || edited() == self.config.get());
        let on_pick = Callback::new(move |()| self.set.run(untrack(edited)));
        view! {
            <Choice group value checked on_pick>
                {label}
            </Choice>
        }
        .into_any()
    }
}
