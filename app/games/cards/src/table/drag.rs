//! Carrying the picked cards to a target under one finger.

use gloo::timers::callback::Timeout;
use judge::Seat;
use kit::touch::{self, Draggable, Finger, Pixel};
use kit::ui::dynamic;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::TableState;
use super::player::{Held, Player};
use crate::{Back, CardGame, PlayingCard};

/// How long dropped cards take to slide back. It matches the style sheet.
const RETURN_MS: u32 = 200;

/// Where the carried cards are drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct Carried {
    at: Pixel,
    is_returning: bool,
}

#[derive(Clone, Copy)]
pub struct Carrier<G: CardGame> {
    pub player: StoredValue<Player<G>>,
    pub ghost: RwSignal<Option<Carried>>,
}

impl<G: CardGame> Carrier<G> {
    /// False once time has run out, say, and the card has been played from under the finger.
    fn is_carrying(self, finger: Finger<(Seat, Held<G>)>) -> bool {
        let (seat, card) = finger.hold;
        finger.has_moved && self.player.get_value().is_picked(seat, card)
    }
}

impl<G: CardGame> Draggable for Carrier<G> {
    type Hold = (Seat, Held<G>);

    const SLACK: f64 = 14.0;

    fn start(self, finger: Finger<Self::Hold>) -> bool {
        let (seat, card) = finger.hold;
        self.player.get_value().pick(seat, card)
    }

    fn pull(self, finger: Finger<Self::Hold>) -> bool {
        let (at, is_returning) = (finger.at, false);
        let is_carrying = self.is_carrying(finger);
        self.ghost
            .set(is_carrying.then_some(Carried { at, is_returning }));
        is_carrying
    }

    fn release(self, finger: Finger<Self::Hold>) {
        let target = touch::element_at(finger.at, ".target").filter(|_| self.is_carrying(finger));
        self.cancel(finger);
        if let Some(target) = target {
            if target.has_attribute("data-lit") {
                self.ghost.set(None);
            }
            target.unchecked_into::<HtmlElement>().click();
        }
    }

    fn cancel(self, finger: Finger<Self::Hold>) {
        if finger.has_moved {
            let (at, is_returning, ghost) = (finger.origin, true, self.ghost);
            ghost.set(Some(Carried { at, is_returning }));
            let vanish =
                move || _ = ghost.try_update(|ghost| ghost.take_if(|last| last.is_returning));
            Timeout::new(RETURN_MS, vanish).forget();
        }
    }
}

/// The picked cards, under the finger.
#[component]
pub fn Ghost<G: CardGame>(table: TableState<G>) -> impl IntoView {
    let is_dragging = Memo::new(move |_| table.ghost.read().is_some());
    let cards = move || {
        let Some(stance) = table.stance().get() else {
            return Vec::new();
        };
        let card = |index| match stance.picked.get(index) {
            Some(&card) => view! { <PlayingCard face=G::face(card) /> }.into_any(),
            None => Back().into_any(),
        };
        (0..stance.picked_count).map(card).collect()
    };
    let ghost = move || {
        let frame = table.root.get_untracked()?.get_bounding_client_rect();
        let (left, top) = (frame.left(), frame.top());
        let place = move || {
            let (x, y) = table.ghost.get()?.at;
            Some(format!("translate: {}px {}px", x - left, y - top))
        };
        Some(view! {
            <div
                class="card-ghost"
                data-owner=table.player().seat.get_untracked().map(|seat| seat.0)
                data-returning=move || table.ghost.get().is_some_and(|ghost| ghost.is_returning)
                style=place
            >
                <div>{dynamic(cards)}</div>
            </div>
        })
    };
    dynamic(move || is_dragging.get().then(ghost)?)
}
