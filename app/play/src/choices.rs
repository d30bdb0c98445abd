//! A game's options, for its front page and for a lobby.

use kit::i18n::Text;
use kit::ui::{Choice, ChoiceGroup, erased};
use leptos::prelude::*;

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
            self.choice(group, is_on.to_string(), label, move |config| {
                *flag(config) = is_on;
            })
        };
        view! {
            <ChoiceGroup legend icon note>
                {erased([false, true].map(choice))}
            </ChoiceGroup>
        }
        .into_any()
    }

    /// One radio button, which applies `edit`. It is on when `edit` would change nothing.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::page;

    #[test]
    fn a_flag_shows_its_current_side_and_that_sides_note() {
        let _page = page();
        let text = |words| Text::new(words, words);
        let sides = [
            (text("Short"), text("One game")),
            (text("Long"), text("Three games")),
        ];
        for (is_on, note) in [(false, "One game"), (true, "Three games")] {
            let choices = Choices {
                config: Signal::stored(is_on),
                set: Callback::new(|_: bool| ()),
            };
            let html = choices
                .either(("length", "clock", text("Length")), sides, |flag| flag)
                .to_html();
            let inputs = html.split("<input").skip(1);
            let checked: Vec<bool> = inputs.map(|input| input.contains("checked")).collect();
            assert_eq!(checked, [!is_on, is_on]);
            assert!(html.contains(note), "{html}");
        }
    }
}
