//! Choosing among a room's offers.

use super::worth;
use crate::Level;
use crate::peak::{Action, Card, Edition, FLOORS, Good, Member, Offer, Price, Run, Verb};
use crate::random::Random;

/// `None` to leave.
pub fn choose(level: Level, run: &Run, member: &Member, random: &mut Random) -> Option<Action> {
    let edition = run.edition();
    let mut best = None;
    for (place, &offer) in (0..).zip(&member.offers) {
        if member.check_offer(edition, offer).is_err() {
            continue;
        }
        let picks = member.picks(edition, offer.good);
        let mut whim = || f32::from(random.pick(1..100_u8).unwrap_or(1)) / 100.0;
        let (value, pick) = match level {
            Level::Easy => {
                let value = instinct(member, offer) + whim();
                (value, picks.and_then(|picks| random.pick_from(&picks)))
            }
            Level::Normal | Level::Hard | Level::Expert => {
                let pick = picks.and_then(|picks| best_pick(edition, member, offer.good, &picks));
                (
                    gain(run, member, offer.good, pick) - cost(run, member, offer.price),
                    pick,
                )
            }
        };
        if value > best.map_or(0.0, |(most, _)| most) {
            best = Some((value, Action::Take { offer: place, pick }));
        }
    }
    best.map(|(_, action)| action)
}

fn best_pick(edition: &Edition, member: &Member, good: Good, picks: &[u16]) -> Option<u16> {
    let value = |&place: &u16| {
        let Some(&card) = member.deck.get(usize::from(place)) else {
            return 0.0;
        };
        let upgraded = Card {
            is_upgraded: true,
            ..card
        };
        let (now, later) = (
            worth::of_card(edition, card),
            worth::of_card(edition, upgraded),
        );
        match good {
            Good::Upgrade => later - now + 0.2 * now,
            Good::Removal => -now - need(edition, member, card),
            Good::Copy => now,
            _ => 0.0,
        }
    };
    picks
        .iter()
        .copied()
        .max_by(|one, other| value(one).total_cmp(&value(other)))
}

/// What anyone would think, with no look at the cards: relics and more hearts are good, and so is
/// healing when hurt.
fn instinct(member: &Member, offer: Offer) -> f32 {
    let is_hurt = member.hearts + 10 <= member.full_hearts;
    match (offer.good, offer.price) {
        (_, Some(Price::Hearts(_))) if is_hurt => -1.0,
        (Good::Heal(_), _) if !is_hurt => -1.0,
        (Good::Heal(_) | Good::Relic(_), _) => 1.0,
        (Good::MoreHearts(_), _) => 2.0,
        _ => 0.0,
    }
}

/// What one heart is worth just now.
pub fn heart(hearts: u16) -> f32 {
    match hearts {
        0..10 => 1.0,
        10..17 => 0.55,
        17..23 => 0.3,
        _ => 0.2,
    }
}

fn gain(run: &Run, member: &Member, good: Good, pick: Option<u16>) -> f32 {
    let edition = run.edition();
    let picked = pick.and_then(|place| member.deck.get(usize::from(place)));
    let picked = picked.map_or(0.0, |&card| worth::of_card(edition, card));
    match good {
        Good::Card(card) => {
            let copies = member
                .deck
                .iter()
                .filter(|own| own.id == card.id)
                .map(|_| 0.9);
            worth::of_card(edition, card) + need(edition, member, card) - copies.sum::<f32>()
        }
        Good::Relic(_) => 6.0,
        Good::Potion(_) if pick.is_some() => -1.0,
        Good::Potion(_) => 1.0,
        Good::Coins(coins) => coin(run) * f32::from(coins),
        Good::Heal(hearts) => {
            let healed = member.hearts..member.full_hearts.min(member.hearts + hearts);
            let is_before_boss = run.trail.len() == FLOORS;
            healed.map(heart).sum::<f32>() * if is_before_boss { 2.1 } else { 1.0 }
        }
        Good::MoreHearts(hearts) => 0.9 * f32::from(hearts),
        Good::Upgrade if run.act == run.acts => 1.5,
        Good::Upgrade => 2.8,
        Good::Removal => 1.2 - picked,
        Good::Copy => picked,
    }
}

fn cost(run: &Run, member: &Member, price: Option<Price>) -> f32 {
    match price {
        None => 0.0,
        Some(Price::Coins(coins)) => coin(run) * f32::from(coins),
        Some(Price::Hearts(hearts)) => (member.hearts - hearts..member.hearts).map(heart).sum(),
        Some(Price::Pebble) => 3.0,
    }
}

/// Coins are worth nothing once the last shop has been passed.
fn coin(run: &Run) -> f32 {
    let is_too_late = run.act == run.acts && run.trail.len() + 1 >= FLOORS;
    if is_too_late { 0.0 } else { 0.3 }
}

/// How much the deck lacks cards of this kind. It may have too many.
fn need(edition: &Edition, member: &Member, card: Card) -> f32 {
    let has = |card: Card, verb| edition.effects(card).any(|effect| effect.verb == verb);
    let size: f32 = member.deck.iter().map(|_| 1.0).sum();
    let lack = |(verb, wanted, weight): (Verb, f32, f32)| {
        let alike = member.deck.iter().filter(|&&own| has(own, verb));
        let share = alike.map(|_| 1.0).sum::<f32>() / size;
        if has(card, verb) {
            weight * (wanted - share)
        } else {
            0.0
        }
    };
    let wishes = [
        (Verb::Hit, 0.53, 8.0),
        (Verb::Shield, 0.47, 8.0),
        (Verb::Draw, 0.15, 5.0),
    ];
    wishes.into_iter().map(lack).sum()
}
