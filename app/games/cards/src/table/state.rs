use judge::Seat;
use judge::turns::Turns;
use kit::touch::Drag;
use kit::ui;
use leptos::html::Div;
use leptos::prelude::*;
use play::help::Coach;
use play::{Hosting, Names};

use super::drag::{Carried, Carrier};
use super::player::Player;
use crate::{CardGame, Stance, View};

/// How long a card takes to travel. It matches the style sheet.
const FLIGHT_MS: u32 = 480;

/// What every part of one table reads.
#[derive(Clone)]
pub struct TableState<G: CardGame> {
    pub view: Memo<View<G>>,
    /// The view, once whatever is in the air has landed. A card leaves a place in `view`, and
    /// arrives at another in this.
    pub landed: Memo<View<G>>,
    pub names: Names,
    /// Stored, so that the many closures that copy this state stay small.
    hosting: StoredValue<Hosting<Turns<G::Rules>>>,
    player: StoredValue<Player<G>>,
    coach: StoredValue<Coach>,
    pub(super) drag: Drag<Carrier<G>>,
    pub(super) ghost: RwSignal<Option<Carried>>,
    pub(super) root: NodeRef<Div>,
}

impl<G: CardGame> Copy for TableState<G> {}

impl<G: CardGame> TableState<G> {
    pub(super) fn new(hosting: Hosting<Turns<G::Rules>>, root: NodeRef<Div>) -> Self {
        let view = Memo::new(move |_| hosting.view.get());
        let lagging = ui::debounced(FLIGHT_MS, move || view.get());
        let landed = Memo::new(move |_| {
            if hosting.time.is_still() {
                view.get()
            } else {
                lagging.get()
            }
        });
        let (player, ghost) = (
            StoredValue::new(Player::new(view, hosting)),
            RwSignal::new(None),
        );
        let drag = Drag::new(Carrier { player, ghost });
        let seat = player.get_value().seat;
        drag.cancel_on_change(move || (seat.get(), hosting.time.is_paused.get()));
        Self {
            view,
            landed,
            names: hosting.players.names,
            hosting: StoredValue::new(hosting),
            player,
            coach: StoredValue::new(Coach::new(&hosting)),
            drag,
            ghost,
            root,
        }
    }

    pub(super) fn hosting(self) -> Hosting<Turns<G::Rules>> {
        self.hosting.get_value()
    }

    /// A count that falls as cards leave, and rises only as they land.
    pub fn resting<T: Ord>(self, count: impl Fn(&View<G>) -> T) -> T {
        count(&self.view.read()).min(count(&self.landed.read()))
    }

    /// A seat's score, which changes only as the cards land.
    pub fn landed_score(self, seat: Seat) -> u32 {
        let landed = self.landed.read();
        landed.place(seat).map_or(0, |place| place.score)
    }

    pub(super) fn coach(self) -> Coach {
        self.coach.get_value()
    }

    pub(super) fn player(self) -> Player<G> {
        self.player.get_value()
    }

    /// The stance of the seat that this device is playing just now, as far as it may be shown.
    pub fn stance(self) -> Memo<Option<Stance<G::Rules>>> {
        self.player().stance
    }

    pub(crate) fn is_own(self, seat: Seat) -> bool {
        self.player().own.read_untracked().contains(&seat)
    }
}
