//! Stickers for moments in a game. They are worked out from its record, so old games give them too.
//!
//! A game implements [`Stickers`], and [`verify`](crate::verify) then finds its [`Award`]s. Only
//! `verify` and the catalogue lead here, so a game's own page links none of this.

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::catalogue::listing;
use crate::people::Save;
use crate::turns::{self, Rules};
use crate::{Contest, Game, Input, Match, Millis, Playback, Seat, village};

/// How long before its move a moment begins.
const RUN_UP: Millis = 500;
/// How much of a game's beginning or end is shown for having played it, or won it.
const GLIMPSE: Millis = 6_000;

/// Every game gives this to each seat, unless nobody moved.
pub const PLAYED: Sticker = Sticker::new("played", Rarity::Common);
/// Every game gives this to its winners, under gentle rules too. A draw has none.
pub const WON: Sticker = Sticker::new("won", Rarity::Special);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sticker {
    /// Its name among its game's stickers. Books store it, so it never changes.
    pub id: &'static str,
    pub rarity: Rarity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rarity {
    /// A small child earns it in a game or two.
    Common,
    Special,
    Rare,
}

impl Sticker {
    pub const fn new(id: &'static str, rarity: Rarity) -> Self {
        Self { id, rarity }
    }
}

/// A stretch of a game: from when, and until when.
pub type Moment = (Millis, Millis);

/// The first time in one game that a seat did what a sticker is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    pub seat: Seat,
    pub sticker: String,
    pub moment: Moment,
}

/// What a game gives stickers for.
///
/// After a change here, raise the store's `SUMMARY_VERSION`, so that old games are looked at again.
pub trait Stickers: Game {
    /// All of them, easiest first, with [`PLAYED`] and [`WON`] among them.
    const STICKERS: &[Sticker];

    /// What is remembered from one event to the next.
    type Notes: Default;

    /// Hears each event of a finished game, with the game as it stands just afterwards.
    fn notice(&self, event: &Self::Event, notes: &mut Self::Notes, awards: &mut Awards);

    /// How long a replay goes on showing an event, and so how long its moment lasts.
    fn showing_time(_event: &Self::Event) -> Millis {
        0
    }
}

/// Collects one game's awards.
#[derive(Default)]
pub struct Awards {
    given: Vec<Award>,
    now: Millis,
    /// From the latest move to the end of the event that is being heard.
    moment: Moment,
}

impl Awards {
    /// Gives a sticker for the event that is being heard. Only the first of its kind counts.
    pub fn give(&mut self, seat: Seat, sticker: Sticker) {
        self.give_for(self.moment, seat, sticker);
    }

    pub fn give_if(&mut self, is_earned: bool, seat: Seat, sticker: Sticker) {
        if is_earned {
            self.give(seat, sticker);
        }
    }

    /// Begins this event's moment so long before it, and not at the latest move.
    pub fn look_back(&mut self, run_up: Millis) {
        self.moment.0 = self.now.saturating_sub(run_up);
    }

    fn give_for(&mut self, moment: Moment, seat: Seat, sticker: Sticker) {
        let is_same = |award: &Award| award.seat == seat && award.sticker == sticker.id;
        if !self.given.iter().any(is_same) {
            self.given.push(Award {
                seat,
                sticker: sticker.id.to_owned(),
                moment,
            });
        }
    }
}

/// A game's stickers, easiest first. An unknown game has none.
pub fn of_game(game: &str) -> &'static [Sticker] {
    listing(game).map_or(&[], |listing| listing.stickers)
}

pub fn find(game: &str, id: &str) -> Option<Sticker> {
    let mut stickers = of_game(game).iter().copied();
    stickers.find(|sticker| sticker.id == id)
}

/// The ids of the stickers that a save has earned, in a game that leaves no records.
pub fn in_save(save: &Save) -> Vec<&'static str> {
    let json = save.value.as_ref().filter(|_| save.game == village::ID);
    let read = json.and_then(|json| village::Save::read(json.text()));
    let earned = read.into_iter().flat_map(|save| save.player.stickers);
    earned.map(village::Sticker::id).collect()
}

/// [`Stickers::showing_time`] for a game of turns.
pub(crate) fn deed_showing_time<R: Rules>(event: &turns::Event<R::Deed>) -> Millis {
    match event {
        turns::Event::Did(deed) => R::showing_time(deed).saturating_sub(1),
        _ => 0,
    }
}

/// Plays a finished game through once more, and finds what each seat earned.
pub(crate) fn awards<G: Stickers>(finished: Match<G>) -> Vec<Award> {
    let record = finished.record();
    let (summary, end) = (finished.game().summary(), record.end);
    let Some(summary) = summary.filter(|_| Contest::of(record) != Contest::Unplayed) else {
        return Vec::new();
    };
    let as_move = |(time, input): &(Millis, Input<G::Action>)| match input {
        Input::Act { seat, action } if G::is_move(action) => Some((*time, *seat)),
        _ => None,
    };
    let moves: Vec<(Millis, Seat)> = record.inputs.iter().filter_map(as_move).collect();

    let mut awards = Awards::default();
    for seat in summary.seats.iter().map(|result| result.seat) {
        let first_move = moves.iter().find(|&&(_, mover)| mover == seat);
        let from = first_move.map_or(0, |(time, _)| time.saturating_sub(RUN_UP));
        awards.give_for((from, end.min(from + GLIMPSE)), seat, PLAYED);
        if summary.has_won(seat) {
            awards.give_for((end.saturating_sub(GLIMPSE), end), seat, WON);
        }
    }

    let (mut playback, mut notes) = (Playback::of(finished), G::Notes::default());
    let mut events = Vec::new();
    while let Some(now) = playback.next_change() {
        playback.seek(now, &mut events);
        let so_far = &moves[..moves.partition_point(|&(time, _)| time <= now)];
        let moved_at = so_far.last().map_or(now, |&(time, _)| time);
        for event in events.drain(..) {
            let until = end.min(now + G::showing_time(&event));
            (awards.now, awards.moment) = (now, (moved_at.saturating_sub(RUN_UP), until));
            playback.game().notice(&event, &mut notes, &mut awards);
        }
    }
    awards.given
}
