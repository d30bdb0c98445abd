//! What each effect does when a hero brings it about.

use super::{Dealer, Fight, strike};
use crate::peak::{Blows, Effect, Monster, Trigger, Verb, raise};

const FULL_HAND: usize = 8;
const STICKER_BONUS: u16 = 2;

/// What came of a play, or of a round's beginning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub blows: Blows,
    /// Of each of the card's effects.
    pub strengths: [Strength; 2],
    pub drawn: u16,
    pub is_chord: bool,
}

/// An effect's number with everything that its hero adds. A Sticker adds more to a hit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Strength {
    pub first: u16,
    /// Of each hit after the first.
    pub rest: u16,
}

/// One hero's effects, as they are carried out.
pub struct Casting<'a> {
    pub fight: &'a mut Fight,
    pub dealer: Dealer<'a>,
    pub outcome: &'a mut Outcome,
    /// The hero's index in the fight.
    pub hero: usize,
}

impl Casting<'_> {
    /// `bonus` is added to the first hit, or to the whole of any other effect.
    pub fn strength(&self, effect: Effect, bakes: u16, bonus: u16) -> Strength {
        let fighter = &self.fight.heroes[self.hero];
        let more = effect
            .per
            .map(|(per, more)| more * fighter.count(per, bakes));
        let mut amount = effect.amount + more.unwrap_or(0);
        let mut less = 0;
        if effect.verb == Verb::Hit {
            amount += fighter.vitals.might;
            less = u16::from(fighter.vitals.is_soggy);
        }
        Strength {
            first: (amount + bonus).saturating_sub(less),
            rest: amount.saturating_sub(less),
        }
    }

    /// Carries out an effect that is no card's own, at the hero's present target.
    pub fn fire(&mut self, effect: Effect) {
        let target = self.fight.target_of(&self.fight.heroes[self.hero]);
        self.carry_out(effect, self.strength(effect, 0, 0), target, self.hero);
    }

    /// `receiver` is the index of the hero who gets any Shield or Heal.
    pub fn carry_out(&mut self, effect: Effect, strength: Strength, target: u8, receiver: usize) {
        let amount = strength.first;
        if self.fight.is_decided() {
            return;
        }
        if effect.verb.reaches_monsters() {
            let monsters = self.fight.monsters.iter_mut();
            for (place, (monster, sum)) in (0..).zip(monsters.zip(&mut self.outcome.blows.monsters))
            {
                if effect.is_for_all || place == target {
                    afflict(monster, effect, strength, sum);
                }
            }
            return;
        }
        let whose = if effect.is_gift() {
            receiver
        } else {
            self.hero
        };
        let fighter = &mut self.fight.heroes[whose];
        let vitals = &mut fighter.vitals;
        match effect.verb {
            Verb::Shield => raise(&mut vitals.shield, amount),
            Verb::Heal => vitals.hearts = fighter.full_hearts.min(vitals.hearts + amount),
            Verb::Might => raise(&mut vitals.might, amount),
            Verb::Energy => raise(&mut fighter.energy, amount),
            Verb::Draw => self.draw_and_fire(amount),
            _ => {}
        }
    }

    fn draw_and_fire(&mut self, count: u16) {
        if self.draw(count) {
            self.fire_relics(&|trigger| trigger == Trigger::Shuffle);
        }
    }

    /// Says whether the discards were shuffled in.
    pub fn draw(&mut self, count: u16) -> bool {
        let (fighter, mut has_shuffled) = (&mut self.fight.heroes[self.hero], false);
        for _ in 0..usize::from(count).min(FULL_HAND.saturating_sub(fighter.hand.len())) {
            if fighter.pile.is_empty() {
                if fighter.discards.is_empty() {
                    break;
                }
                fighter.pile.append(&mut fighter.discards);
                fighter.pile.sort_unstable();
                has_shuffled = true;
            }
            let place = (self.dealer)(fighter.seat, fighter.pile.len());
            fighter.hand.push(fighter.pile.remove(place));
            self.outcome.drawn += 1;
        }
        has_shuffled
    }

    pub fn fire_relics(&mut self, is_due: &dyn Fn(Trigger) -> bool) {
        let edition = self.fight.edition();
        for place in 0..self.fight.heroes[self.hero].relics.len() {
            let relic = edition.relic(self.fight.heroes[self.hero].relics[place]);
            if is_due(relic.trigger) {
                relic.effects.iter().for_each(|&effect| self.fire(effect));
            }
        }
    }

    /// Fires every waking hero's relics for each monster that has been beaten since they last did.
    pub fn meet_stars(mut self) {
        let is_behind = |fight: &Fight| {
            let mut heroes = fight.heroes.iter();
            heroes.position(|hero| hero.stars_met < fight.stars())
        };
        while let Some(hero) = is_behind(self.fight) {
            self.hero = hero;
            self.fight.heroes[hero].stars_met += 1;
            if !self.fight.heroes[hero].vitals.is_napping {
                self.fire_relics(&|trigger| trigger == Trigger::Star);
            }
        }
    }
}

fn afflict(monster: &mut Monster, effect: Effect, strength: Strength, sum: &mut Option<u16>) {
    for time in 0..effect.times {
        let amount = if time == 0 {
            strength.first
        } else {
            strength.rest
        };
        match effect.verb {
            _ if !monster.is_alive() => return,
            Verb::Hit => {
                let bonus = STICKER_BONUS * monster.stickers.min(1);
                monster.stickers = monster.stickers.saturating_sub(1);
                strike(
                    &mut monster.shield,
                    &mut monster.hearts,
                    amount + bonus,
                    sum,
                );
            }
            Verb::Zap => strike(&mut monster.shield, &mut monster.hearts, amount, sum),
            Verb::Sticker => raise(&mut monster.stickers, amount),
            Verb::Tickle => raise(&mut monster.tickle, amount),
            Verb::Soggy => monster.is_soggy = true,
            _ => {}
        }
    }
}
