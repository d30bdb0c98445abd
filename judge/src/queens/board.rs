//! What everyone sees, and the rules that need no more than that and one's own hand.

use serde::{Deserialize, Serialize};

use super::{Card, Court, Foul, Move, Queen, Slot, check_discard};
use crate::turns::{Circle, MOST_SEATS, Stock};
use crate::{Seat, Steps};

/// What a queen that was given as a head start is worth.
pub const GIFT_POINTS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// 12 or 16, in four rows.
    pub slots: Slot,
    pub goal: Goal,
    /// How many queens each seat was given as a head start. They come from outside the game.
    #[serde(default, skip_serializing_if = "Steps::are_none")]
    pub gifts: Steps,
    /// The cards discarded since the deck was last made.
    pub discards: Stock<Card>,
    pub last_discard: Option<Card>,
    pub phase: Phase,
    /// One bit for each slot.
    pub(super) asleep: u16,
    pub(super) courts: [Court; MOST_SEATS],
    pub(super) circle: Circle,
    pub(super) turn: Seat,
}

/// Either of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub queens: u32,
    pub points: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    // Choices.
    Act,
    Wake(Seat),
    Answer(Attack),
    Bed(Attack),

    // Steps.
    Show(Slot),
    Settle(Seat, Slot, Queen),
    Steal(Attack),
    TurnUp,
    Refill,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    pub attacker: Seat,
    /// A knight or a potion.
    pub weapon: Card,
    pub target: Seat,
    pub queen: Queen,
}

impl Attack {
    /// The card that answers it.
    pub fn shield(self) -> Card {
        match self.weapon {
            Card::Knight => Card::Dragon,
            _ => Card::Wand,
        }
    }
}

impl Goal {
    pub fn for_players(players: usize) -> Self {
        let (queens, points) = if players <= 3 { (5, 50) } else { (4, 40) };
        Self { queens, points }
    }

    pub fn is_met_by(self, court: Court) -> bool {
        court.size() >= self.queens || court.points() >= self.points
    }
}

impl Board {
    /// What the seat's court must come to, given its head start.
    pub fn goal_of(&self, seat: Seat) -> Goal {
        let gifts = self.gifts.of(seat);
        Goal {
            queens: self.goal.queens.saturating_sub(gifts),
            points: self.goal.points.saturating_sub(gifts * GIFT_POINTS),
        }
    }

    pub fn court(&self, seat: Seat) -> Court {
        self.courts.get(seat.index()).copied().unwrap_or_default()
    }

    pub fn is_asleep(&self, slot: Slot) -> bool {
        slot < self.slots && self.asleep & 1 << slot != 0
    }

    pub fn sleepers(&self) -> impl Iterator<Item = Slot> + Clone {
        (0..self.slots).filter(|&slot| self.is_asleep(slot))
    }

    pub fn empty_slots(&self) -> impl Iterator<Item = Slot> + Clone {
        (0..self.slots).filter(|&slot| !self.is_asleep(slot))
    }

    /// Whether `seat` could make this move with this hand, if that kind of move were asked of it.
    pub fn check(&self, seat: Seat, hand: Stock<Card>, chosen: &Move) -> Result<(), Foul> {
        let need = |is_met: bool, foul| if is_met { Ok(()) } else { Err(foul) };
        let hold = |card| need(hand[card] > 0, Foul::NotInHand);
        match *chosen {
            Move::King(slot) => {
                hold(Card::King).and(need(self.is_asleep(slot), Foul::NobodyAsleep))
            }
            Move::Knight(queen) => {
                hold(Card::Knight).and(self.aim(seat, Card::Knight, queen).map(drop))
            }
            Move::Potion(queen) => {
                hold(Card::Potion).and(self.aim(seat, Card::Potion, queen).map(drop))
            }
            Move::Jester => hold(Card::Jester),
            Move::Discard(ref cards) => {
                let is_held = hand.holds(cards.iter().copied().collect());
                need(is_held, Foul::NotInHand).and(check_discard(cards))
            }
            Move::Wake(slot) => need(self.is_asleep(slot), Foul::NobodyAsleep),
            Move::Bed(slot) => need(
                self.empty_slots().any(|empty| empty == slot),
                Foul::NotEmpty,
            ),
            Move::Defend => match self.phase {
                Phase::Answer(attack) => hold(attack.shield()),
                _ => Err(Foul::NotAsked),
            },
            Move::Allow => Ok(()),
        }
    }

    pub(super) fn aim(&self, attacker: Seat, weapon: Card, queen: Queen) -> Result<Attack, Foul> {
        let mut opponents = self.circle.seats().filter(|&seat| seat != attacker);
        let target = opponents.find(|&seat| self.court(seat).has(queen));
        let target = target.ok_or(Foul::NotAnOpponents)?;
        if queen == Queen::Strawberry {
            return Err(Foul::Strawberry);
        }
        if weapon == Card::Knight && self.court(attacker).would_quarrel_with(queen) {
            return Err(Foul::CatAndDog);
        }
        Ok(Attack {
            attacker,
            weapon,
            target,
            queen,
        })
    }

    /// Every attack with this weapon that the rules allow.
    pub fn attacks(&self, attacker: Seat, weapon: Card) -> impl Iterator<Item = Attack> {
        let awake = self.courts.iter().flat_map(|court| court.queens());
        awake.filter_map(move |queen| self.aim(attacker, weapon, queen).ok())
    }
}
