//! The faces of cards, relics and potions, drawn from their data.

use judge::peak::{Card, Edition, Effect, Good, Hero, Strength, Trigger, Verb};
use kit::ui::{icon, picture};
use leptos::prelude::*;

use crate::parts::{count, group, text};

/// An effect's number: `3`, `2×2`, or `5+2` when its first hit is stronger.
pub fn figures(effect: Effect, Strength { first, rest }: Strength) -> String {
    match effect.times {
        _ if effect.verb == Verb::Soggy => String::new(),
        0 | 1 => first.to_string(),
        times if first == rest => format!("{first}×{times}"),
        times => format!(
            "{first}{}",
            format!("+{rest}").repeat(usize::from(times - 1))
        ),
    }
}

/// With `live`, it has the numbers that it would have just now.
pub fn effect_row(effect: Effect, live: Option<Strength>) -> AnyView {
    let printed = Strength {
        first: effect.amount,
        rest: effect.amount,
    };
    let strength = live.unwrap_or(printed);
    let class = match strength.first.cmp(&printed.first) {
        std::cmp::Ordering::Less => "effect weaker",
        std::cmp::Ordering::Equal => "effect",
        std::cmp::Ordering::Greater => "effect stronger",
    };
    // An effect that is nothing but what it grows by has no 0 in front.
    let is_bare = live.is_none() && effect.per.is_some() && effect.amount == 0 && effect.times == 1;
    let figures = if is_bare {
        String::new()
    } else {
        figures(effect, strength)
    };
    let mut parts = vec![count(effect.verb.id(), figures)];
    parts.extend(effect.per.map(|(per, more)| {
        let sign = if is_bare { "" } else { "+" };
        let more = live
            .is_none()
            .then(|| text("number", format!("{sign}{more}")));
        group("modifier", more.into_iter().chain([icon(per.id())]))
    }));
    let marks = [
        (effect.is_for_all, "all"),
        (effect.is_every_turn, "every-turn"),
    ];
    let marks = marks.into_iter().filter(|(is_so, _)| *is_so);
    parts.extend(marks.map(|(_, id)| group("modifier", [icon(id)])));
    group(class, parts)
}

fn effect_rows(effects: &[Effect]) -> AnyView {
    group(
        "effects",
        effects.iter().map(|&effect| effect_row(effect, None)),
    )
}

pub fn kind_of(is_attack: bool) -> &'static str {
    if is_attack { "attack" } else { "skill" }
}

/// `hero` is whose it is, since only Melody Bun's cards show their notes.
pub fn face(edition: &Edition, hero: Hero, card: Card, live: Option<[Strength; 2]>) -> AnyView {
    let kind = edition.card(card.id);
    let cost = match kind.cost {
        None => vec![icon("close")],
        Some(0) => vec![group("dot free", [])],
        Some(cost) => (0..cost).map(|_| group("dot", [])).collect(),
    };
    let note = kind.note.filter(|_| hero == Hero::Melody);
    let mut marks = Vec::from_iter(note.map(|note| icon(&format!("note-{}", note.id()))));
    marks.extend(kind.is_once.then(|| icon("once")));
    marks.extend(card.is_upgraded.then(|| icon("star")));
    let row = |(index, effect): (usize, Effect)| {
        effect_row(effect, live.and_then(|live| live.get(index).copied()))
    };
    let parts = vec![
        group(
            "art-box",
            [picture("cards", kind.id), group("marks", marks)],
        ),
        group("cost", cost),
        group("effects", edition.effects(card).enumerate().map(row)),
    ];
    view! {
        <span
            class="face"
            data-face-kind=kind_of(kind.is_attack())
            data-rarity=kind.rarity.id()
            data-upgraded=card.is_upgraded
            aria-hidden="true"
        >
            {parts}
        </span>
    }
    .into_any()
}

fn trigger(trigger: Trigger) -> AnyView {
    match trigger {
        Trigger::Round(1) => icon("first-turn"),
        Trigger::Round(round) => count("round", round),
        Trigger::EveryTurn => icon("every-turn"),
        Trigger::Card(cards) => count("cards", cards),
        Trigger::Shuffle => icon("shuffle"),
        Trigger::Star => icon("star"),
        Trigger::Win => icon("win"),
    }
}

/// Anything that a room can give, in a card's shape.
pub fn good_face(edition: &Edition, hero: Hero, good: Good) -> AnyView {
    let gain = |id, number: u16| group("effects", [count(id, format!("+{number}"))]);
    let (art, more) = match good {
        Good::Card(card) => return face(edition, hero, card, None),
        Good::Relic(id) => {
            let relic = edition.relic(id);
            let more = vec![
                group("when", [trigger(relic.trigger)]),
                effect_rows(relic.effects),
            ];
            (picture("relics", relic.id), more)
        }
        Good::Potion(id) => {
            let potion = edition.potion(id);
            (
                picture("potions", potion.id),
                vec![effect_rows(potion.effects)],
            )
        }
        Good::Coins(coins) => (icon("coin"), vec![gain("coin", coins)]),
        Good::Heal(hearts) => (icon("heal"), vec![gain("heart", hearts)]),
        Good::MoreHearts(hearts) => (icon("max-heart"), vec![gain("max-heart", hearts)]),
        Good::Upgrade => (icon("upgrade"), Vec::new()),
        Good::Removal => (icon("remove"), Vec::new()),
        Good::Copy => (icon("copy"), Vec::new()),
    };
    group(
        "face treasure",
        [group("art-box", [art])].into_iter().chain(more),
    )
}
