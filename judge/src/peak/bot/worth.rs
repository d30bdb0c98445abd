//! What cards and effects are worth, in points. A point is one heart taken from a monster.

use crate::peak::{Card, Edition, Effect, Per, Verb};

/// What a card of each cost must give to be as good as a starting card.
const PAR: [f32; 4] = [0.0, 3.3, 8.2, 12.6];

pub fn of_effect(effect: Effect) -> f32 {
    let usual_count = |per| match per {
        Per::Paw => 1.2,
        Per::Shield => 4.5,
        Per::Note => 2.0,
        Per::Bake => 0.6,
    };
    let more = effect
        .per
        .map(|(per, more)| f32::from(more) * usual_count(per));
    let amount = (f32::from(effect.amount) + more.unwrap_or(0.0)) * f32::from(effect.times);
    let each = match effect.verb {
        Verb::Hit | Verb::Lunge | Verb::Zap | Verb::Shield | Verb::Coins => 1.0,
        Verb::Draw => 0.88,
        Verb::Soggy => 1.2,
        Verb::Sticker => 1.5,
        Verb::Heal => 1.8,
        Verb::Energy => 2.4,
        Verb::Tickle => 2.6,
        Verb::Might => 4.6,
        Verb::Fluff => 0.0,
    };
    amount * each * if effect.is_for_all { 1.2 } else { 1.0 }
}

/// How much better a card is than a starting card of its cost.
pub fn of_card(edition: &Edition, card: Card) -> f32 {
    let kind = edition.card(card.id);
    let rounds = |effect: Effect| if effect.is_every_turn { 3.0 } else { 1.0 };
    let effects = edition.effects(card);
    let points: f32 = effects
        .map(|effect| of_effect(effect) * rounds(effect))
        .sum();
    let once = if kind.is_once { 0.8 } else { 0.0 };
    points - once - PAR[usize::from(kind.cost.unwrap_or(2)).min(PAR.len() - 1)]
}
