use judge::Seat;
use judge::turns::View;
use leptos::html::Div;
use leptos::prelude::*;

use super::drag::Drag;
use super::player::{Hands, Player};
use crate::cards::{CardGame, Stance};
use crate::play::Names;
use crate::ui;

/// How long a card takes to travel. It matches the style sheet.
const FLIGHT_MS: u32 = 480;

/// What every part of one table reads.
#[derive(Clone)]
pub struct Scene<G: CardGame> {
    pub view: Memo<View<G>>,
    /// The view, once whatever is in the air has landed. A card leaves a place in `view`, and
    /// arrives at another in this.
    pub landed: Memo<View<G>>,
    pub names: Names,
    pub(super) is_still: Signal<bool>,
    player: StoredValue<Player<G>>,
    pub(super) drag: RwSignal<Option<Drag>>,
    pub(super) root: NodeRef<Div>,
}

impl<G: CardGame> Copy for Scene<G> {}

impl<G: CardGame> Scene<G> {
    pub(super) fn new(
        view: Signal<View<G>>,
        is_still: Signal<bool>,
        names: Names,
        hands: Option<Hands<G>>,
        root: NodeRef<Div>,
    ) -> Self {
        let view = Memo::new(move |_| view.get());
        let lagging = ui::lagging(FLIGHT_MS, move || view.get());
        let landed = Memo::new(move |_| {
            if is_still.get() {
                view.get()
            } else {
                lagging.get()
            }
        });
        Self {
            view,
            landed,
            names,
            is_still,
            player: StoredValue::new(Player::new(view, hands)),
            drag: RwSignal::new(None),
            root,
        }
    }

    /// A count that falls as cards leave, and rises only as they land.
    pub fn resting<T: Ord>(self, count: impl Fn(&View<G>) -> T) -> T {
        count(&self.view.read()).min(count(&self.landed.read()))
    }

    pub(super) fn player(self) -> Player<G> {
        self.player.get_value()
    }

    /// That of the seat that this device is playing just now.
    pub fn stance(self) -> Memo<Option<Stance<G>>> {
        self.player().stance
    }

    pub(in crate::cards) fn is_own(self, seat: Seat) -> bool {
        self.player().own.read_untracked().contains(&seat)
    }
}
