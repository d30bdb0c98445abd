use std::sync::Arc;

use judge::Millis;
use judge::halli::design::Design;
use judge::halli::{Deck, Ending};
use kit::i18n::{Text, t};
use kit::ui::{self, Choice, ChoiceGroup, Icon, SECONDS, dynamic, erased};
use leptos::prelude::*;

use super::choices::SetUp;
use super::fairness::Fairness;
use super::text;
use crate::own_decks;
use crate::text::RING_ON;

const PACES: [Millis; 5] = [0, 1_000, 2_000, 3_000, 4_500];
const MINUTES: [u8; 3] = [5, 10, 15];

#[component]
pub fn Options(set_up: RwSignal<SetUp>) -> impl IntoView {
    view! {
        <section class="panel options">
            <Fairness set_up />
            <PaceOptions set_up />
            <EndingOptions set_up />
            <DeckOptions set_up />
        </section>
    }
}

/// One choice, which is on when `set` would change nothing.
fn option(
    set_up: RwSignal<SetUp>,
    (group, value): (&'static str, String),
    set: impl Fn(&mut SetUp) + Send + Sync + 'static,
    label: AnyView,
) -> impl IntoView {
    let set: Arc<dyn Fn(&mut SetUp) + Send + Sync> = Arc::new(set);
    let pick = Arc::clone(&set);
    let checked = Signal::derive(move || {
        let mut changed = set_up.get();
        set(&mut changed);
        changed == *set_up.read()
    });
    let on_pick = Callback::new(move |()| pick(&mut set_up.write()));
    view! {
        <Choice group value checked on_pick>
            {label}
        </Choice>
    }
}

#[component]
fn PaceOptions(set_up: RwSignal<SetUp>) -> impl IntoView {
    // A pace from the address, or remembered from one, gets a choice of its own.
    let unusual = Memo::new(move |before: Option<&Option<Millis>>| {
        let pace = Some(set_up.read().config.pace).filter(|pace| !PACES.contains(pace));
        pace.or(before.copied().flatten())
    });
    let note = Signal::derive(move || match set_up.read().config.pace {
        0 => text::PACE_NONE,
        _ => text::PACE_SOME,
    });
    let choice = move |pace: Millis| {
        let label = move || match pace {
            0 => text::NO_WAIT.get(),
            _ => SECONDS.with(&[&in_seconds(pace)]),
        };
        option(
            set_up,
            ("pace", pace.to_string()),
            move |set_up| set_up.config.pace = pace,
            label.into_any(),
        )
    };
    view! {
        <ChoiceGroup legend=text::PACE icon="eye" note>
            {erased(PACES.map(choice))}
            {dynamic(move || unusual.get().map(choice))}
        </ChoiceGroup>
    }
}

pub fn in_seconds(millis: Millis) -> String {
    let exact = format!("{}.{:03}", millis / 1_000, millis % 1_000);
    exact.trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[component]
fn EndingOptions(set_up: RwSignal<SetUp>) -> impl IntoView {
    let is_duel = move || set_up.read().seats().len() <= 2;
    let note = Signal::derive(move || match set_up.read().config.ending {
        Ending::Last => text::LAST_NOTE,
        Ending::FinalBell if is_duel() => text::FINAL_BELL_FOR_TWO,
        Ending::FinalBell => text::FINAL_BELL_NOTE,
        Ending::Timed { .. } => text::TIMED_NOTE,
    });
    let choice = move |value: String, ending: Ending, label: AnyView| {
        option(
            set_up,
            ("ending", value),
            move |set_up| set_up.end_by(ending),
            label,
        )
    };
    let untimed = move |value: &str, ending: Ending, name: Text| {
        let is_long = move || ending == Ending::Last || is_duel();
        let length = move || if is_long() { text::LONG } else { text::QUICK }.get();
        let label = view! {
            {t(name)}
            <small>{length}</small>
        };
        choice(value.to_owned(), ending, label.into_any())
    };
    let timed = move |minutes: u8| {
        let label = move || text::MINUTES.with(&[&minutes]);
        choice(
            format!("timed-{minutes}"),
            Ending::Timed { minutes },
            label.into_any(),
        )
    };
    view! {
        <ChoiceGroup legend=text::ENDING icon="flag" note>
            {untimed("last", Ending::Last, text::LAST)}
            {untimed("final-bell", Ending::FinalBell, text::FINAL_BELL)}
            {erased(MINUTES.map(timed))}
        </ChoiceGroup>
    }
}

#[component]
fn DeckOptions(set_up: RwSignal<SetUp>) -> impl IntoView {
    let (hydrated, is_in_room) = (ui::use_hydrated(), set_up.read_untracked().is_in_room);
    let designs = move || (hydrated.get() && !is_in_room).then(own_decks::all);
    let note = Signal::derive(move || match &*set_up.read() {
        SetUp {
            design: Some(_), ..
        } => text::OWN_NOTE,
        chosen if chosen.config.deck == Deck::CLASSIC => text::CLASSIC_NOTE,
        _ => text::STANDARD_NOTE,
    });
    let choice = move |value: &str, deck: Deck, name: Text| {
        let set = move |set_up: &mut SetUp| set_up.use_deck(deck);
        option(set_up, ("deck", value.to_owned()), set, t(name).into_any())
    };
    let own = move |design: Design| {
        let target = design.target;
        let label = view! {
            <span class="name">{design.name.clone()}</span>
            <small>{move || RING_ON.with(&[&target])}</small>
        };
        let label = label.into_any();
        option(
            set_up,
            ("deck", design.id.clone()),
            move |set_up| set_up.use_design(&design),
            label,
        )
    };
    view! {
        <ChoiceGroup legend=text::DECK icon="cards" note>
            {choice("standard", Deck::STANDARD, text::STANDARD)}
            {choice("classic", Deck::CLASSIC, text::CLASSIC)}
            {dynamic(move || designs().into_iter().flatten().map(own))}
            <a
                class="choice-face choice-link"
                data-action="decks"
                href="/halli/decks"
                hidden=is_in_room
                on:click=move |_| set_up.read_untracked().remember()
            >
                <Icon name="camera" />
                {t(text::MAKE_DECK)}
            </a>
        </ChoiceGroup>
    }
}
