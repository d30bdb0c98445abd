//! The limits that the content keeps to.

use std::collections::BTreeSet;

use super::*;

fn cards() -> impl Iterator<Item = &'static CardKind> + Clone {
    Edition::latest()
        .cards()
        .map(|id| Edition::latest().card(id))
}

#[test]
fn there_are_100_cards_24_monsters_24_relics_8_potions_and_12_events() {
    fn count(names: impl Iterator<Item = &'static str>) -> usize {
        names.collect::<BTreeSet<_>>().len()
    }
    let edition = Edition::latest();
    let counts = [
        count(edition.cards().map(CardId::name)),
        count(edition.monsters().map(MonsterId::name)),
        count(edition.relics().map(RelicId::name)),
        count(edition.potions().map(PotionId::name)),
        count(edition.encounters().map(EncounterId::name)),
    ];
    assert_eq!(counts, [100, 24, 24, 8, 12]);
    let fixed = [CardId::BOP, CardId::CUSHION, CardId::FLUFF, CardId::PEBBLE];
    assert_eq!(
        fixed.map(CardId::name),
        ["bop", "cushion", "fluff", "pebble"]
    );
}

#[test]
fn each_hero_has_21_cards_of_which_half_use_their_mechanic() {
    for hero in Hero::ALL {
        let own = cards().filter(|kind| kind.owner == Some(hero));
        let count = |rarity| own.clone().filter(|kind| kind.rarity == rarity).count();
        assert_eq!(
            [Rarity::Starter, Rarity::Common, Rarity::Rare].map(count),
            [2, 13, 6]
        );
        let uses_mechanic = |kind: &&CardKind| {
            let grows = kind.effects.iter().any(|effect| effect.per.is_some());
            let shields = kind
                .effects
                .iter()
                .any(|effect| effect.verb == Verb::Shield);
            grows || hero == Hero::Pudding && shields || kind.note == Some(Note::Triangle)
        };
        assert!(own.clone().filter(uses_mechanic).count() >= 11, "{hero:?}");

        let open = own.chain(cards().filter(|kind| kind.owner.is_none()));
        let rules =
            open.map(|kind| format!("{:?}", (kind.cost, kind.effects(false).collect::<Vec<_>>())));
        assert_eq!(
            rules.collect::<BTreeSet<_>>().len(),
            37,
            "two of {hero:?}'s cards are alike"
        );
    }
}

#[test]
fn a_card_has_at_most_two_effects_and_is_better_when_upgraded() {
    for kind in cards().filter(|kind| !kind.is_junk()) {
        assert!((1..=2).contains(&kind.effects.len()), "{}", kind.id);
        assert!(kind.effects(true).ne(kind.effects(false)), "{}", kind.id);
        let has_note = kind.owner.is_none_or(|owner| owner == Hero::Melody);
        assert_eq!(kind.note.is_some(), has_note, "{}", kind.id);
        for effect in kind.effects {
            let lasts = effect.is_every_turn || matches!(effect.verb, Verb::Heal | Verb::Might);
            assert!(kind.is_once || !lasts, "{}", kind.id);
            assert!(effect.times <= 3 && !(effect.is_every_turn && effect.per.is_some()));
        }
    }
}

#[test]
fn each_act_has_4_ordinary_monsters_2_elites_and_2_bosses_and_all_of_them_hit() {
    let edition = Edition::latest();
    for act in 1..=3 {
        let ranks = [Rank::Ordinary, Rank::Elite, Rank::Boss];
        let ids = ranks.map(|rank| rooms::monsters_of(edition, act, rank));
        assert_eq!(ids.each_ref().map(Vec::len), [4, 2, 2]);
        assert!(ids[0].is_sorted_by_key(|&id| edition.monster(id).hearts));
    }
    for kind in edition.monsters().map(|id| edition.monster(id)) {
        assert!(kind.hearts < 100 && kind.intents.iter().all(|intent| intent.len() <= 2));
        assert!(
            kind.intents
                .concat()
                .iter()
                .any(|effect| effect.verb == Verb::Hit),
            "{}",
            kind.id
        );
    }
}

#[test]
fn relics_and_potions_use_only_what_the_rules_can_do_for_them() {
    let edition = Edition::latest();
    for relic in edition.relics().map(|id| edition.relic(id)) {
        let suits = |effect: &Effect| match relic.trigger {
            Trigger::Win => matches!(effect.verb, Verb::Heal | Verb::Coins),
            // A draw could shuffle again, for ever.
            Trigger::Shuffle if effect.verb == Verb::Draw => false,
            _ => !matches!(effect.verb, Verb::Hit | Verb::Coins),
        };
        assert!(relic.effects.iter().all(suits), "{}", relic.id);
    }
    for potion in edition.potions().map(|id| edition.potion(id)) {
        assert!(
            potion.effects.len() <= 2 && potion.effects.iter().all(|one| one.verb != Verb::Hit)
        );
    }
}
