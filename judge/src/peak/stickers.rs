//! What Pillow Peak gives stickers for.

use super::{Ending, Event, Good, Pace, Peak, Rank, Room};
use crate::Millis;
use crate::stickers::Rarity::{Common, Rare, Special};
use crate::stickers::{Awards, PLAYED, Sticker, Stickers, WON};

const STAR: Sticker = Sticker::new("star", Common);
const UPGRADE: Sticker = Sticker::new("upgrade", Common);
const SHOPPER: Sticker = Sticker::new("shopper", Common);
const BLOCKED: Sticker = Sticker::new("blocked", Common);
const ELITE: Sticker = Sticker::new("elite", Special);
const BIG_HIT: Sticker = Sticker::new("big-hit", Special);
const UNTOUCHED: Sticker = Sticker::new("untouched", Rare);
const SUMMIT: Sticker = Sticker::new("summit", Rare);

const BIG_HIT_HEARTS: u16 = 15;

#[derive(Default)]
pub struct Notes {
    /// Whether each seat has lost a heart in this fight, by the seat's index.
    is_hurt: [bool; super::MOST_HEROES],
    is_in_shop: bool,
}

impl Stickers for Peak {
    const STICKERS: &[Sticker] = &[
        PLAYED, STAR, BLOCKED, UPGRADE, SHOPPER, ELITE, BIG_HIT, WON, UNTOUCHED, SUMMIT,
    ];

    type Notes = Notes;

    fn notice(&self, event: &Event, notes: &mut Notes, awards: &mut Awards) {
        let party = self.run.members().map(|member| member.seat);
        match *event {
            Event::Entered(_) | Event::Retried => {
                *notes = Notes::default();
                notes.is_in_shop = *event == Event::Entered(Room::Shop);
            }
            Event::Played(ref play) => {
                let hearts: u16 = play.blows.monsters.into_iter().flatten().sum();
                awards.give_if(hearts >= BIG_HIT_HEARTS, play.seat, BIG_HIT);
            }
            Event::MonsterActed { blows, .. } => {
                for seat in party {
                    let lost = blows.heroes[seat.index()];
                    notes.is_hurt[seat.index()] |= lost > Some(0);
                    awards.give_if(lost == Some(0), seat, BLOCKED);
                }
            }
            Event::FightWon(rank) => party.for_each(|seat| {
                let is_untouched = rank == Rank::Boss && !notes.is_hurt[seat.index()];
                awards.give(seat, STAR);
                awards.give_if(rank == Rank::Elite, seat, ELITE);
                awards.give_if(is_untouched, seat, UNTOUCHED);
            }),
            Event::Took(seat, good) => {
                awards.give_if(good == Good::Upgrade, seat, UPGRADE);
                awards.give_if(notes.is_in_shop, seat, SHOPPER);
            }
            Event::Ended(Ending::Won) if self.run.acts > 1 => {
                party.for_each(|seat| awards.give(seat, SUMMIT));
            }
            _ => {}
        }
    }

    fn showing_time(event: &Event) -> Millis {
        let pace = Pace::new(false);
        pace.showing_time(event) + 2 * pace.number
    }
}
