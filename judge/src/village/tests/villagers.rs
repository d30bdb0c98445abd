//! The villagers' days, and making them and sending them away.

use super::*;
use crate::village::bot::count_stuck;

fn crowd(world: &mut World, count: usize) {
    let known = world.village.roster.all().len();
    for (id, character) in (u32::MAX - 99..)
        .zip(Character::ALL.iter().cycle())
        .take(count - known)
    {
        world
            .make_villager(id, *character, &design("Momo"))
            .unwrap();
    }
}

#[test]
fn villagers_work_by_day_and_are_at_home_by_night() {
    let (mut at_work, mut samples) = (0, 0);
    for key in 0..200 {
        for hour in [12, 1] {
            let mut village = Village::new(key);
            village.clock.set_time(hour, 0);
            let world = World::new(village, Player::new(key, 0, 0));
            for (villager, neighbour) in world.village.roster.present().zip(world.neighbours()) {
                let (work, there) = (villager.character.habits().work, neighbour.destination);
                if hour == 1 {
                    assert_eq!(there.room, Some(villager.house));
                    continue;
                }
                let is_inside = there.room.is_some() && there.room == work.building();
                at_work += u32::from(is_inside || there.is_within(4 * TILE, work.spot()));
                samples += 1;
            }
        }
    }
    // A long trip begins on one walk in ten, and lasts two.
    assert!(
        (78..90).contains(&(at_work * 100 / samples)),
        "{at_work} of {samples}"
    );
}

#[test]
fn villagers_shelter_from_a_storm_and_hard_rain_but_not_from_snow() {
    for (weather, shelters) in [
        (Weather::Storm, true),
        (Weather::Rain, true),
        (Weather::Snow, false),
    ] {
        let mut world = world_in(weather);
        world.wait(20 * SECOND);
        assert_eq!(
            world
                .neighbours()
                .all(|one| one.body.position.room.is_some()),
            shelters
        );
    }
}

#[test]
fn a_villager_stands_still_while_spoken_to() {
    let mut world = world(1);
    world.walk_to(Target::Villager(BORI));
    let position = world.neighbour(BORI).unwrap().body.position;
    world.wait(2 * MINUTE);
    assert_eq!(world.neighbour(BORI).unwrap().body.position, position);
}

#[test]
fn a_meeting_adds_one_to_a_bond_at_most_once_a_minute() {
    let mut world = world(1);
    world.wait(10 * MINUTE);
    let notices = world.take_notices();
    let meetings = |one, other| {
        notices
            .iter()
            .filter(|&notice| *notice == Notice::Met(one, other))
            .count()
    };
    for id in 0..9 {
        assert!(
            (1..=10).contains(
                &(0..9)
                    .map(|other| meetings(id, other) + meetings(other, id))
                    .sum::<usize>()
            )
        );
        for later in id + 1..9 {
            assert_eq!(usize::from(world.bond(later, id)), 50 + meetings(id, later));
        }
    }
}

#[test]
fn in_a_full_village_everyone_can_be_reached_and_nobody_is_stuck() {
    let mut world = world(6);
    crowd(&mut world, MOST_PRESENT);
    world.village.is_hill_open = true;
    let ids: Vec<_> = world.village.roster.present_ids().collect();
    for &id in ids.iter().cycle().take(200) {
        assert!(world.walk_to(Target::Villager(id)));
        assert_eq!(world.player.talking_to, Some(id));
    }
    let mut still = Vec::new();
    for _ in 0..30 * MINUTE {
        Bot(crate::Level::Easy).step(&mut world);
        assert_eq!(count_stuck(&world, &mut still), 0);
    }
}

#[test]
fn a_made_villager_needs_a_name_and_room_and_takes_the_emptiest_house() {
    let mut world = world(1);
    let make = |world: &mut World, name| world.make_villager(0, Character::Dore, &design(name));
    assert_eq!(make(&mut world, " \u{200b} "), Err(RosterRefusal::NoName));
    world.set_present(BAMSONG, false).unwrap();
    let id = make(&mut world, "  A  very long name indeed").unwrap();
    let villager = world.village.roster.get(id).unwrap();
    assert_eq!(
        (&*villager.design.as_ref().unwrap().name, villager.house),
        ("A very long", Building::PinkHouse)
    );

    crowd(&mut world, MOST_PRESENT + 1);
    assert_eq!(make(&mut world, "One more"), Err(RosterRefusal::Full));
    assert_eq!(world.set_present(BAMSONG, true), Err(RosterRefusal::Full));
}

#[test]
fn someone_invited_back_is_unchanged() {
    let mut world = world(1);
    world.talk_to(BORI);
    world.befriend(BORI, 7, 120);
    let before = world.neighbour(BORI).cloned();
    world.set_present(BORI, false).unwrap();
    assert_eq!(
        (world.player.talking_to, world.neighbours().count()),
        (None, 8)
    );
    world.wait(MINUTE);
    world.set_present(BORI, true).unwrap();
    assert_eq!(world.neighbour(BORI).cloned(), before);
}

#[test]
fn copies_merge_villager_by_villager_and_the_clock_with_more_play_wins() {
    let (mut here, mut there) = (world(1), world(1));
    here.make_villager(100, Character::Bori, &design("Momo"))
        .unwrap();
    here.set_present(DOTO, false).unwrap();
    there.wait(9);
    there
        .make_villager(200, Character::Dore, &design("Nana"))
        .unwrap();
    there.set_present(BORI, false).unwrap();
    let (mut one, mut other) = (here.village.clone(), there.village.clone());
    one.merge(&there.village);
    other.merge(&here.village);
    assert_eq!(one, other);
    assert_eq!(one.clock.steps, 9);
    assert_eq!(
        one.roster.present_ids().collect::<Vec<_>>(),
        [1, 3, 4, 5, 6, 7, 8, 100, 200]
    );
}
