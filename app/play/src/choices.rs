//! A game's options, for its front page and for a lobby.

use leptos::prelude::*;

use kit::i18n::Text;
use kit::ui::{Choice, ChoiceGroup, erased};

/// A game's config, and the way to change it.
pub struct Choices<C: Send + Sync + 'static> {
    pub config: Signal<C>,
    pub set: Callback<C>,
}

impl<C: Send + Sync> Clone for Choices<C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C: Send + Sync> Copy for Choices<C> {}

impl<C: Clone + PartialEq + Send + Sync> Choices<C> {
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
                {erased([false, true].map(choice))}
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
