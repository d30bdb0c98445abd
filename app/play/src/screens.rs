//! What a game gives, in order to be played on one tablet and replayed.

use judge::record::Occupant;
use judge::{Game, Online, Record, Seat};
use kit::i18n::Text;
use kit::people::{People, use_people};
use leptos::prelude::*;

use crate::head_starts::evened;
use crate::hosting::Hostable;
use crate::local::{LocalHost, Opener};
use crate::{Hosting, Names, Results};

pub type Config<S> = <<S as Screens>::Game as Game>::Config;
pub type View<S> = <<S as Screens>::Game as Game>::View;
pub type Event<S> = <<S as Screens>::Game as Game>::Event;
pub type Refusal<S> = <<S as Screens>::Game as Game>::Refusal;

/// Rules that all three hosts can run. A record is kept in a signal, so its actions must be `Sync`.
pub trait Playable: Hostable + Online + Game<Action: Sync> + Clone + PartialEq + Sync {}

impl<G: Hostable + Online + Game<Action: Sync> + Clone + PartialEq + Sync> Playable for G {}

/// A game's screens. Implement it on a marker type, since the rules belong to another crate.
pub trait Screens: Sized + 'static {
    type Game: Playable;

    const NAME: Text;
    /// The pause menu's question before finishing early.
    const ASK_FINISH: Text;
    /// The pause menu's question before someone leaves. It takes their name.
    const ASK_LEAVE: Text;
    /// Whether the players win or lose together.
    const IS_PARTY: bool = false;
    /// How long the table lags behind its view. After a seek, a replay is still for so long.
    const SETTLE_MS: u64 = 0;
    /// Draws the hidden cards of a seat's own view face up, for a replay. `None` if there are none.
    const OPEN_HAND: Option<fn(&View<Self>) -> AnyView> = None;

    /// Makes the game's sounds ahead of time.
    fn prepare_sounds();
    fn front_page(opener: Opener<Self>) -> AnyView;
    fn guide_button(config: Signal<Config<Self>>) -> AnyView;
    /// Draws the game for any host. `overlay` is the pause menu and the result, and lies on top.
    fn table(hosting: Hosting<Self::Game>, overlay: AnyView) -> AnyView;
    /// `None` until the game is over.
    fn winners(view: &View<Self>) -> Option<Vec<Seat>>;
    /// Called once the game is over.
    fn results(view: View<Self>, config: &Config<Self>, names: Names) -> Results;
    /// How a seat stands in a saved game.
    fn score(view: &View<Self>, seat: Seat) -> String;

    /// The line under a replay.
    fn caption(view: &View<Self>, names: Names) -> String {
        Self::announce_result(view, names)
    }

    /// The headline, or nothing until the game is over.
    fn announce_result(view: &View<Self>, names: Names) -> String {
        let announce = |winners: Vec<Seat>| Self::headline(&winners, names);
        Self::winners(view).map(announce).unwrap_or_default()
    }

    /// Says who has won.
    fn headline(winners: &[Seat], names: Names) -> String {
        if Self::IS_PARTY {
            names.announce_party(winners)
        } else {
            names.announce_winners(winners)
        }
    }

    /// The table on one tablet, for a game that needs more of that host than [`Hosting`] has.
    fn local_table(
        _host: LocalHost<Self::Game>,
        hosting: Hosting<Self::Game>,
        overlay: AnyView,
    ) -> AnyView {
        Self::table(hosting, overlay)
    }

    /// Whether the game is saved on the device after this event.
    fn is_worth_saving(_event: &Event<Self>) -> bool {
        true
    }

    /// The seats that the pause menu lets leave. The last person finishes the game instead.
    fn may_leave(game: &Self::Game, people: &[Seat]) -> Vec<Seat> {
        let mut playing = people.to_vec();
        playing.retain(|&seat| game.is_playing(seat));
        if playing.len() > 1 {
            playing
        } else {
            Vec::new()
        }
    }

    /// The options that a game between these players begins with, given those that were chosen.
    fn suit_config(chosen: Config<Self>, seats: &[Occupant], people: People) -> Config<Self> {
        evened::<Self::Game>(chosen, seats, people)
    }

    /// The options for playing again after this game.
    fn rematch_config(record: &Record<Self::Game>) -> Config<Self> {
        untrack(|| Self::suit_config(record.config.clone(), &record.seats, use_people()))
    }
}

/// The value of `data-winners`, which a table's root has once its game is over.
pub fn winners_attribute<S: Screens>(view: &View<S>) -> Option<String> {
    let seats: Vec<String> = S::winners(view)?.iter().map(Seat::to_string).collect();
    Some(seats.join(","))
}
