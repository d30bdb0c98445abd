//! From the end of the heroes' turn to the beginning of their next.

use super::effects::Casting;
use super::{Dealer, Fight, Fighter, Outcome, strike};
use crate::Seat;
use crate::peak::{Blows, CardId, Effect, HeldCard, Hero, Trigger, Verb, raise, small};

const ENERGY: u16 = 3;
const HAND: u16 = 5;
const COSY_SHIELD: u16 = 3;
/// What Pudding Dog keeps of his Shield.
const KEPT_SHIELD: u16 = 4;
const MOST_BAKES: u16 = 2;
/// From this round on, monsters gain Might, so that every fight ends.
const IMPATIENT_ROUND: u16 = 10;

impl Fight {
    pub(in crate::peak) fn begin_round(&mut self, dealer: Dealer) -> Outcome {
        self.round = self.round.saturating_add(1);
        let round = self.round;
        for monster in &mut self.monsters {
            raise(&mut monster.might, u16::from(round >= IMPATIENT_ROUND));
        }
        self.heroes.iter_mut().for_each(Fighter::refresh);

        let mut outcome = Outcome::default();
        let mut casting = Casting {
            fight: self,
            dealer,
            outcome: &mut outcome,
            hero: 0,
        };
        for hero in 0..casting.fight.heroes.len() {
            if casting.fight.heroes[hero].vitals.is_napping {
                continue;
            }
            casting.hero = hero;
            let has_shuffled = casting.draw(HAND);
            casting.fire_relics(&|trigger| match trigger {
                Trigger::Round(due) => due == round,
                Trigger::Shuffle => has_shuffled,
                _ => trigger == Trigger::EveryTurn,
            });
            for place in 0..casting.fight.heroes[hero].lasting.len() {
                casting.fire(casting.fight.heroes[hero].lasting[place]);
            }
        }
        casting.meet_stars();
        outcome
    }

    /// Every hero bakes and discards.
    pub(in crate::peak) fn put_hands_down(&mut self) {
        let edition = self.edition();
        for fighter in &mut self.heroes {
            let in_oven = fighter.to_bake(edition);
            for held in fighter.hand.drain(..) {
                if Some(held) == in_oven {
                    let bakes = MOST_BAKES.min(held.bakes + 1);
                    fighter.baking = Some(HeldCard { bakes, ..held });
                } else {
                    fighter.discards.push(HeldCard { bakes: 0, ..held });
                }
            }
            (fighter.oven, fighter.paws) = (None, 0);
            fighter.vitals.is_soggy = false;
        }
    }

    /// Each living monster has its go, until the fight is decided. `tell` hears after each.
    pub(in crate::peak) fn monsters_act(&mut self, tell: &mut dyn FnMut(&Self, u8, Blows)) {
        for place in 0..self.monsters.len() {
            if self.monsters[place].is_alive() && !self.is_decided() {
                let blows = self.monster_acts(place);
                tell(self, small(place), blows);
            }
        }
    }

    fn monster_acts(&mut self, place: usize) -> Blows {
        let (edition, mut blows) = (self.edition(), Blows::default());
        let monster = &mut self.monsters[place];
        monster.shield = 0;
        if monster.tickle > 0 {
            strike(
                &mut 0,
                &mut monster.hearts,
                monster.tickle,
                &mut blows.monsters[place],
            );
        }
        if !monster.is_alive() {
            return blows;
        }
        for effect in monster.intent(edition) {
            let is_reached = |hero: &&mut Fighter| {
                let is_aimed_at =
                    effect.verb != Verb::Lunge || monster.lunges_at == Some(hero.seat);
                !hero.vitals.is_napping && is_aimed_at
            };
            for hero in self.heroes.iter_mut().filter(is_reached) {
                hero.suffer(effect, &mut blows.heroes[hero.seat.index()]);
            }
            match effect.verb {
                Verb::Shield => monster.shield += effect.amount,
                Verb::Might => raise(&mut monster.might, effect.amount),
                _ => {}
            }
        }
        let steps: u8 = small(edition.monster(monster.id).intents.len());
        monster.step = (monster.step + 1) % steps;
        monster.is_soggy = false;
        self.aim_lunge(place);
        blows
    }

    /// Pictures the hero whom a monster's intent will reach, if that is a Lunge.
    pub(super) fn aim_lunge(&mut self, place: usize) {
        let mut intent = self.monsters[place].intent(self.edition());
        let standing = self.heroes.iter().filter(|hero| hero.vitals.hearts > 0);
        let mut seats = standing.map(|hero| hero.seat);
        let next = seats.clone().find(|&seat| seat >= self.next_lunge);
        let seat = next.or_else(|| seats.next());
        let seat = seat.filter(|_| intent.any(|effect| effect.verb == Verb::Lunge));
        self.monsters[place].lunges_at = seat;
        if let Some(Seat(number)) = seat {
            self.next_lunge = Seat(number + 1);
        }
    }
}

impl Fighter {
    fn refresh(&mut self) {
        let vitals = &mut self.vitals;
        let kept = if self.hero == Hero::Pudding {
            KEPT_SHIELD
        } else {
            0
        };
        vitals.shield = vitals.shield.min(kept);
        vitals.is_napping = vitals.hearts == 0;
        (self.energy, self.plays, self.has_ended) = (0, 0, false);
        if !vitals.is_napping {
            vitals.shield += COSY_SHIELD * u16::from(self.is_cosy);
            self.energy = ENERGY;
            self.hand.extend(self.baking.take());
        }
    }

    fn suffer(&mut self, effect: Effect, sum: &mut Option<u16>) {
        let vitals = &mut self.vitals;
        match effect.verb {
            Verb::Hit | Verb::Lunge => {
                let damage = effect.amount * effect.times;
                strike(&mut vitals.shield, &mut vitals.hearts, damage, sum);
                vitals.is_napping = vitals.hearts == 0;
            }
            Verb::Soggy => vitals.is_soggy = true,
            Verb::Fluff => {
                for _ in 0..effect.amount {
                    self.discards.push(HeldCard {
                        card: CardId::FLUFF.into(),
                        number: self.cards,
                        bakes: 0,
                    });
                    self.cards = self.cards.saturating_add(1);
                }
            }
            _ => {}
        }
    }
}
