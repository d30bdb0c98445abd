//! How well a hero stands in a fight, in the points of [`worth`].

use std::cmp::Reverse;

use super::worth;
use crate::Seat;
use crate::peak::{Effect, Fight, Fighter, Hero, Monster, Verb};

/// What a hero's heart is worth, in a monster's.
const HEART: f32 = 1.7;
/// A hero with fewer hearts than this minds each more.
const FEW_HEARTS: f32 = 12.0;
const NAP: f32 = 60.0;
const WIN: f32 = 40.0;
/// What each point that a card in the hand has grown by is worth.
const GROWTH: f32 = 0.9;
/// About what one hero takes from the monsters in a round.
const ROUND_DAMAGE: f32 = 11.0;

/// About how many rounds will follow this one, up to five.
pub fn rounds_left(fight: &Fight) -> f32 {
    let bar = |monster: &Monster| f32::from(monster.hearts) / f32::from(monster.bars);
    (fight.monsters.iter().map(bar).sum::<f32>() / ROUND_DAMAGE).min(5.0)
}

/// How well the party would stand after the monsters' turn.
pub fn value(fight: &Fight, seat: Seat, rounds: f32) -> f32 {
    let mut after = fight.clone();
    after.monsters_act(&mut |_, _, _| ());
    let party: f32 = after.heroes.iter().map(health).sum();
    let Some(fighter) = after.fighter(seat).filter(|_| !after.is_won()) else {
        return party + WIN;
    };
    let living = after.monsters.iter().filter(|monster| monster.is_alive());
    let trouble: f32 = living.map(|monster| trouble(&after, monster, rounds)).sum();
    party - trouble + prospects(&after, fighter, rounds)
}

fn health(hero: &Fighter) -> f32 {
    let hearts = f32::from(hero.vitals.hearts);
    let nap = if hero.vitals.hearts == 0 { NAP } else { 0.0 };
    HEART * (hearts + 0.5 * hearts.min(FEW_HEARTS)) - nap
}

/// What a living monster will yet cost.
fn trouble(fight: &Fight, monster: &Monster, rounds: f32) -> f32 {
    let kind = fight.edition().monster(monster.id);
    let (hearts, bars) = (f32::from(monster.hearts), f32::from(monster.bars));
    let stickers = f32::from(monster.stickers).min(2.0 * rounds * bars + 1.0);
    let coming = f32::from(monster.tickle) * rounds * 0.85 + stickers * 1.5;
    // However much is coming, a hit now is still worth something.
    let left = (hearts - coming).max(0.4 * hearts);
    // The root makes it better to finish one monster than to scratch two.
    let share = (left / (f32::from(kind.hearts) * bars)).sqrt();
    0.85 * left + bars * (next_hits(fight, monster) + 2.0) * (0.45 + 0.7 * share)
}

/// The damage in a monster's intent.
fn next_hits(fight: &Fight, monster: &Monster) -> f32 {
    let hits = |effect: Effect| match effect.verb {
        Verb::Hit | Verb::Lunge => effect.amount * effect.times,
        _ => 0,
    };
    f32::from(monster.intent(fight.edition()).map(hits).sum::<u16>())
}

/// What a hero has built up for later rounds.
fn prospects(fight: &Fight, fighter: &Fighter, rounds: f32) -> f32 {
    let edition = fight.edition();
    let lasting: f32 = fighter.lasting.iter().copied().map(worth::of_effect).sum();
    let each_round = lasting + 2.2 * f32::from(fighter.vitals.might);
    let junk = fighter
        .hand
        .iter()
        .filter(|held| edition.card(held.card.id).is_junk());
    let own = match fighter.hero {
        Hero::Pudding => 1.1 * f32::from(fighter.vitals.shield.min(4)),
        Hero::Melody => {
            let note: f32 = fight.living().map(|_| 0.9).sum();
            fighter
                .notes
                .iter()
                .filter(|&&is_lit| is_lit)
                .map(|_| note)
                .sum()
        }
        Hero::Cinna if fighter.bakeable(edition).next().is_some() => 2.5,
        Hero::Kitty | Hero::Cinna => 0.0,
    };
    each_round * rounds + own - junk.map(|_| 0.3).sum::<f32>()
}

/// Rules of thumb for the cards that can still be paid for, in place of trying them: one that grows
/// is best kept until it has grown, and a monster that they can finish is as good as beaten.
pub fn in_hand(fight: &Fight, seat: Seat) -> f32 {
    let Some(fighter) = fight.fighter(seat).filter(|_| !fight.is_won()) else {
        return WIN;
    };
    let edition = fight.edition();
    let (mut growth, mut attacks) = (0, Vec::new());
    for held in &fighter.hand {
        let kind = edition.card(held.card.id);
        let Some(cost) = kind.cost.filter(|&cost| cost <= fighter.energy) else {
            continue;
        };
        for effect in edition
            .effects(held.card)
            .filter(|effect| !effect.is_every_turn)
        {
            // A card's bakes cannot grow within a turn.
            let grown = effect
                .per
                .map_or(0, |(per, more)| more * fighter.count(per, 0));
            // Keeping notes lit for a card's sake would put off the chord.
            if fighter.hero != Hero::Melody {
                growth = growth.max(grown * effect.times);
            }
            if effect.verb == Verb::Hit {
                let each = effect.amount + grown + fighter.vitals.might;
                let hit = each * effect.times + fighter.paws + 3 * held.bakes;
                attacks.push((hit.saturating_sub(fighter.vitals.is_soggy.into()), cost));
            }
        }
    }
    attacks.sort_by_key(|&(hit, cost)| Reverse(100 * u32::from(hit) / u32::from(4 * cost + 1)));
    let (mut energy, mut damage) = (fighter.energy, 0);
    for (hit, cost) in attacks {
        if cost <= energy {
            (energy, damage) = (energy - cost, damage + hit);
        }
    }
    let target = &fight.monsters[usize::from(fight.target_of(fighter))];
    let is_doomed = target.hearts + target.shield <= damage + 2 * target.stickers.min(1);
    let finish = match fight.living().count() {
        _ if !is_doomed => 0.0,
        1 => WIN,
        _ => HEART * next_hits(fight, target),
    };
    GROWTH * f32::from(growth) + finish
}
