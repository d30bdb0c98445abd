//! The clock, the weather and the events.

use std::collections::BTreeSet;

use super::*;

#[test]
fn a_minute_of_play_is_fourteen_hours_or_four_calm_ones() {
    for (is_calm, hour) in [(false, 22), (true, 12)] {
        let mut world = world(1);
        world.set_calm(is_calm);
        world.wait(1_200);
        assert_eq!(world.village.clock.minute(), hour * 60);
    }
}

#[test]
fn hours_leave_out_their_end() {
    let hours_of = |hours| {
        let is_then = |&hour: &u32| {
            let mut clock = Clock::new(0);
            clock.set_time(hour, 59);
            clock.is(hours)
        };
        (0..24).filter(is_then).collect::<Vec<_>>()
    };
    assert_eq!(hours_of(Hours::Dawn), [4, 5, 6]);
    assert_eq!(hours_of(Hours::Evening), [17, 18, 19]);
    assert_eq!(hours_of(Hours::Night), [0, 1, 2, 3, 4, 20, 21, 22, 23]);
    assert_eq!(hours_of(Hours::Midnight), [0, 1, 2, 3, 22, 23]);
}

#[test]
fn the_dark_rises_and_fades_and_starry_night_lifts_it() {
    let mut world = world(1);
    let at = |world: &mut World, (hour, minute)| {
        world.village.clock.set_time(hour, minute);
        world.darkness()
    };
    let times = [(12, 0), (20, 0), (21, 30), (23, 0), (3, 0), (4, 0), (5, 0)];
    assert_eq!(
        times.map(|time| at(&mut world, time)),
        [0, 0, 17, 35, 35, 17, 0]
    );
    world.give_cards(&[Card::StarryNight]);
    assert_eq!(
        times.map(|time| at(&mut world, time)),
        [0, 0, 2, 20, 20, 2, 0]
    );
}

#[test]
fn the_first_twelve_spells_have_every_season_and_weather() {
    for key in 0..500 {
        let spells = std::iter::successors(Some(Spell::first(key)), |spell| Some(spell.next()));
        let spells: Vec<Spell> = spells.take(12).collect();
        let weathers: BTreeSet<_> = spells.iter().map(|spell| spell.weather).collect();
        assert_eq!(weathers.len(), 6);
        for (season, three) in Season::ALL.into_iter().zip(spells.chunks(3)) {
            assert_eq!(three[0].weather, Weather::Clear);
            assert!(three.iter().all(|spell| spell.season == season));
        }
        for spell in spells {
            assert!((180 * SECOND..=480 * SECOND).contains(&(spell.end - spell.start)));
            assert!((30..=100).contains(&spell.strength));
            assert_eq!(spell.strength_at(spell.start), 0);
            assert_eq!(spell.strength_at(spell.start + 8 * SECOND), spell.strength);
        }
    }
}

#[test]
fn two_players_of_one_village_share_its_weather_events_and_walks() {
    let mut busy = world(5);
    let mut idle = World::new(Village::new(5), Player::new(99, 1, 1));
    // So that the hill is open to both.
    (busy.village.is_hill_open, idle.village.is_hill_open) = (true, true);
    let walks = |world: &World| {
        world
            .neighbours()
            .map(|one| one.destination)
            .collect::<Vec<_>>()
    };
    let mut kinds = BTreeSet::new();
    for step in 0..60 * MINUTE {
        Bot(crate::Level::Normal).step(&mut busy);
        idle.wait(1);
        if step % SECOND == SECOND - 1 {
            assert_eq!((busy.spell(), busy.event()), (idle.spell(), idle.event()));
            assert_eq!(walks(&busy), walks(&idle));
            kinds.extend(busy.event().map(|event| event.kind));
        }
    }
    assert_eq!(kinds.len(), 3);
}

fn world_during(kind: EventKind) -> (World, Event) {
    let mut world = world(3);
    world.put_player(Tile(2, 2).within(Some(Building::Home)));
    loop {
        world.wait(1);
        if let Some(event) = world.event().filter(|event| event.kind == kind) {
            world.player.favours.clear();
            return (world, event);
        }
    }
}

#[test]
fn each_event_gives_its_reward_once() {
    let (mut world, event) = world_during(EventKind::Gathering);
    let Task::Visit(place, _) = event.task else {
        panic!()
    };
    world.put_player(place.spot());
    world.wait(SECOND);
    assert_eq!(
        [Item::Gem, Item::Snack].map(|item| world.player.count(item)),
        [1, 1]
    );

    let (mut world, event) = world_during(EventKind::Trouble);
    let id = event.task.villager().unwrap();
    assert_eq!(world.mood(world.neighbour(id).unwrap()), Mood::Sad);
    world.put_player(world.neighbour(id).unwrap().body.position);
    world.wait(2);
    assert_eq!(world.standing_with(id), (70, 20));
    assert_eq!(world.mood(world.neighbour(id).unwrap()), Mood::Happy);

    let (mut world, event) = world_during(EventKind::Sale);
    let Task::Bring(item, id) = event.task else {
        panic!()
    };
    (world.player.bag[item as usize], world.player.quest) = (2, None);
    world.player.cards = [0; 8];
    world.do_tasks_with(id);
    world.do_tasks_with(id);
    assert_eq!(
        (world.standing_with(id), world.player.count(item)),
        ((65, 0), 1)
    );
}

#[test]
fn an_event_ends_for_good_when_its_villager_is_sent_away_and_at_nobody_elses_going() {
    let (mut world, event) = world_during(EventKind::Trouble);
    world.wait(1);
    let own = event.task.villager().unwrap();
    for id in (0..9).filter(|&id| id != own).chain([own]) {
        for is_present in [false, true] {
            world.set_present(id, is_present).unwrap();
            assert_eq!(world.event(), (id != own).then_some(event));
        }
    }
}
