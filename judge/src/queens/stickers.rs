//! What Sleeping Queens gives stickers for.

use super::{Deed, Position, Queen, Queens};
use crate::Millis;
use crate::stickers::Rarity::{Common, Rare, Special};
use crate::stickers::{Awards, PLAYED, Sticker, Stickers, WON, deed_showing_time};
use crate::turns::{Event, Rules};

const WAKE: Sticker = Sticker::new("wake", Common);
const KNIGHT: Sticker = Sticker::new("knight", Common);
const POTION: Sticker = Sticker::new("potion", Common);
const SUM: Sticker = Sticker::new("sum", Common);
const SHIELD: Sticker = Sticker::new("shield", Special);
const ROSE: Sticker = Sticker::new("rose", Special);
const QUARREL: Sticker = Sticker::new("quarrel", Rare);
const COURT: Sticker = Sticker::new("court", Special);

/// Fewer cards are a single one or a pair, and need no adding.
const SUM_CARDS: usize = 3;
const COURT_QUEENS: u32 = 5;

impl Stickers for Queens {
    const STICKERS: &[Sticker] = &[
        PLAYED, WAKE, POTION, KNIGHT, SUM, ROSE, SHIELD, WON, COURT, QUARREL,
    ];

    type Notes = ();

    fn notice(&self, event: &Event<Deed>, (): &mut (), awards: &mut Awards) {
        let Event::Did(deed) = event else {
            return;
        };
        let has_full_court = |seat| self.position.board().court(seat).size() >= COURT_QUEENS;
        match *deed {
            Deed::Woke { seat, queen, .. } => {
                awards.give(seat, WAKE);
                awards.give_if(queen == Queen::Rose, seat, ROSE);
                awards.give_if(has_full_court(seat), seat, COURT);
            }
            Deed::Stole(attack) => {
                awards.give(attack.attacker, KNIGHT);
                awards.give_if(has_full_court(attack.attacker), attack.attacker, COURT);
            }
            Deed::Slept(attack, _) => awards.give(attack.attacker, POTION),
            Deed::Defended(attack) => awards.give(attack.target, SHIELD),
            Deed::Quarrelled { seat, .. } => awards.give(seat, QUARREL),
            Deed::Discarded { seat, ref cards } => {
                awards.give_if(cards.len() >= SUM_CARDS, seat, SUM);
            }
            _ => {}
        }
    }

    fn showing_time(event: &Event<Deed>) -> Millis {
        deed_showing_time::<Position>(event)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;
    use crate::queens::{Attack, Card};
    use crate::stickers::testing::{earned, fresh};

    const ATTACK: Attack = Attack {
        attacker: Seat(1),
        weapon: Card::Knight,
        target: Seat(3),
        queen: Queen::Moon,
    };

    fn woke(queen: Queen) -> Deed {
        let (seat, slot) = (Seat(1), 0);
        Deed::Woke { seat, slot, queen }
    }

    #[test]
    fn each_deed_rewards_the_seat_that_did_it() {
        let (seat, slot, queen) = (Seat(3), 0, Queen::Dog);
        let discarded = |cards: &[Card]| Deed::Discarded {
            seat,
            cards: cards.to_vec(),
        };
        for (deed, expected) in [
            (woke(Queen::Moon), "1 wake"),
            (woke(Queen::Rose), "1 wake, 1 rose"),
            (Deed::Attacked(ATTACK), ""),
            (Deed::Stole(ATTACK), "1 knight"),
            (Deed::Slept(ATTACK, 0), "1 potion"),
            (Deed::Defended(ATTACK), "3 shield"),
            (Deed::Quarrelled { seat, slot, queen }, "3 quarrel"),
            (discarded(&[Card::Two, Card::Two]), ""),
            (discarded(&[Card::One, Card::Two, Card::Three]), "3 sum"),
        ] {
            assert_eq!(earned(&fresh::<Queens>(), [Event::Did(deed)]), expected);
        }
    }

    #[test]
    fn the_fifth_queen_fills_a_court_however_she_comes() {
        for (queens, deed, expected) in [
            (4, woke(Queen::Moon), "1 wake"),
            (5, woke(Queen::Moon), "1 wake, 1 court"),
            (5, Deed::Stole(ATTACK), "1 knight, 1 court"),
        ] {
            let mut game = fresh::<Queens>();
            game.position.board.courts[0] = Queen::ALL[..queens].to_vec().into();
            assert_eq!(earned(&game, [Event::Did(deed)]), expected);
        }
    }
}
