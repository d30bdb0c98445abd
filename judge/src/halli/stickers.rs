//! What Halli Galli gives stickers for.

use std::collections::{BTreeMap, BTreeSet};

use super::{Event, Halli, Verdict};
use crate::stickers::Rarity::{Common, Rare, Special};
use crate::stickers::{Awards, PLAYED, Sticker, Stickers, WON};
use crate::{Millis, Seat};

const RING: Sticker = Sticker::new("ring", Common);
const SUM: Sticker = Sticker::new("sum", Common);
const BIG_PILE: Sticker = Sticker::new("big-pile", Common);
const FRIENDS: Sticker = Sticker::new("friends", Common);
const COMEBACK: Sticker = Sticker::new("comeback", Special);
const QUICK: Sticker = Sticker::new("quick", Special);
const FLAWLESS: Sticker = Sticker::new("flawless", Rare);
const LIGHTNING: Sticker = Sticker::new("lightning", Rare);

const BIG_PILE_CARDS: usize = 10;
const FRIENDS_CHARACTERS: usize = 4;
const COMEBACK_CARDS: usize = 3;
const QUICK_MS: Millis = 1_000;
const LIGHTNING_MS: Millis = 500;
const FLAWLESS_RINGS: u32 = 10;

/// A ring's moment begins this long before its five showed, and ends before any cards have flown.
const RUN_UP_MS: Millis = 1_200;
const LINGER_MS: Millis = 350;

/// What one seat has rung for so far.
#[derive(Default)]
pub struct Rings {
    characters: BTreeSet<u8>,
    right: u32,
    has_erred: bool,
}

impl Stickers for Halli {
    const STICKERS: &[Sticker] = &[
        PLAYED, RING, SUM, BIG_PILE, FRIENDS, COMEBACK, WON, QUICK, FLAWLESS, LIGHTNING,
    ];

    type Notes = BTreeMap<Seat, Rings>;

    fn notice(&self, event: &Event, notes: &mut Self::Notes, awards: &mut Awards) {
        let Event::Judged(verdict) = event else {
            return;
        };
        let rings = notes.entry(verdict.ringer).or_default();
        if verdict.is_right {
            self.reward(verdict, rings, awards);
        } else {
            rings.has_erred = true;
        }
    }

    fn showing_time(_event: &Event) -> Millis {
        LINGER_MS
    }
}

impl Halli {
    fn reward(&self, verdict: &Verdict, rings: &mut Rings, awards: &mut Awards) {
        let seat = verdict.ringer;
        let reaction = verdict.race.first().and_then(|entry| entry.reaction);
        let is_within = |limit| reaction.is_some_and(|time| time < limit);
        let fives = || verdict.sums.iter().filter(|sum| sum.on_target);
        rings.characters.extend(fives().map(|sum| sum.character));
        rings.right += 1;

        let taken = verdict.received(seat);
        let ringer = self.players.iter().find(|player| player.seat == seat);
        let held_now = ringer.map_or(0, super::player::Player::cards);
        let held_before = (held_now + verdict.given(seat)).saturating_sub(taken);
        let is_flawless = rings.right >= FLAWLESS_RINGS && !rings.has_erred;

        awards.look_back(RUN_UP_MS + reaction.unwrap_or(0).min(3 * RUN_UP_MS));
        awards.give(seat, RING);
        awards.give_if(fives().any(|sum| sum.parts.len() > 1), seat, SUM);
        awards.give_if(taken >= BIG_PILE_CARDS, seat, BIG_PILE);
        awards.give_if(rings.characters.len() >= FRIENDS_CHARACTERS, seat, FRIENDS);
        awards.give_if(held_before <= COMEBACK_CARDS, seat, COMEBACK);
        awards.give_if(is_within(QUICK_MS), seat, QUICK);
        awards.give_if(is_flawless, seat, FLAWLESS);
        awards.give_if(is_within(LIGHTNING_MS), seat, LIGHTNING);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::halli::{Card, Pile, RaceEntry, Transfer, sums};
    use crate::stickers::testing::{earned, fresh};

    /// Seat 1 rings for these cards, and takes `cards` from seat 3.
    fn ring(character: u8, counts: &[u8], reaction: Millis, cards: usize) -> Event {
        let sums = sums(counts.iter().map(|&count| Card { character, count }), 5);
        Event::Judged(Verdict {
            ringer: Seat(1),
            is_right: sums[0].on_target,
            showing: Vec::new(),
            sums,
            transfers: vec![Transfer {
                from: Seat(3),
                pile: Pile::FaceUp,
                to: Seat(1),
                cards,
            }],
            race: vec![RaceEntry {
                seat: Seat(1),
                behind: 0,
                reaction: Some(reaction),
                delay: 0,
            }],
        })
    }

    #[test]
    fn one_ring_earns_what_it_reaches_and_no_more() {
        // Seat 1 holds 28 cards after each of these.
        for (event, expected) in [
            (ring(0, &[4], 100, 30), ""),
            (ring(0, &[5], 1_000, 9), "1 ring"),
            (ring(0, &[2, 3], 1_000, 9), "1 ring, 1 sum"),
            (ring(0, &[5], 1_000, 10), "1 ring, 1 big-pile"),
            (ring(0, &[5], 1_000, 24), "1 ring, 1 big-pile"),
            (ring(0, &[5], 1_000, 25), "1 ring, 1 big-pile, 1 comeback"),
            (ring(0, &[5], 500, 1), "1 ring, 1 quick"),
            (ring(0, &[5], 499, 1), "1 ring, 1 quick, 1 lightning"),
        ] {
            assert_eq!(earned(&fresh::<Halli>(), [event]), expected);
        }
    }

    #[test]
    fn rings_add_up_through_a_game() {
        let game = fresh::<Halli>();
        let rings = |characters: &[u8]| -> Vec<Event> {
            let five = |&character: &u8| ring(character, &[5], 2_000, 1);
            characters.iter().map(five).collect()
        };
        assert_eq!(earned(&game, rings(&[0, 1, 2, 2])), "1 ring");
        assert_eq!(earned(&game, rings(&[0, 1, 2, 3])), "1 ring, 1 friends");
        assert_eq!(earned(&game, rings(&[0; 9])), "1 ring");
        assert_eq!(earned(&game, rings(&[0; 10])), "1 ring, 1 flawless");
        let mut after_a_slip = rings(&[0; 10]);
        after_a_slip.insert(1, ring(0, &[4], 2_000, 0));
        assert_eq!(earned(&game, after_a_slip), "1 ring");
    }
}
