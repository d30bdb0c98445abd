//! Sound play with no looking ahead, from what one seat can know.

use super::{Attack, Board, Card, Deed, Move, Phase, Queen, Slot, check_discard};
use crate::Seat;
use crate::turns::Stock;

/// The queens that were seen to fall asleep, by slot.
#[derive(Clone, Copy, Default)]
pub struct Memory(pub [Option<Queen>; Queen::ALL.len()]);

impl Memory {
    pub fn note(&mut self, deed: &Deed) {
        let (slot, queen) = match *deed {
            Deed::Quarrelled { slot, queen, .. } => (slot, Some(queen)),
            Deed::Slept(attack, slot) => (slot, Some(attack.queen)),
            Deed::Woke { slot, .. } => (slot, None),
            _ => return,
        };
        self.0[usize::from(slot)] = queen;
    }

    /// The sleeping queens whose slots it does not know.
    pub fn strangers(&self, board: &Board) -> impl Iterator<Item = Queen> + Clone {
        let is_awake = |queen| board.courts.iter().any(|court| court.has(queen));
        let in_play = Queen::ALL.into_iter().take(board.slots.into());
        in_play.filter(move |&queen| !is_awake(queen) && !self.0.contains(&Some(queen)))
    }
}

pub struct Habit<'a> {
    pub board: &'a Board,
    pub seat: Seat,
    pub hand: Stock<Card>,
    pub memory: &'a Memory,
    /// Decides between slots that it knows nothing of.
    pub whim: usize,
}

impl Habit<'_> {
    const WINNING: u32 = 100;

    pub fn choose(&self) -> Move {
        match self.board.phase {
            Phase::Wake(_) => Move::Wake(self.best_slot()),
            Phase::Bed(_) => Move::Bed(self.any_of(self.board.empty_slots())),
            Phase::Answer(attack) if self.hand[attack.shield()] > 0 => Move::Defend,
            Phase::Answer(_) => Move::Allow,
            _ => self.act(),
        }
    }

    fn act(&self) -> Move {
        let theft = self.best_attack(Card::Knight);
        let wins = |attack: &Attack| self.worth(attack.queen) >= Self::WINNING;
        if self.hand[Card::King] > 0 && !theft.as_ref().is_some_and(wins) {
            Move::King(self.best_slot())
        } else if let Some(attack) = theft {
            Move::Knight(attack.queen)
        } else if let Some(attack) = self.best_attack(Card::Potion) {
            Move::Potion(attack.queen)
        } else if self.hand[Card::Jester] > 0 {
            Move::Jester
        } else {
            Move::Discard(self.best_discard())
        }
    }

    /// What having this queen would do for the seat.
    fn worth(&self, queen: Queen) -> u32 {
        let court = self.board.court(self.seat);
        match queen {
            _ if court.would_quarrel_with(queen) => 0,
            _ if self.board.goal_of(self.seat).is_met_by(court.with(queen)) => Self::WINNING,
            _ => 5 + queen.points(),
        }
    }

    pub fn best_slot(&self) -> Slot {
        let woken = |queen| self.worth(queen) + if queen == Queen::Rose { 15 } else { 0 };
        let known = |slot: &Slot| self.memory.0[usize::from(*slot)];
        let remembered = self
            .board
            .sleepers()
            .filter_map(|slot| Some((woken(known(&slot)?), slot)));
        let is_better_than_luck = |&(worth, _): &(u32, Slot)| {
            let strangers = self.memory.strangers(self.board).map(woken);
            let (sum, count) =
                strangers.fold((0, 0), |(sum, count), worth| (sum + worth, count + 1));
            worth * count >= sum
        };
        let best = remembered
            .max()
            .filter(is_better_than_luck)
            .map(|(_, slot)| slot);
        let unknown = self.board.sleepers().filter(|slot| known(slot).is_none());
        best.unwrap_or_else(|| self.any_of(unknown))
    }

    /// The same until the beds change, so that lines of play are compared on the same luck.
    fn any_of(&self, mut slots: impl Iterator<Item = Slot> + Clone) -> Slot {
        let luck = self.whim + usize::from(self.board.asleep);
        let place = luck % slots.clone().count().max(1);
        slots.nth(place).unwrap_or(0)
    }

    pub fn best_attack(&self, weapon: Card) -> Option<Attack> {
        if self.hand[weapon] == 0 {
            return None;
        }
        self.board.attacks(self.seat, weapon).max_by_key(|attack| {
            let harm = attack.queen.points() + self.board.court(attack.target).points() / 2;
            let is_theft = weapon == Card::Knight;
            harm + if is_theft {
                self.worth(attack.queen)
            } else {
                0
            }
        })
    }

    /// The discard with the most numbers, which draws the most new cards.
    pub fn best_discard(&self) -> Vec<Card> {
        let of_numbers = discards(self.hand).filter(|cards| cards[0].number().is_some());
        let best = of_numbers.max_by_key(Vec::len);
        let spare = || self.hand.kinds().max_by_key(|&card| self.hand[card]);
        best.unwrap_or_else(|| spare().into_iter().collect())
    }
}

/// Every discard that the hand allows, some more than once.
pub fn discards(hand: Stock<Card>) -> impl Iterator<Item = Vec<Card>> {
    let cards: Vec<Card> = hand.cards().collect();
    let mut subset = Vec::new();
    (1..1_u32 << cards.len()).filter_map(move |bits| {
        let chosen = cards
            .iter()
            .enumerate()
            .filter(|(index, _)| bits >> index & 1 == 1);
        subset.clear();
        subset.extend(chosen.map(|(_, &card)| card));
        check_discard(&subset).is_ok().then(|| subset.clone())
    })
}
