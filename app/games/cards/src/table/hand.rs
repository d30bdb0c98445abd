//! One's own cards, their cover, and the buttons beside them.

use judge::Seat;
use kit::device;
use kit::i18n::{t, texts};
use kit::ui::{self, Art, Icon, dynamic, erased};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::TableState;
use super::drag::Grip;
use super::player::Held;
use crate::{Back, CardGame, Face, Offer, PlayingCard, Spot};

texts! {
    HAND: "Your hand", "내 카드";
    COVERED_CARD: "A covered card", "가려 둔 카드";
    PEEK: "Hold to peek", "누르고 있으면 보여요";
    COVER: "Keep this hand covered", "카드 가려 두기";
}

/// How long a card counts as new, which outlasts the style sheet's animation.
const ARRIVAL_MS: u32 = 700;

#[component]
pub fn Hand<G: CardGame>(table: TableState<G>, seat: Seat) -> impl IntoView {
    let player = table.player();
    let is_covered = Memo::new(move |_| player.covered.read().contains(&seat));
    let (is_peeking, was_covered) = (RwSignal::new(false), StoredValue::new(false));
    let is_hidden = Signal::derive(move || is_covered.get() && !is_peeking.get());
    let cards = Memo::new(move |before: Option<&Vec<Held<G>>>| {
        let mut cards = player.hand_of(seat);
        // In order, where a covered card lies would tell the others much about it.
        if is_covered.get() {
            let before = before.filter(|_| was_covered.get_value());
            let before = before.map_or(&[][..], Vec::as_slice);
            shuffle_new(&mut cards, before, || device::random_bytes::<1>()[0]);
        }
        was_covered.set_value(is_covered.get());
        cards
    });
    let card = move |held| view! { <HandCard table seat held is_hidden /> };
    let cover = move || view! { <Cover table seat is_covered is_peeking /> };
    view! {
        <div class="card-hand" role="group" aria-label=t(HAND) data-spot=Spot::Hand(seat).id()>
            <For
                each=move || cards.get()
                key=|&(card, nth)| (G::face(card).id, nth)
                children=card
            />
        </div>
        {erased(player.is_shared().then(cover))}
    }
}

/// Cards that were there `before` keep their order, and new ones follow in a random order.
fn shuffle_new<C: PartialEq>(cards: &mut [C], before: &[C], mut luck: impl FnMut() -> u8) {
    cards.sort_by_cached_key(|card| {
        let place = before.iter().position(|old| old == card);
        (place.unwrap_or(usize::MAX), luck())
    });
}

/// One card of a hand. Under a cover it can still be picked, and then shows.
#[component]
fn HandCard<G: CardGame>(
    table: TableState<G>,
    seat: Seat,
    held: Held<G>,
    is_hidden: Signal<bool>,
) -> impl IntoView {
    let (player, face) = (table.player(), G::face(held.0));
    let is_picked = Memo::new(move |_| player.is_picked(seat, held));
    let shown = Memo::new(move |_| (is_picked.get() || !is_hidden.get()).then_some(face));
    let picture = move || match shown.get() {
        Some(face) => [view! { <PlayingCard face /> }.into_any()],
        None => [Back().into_any()],
    };
    // Or its entrance would play again whenever the hand is put in another order.
    let has_arrived = ui::use_delay(ARRIVAL_MS);
    let grip = Grip::new(table, move || player.pick(seat, held));
    view! {
        <button
            class="hand-card"
            data-new=move || !has_arrived.get()
            data-hand-card=move || shown.get().map(|face| face.id)
            data-lifted=move || is_picked.get() && table.drag.read().is_some()
            aria-pressed=move || is_picked.get().to_string()
            aria-label=move || shown.get().map_or_else(|| COVERED_CARD.get(), Face::label)
            on:pointerdown=move |event| grip.press(&event)
            on:pointermove=move |event| grip.pull(&event)
            on:pointerup=move |event| {
                if grip.release(&event) {
                    player.toggle(seat, held);
                }
            }
            on:pointercancel=move |event| grip.cancel(&event)
            // A second finger makes no click, so only the keyboard's is used.
            on:click=move |event| {
                if event.detail() == 0 {
                    player.toggle(seat, held);
                }
            }
        >
            {dynamic(picture)}
        </button>
    }
}

#[component]
fn Cover<G: CardGame>(
    table: TableState<G>,
    seat: Seat,
    is_covered: Memo<bool>,
    is_peeking: RwSignal<bool>,
) -> impl IntoView {
    let player = table.player();
    let toggle = move |_| {
        // The eye may be disabled under a finger, and never hear it lift.
        is_peeking.set(false);
        let was_covered = is_covered.get_untracked();
        let mut covered = player.covered.write();
        covered.retain(|&other| other != seat);
        covered.extend((!was_covered).then_some(seat));
    };
    let padlock = move || if is_covered.get() { "lock" } else { "unlock" };
    let peek_by_key = move |event: KeyboardEvent| {
        is_peeking.set(matches!(event.key().as_str(), " " | "Enter"));
    };
    view! {
        <div class="hand-cover">
            <button
                class="round-button"
                data-action="peek"
                aria-label=t(PEEK)
                title=t(PEEK)
                disabled=move || !is_covered.get()
                on:pointerdown=move |_| is_peeking.set(true)
                on:pointerup=move |_| is_peeking.set(false)
                on:pointerleave=move |_| is_peeking.set(false)
                on:pointercancel=move |_| is_peeking.set(false)
                on:contextmenu=|event| event.prevent_default()
                on:keydown=peek_by_key
                on:keyup=move |_| is_peeking.set(false)
                on:blur=move |_| is_peeking.set(false)
            >
                <Icon name="eye" />
            </button>
            <button
                class="round-button"
                data-action="cover"
                aria-label=t(COVER)
                title=t(COVER)
                aria-pressed=move || is_covered.get().to_string()
                on:click=toggle
            >
                {dynamic(move || [view! { <Icon name=padlock() /> }])}
            </button>
        </div>
    }
}

#[component]
pub fn Offers<G: CardGame>(table: TableState<G>, seat: Seat) -> impl IntoView {
    let player = table.player();
    let offers = Memo::new(move |_| {
        let stance = player.stance.read();
        let stance = stance
            .as_ref()
            .filter(|stance| stance.seat == seat && player.is_up());
        stance.map(G::offers).unwrap_or_default()
    });
    let button = move |offer: Offer| {
        let (spot, is_primary) = (offer.spot, offer.spot == Spot::Confirm && offer.is_open);
        view! {
            <button
                class=if is_primary { "button primary" } else { "button" }
                data-spot=spot.id()
                data-lit=offer.is_open
                data-waiting=move || player.is_waiting(spot)
                on:click=move |_| player.aim_at(spot)
            >
                <Icon name=offer.icon />
                {erased(offer.art.map(|name| view! { <Art name /> }))}
                <span>{offer.label}</span>
            </button>
        }
    };
    view! { <div class="hand-offers">{dynamic(move || offers.get().into_iter().map(button))}</div> }
}

#[cfg(test)]
mod tests {
    use super::shuffle_new;

    #[test]
    fn covered_cards_stay_put_and_new_ones_do_not_lie_in_order() {
        let (mut cards, mut luck) = ([1, 2, 5, 8, 9], (0..=u8::MAX).rev());
        shuffle_new(&mut cards, &[5, 4, 8, 2], || luck.next().unwrap());
        assert_eq!(cards, [5, 8, 2, 9, 1]);
    }
}
