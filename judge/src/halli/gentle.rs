//! The gentle rules, under which a small child is never left watching.

use super::{Event, Halli, timing};
use crate::Millis;

/// The cards that someone who has none is given.
const CARDS_GIVEN: usize = 3;

impl Halli {
    /// Whether a touch is wrong only by being late: for a five just covered, or a ring just judged.
    pub(super) fn forgives(&self, at: Millis) -> bool {
        let is_recent = |time: Millis| at < time + timing::FORGIVEN;
        let reveals = self.players.iter().flat_map(|player| &player.up);
        let mut reveals = reveals.map(|up| up.shows_at).filter(|&time| time <= at);
        let covered_five =
            |time: Millis| is_recent(time) && self.is_five_at(time.saturating_sub(1));
        !self.is_five_at(at)
            && (self.verdict_ended.is_some_and(is_recent) || reveals.any(covered_five))
    }

    /// The opponent with the fewest cards; of equals, the next clockwise.
    pub(super) fn poorest_opponent(&self, player: usize) -> Option<usize> {
        let opponents = self.opponents(player).into_iter();
        opponents.min_by_key(|&opponent| self.players[opponent].cards())
    }

    pub(super) fn help_empty_handed(&mut self, out: &mut Vec<Event>) {
        for needy in 0..self.players.len() {
            if !self.players[needy].is_in() || self.players[needy].cards() > 0 {
                continue;
            }
            let opponents = self.opponents(needy).into_iter().rev();
            let Some(richest) = opponents.max_by_key(|&opponent| self.players[opponent].down.len())
            else {
                continue;
            };
            // With a very small deck, the giver must not be left with nothing instead.
            let giver = &mut self.players[richest];
            let count = CARDS_GIVEN
                .min(giver.down.len())
                .min(giver.cards().saturating_sub(1));
            let cards: Vec<_> = giver.down.drain(..count).collect();
            self.players[needy].down.extend(cards);
            out.extend((count > 0).then_some(Event::Helped(self.players[needy].seat)));
        }
    }
}
