//! Everyone's hidden cards, under a replay.

use judge::Seat;
use kit::i18n::texts;
use kit::ui::{Switch, dynamic, erased};
use leptos::prelude::*;

use crate::Names;

texts! {
    SHOW_HANDS: "Show everyone's cards", "손에 든 카드 보기";
}

/// `draw` gives a seat's cards at the replay's present moment.
#[component]
pub fn Hands(
    seats: Vec<Seat>,
    names: Names,
    is_shown: RwSignal<bool>,
    draw: Callback<Seat, AnyView>,
) -> impl IntoView {
    let hand = move |&seat: &Seat| {
        view! {
            <li data-owner=seat.0 data-open-hand=seat.0>
                <p>{names.portrait(seat)} <span class="name">{move || names.of(seat)}</span></p>
                <div>{dynamic(move || is_shown.get().then(|| draw.run(seat)))}</div>
            </li>
        }
    };
    view! {
        <ul class="replay-hands" hidden=move || !is_shown.get()>
            {erased(seats.iter().map(hand))}
        </ul>
    }
}

#[component]
pub fn HandsSwitch(is_shown: RwSignal<bool>) -> impl IntoView {
    view! {
        <Switch
            label=SHOW_HANDS
            icon="eye"
            checked=is_shown.into()
            on_change=Callback::new(move |is_on| is_shown.set(is_on))
        />
    }
}
