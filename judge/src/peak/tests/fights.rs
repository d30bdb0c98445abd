//! The rules of a fight.

use super::Hero::{Cinna, Kitty, Melody, Pudding};
use super::*;

#[test]
fn a_hand_holds_8_and_an_empty_pile_takes_the_discards() {
    let mut game = fight(&[Pudding], &["vacuum"]);
    assert_eq!((game.hero(1).hand.len(), game.hero(1).energy), (5, 3));
    for _ in 0..5 {
        game.play("knead");
    }
    assert_eq!((game.hero(1).hand.len(), game.hero(1).pile.len()), (8, 2));
    game.end_turn();
    let hero = game.hero(1);
    assert_eq!(
        (hero.hand.len(), hero.pile.len(), hero.discards.len()),
        (5, 10, 0)
    );
}

#[test]
fn a_card_needs_its_energy_and_a_turn_has_at_most_20() {
    let mut game = fight(&[Pudding], &["vacuum"]);
    let (bop, pebble) = (game.hand_over(1, "bop"), game.hand_over(1, "pebble"));
    let attempt = |game: &mut Peak, item| game.try_as(1, Action::Play(item, Aim::Own)).err();
    game.hero(1).energy = 0;
    assert_eq!(attempt(&mut game, bop), Some(Refusal::NoEnergy));
    assert_eq!(attempt(&mut game, pebble), Some(Refusal::Junk));
    for _ in 0..20 {
        game.play("cushion");
    }
    game.hero(1).energy = 1;
    assert_eq!(attempt(&mut game, bop), Some(Refusal::TooManyCards));
}

#[test]
fn counters_stop_at_99_and_a_heal_at_full() {
    let mut game = fight(&[Pudding], &["vacuum"]);
    (game.hero(1).vitals.shield, game.hero(1).vitals.hearts) = (98, 29);
    game.play("cushion");
    game.hero(1).potions[0] = PotionId::named("warm-milk");
    game.try_as(1, Action::Play(Item::Potion(0), Aim::Own))
        .unwrap();
    let hero = game.hero(1);
    assert_eq!(
        (hero.vitals.shield, hero.vitals.hearts, hero.energy),
        (99, 30, 3)
    );
    assert_eq!(hero.potions, [None, None]);
}

#[test]
fn soggy_takes_1_from_each_hit_for_one_turn() {
    let mut game = fight(&[Pudding], &["sock"]);
    game.monster(0).hearts = 50;
    game.end_turn();
    assert_eq!(
        [game.play("ear-flap"), game.play("pat")],
        [Some(2), Some(0)]
    );
    game.monster(0).is_soggy = true;
    assert_eq!(game.end_turn()[0].heroes[0], Some(4));
    assert!(!game.monster(0).is_soggy);
    assert_eq!(game.play("bop"), Some(3));
}

#[test]
fn fluff_joins_the_discards_lights_no_note_and_ends_with_the_fight() {
    let mut game = fight(&[Melody], &["moth"]);
    game.end_turn();
    assert_eq!(game.hero(1).discards.last().unwrap().card, card("fluff"));
    game.play("fluff");
    assert_eq!(
        (game.hero(1).notes, game.hero(1).spent.len()),
        ([false; 3], 1)
    );
    game.win_now();
    assert_eq!(game.run.party[0].deck.len(), 10);
}

#[test]
fn a_monster_s_shield_lasts_through_the_heroes_turn_and_no_longer() {
    let mut game = fight(&[Pudding], &["beetle"]);
    game.end_turn();
    assert_eq!([game.play("pat"), game.play("bop")], [Some(0), Some(1)]);
    game.monster(0).shield = 4;
    game.end_turn();
    assert_eq!(game.monster(0).shield, 0);
}

#[test]
fn from_round_10_monsters_gain_might() {
    let mut game = fight(&[Pudding], &["puff"]);
    let might_in_next_round = |_| {
        game.hero(1).vitals.hearts = 30;
        game.end_turn();
        game.monster(0).might
    };
    let mights: Vec<u16> = (2..=11).map(might_in_next_round).collect();
    assert_eq!(mights[7..], [0, 1, 2]);
}

#[test]
fn hits_on_a_beaten_target_are_lost_and_the_target_is_then_the_leftmost() {
    let mut game = fight(&[Cinna], &["puff", "puff", "puff"]);
    game.monster(1).hearts = 1;
    let play = game.play_as(1, "ear-flap", Aim::Monster(1));
    assert_eq!(play.blows.monsters, [None, Some(1), None]);
    game.play("hum");
    game.try_as(1, Action::Target(2)).unwrap();
    game.play("hum");
    assert_eq!(
        game.fight()
            .monsters
            .iter()
            .map(|one| one.stickers)
            .collect::<Vec<_>>(),
        [1, 0, 1]
    );
}

#[test]
fn the_oven_takes_the_leftmost_card_unless_told_and_never_junk() {
    let mut game = fight(&[Cinna], &["vacuum"]);
    game.hero(1).hand.clear();
    let [Item::Card(fluff), Item::Card(cushion), _] =
        ["fluff", "cushion", "bop"].map(|name| game.hand_over(1, name))
    else {
        unreachable!()
    };
    assert_eq!(game.try_as(1, Action::Bake(fluff)), Err(Refusal::Junk));
    game.end_turn();
    game.try_as(1, Action::Play(Item::Card(cushion), Aim::Own))
        .unwrap();
    assert_eq!(game.hero(1).vitals.shield, 6);
}

#[test]
fn an_every_turn_hit_follows_the_target_and_leaves_no_paw() {
    let mut game = fight(&[Kitty], &["beetle", "puff"]);
    game.hero(1).lasting.push(Verb::Hit.of(2).every_turn());
    game.try_as(1, Action::Target(1)).unwrap();
    game.end_turn();
    assert_eq!((game.monster(1).hearts, game.hero(1).paws), (6, 0));
}

#[test]
fn a_potion_s_damage_is_raised_by_nothing_and_is_taken_from_shield() {
    let mut game = fight(&[Kitty], &["vacuum"]);
    let fizz = PotionId::named("fizz").unwrap();
    let hero = game.hero(1);
    (hero.potions[1], hero.vitals.might, hero.paws) = (Some(fizz), 3, 2);
    (game.monster(0).stickers, game.monster(0).shield) = (1, 2);
    game.try_as(1, Action::Play(Item::Potion(1), Aim::Monster(0)))
        .unwrap();
    let damage = Edition::latest().potion(fizz).effects[0].amount;
    assert_eq!(
        (game.monster(0).hearts, game.monster(0).stickers),
        (55 + 2 - damage, 1)
    );
}

#[test]
fn every_relic_changes_a_fight() {
    let outcome = |relics: Vec<RelicId>| {
        let mut game = start(&[Kitty], 1, |_| ());
        (game.run.party[0].relics, game.run.party[0].hearts) = (relics, 20);
        game.run.map.rooms[2] = [Room::Fight; 3];
        game.run.trail = vec![0, 0];
        game.enter_room(Room::Fight);
        let mut seen = Vec::new();
        for round in 1..=4 {
            seen.push((game.fight().standing(), 0, 0));
            for monster in &mut game.fight().monsters {
                monster.hearts += 50;
            }
            game.monster(0).hearts = if round == 4 { 1 } else { 50 };
            for _ in 0..5 {
                game.play_as(1, "pat", Aim::Own);
                let fight = game.fight().clone();
                seen.push((
                    fight.standing(),
                    fight.heroes[0].energy,
                    fight.heroes[0].hand.len(),
                ));
            }
            game.hero(1).vitals.hearts = 20;
            game.end_turn();
        }
        game.win_now();
        (seen, game.run.party[0].hearts, game.run.party[0].coins)
    };
    let plain = outcome(Vec::new());
    for id in Edition::latest().relics() {
        assert_ne!(outcome(vec![id]), plain, "{}", id.name());
    }
}

#[test]
fn a_late_end_turn_does_not_end_the_next_round() {
    let mut game = fight(&[Kitty], &["beetle"]);
    game.end_turn();
    assert_eq!(game.try_as(1, Action::EndTurn(1)), Err(Refusal::NotNow));
}
