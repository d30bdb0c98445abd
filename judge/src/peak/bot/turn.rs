//! Choosing a move in a fight.

use super::value::{in_hand, rounds_left, value};
use super::worth;
use crate::peak::{Action, Aim, Effect, Fight, Fighter, HeldCard, Item, Rank, Verb};
use crate::random::Random;
use crate::{Level, Seat};

/// What a point of energy that is left may yet bring.
const ENERGY: f32 = 2.9;

/// Some plays in a row, and where they lead.
struct Line {
    fight: Fight,
    first: Option<Action>,
    /// What its draws are likely to bring, less what its potions would be worth later.
    extra: f32,
    value: f32,
    /// How many more rounds the fight may last. It is the same for every line, or a hero with much
    /// built up would put off winning.
    rounds: f32,
}

impl Line {
    fn energy(&self, seat: Seat) -> u16 {
        self.fight.fighter(seat).map_or(0, |hero| hero.energy)
    }

    /// Its value, less the monsters' Shield, which is in the way of later plays.
    fn progress(&self) -> f32 {
        let living = self.fight.monsters.iter().filter(|one| one.is_alive());
        let shields: f32 = living.map(|monster| f32::from(monster.shield)).sum();
        self.value - 0.7 * shields
    }

    /// Its progress, with what the energy that is left may add.
    fn promise(&self, seat: Seat) -> f32 {
        self.progress() + ENERGY * f32::from(self.energy(seat))
    }
}

pub fn choose(level: Level, fight: &Fight, seat: Seat, random: &mut Random) -> Option<Action> {
    let fighter = fight.fighter(seat)?;
    let rounds = rounds_left(fight);
    let start = || Line {
        fight: fight.clone(),
        first: None,
        extra: 0.0,
        value: value(fight, seat, rounds),
        rounds,
    };
    let play = match level {
        Level::Easy => any_play(fight, fighter, random),
        Level::Normal => best_play(&start(), seat),
        Level::Hard => best_line(start(), seat, 2),
        Level::Expert => best_line(start(), seat, 3),
    };
    let bake = || better_bake(fight, fighter).filter(|_| level != Level::Easy);
    Some(play.or_else(bake).unwrap_or(Action::EndTurn(fight.round)))
}

/// Any card, at the monster that is framed already. Potions are kept for elites and bosses.
fn any_play(fight: &Fight, fighter: &Fighter, random: &mut Random) -> Option<Action> {
    let can_play = |&item: &Item| fighter.check(fight.edition(), item).is_ok();
    let is_fit = |item: &Item| matches!(item, Item::Card(_)) || fight.rank != Rank::Ordinary;
    let item = random.pick(fighter.items().filter(can_play).filter(is_fit))?;
    Some(Action::Play(item, Aim::Monster(fight.target_of(fighter))))
}

/// The one play that does most, if any does good.
fn best_play(start: &Line, seat: Seat) -> Option<Action> {
    let mut lines = Vec::new();
    extend(start, seat, &mut lines);
    let (progress, promise) = (start.progress(), start.promise(seat));
    lines.retain(|line| line.progress() > progress || line.promise(seat) > promise);
    let judged = lines
        .iter()
        .map(|line| (line.promise(seat) + in_hand(&line.fight, seat), line));
    judged
        .max_by(|one, other| one.0.total_cmp(&other.0))?
        .1
        .first
}

/// The first play of the best turn, by a search that follows `width` lines at a time.
fn best_line(start: Line, seat: Seat, width: usize) -> Option<Action> {
    let promise = |line: &Line| line.promise(seat);
    let (mut best, mut lines) = ((start.value, None), vec![start]);
    while !lines.is_empty() {
        let mut longer = Vec::new();
        for line in &lines {
            extend(line, seat, &mut longer);
        }
        for line in &longer {
            // By a margin, so that rounding does not choose between equals.
            if line.value > best.0 + 0.01 {
                best = (line.value, line.first);
            }
        }
        lines.clear();
        while lines.len() < width && !longer.is_empty() {
            let places = 0..longer.len();
            let rank = |place: usize| -promise(&longer[place]);
            let top = places.min_by(|&one, &other| rank(one).total_cmp(&rank(other)));
            let line = longer.remove(top?);
            // The same cards in another order mostly come to the same.
            longer.retain(|other| (promise(other) - promise(&line)).abs() > 0.001);
            lines.push(line);
        }
    }
    best.1
}

/// Adds each line that is one play longer.
fn extend(line: &Line, seat: Seat, longer: &mut Vec<Line>) {
    let fight = &line.fight;
    let Some(fighter) = fight.fighter(seat).filter(|_| !fight.is_won()) else {
        return;
    };
    let edition = fight.edition();
    let mut tried = Vec::new();
    for item in fighter.items() {
        let Ok(thrown) = fighter.check(edition, item) else {
            continue;
        };
        let bakes = match item {
            Item::Card(number) => fighter.held(number).map(|held| held.bakes),
            Item::Potion(_) => None,
        };
        if tried.contains(&(thrown, bakes)) {
            continue;
        }
        tried.push((thrown, bakes));

        let is_aimed = |effect: Effect| effect.verb.reaches_monsters() && !effect.is_for_all;
        let has_choice = thrown.is_attack(edition) && thrown.effects(edition).any(is_aimed);
        let monsters = fight.living().take(if has_choice { usize::MAX } else { 0 });
        let own = (!has_choice).then_some(Aim::Own);
        // A friend who can still play may yet look after themselves.
        let friends = fight.heroes.iter().filter(|friend| !friend.can_act());
        let gifts = friends.map(|friend| Aim::Friend(friend.seat));
        for aim in monsters.map(Aim::Monster).chain(own).chain(gifts) {
            longer.extend(after(line, seat, item, aim));
        }
    }
}

fn after(line: &Line, seat: Seat, item: Item, aim: Aim) -> Option<Line> {
    line.fight.check(seat, item, aim).ok()?;
    let (mut fight, outcome) = line.fight.preview(seat, item, aim).ok()?;
    let hero = fight.index_of(seat).ok()?;
    let fighter = &mut fight.heroes[hero];
    // The cards that a preview draws are not those that will come, so they are put aside.
    let known = line.fight.heroes[hero].hand.len() - usize::from(matches!(item, Item::Card(_)));
    fighter.hand.truncate(known);
    let for_each_draw = 0.3 + 0.45 * f32::from(fighter.energy.min(3));
    let mut extra = line.extra + for_each_draw * f32::from(outcome.drawn);
    if matches!(item, Item::Potion(_)) {
        let has_room = line.fight.heroes[hero].potions.contains(&None);
        extra -= match fight.rank {
            Rank::Boss => 1.0,
            _ if has_room => 12.0,
            _ => 6.0,
        };
    }
    Some(Line {
        first: line.first.or(Some(Action::Play(item, aim))),
        value: value(&fight, seat, line.rounds) + extra,
        rounds: line.rounds,
        fight,
        extra,
    })
}

/// Puts the best card on the oven, unless that is there already.
fn better_bake(fight: &Fight, fighter: &Fighter) -> Option<Action> {
    let edition = fight.edition();
    let worth = |held: &HeldCard| {
        let effects = || edition.effects(held.card);
        let gains = effects().any(|effect| matches!(effect.verb, Verb::Hit | Verb::Shield));
        let grows = effects().any(|effect| effect.per.is_some());
        let is_attack = edition.card(held.card.id).is_attack();
        let flags = [(gains, 3.0), (grows, 1.5), (is_attack, 0.5)];
        let bonus: f32 = flags
            .iter()
            .filter(|(is_so, _)| *is_so)
            .map(|(_, more)| more)
            .sum();
        worth::of_card(edition, held.card) + bonus * f32::from(held.bakes + 1)
    };
    let best = fighter
        .bakeable(edition)
        .max_by(|one, other| worth(one).total_cmp(&worth(other)))?;
    (worth(&best) > worth(&fighter.to_bake(edition)?)).then_some(Action::Bake(best.number))
}
