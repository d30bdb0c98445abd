//! Relations, gifts, items, cards and secrets.

use super::*;

#[test]
fn boosts_are_multiplied_and_then_rounded_once() {
    let mut world = world(1);
    world.give_cards(&[Card::Friendship, Card::Socialite, Card::Legend]);
    world.neighbour_mut(BORI).unwrap().points = 90;
    let task = Task::Bring(Item::Gem, BORI);
    world.finish_favour(Favour {
        asker: BORI,
        task,
        end: 0,
    });
    let bori = world.neighbour(BORI).unwrap();
    assert_eq!(
        (bori.relation, bori.level(), bori.points % POINTS_A_LEVEL),
        (68, 1, 36)
    );
}

#[test]
fn chef_and_legend_make_four_snacks_and_copies_do_not_stack() {
    let mut world = world(1);
    world.player.cards[Card::Chef as usize] = 3;
    world.give_cards(&[Card::Legend]);
    world.walk_to(world.source_of(Item::Snack).unwrap());
    assert_eq!(world.player.count(Item::Snack), 4);
}

#[test]
fn an_item_comes_back_after_three_minutes_or_sooner_for_a_gem_hunter() {
    let gem = ITEM_SPOTS
        .iter()
        .position(|&(item, _)| item == Item::Gem)
        .unwrap();
    for (cards, seconds) in [(&[][..], 180), (&[Card::GemHunter], 150)] {
        let mut world = world(1);
        world.give_cards(cards);
        world.pick_up(gem);
        world.wait(seconds * SECOND - 1);
        world.pick_up(gem);
        assert_eq!(world.player.count(Item::Gem), 1);
        world.wait(1);
        assert!(world.has_item_at(gem));
    }
}

#[test]
fn rarity_follows_the_roll() {
    use Rarity::{Common, Epic, Legendary, Rare};

    let rarities = [0, 49, 50, 74, 75, 86, 87, 88].map(Rarity::of_roll);
    assert_eq!(
        rarities,
        [Common, Common, Rare, Rare, Epic, Epic, Legendary, Legendary]
    );
}

#[test]
fn after_five_repeats_comes_the_commonest_missing_card() {
    let mut owed = 0;
    for key in 0..50 {
        let (mut world, mut repeats) = (world(key), 0);
        while let Some(missing) = Card::ALL
            .into_iter()
            .find(|&card| !world.player.has_card(card))
        {
            let count = |world: &World| {
                world
                    .player
                    .cards
                    .iter()
                    .filter(|&&copies| copies > 0)
                    .count()
            };
            let before = count(&world);
            world.maybe_drop_card(100);
            assert!(repeats < 5 || world.player.has_card(missing));
            owed += u32::from(repeats == 5);
            repeats = if count(&world) > before {
                0
            } else {
                repeats + 1
            };
        }
    }
    assert!(owed > 50);
}

#[test]
fn the_mushrooms_show_only_in_the_wet_and_are_found_once() {
    for (weather, snacks) in [(Weather::Storm, 1), (Weather::Rain, 1), (Weather::Fog, 0)] {
        let mut world = world_in(weather);
        for _ in 0..2 {
            world.walk_to(Target::Discovery(Discovery::Mushrooms));
        }
        assert_eq!(world.player.count(Item::Snack), snacks);
    }
}

#[test]
fn a_talk_and_a_gift_each_count_once_a_minute_and_a_loved_gift_twice_over() {
    let mut world = world(1);
    world.player.bag = [5; 6];
    world.talk_to(BORI);
    world.talk_to(BORI);
    assert_eq!(world.standing_with(BORI), (51, 1));
    world.act(Action::Give(Item::Snack));
    world.wait(MINUTE - 1);
    world.act(Action::Give(Item::Gem));
    assert_eq!(
        (world.standing_with(BORI), world.player.count(Item::Gem)),
        ((61, 11), 5)
    );
    world.wait(1);
    world.act(Action::Give(Item::Gem));
    assert_eq!(
        (world.standing_with(BORI), world.player.count(Item::Gem)),
        ((73, 23), 4)
    );
}

#[test]
fn friendship_tells_each_chapter_once_and_brings_furniture() {
    let mut world = world(1);
    world.befriend(BORI, 500, 250);
    let told = |notices: Vec<Notice>| {
        let chapter = |notice| match notice {
            Notice::Said(_, Speech::Chapter(number)) => Some(number),
            _ => None,
        };
        notices.into_iter().filter_map(chapter).collect::<Vec<_>>()
    };
    assert_eq!(told(world.talk_to(BORI)), [0, 1]);
    assert_eq!(told(world.talk_to(BORI)), [0; 0]);
    world.befriend(BORI, 0, 9_999);
    assert_eq!(told(world.talk_to(BORI)), [2, 3]);
    assert_eq!(world.standing_with(BORI), (100, 400));
    assert!(
        [Furniture::Cake, Furniture::Oven].iter().all(|&kind| world
            .player
            .home
            .piece(kind)
            .is_some())
    );
}
