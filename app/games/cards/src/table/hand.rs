//! One's own cards, and the buttons beside them.

use judge::Seat;
use judge::turns::Kind;
use kit::i18n::{t, texts};
use kit::ui::{self, Art, Icon, dynamic, erased};
use leptos::prelude::*;

use super::TableState;
use super::cover::CoverButtons;
use super::player::Held;
use crate::face::LiftedCorner;
use crate::{Back, CardGame, Face, Offer, PlayingCard, Spot};

texts! {
    HAND: "Your hand", "내 카드";
    COVERED_CARD: "A covered card", "가려 둔 카드";
    THROW_AWAY: "Throw this card away", "이 카드 버리기";
    KEEP: "Keep it", "안 버리기";
}

/// How long a card counts as new, which outlasts the style sheet's animation.
const ARRIVAL_MS: u32 = 700;

/// How much of each card of a hand can be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    Back,
    Corner,
    Face,
}

#[component]
pub fn Hand<G: CardGame>(table: TableState<G>, seat: Seat) -> impl IntoView {
    let (player, is_peeking) = (table.player(), RwSignal::new(false));
    let covers = player.covers;
    let showing = Memo::new(move |_| match (covers.is_on(seat), is_peeking.get()) {
        (false, _) => Showing::Face,
        (true, true) => Showing::Corner,
        (true, false) => Showing::Back,
    });
    let cards = move || {
        let mut cards = player.hand_of(seat);
        if !covers.is_on(seat) {
            cards.sort_by_key(|(card, _)| card.index());
        }
        cards
    };
    let card = move |held| view! { <HandCard table seat held showing /> };
    let buttons = move || view! { <CoverButtons covers seat is_peeking /> };
    view! {
        <div class="card-hand" role="group" aria-label=t(HAND) data-spot=Spot::Hand(seat).id()>
            <For each=cards key=|&(_, number)| number children=card />
        </div>
        {dynamic(move || covers.are_used.get().then(buttons))}
    }
}

/// One card of a hand. Under a cover it can still be picked, and stays face down.
#[component]
fn HandCard<G: CardGame>(
    table: TableState<G>,
    seat: Seat,
    held: Held<G>,
    showing: Memo<Showing>,
) -> impl IntoView {
    let (player, face) = (table.player(), G::face(held.0));
    let is_picked = Memo::new(move |_| player.is_picked(seat, held));
    let seen = move || (showing.get() != Showing::Back).then_some(face);
    let picture = move || match showing.get() {
        Showing::Face => vec![view! { <PlayingCard face /> }.into_any()],
        Showing::Corner => vec![
            Back().into_any(),
            view! { <LiftedCorner face /> }.into_any(),
        ],
        Showing::Back => vec![Back().into_any()],
    };
    // Or its entrance would play again whenever the hand is put in another order.
    let has_arrived = ui::use_delay(ARRIVAL_MS);
    view! {
        <button
            class="hand-card"
            data-card-number=held.1.to_string()
            data-new=move || !has_arrived.get()
            data-hand-card=move || seen().map(|face| face.id)
            data-lifted=move || is_picked.get() && table.ghost.read().is_some()
            aria-pressed=move || is_picked.get().to_string()
            aria-label=move || seen().map_or_else(|| COVERED_CARD.get(), Face::label)
            on:pointerdown=move |event| table.drag.begin(&event, (seat, held))
            on:click=move |_| player.toggle(seat, held)
        >
            {dynamic(picture)}
        </button>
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
    let buttons = move || {
        let (careful, plain): (Vec<_>, Vec<_>) =
            offers.get().into_iter().partition(|offer| offer.asks_first);
        let is_discarding = player.is_discarding;
        // Keep takes the bin's place, so that a repeated tap throws nothing away.
        let (shown, last) = match careful.first() {
            None => (plain, None),
            Some(_) if is_discarding.get() => (careful, Some(keep_button(is_discarding))),
            Some(offer) => (plain, Some(bin_button(offer.spot, is_discarding))),
        };
        erased(shown.into_iter().map(button))
            .into_iter()
            .chain(last)
    };
    view! { <div class="hand-offers">{dynamic(buttons)}</div> }
}

fn bin_button(leads_to: Spot, is_discarding: RwSignal<bool>) -> AnyView {
    view! {
        <button
            class="round-button"
            data-action="bin"
            data-revealing
            data-leads-to=leads_to.id()
            aria-label=t(THROW_AWAY)
            on:click=move |_| is_discarding.set(true)
        >
            <Icon name="bin" />
        </button>
    }
    .into_any()
}

fn keep_button(is_discarding: RwSignal<bool>) -> AnyView {
    view! {
        <button
            class="button primary"
            data-action="keep"
            data-revealing
            data-lit
            on:click=move |_| is_discarding.set(false)
        >
            <Icon name="heart" />
            <span>{t(KEEP)}</span>
        </button>
    }
    .into_any()
}
