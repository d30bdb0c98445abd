//! The map, the rooms between fights, and the ways to make a run easier or harder.

use std::collections::BTreeSet;

use super::Hero::{Kitty, Melody};
use super::*;
use crate::suite::for_each_seed;

fn solo(seed: u64) -> Peak {
    start(&[Kitty], seed, |_| ())
}

fn in_room(room: Room, seed: u64) -> Peak {
    let mut game = solo(seed);
    game.enter_room(room);
    game
}

#[test]
fn each_floor_has_its_rooms_and_each_pair_of_lanes_one_diagonal() {
    for_each_seed(50, |seed| {
        let map = solo(seed).run.map;
        let initials = map.rooms.map(|floor| {
            let mut ids = floor.map(|room| &room.id()[..2]);
            ids.sort_unstable();
            ids.concat()
        });
        let expected = "fififi evfifi fifish elevfi chchch elfire evfish rerere";
        assert_eq!(initials.join(" "), expected);
        for floor in 1..FLOORS {
            let leads = |from, to| map.leads(from, floor, to);
            assert!((0..3).all(|lane| leads(lane, lane)) && !leads(0, 2) && !leads(2, 0));
            assert!(leads(0, 1) != leads(1, 0) && leads(1, 2) != leads(2, 1));
        }
        assert!((0..3).all(|from| map.leads(from, FLOORS, 1) && !map.leads(from, FLOORS, 0)));
    });
}

#[test]
fn ordinary_groups_have_16_to_21_hearts_on_two_floors_and_then_25_to_31() {
    for_each_seed(100, |seed| {
        for (floor, range) in [(1, 16..=21), (2, 25..=31)] {
            let mut game = solo(seed);
            game.run.trail = vec![0; floor];
            game.enter_room(Room::Fight);
            assert!(
                range.contains(
                    &game
                        .fight()
                        .monsters
                        .iter()
                        .map(|one| one.hearts)
                        .sum::<u16>()
                )
            );
        }
    });
}

#[test]
fn rewards_are_as_rich_as_the_fight_was_hard() {
    for (room, coins, rares, potions) in [
        (Room::Fight, 8, 60..120, 75..125),
        (Room::Elite, 10, 310..410, 75..125),
        (Room::Boss, 13, 900..901, 0..1),
    ] {
        let mut goods = Vec::new();
        for seed in 0..300 {
            let mut game = in_room(room, seed);
            game.hero(1).vitals.hearts = 7;
            game.win_now();
            let (member, offered) = (&game.run.party[0], game.goods());
            assert_eq!(
                (member.coins, member.hearts),
                (coins, if room == Room::Boss { 30 } else { 7 })
            );
            assert!(
                offered[0] != offered[1] && offered[1] != offered[2] && offered[0] != offered[2]
            );
            assert_eq!(
                matches!(offered.get(3), Some(Good::Relic(_))),
                room != Room::Fight
            );
            goods.extend(offered);
        }
        let is_rare = |good: &&Good| matches!(good, Good::Card(card) if Edition::latest().card(card.id).rarity == Rarity::Rare);
        assert!(
            rares.contains(&goods.iter().filter(is_rare).count()),
            "{room:?}"
        );
        assert!(
            potions.contains(
                &goods
                    .iter()
                    .filter(|good| matches!(good, Good::Potion(_)))
                    .count()
            )
        );
    }
}

#[test]
fn one_card_of_three_can_be_taken_and_any_reward_skipped() {
    let mut game = in_room(Room::Elite, 1);
    game.win_now();
    game.take(1, None).unwrap();
    assert_eq!(game.take(0, None), Err(Refusal::NotNow));
    game.try_as(1, Action::Leave).unwrap();
    let member = &game.run.party[0];
    assert_eq!(
        (member.deck.len(), member.relics.len(), game.run.stage),
        (11, 0, Stage::Map)
    );
}

#[test]
fn relics_never_repeat_and_then_a_chest_holds_5_coins() {
    let mut game = solo(1);
    for _ in 0..25 {
        game.run.trail.clear();
        game.enter_room(Room::Chest);
        game.take(0, None).unwrap();
    }
    let member = &game.run.party[0];
    assert_eq!(
        (BTreeSet::from_iter(&member.relics).len(), member.coins),
        (24, 10)
    );
}

#[test]
fn a_rest_heals_or_upgrades_but_never_twice_and_never_junk() {
    let mut game = start(&[Kitty], 1, |config| config.step = 3);
    game.run.party[0].deck[0].is_upgraded = true;
    game.enter_room(Room::Rest);
    assert_eq!(game.goods(), [Good::Heal(7), Good::Upgrade]);
    for pick in [None, Some(0), Some(10), Some(11)] {
        assert_eq!(game.take(1, pick), Err(Refusal::WrongPick));
    }
    game.take(1, Some(1)).unwrap();
    assert!(game.run.party[0].deck[1].is_upgraded && game.run.stage == Stage::Map);
    assert_eq!(in_room(Room::Rest, 1).goods()[0], Good::Heal(10));
}

#[test]
fn a_shop_has_its_prices_and_leaves_a_deck_5_cards() {
    let mut game = in_room(Room::Shop, 1);
    let prices: Vec<_> = game.run.party[0]
        .offers
        .iter()
        .map(|offer| offer.price)
        .collect();
    assert_eq!(
        prices,
        [5, 5, 5, 8, 3, 3, 12, 5].map(|coins| Some(Price::Coins(coins)))
    );
    assert_eq!(game.take(3, None), Err(Refusal::NoCoins));
    let mut thin = game.clone();
    thin.run.party[0].deck.truncate(5);
    assert_eq!(thin.take(7, Some(0)), Err(Refusal::WrongPick));
    game.take(7, Some(0)).unwrap();
    assert_eq!(
        (game.run.party[0].deck.len(), game.run.party[0].coins),
        (9, 0)
    );
}

#[test]
fn a_third_potion_replaces_the_one_that_is_picked() {
    let mut game = in_room(Room::Shop, 1);
    let (old, new) = (Some(PotionId(0)), game.goods()[4]);
    game.run.party[0].potions = [old, old];
    assert_eq!(game.take(4, None), Err(Refusal::WrongPick));
    game.take(4, Some(1)).unwrap();
    let potions = game.run.party[0].potions;
    assert_eq!((potions[0], potions[1].map(Good::Potion)), (old, Some(new)));
}

#[test]
fn events_are_never_fatal_or_repeated() {
    let mut game = solo(1);
    for _ in 0..12 {
        game.run.trail.clear();
        game.enter_room(Room::Event);
        let offers = game.run.party[0].offers.clone();
        assert!((1..=2).contains(&offers.len()));
        for (place, offer) in (0..).zip(offers) {
            if let Some(Price::Hearts(hearts)) = offer.price {
                game.run.party[0].hearts = hearts;
                assert_eq!(game.take(place, None), Err(Refusal::NoHearts));
            }
        }
        game.all_do(Action::Leave);
    }
    assert_eq!(BTreeSet::from_iter(&game.run.encounters_met).len(), 12);
}

#[test]
fn each_step_adds_its_hardship_to_those_before() {
    let hardships = |step| {
        let game = start(&[Kitty], 1, |config| config.step = step);
        let inside = |room| {
            let mut game = game.clone();
            game.enter_room(room);
            game
        };
        let is_mighty = |room| inside(room).monster(0).might == 1;
        let member = &game.run.party[0];
        [
            is_mighty(Room::Elite),
            inside(Room::Rest).goods()[0] == Good::Heal(7),
            member.deck.contains(&card("pebble")),
            is_mighty(Room::Boss),
            (member.hearts, member.full_hearts) == (25, 25),
            is_mighty(Room::Fight),
        ]
    };
    for step in 0..=HARDEST_STEP {
        assert_eq!(hardships(step), [1, 2, 3, 4, 5, 6].map(|from| step >= from));
    }
}

#[test]
fn a_cosy_hero_has_3_shield_and_can_try_a_lost_fight_again_as_it_began() {
    let mut game = solo(1);
    game.try_as(
        1,
        Action::Become {
            hero: Melody,
            is_cosy: true,
        },
    )
    .unwrap();
    let potions = [PotionId::named("glue"), None];
    (game.run.party[0].hearts, game.run.party[0].potions) = (1, potions);
    game.enter_room(Room::Elite);
    let first = game.fight().clone();
    assert_eq!(game.hero(1).vitals.shield, 3);
    game.try_as(1, Action::Play(Item::Potion(0), Aim::Own))
        .unwrap();
    while game.run.stage == Stage::Fight {
        game.end_turn();
    }
    let mut quitter = game.clone();
    quitter.all_do(Action::Leave);
    assert_eq!(quitter.run.ending(), Some(Ending::Lost));

    game.all_do(Action::Retry);
    assert_eq!(game.fight().monsters, first.monsters);
    let hero = game.hero(1).clone();
    assert_eq!((hero.vitals.hearts, hero.potions), (30, potions));
    assert_ne!(hero.hand, first.heroes[0].hand);
    let too_late = Action::Become {
        hero: Kitty,
        is_cosy: false,
    };
    assert_eq!(game.try_as(1, too_late), Err(Refusal::NotNow));
    game.all_do(Action::FinishNow);
    let counters = &game.summary().unwrap().seats[0].counters;
    assert_eq!((counters[COSY], counters[REPEATS]), (1, 1));
}

#[test]
fn the_last_boss_ends_the_run_and_the_score_has_the_lowest_hearts() {
    let mut game = start(&[Kitty, Melody], 1, |_| ());
    for act in 1..=3 {
        assert_eq!(game.run.act, act);
        game.enter_room(Room::Boss);
        game.hero(2).vitals.hearts = 7;
        game.win_now();
        game.all_do(Action::Leave);
    }
    assert_eq!(
        (game.run.ending(), game.run.score()),
        (Some(Ending::Won), 37)
    );
}

#[test]
fn a_daily_run_depends_on_its_day_in_korea_and_not_on_its_seed() {
    const MIDNIGHT_IN_KOREA: i64 = (20_000 * 24 - 9) * 3_600_000;
    assert_eq!(
        [-1, 0].map(|by| Day::at(MIDNIGHT_IN_KOREA + by)),
        [Day(19_999), Day(20_000)]
    );
    let daily = |day, seed| {
        let mut game = start(&[Kitty], seed, |config| {
            config.length = Length::Daily(Day(day));
        });
        game.all_do(Action::Vote(0));
        game
    };
    assert_eq!(daily(20_000, 1), daily(20_000, 2));
    assert_ne!(daily(20_000, 1).run.map, daily(20_001, 1).run.map);
    let config = Config {
        length: Length::Daily(Day(20_000)),
        heroes: [Kitty; 4],
        ..Config::default()
    };
    let mut elsewhere = Peak::new(&[Seat(3)], &config, Seed::from(1)).unwrap();
    elsewhere.all_do(Action::Vote(0));
    assert_eq!(elsewhere.hero(1).hand, daily(20_000, 1).hero(1).hand);
    let harder = Config {
        length: Length::Daily(Day(1)),
        step: 1,
        ..Config::default()
    };
    assert_eq!(
        Peak::new(&[ME], &harder, Seed::from(1)).err(),
        Some(Refusal::NoSuchStep)
    );
}

#[test]
fn how_a_fight_goes_changes_neither_its_reward_nor_the_next_fight() {
    let outcome = |rounds| {
        let mut game = in_room(Room::Fight, 5);
        for _ in 0..rounds {
            game.end_turn();
        }
        game.win_now();
        let goods = game.goods();
        game.all_do(Action::Leave);
        game.enter_room(Room::Fight);
        (
            goods,
            game.fight().monsters.clone(),
            game.hero(1).hand.clone(),
        )
    };
    assert_eq!(outcome(0), outcome(2));
}
