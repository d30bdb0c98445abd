//! Choosing who sits where, on one device.

use judge::people::Person;
use judge::{Level, Seat, Steps};
use kit::bots;
use kit::figures;
use kit::i18n::{t, texts};
use kit::people::{Portrait, use_people};
use kit::settings::use_settings;
use kit::ui::{Art, Icon, dynamic, erased};
use leptos::prelude::*;

use super::{SeatPlan, SeatSetUp};
use crate::head_starts::Gifts;
use crate::{PersonPicker, text};

texts! {
    SEAT: "{0} seat", "{0} 자리";
    BOT_LEVEL: "Bot, {0}", "{0} 로봇";
    ADD_BOT: "Seat a bot here", "로봇 앉히기";
}

/// The family's faces, and the table from above with a seat on each side. The children lie on it.
#[component]
pub fn SeatPicker(
    plan: Signal<SeatPlan>,
    /// The head starts that these seats would get.
    steps: Signal<Steps>,
    on_change: Callback<SeatPlan>,
    children: Children,
) -> impl IntoView {
    let (people, seats) = (use_people(), plan.read_untracked().order);
    // The next face goes to the guest's seat that was tapped last.
    let tapped = StoredValue::new(None);
    let change = Callback::new(move |plan: SeatPlan| {
        plan.remember();
        on_change.run(plan);
    });
    let seat_of = move |person: &Person| plan.read().seat_of(|name| person.is_called(name));
    let is_chosen = Callback::new(move |name: String| {
        let person = people.called(&name);
        person.as_ref().and_then(seat_of).is_some()
    });
    let on_pick = Callback::new(move |person: Person| {
        let mut changed = plan.get_untracked();
        match untrack(|| seat_of(&person)) {
            Some(seat) => changed.unseat(seat),
            None => changed.seat(&person.name, tapped.write_value().take()),
        }
        change.run(changed);
    });
    let clockwise = (1..=5).map(Seat).filter(|seat| seats.contains(seat));
    view! {
        <section class="seat-picker">
            <h2>{t(text::WHO)}</h2>
            <PersonPicker is_chosen on_pick />
            <div class="seat-map" data-seats=seats.len().to_string()>
                <div class="seat-map-table">{children()}</div>
                {erased(clockwise.map(|seat| view! { <SeatChoice seat plan steps change tapped /> }))}
            </div>
        </section>
    }
}

#[component]
fn SeatChoice(
    seat: Seat,
    plan: Signal<SeatPlan>,
    steps: Signal<Steps>,
    change: Callback<SeatPlan>,
    tapped: StoredValue<Option<Seat>>,
) -> impl IntoView {
    let (emblem, people) = (figures::emblem(seat), use_people());
    let preferences = use_settings().preferences;
    let set_up = move || plan.read().set_ups[seat.index()].clone();
    let replace = move |is_seated, bot| {
        let mut plan = plan.get_untracked();
        *plan.at(seat) = SeatSetUp {
            is_seated,
            name: String::new(),
            bot,
        };
        tapped.set_value(Some(seat));
        change.run(plan);
    };
    let bot = move || set_up().bot.filter(|_| set_up().is_seated);
    // Each level in turn, and then a guest.
    let next_occupant = move |_| {
        let place = Level::ALL
            .iter()
            .position(|level| Some(*level) == untrack(bot));
        let level = Level::ALL.get(place.map_or(0, |place| place + 1));
        replace(true, level.copied());
    };
    // Whoever taps a bot's seat has come to sit in it.
    let toggle = move |_| replace(untrack(set_up).human_name().is_none(), None);

    let name = move || {
        let occupants = plan.read().occupants(&preferences.read().nickname);
        occupants.into_iter().find(|one| one.seat == seat)?.name
    };
    let person = Memo::new(move |_| people.called(&name()?));
    let sitter = move || person.get().map(|person| person.name).or_else(name);
    let figure =
        move || bots::character_among(seat, plan.read().occupants("").iter()).unwrap_or(emblem);
    let label = move || sitter().unwrap_or_else(|| figure().name.get());
    let picture = move || {
        [match person.get() {
            Some(Person { face, .. }) => view! { <Portrait face /> }.into_any(),
            None => view! { <Art name=figure().id /> }.into_any(),
        }]
    };
    let level = move || {
        bot()
            .map(|level| bots::level_name(level).get())
            .unwrap_or_default()
    };
    let occupant = move || bot().map_or_else(|| ADD_BOT.get(), |_| BOT_LEVEL.with(&[&level()]));
    view! {
        <div
            class="seat-choice"
            data-owner=seat.0
            data-bot=move || bot().map(Level::id)
            data-sitter=sitter
        >
            <button
                data-action="seat"
                aria-pressed=move || set_up().is_seated.to_string()
                aria-label=move || SEAT.with(&[&emblem.name.get()])
                on:click=toggle
            >
                {dynamic(picture)}
                <span class="seat-mark">
                    <Icon name="tick" />
                    <Icon name="plus" />
                </span>
                <Gifts step=Signal::derive(move || steps.get().of(seat)) />
            </button>
            <button
                class="seat-bot"
                data-action="bot"
                data-repeats
                aria-label=move || format!("{}: {}", emblem.name.get(), occupant())
                on:click=next_occupant
            >
                <Icon name="robot" />
                <span>{level}</span>
            </button>
            <span class="name seat-name">{label}</span>
        </div>
    }
}
