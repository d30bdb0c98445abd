//! Picking up a card or potion, and putting it somewhere. Taps, drags and keys all come here.

use judge::peak::{Action, Aim, Effect, Fight, Item, Outcome, Refusal};
use kit::device::audio;
use leptos::prelude::*;
use play::sounds::TAP;

use super::Spot;
use crate::describe;
use crate::table::Table;
use crate::timeline::Sight;

/// The places that would take an item. The one that it goes to unless aimed comes first.
pub fn spots(table: Table, item: Item) -> Vec<Spot> {
    table.fighter(|fight, fighter| {
        let (edition, mut spots) = (fight.edition(), Vec::new());
        if let Ok(thrown) = fighter.check(edition, item) {
            let target = fight.target_of(fighter);
            let is_attack = thrown.is_attack(edition);
            let is_aimed = thrown
                .effects(edition)
                .any(|effect: Effect| effect.verb.reaches_monsters());
            let others = fight.living().filter(|&place| place > target);
            let others = others.chain(fight.living().filter(|&place| place < target));
            let monsters = [target].into_iter().chain(others).filter(|_| is_aimed);
            let friends = fight.heroes.iter().map(|friend| Aim::Friend(friend.seat));
            let aims = (!is_attack).then_some(Aim::Own).into_iter();
            let aims = aims.chain(monsters.map(Aim::Monster)).chain(friends);
            let is_legal = |&aim: &Aim| fight.check(fighter.seat, item, aim).is_ok();
            spots.extend(aims.filter(is_legal).map(Spot::Play));
        }
        let mut bakeable = fighter.bakeable(edition).filter(|_| fighter.can_act());
        spots.extend(
            bakeable
                .find(|held| Item::Card(held.number) == item)
                .map(|_| Spot::Oven),
        );
        spots
    })
}

/// Why an item cannot be played at all.
pub fn obstacle(table: Table, item: Item) -> Option<Refusal> {
    table.fighter(|fight, fighter| fighter.check(fight.edition(), item).err())
}

pub fn words(table: Table, item: Item) -> String {
    table.fighter(|fight, fighter| {
        let strengths = fight.strengths(fighter.seat, item);
        let describe = |thrown| describe::thrown(fight.edition(), fighter.hero, thrown, strengths);
        fighter.thrown(item).map(describe).unwrap_or_default()
    })
}

/// A tap on a card or potion. It picks that, or puts it back.
pub fn pick(table: Table, item: Item) {
    if table.is_dragging.get_untracked() || table.moment.read().shows(Sight::MonstersTurn) {
        return;
    }
    let was_held = table.held.get_untracked() == Some(item);
    // A card can be picked while an attack lands, but not played.
    if !table.is_own(table.seat.get()) || !table.run.read().awaits(table.seat.get()) {
        return table.tell(|| words(table, item));
    }
    table.let_go();
    if let Some(refusal) = obstacle(table, item).filter(|_| spots(table, item).is_empty()) {
        table.refuse(refusal);
    } else if !was_held {
        table.held.set(Some(item));
        audio::play_softer(&TAP, 0.5);
        table.tell(|| words(table, item));
    }
}

pub fn put(table: Table, item: Item, spot: Spot) {
    match (item, spot) {
        (_, Spot::Play(aim)) => table.act(Action::Play(item, aim)),
        (Item::Card(number), Spot::Oven) => table.act(Action::Bake(number)),
        (Item::Potion(_), Spot::Oven) => {}
    }
}

/// A tap on a place. Says whether that was where the held item could go.
pub fn put_held(table: Table, spot: Spot) -> bool {
    let held = table
        .held
        .get()
        .filter(|&item| spots(table, item).contains(&spot));
    held.inspect(|&item| put(table, item, spot)).is_some()
}

pub fn move_of(action: Action) -> Option<(Item, Spot)> {
    match action {
        Action::Play(item, aim) => Some((item, Spot::Play(aim))),
        Action::Bake(number) => Some((Item::Card(number), Spot::Oven)),
        _ => None,
    }
}

/// The fight as the held item would leave it.
pub fn preview(table: Table, spot: Spot) -> Option<(Fight, Outcome)> {
    let (item, Spot::Play(aim)) = (table.held.get()?, spot) else {
        return None;
    };
    table.fighter(|fight, fighter| fight.preview(fighter.seat, item, aim).ok())
}

pub fn item_id(item: Item) -> String {
    match item {
        Item::Card(number) => format!("card-{number}"),
        Item::Potion(slot) => format!("potion-{slot}"),
    }
}

pub fn item_selector(item: Item) -> String {
    format!("[data-item={}]", item_id(item))
}

pub fn spot_selector(table: Table, item: Item, spot: Spot) -> String {
    let hero = |seat| format!("[data-fighter='{seat}'] .body");
    match spot {
        Spot::Oven => "[data-oven]".to_owned(),
        Spot::Play(Aim::Monster(place)) => format!("[data-place='{place}'] .body"),
        Spot::Play(Aim::Friend(seat)) => hero(seat),
        // An Attack on every monster is still tapped onto one of them.
        Spot::Play(Aim::Own) => match spots(table, item).first() {
            Some(&first) if first != spot => spot_selector(table, item, first),
            _ => hero(table.seat.get()),
        },
    }
}
