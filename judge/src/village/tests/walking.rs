//! The map, and how the player gets about it.

use super::*;

#[test]
fn running_in_a_storm_with_sunrise_is_equally_fast_every_way() {
    let ways = [
        (1, 0),
        (0, 1),
        (-1, 0),
        (0, -1),
        (2, 1),
        (-2, 1),
        (1, 1),
        (-30, -7),
    ];
    for direction in ways.map(|(x, y)| Point::from_screen(x, y)) {
        let mut world = world_in(Weather::Storm);
        world.give_cards(&[Card::Sunrise]);
        // No clearing is wide enough, so each step is taken from the same spot.
        let (start, mut travelled) = (Tile(18, 17).outdoors(), Point::default());
        for _ in 0..SECOND {
            world.put_player(start);
            world.step(Controls {
                direction,
                is_running: true,
                is_reading: false,
            });
            travelled = travelled.plus(start.point.to(world.player.body.position.point));
        }
        assert!(
            travelled.squared().isqrt().abs_diff(5_440) <= 20,
            "{travelled:?}"
        );
    }
}

#[test]
fn everything_can_be_walked_to() {
    let mut world = world(1);
    world.village.is_hill_open = true;
    let targets = (0..ITEM_SPOTS.len())
        .map(Target::Item)
        .chain(Discovery::ALL.map(Target::Discovery))
        .chain(Place::ALL.map(Target::Place))
        .chain([Target::Board, Target::Gate]);
    for target in targets {
        assert!(
            world.walk_to(target) && world.is_in_reach(target),
            "{target:?}"
        );
    }
    for building in Building::ALL {
        assert!(world.walk_to(Target::Entrance(building)));
        assert_eq!(world.player.body.position.room, Some(building));
    }
}

#[test]
fn no_free_tile_is_cut_off() {
    let rooms = Building::ALL.map(Some).into_iter().chain([None]);
    for (room, is_hill_open) in rooms.flat_map(|room| [(room, false), (room, true)]) {
        let terrain = map::Terrain {
            is_hill_open,
            home: None,
        };
        let beside = |tile: &Tile| {
            let four = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| tile.moved(x, y));
            four.into_iter().filter(|&tile| terrain.is_free(room, tile))
        };
        let start = room.map_or(map::START, |_| DOOR_MAT);
        let reached: Vec<Tile> = pathfinding::directed::bfs::bfs_reach(start, beside).collect();
        let free = map::tiles().filter(|&tile| terrain.is_free(room, tile));
        let cut_off: Vec<Tile> = free.filter(|tile| !reached.contains(tile)).collect();
        assert_eq!(cut_off, [], "{room:?}");
    }
}

#[test]
fn steering_never_ends_inside_anything_or_crosses_the_shut_bridge() {
    let mut world = world(2);
    let mut dice = chance::Dice::new(2, chance::Purpose::Walk, [0, 0]);
    for turn in 0..3_000 {
        if turn % 50 == 0 {
            world.put_player(Tile(28, 17).outdoors());
        }
        let mut part = || dice.pick(-9..=9).unwrap();
        let direction = Point(part(), part());
        for _ in 0..SECOND {
            world.step(Controls {
                direction,
                is_running: true,
                is_reading: false,
            });
            let tile = world.player.body.position.point.tile();
            assert!(world.terrain().is_free(None, tile) && tile.0 <= map::BRIDGE);
        }
    }
}

#[test]
fn the_one_button_enters_and_leaves() {
    let mut world = world(1);
    world.put_player(Building::Home.doorstep().outdoors());
    for room in [Some(Building::Home), None] {
        world.act(Action::Use);
        assert_eq!(world.player.body.position.room, room);
    }
}

#[test]
fn a_stroll_wanders_and_chats_earns_nothing_and_stops_at_any_input() {
    let mut world = world(4);
    world.act(Action::Stroll);
    world.wait(10 * MINUTE);
    let notices = world.take_notices();
    let is_chat =
        |notice: &Notice| matches!(notice, Notice::Muttered(_, Speech::Line(Topic::Chat, ..)));
    assert!(notices.iter().filter(|notice| is_chat(notice)).count() > 10);
    assert!(
        !notices
            .iter()
            .any(|notice| matches!(notice, Notice::Noted(_) | Notice::Pleased(..)))
    );
    assert!(world.is_strolling());
    world.step(Controls {
        direction: Point(1, 0),
        ..Controls::default()
    });
    assert!(!world.is_strolling());
}

#[test]
fn only_what_is_owned_is_arranged_and_never_in_the_doorway() {
    let mut world = world(1);
    let arrange = |world: &mut World, how| world.act(Action::Arrange(how));
    let stick = |id: &str| Arrangement::Stick(id.to_owned(), WallSpot(i32::MIN, i32::MAX));
    world.learn_of_stickers(vec!["halli-won".to_owned()]);
    arrange(&mut world, stick("halli-won"));
    assert_eq!(world.player.home, Home::furnished(), "not from outdoors");

    world.put_player(Tile(3, 3).within(Some(Building::Home)));
    for tile in [DOOR_MAT, Tile(3, 3), Tile(5, 3), Tile(8, 0), Tile(-1, 2)] {
        arrange(&mut world, Arrangement::Stand(Furniture::Bed, tile));
    }
    arrange(&mut world, Arrangement::Stand(Furniture::Piano, Tile(0, 0)));
    arrange(&mut world, stick("peak-summit"));
    assert_eq!(world.player.home, Home::furnished());

    arrange(&mut world, stick("halli-won"));
    assert_eq!(
        world.player.home.spot_of("halli-won"),
        Some(WallSpot(-7_400, 3_200))
    );
    assert_eq!(world.player.stickers, [Sticker::Home]);
}

#[test]
fn furniture_cannot_keep_the_player_at_home() {
    let mut world = world(1);
    world.put_player(Tile(0, 0).within(Some(Building::Home)));
    for (kind, tile) in [
        (Furniture::Table, Tile(0, 1)),
        (Furniture::Cushion, Tile(1, 0)),
    ] {
        world.act(Action::Arrange(Arrangement::Stand(kind, tile)));
    }
    assert!(world.walk_to(Target::Exit));
    assert_eq!(world.player.body.position.room, None);

    world.put_player(Tile(0, 0).within(Some(Building::Home)));
    assert!(world.walk_to(Target::Villager(DOTO)));
    assert_eq!(world.player.talking_to, Some(DOTO));
}
