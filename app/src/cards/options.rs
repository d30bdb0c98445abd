//! A game's options, for its set-up and for a lobby.

use leptos::prelude::*;

use super::CardGame;
use crate::i18n::{Text, texts};
use crate::play::text::{NONE, SECONDS};
use crate::ui::{Choice, ChoiceGroup, all};

texts! {
    TIME_LIMIT: "Time for a turn", "한 차례에 쓰는 시간";
    NO_HURRY: "Take as long as you like.", "천천히 생각해도 돼요.";
    LIMITED: "When it runs out, your lowest card is played for you.", "시간이 지나면 가장 작은 카드를 저절로 내요.";
}

const TIME_LIMITS: [Option<u16>; 4] = [None, Some(15), Some(30), Some(60)];

#[derive(Clone)]
pub struct Choices<G: CardGame> {
    pub config: Signal<G::Config>,
    pub set: Callback<G::Config>,
}

impl<G: CardGame> Copy for Choices<G> {}

impl<G: CardGame> Choices<G> {
    pub(super) fn draw(self) -> AnyView {
        let limit = move |seconds: Option<u16>| {
            let label = move || seconds.map_or_else(|| NONE.get(), |it| SECONDS.with(&[&it]));
            let value = seconds.unwrap_or(0).to_string();
            self.choice("limit", value, label, move |it| {
                G::set_time_limit(it, seconds);
            })
        };
        let note =
            Signal::derive(move || G::time_limit(&self.config.get()).map_or(NO_HURRY, |_| LIMITED));
        view! {
            <section class="panel options">
                {G::options(self)}
                <ChoiceGroup legend=TIME_LIMIT icon="clock" note>
                    {all(TIME_LIMITS.map(limit))}
                </ChoiceGroup>
            </section>
        }
        .into_any()
    }

    /// Two choices for one flag. Each has a name and a note, and the one for `false` comes first.
    pub fn either(
        self,
        (group, icon, legend): (&'static str, &'static str, Text),
        sides: [(Text, Text); 2],
        flag: fn(&mut G::Config) -> &mut bool,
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
    fn choice(
        self,
        group: &'static str,
        value: String,
        label: impl Fn() -> String + Send + 'static,
        edit: impl Fn(&mut G::Config) + Copy + Send + Sync + 'static,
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
