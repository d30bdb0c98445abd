//! What a hero does in their turn.

use super::effects::Casting;
use super::{Dealer, Fight, Outcome};
use crate::Seat;
use crate::peak::{Aim, Effect, HeldCard, Hero, Item, Refusal, Thrown, Trigger, Verb};

const MOST_PAWS: u16 = 3;
const BAKE_BONUS: u16 = 3;
const CHORD: Effect = Verb::Zap.of(3).all();

impl Fight {
    /// Why a card or potion cannot be played there, if it cannot.
    pub fn check(&self, seat: Seat, item: Item, aim: Aim) -> Result<Thrown, Refusal> {
        let (edition, hero) = (self.edition(), self.index_of(seat)?);
        let thrown = self.heroes[hero].check(edition, item)?;
        match aim {
            Aim::Own => {}
            Aim::Monster(place) => self.check_monster(place)?,
            Aim::Friend(friend) => {
                let friend = self.fighter(friend).filter(|friend| friend.seat != seat);
                let is_napping = friend.ok_or(Refusal::NoGift)?.vitals.is_napping;
                let helps =
                    |effect: Effect| effect.is_gift() && (!is_napping || effect.verb == Verb::Heal);
                if thrown.is_attack(edition) || !thrown.effects(edition).any(helps) {
                    return Err(Refusal::NoGift);
                }
            }
        }
        Ok(thrown)
    }

    fn check_monster(&self, place: u8) -> Result<(), Refusal> {
        let is_alive = self.living().any(|living| living == place);
        is_alive.then_some(()).ok_or(Refusal::NoSuchMonster)
    }

    pub(in crate::peak) fn aim(&mut self, seat: Seat, place: u8) -> Result<(), Refusal> {
        let hero = self.index_of(seat)?;
        self.check_monster(place)?;
        self.heroes[hero].target = place;
        Ok(())
    }

    pub(in crate::peak) fn bake(&mut self, seat: Seat, number: u16) -> Result<(), Refusal> {
        let (edition, hero) = (self.edition(), self.index_of(seat)?);
        let fighter = &mut self.heroes[hero];
        if fighter.hero != Hero::Cinna || !fighter.can_act() {
            return Err(Refusal::NotNow);
        }
        let held = fighter.held(number).ok_or(Refusal::NoSuchItem)?;
        if edition.card(held.card.id).is_junk() {
            return Err(Refusal::Junk);
        }
        fighter.oven = Some(number);
        Ok(())
    }

    pub(in crate::peak) fn play(
        &mut self,
        seat: Seat,
        item: Item,
        aim: Aim,
        dealer: Dealer,
    ) -> Result<Outcome, Refusal> {
        let (thrown, hero) = (self.check(seat, item, aim)?, self.index_of(seat)?);
        let mut receiver = hero;
        match aim {
            Aim::Own => {}
            Aim::Monster(place) => self.heroes[hero].target = place,
            Aim::Friend(friend) => receiver = self.index_of(friend)?,
        }
        let mut outcome = Outcome::default();
        let mut casting = Casting {
            fight: self,
            dealer,
            outcome: &mut outcome,
            hero,
        };
        match item {
            Item::Card(number) => casting.play_card(number, receiver),
            Item::Potion(slot) => {
                casting.fight.heroes[hero].potions[usize::from(slot)] = None;
                casting.resolve(thrown, 0, receiver);
            }
        }
        casting.meet_stars();
        Ok(outcome)
    }
}

impl Casting<'_> {
    fn play_card(&mut self, number: u16, receiver: usize) {
        let edition = self.fight.edition();
        let fighter = &mut self.fight.heroes[self.hero];
        let Some(held) = fighter.held(number) else {
            return;
        };
        let kind = edition.card(held.card.id);
        fighter.hand.retain(|other| other.number != number);
        fighter.oven.take_if(|chosen| *chosen == number);
        fighter.energy -= kind.cost.unwrap_or(0);
        fighter.plays += 1;
        if let Some(note) = kind.note.filter(|_| fighter.hero == Hero::Melody) {
            fighter.notes[note as usize] = true;
        }

        self.resolve(Thrown::Card(held.card), held.bakes, receiver);

        let fighter = &mut self.fight.heroes[self.hero];
        let pile = if kind.is_once {
            &mut fighter.spent
        } else {
            &mut fighter.discards
        };
        pile.push(HeldCard { bakes: 0, ..held });
        if fighter.hero == Hero::Kitty && kind.is_attack() {
            fighter.paws = MOST_PAWS.min(fighter.paws + 1);
        }
        let plays = fighter.plays;
        if fighter.notes == [true; 3] {
            fighter.notes = [false; 3];
            self.outcome.is_chord = !self.fight.is_decided();
            self.fire(CHORD);
        }
        self.fire_relics(&|trigger| trigger == Trigger::Card(plays));
    }

    /// Carries out a card's or a potion's effects in order, all at the same target.
    fn resolve(&mut self, thrown: Thrown, bakes: u16, receiver: usize) {
        let fighter = &self.fight.heroes[self.hero];
        let target = self.fight.target_of(fighter);
        let (mut paws, mut oven_bonus) = (fighter.paws, BAKE_BONUS * bakes);
        for (index, effect) in thrown.effects(self.fight.edition()).enumerate() {
            let bonus = match effect.verb {
                _ if effect.is_every_turn => 0,
                Verb::Hit => std::mem::take(&mut paws) + std::mem::take(&mut oven_bonus),
                Verb::Shield => std::mem::take(&mut oven_bonus),
                _ => 0,
            };
            let strength = self.strength(effect, bakes, bonus);
            self.outcome.strengths[index] = strength;
            if effect.is_every_turn {
                self.fight.heroes[self.hero].lasting.push(effect);
            } else {
                self.carry_out(effect, strength, target, receiver);
            }
        }
    }
}
