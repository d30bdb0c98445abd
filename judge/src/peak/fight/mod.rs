//! One fight. Everything in it is public; only the draws come from outside.

mod effects;
mod fighter;
mod play;
mod round;

use serde::{Deserialize, Serialize};

pub use effects::{Outcome, Strength};
pub use fighter::{Fighter, Vitals};

use super::{Aim, Blows, Edition, Item, Monster, Rank, Refusal, Run, Standing, Thrown, small};
use crate::Seat;

/// Gives the place of a seat's next card, in a pile of so many.
pub(super) type Dealer<'a> = &'a mut dyn FnMut(Seat, usize) -> usize;

/// For looking ahead. The cards that it draws are not those that will come.
pub(super) fn blind(_seat: Seat, _cards: usize) -> usize {
    0
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub rules: u32,
    pub rank: Rank,
    /// From 1.
    pub round: u16,
    /// From the left. A beaten one keeps its place.
    pub monsters: Vec<Monster>,
    /// Clockwise.
    pub heroes: Vec<Fighter>,
    /// The next Lunge is at this seat, or the first standing hero clockwise from it.
    pub next_lunge: Seat,
}

impl Fight {
    /// Before its first round.
    pub(super) fn new(run: &Run, rank: Rank, monsters: Vec<Monster>, next_lunge: Seat) -> Self {
        let mut fight = Self {
            rules: run.rules,
            rank,
            round: 0,
            monsters,
            heroes: run.members().map(Fighter::new).collect(),
            next_lunge,
        };
        for place in 0..fight.monsters.len() {
            fight.aim_lunge(place);
        }
        fight
    }

    pub fn edition(&self) -> &'static Edition {
        Edition::of(self.rules)
    }

    pub fn fighter(&self, seat: Seat) -> Option<&Fighter> {
        self.heroes.iter().find(|fighter| fighter.seat == seat)
    }

    pub(super) fn index_of(&self, seat: Seat) -> Result<usize, Refusal> {
        let index = self.heroes.iter().position(|fighter| fighter.seat == seat);
        index.ok_or(Refusal::NoSuchSeat)
    }

    /// The places of the monsters that are not beaten.
    pub fn living(&self) -> impl Iterator<Item = u8> + Clone {
        let places = (0..).zip(&self.monsters);
        places.filter_map(|(place, monster)| monster.is_alive().then_some(place))
    }

    pub fn target_of(&self, fighter: &Fighter) -> u8 {
        fighter.target_among(&self.monsters)
    }

    pub fn is_won(&self) -> bool {
        self.living().next().is_none()
    }

    pub fn is_lost(&self) -> bool {
        self.heroes.iter().all(|hero| hero.vitals.hearts == 0)
    }

    pub(super) fn is_decided(&self) -> bool {
        self.is_won() || self.is_lost()
    }

    pub fn standing(&self) -> Standing {
        Standing {
            monsters: self.monsters.clone(),
            heroes: self.heroes.iter().map(|hero| hero.vitals).collect(),
        }
    }

    /// The fight as a play would leave it, but for which cards are drawn.
    pub fn preview(&self, seat: Seat, item: Item, aim: Aim) -> Result<(Self, Outcome), Refusal> {
        let mut after = self.clone();
        let outcome = after.play(seat, item, aim, &mut blind)?;
        Ok((after, outcome))
    }

    /// The numbers that a card or potion would have just now, whether or not it can be paid for.
    pub fn strengths(&self, seat: Seat, item: Item) -> Option<[Strength; 2]> {
        let mut after = self.clone();
        let index = after.index_of(seat).ok()?;
        let fighter = &mut after.heroes[index];
        if let Thrown::Card(card) = fighter.thrown(item)? {
            fighter.energy = fighter.energy.max(self.edition().card(card.id).cost?);
        }
        (fighter.has_ended, fighter.plays) = (false, 0);
        Some(after.play(seat, item, Aim::Own, &mut blind).ok()?.strengths)
    }

    /// The hearts that ending the turn now would cost each hero.
    pub fn forecast(&self) -> Blows {
        let mut total = Blows::default();
        self.clone().monsters_act(&mut |_, _, blows| {
            for (sum, lost) in total.heroes.iter_mut().zip(blows.heroes) {
                *sum = lost.map(|lost| lost + sum.unwrap_or(0)).or(*sum);
            }
        });
        total
    }

    pub fn stars(&self) -> u16 {
        small(self.monsters.len() - self.living().count())
    }
}

/// Takes damage from a Shield and then from hearts, and adds the hearts lost to `sum`.
fn strike(shield: &mut u16, hearts: &mut u16, damage: u16, sum: &mut Option<u16>) {
    let blocked = damage.min(*shield);
    let lost = (damage - blocked).min(*hearts);
    *shield -= blocked;
    *hearts -= lost;
    *sum = Some(sum.unwrap_or(0) + lost);
}
