//! Friends, visits and gifts.

use super::*;

const OWN: PlayerId = 1;
const GRAN: PlayerId = 2;

fn gran() -> Member {
    Member {
        id: GRAN,
        is_resident: true,
        ..Member::default()
    }
}

fn with_gran(mut world: World) -> World {
    world.player.open_accounts([].iter(), || "own".to_owned());
    world.set_company(OWN, &[gran()]);
    world
}

fn gem(id: u32) -> Gift {
    Gift {
        id,
        item: Item::Gem,
        friend: GRAN,
    }
}

fn line(number: u32, gift: Gift, is_received: bool) -> LedgerLine {
    LedgerLine {
        account: 0,
        number,
        gift,
        is_received,
    }
}

fn place_of_gran(world: &World) -> Position {
    world.friend(GRAN).unwrap().body.position
}

#[test]
fn devices_that_keep_one_time_agree_on_the_weather_the_event_and_every_destination() {
    let (mut home, mut visitor) = (world(1), world(2));
    visitor.wait(30 * MINUTE);
    home.make_villager(77, Character::Bori, &design("Momo"))
        .unwrap();
    home.wait(MINUTE);
    visitor.visit(home.village.clone());
    for _ in 0..200 {
        // Held up by a talk on one device only.
        visitor.talk_to(DOTO);
        home.wait(5 * SECOND);
        visitor.wait(SECOND);
        visitor.keep_time(home.village.clock);
        for world in [&mut home, &mut visitor] {
            world.wait(SECOND);
        }
        let shared = |world: &World| {
            let destinations: Vec<_> = world.neighbours().map(|one| one.destination).collect();
            (world.spell(), world.event(), destinations)
        };
        assert_eq!(shared(&home), shared(&visitor));
    }
}

#[test]
fn a_friend_walks_evenly_whether_footsteps_come_often_or_seldom() {
    for every in [2, 10] {
        let (mut walker, mut watcher) = (world(1), with_gran(world(1)));
        watcher.hear_footstep(GRAN, walker.footstep());
        walker.act(Action::GoTo(Target::Place(Place::River)));
        let mut strides = Vec::new();
        for step in 1..=20 * SECOND {
            walker.wait(1);
            if step % every == 0 {
                watcher.hear_footstep(GRAN, walker.footstep());
            }
            let before = place_of_gran(&watcher);
            watcher.wait(1);
            let stride = before.squared_distance(place_of_gran(&watcher)).unwrap();
            strides.push(stride.isqrt());
        }
        assert_eq!(place_of_gran(&watcher), walker.player.body.position);
        let first = strides.iter().position(|&stride| stride > 0).unwrap();
        let last = strides.iter().rposition(|&stride| stride > 0).unwrap();
        assert!(strides.iter().all(|&stride| stride < 190), "{strides:?}");
        let halts = strides[first..last].iter().filter(|&&stride| stride == 0);
        assert!(halts.count() < 3, "{strides:?}");
    }
}

#[test]
fn a_visitor_is_not_offered_the_way_out_on_arriving() {
    let mut visitor = world(1);
    visitor.visit(Village::new(2));
    assert_ne!(visitor.nearby(), Some(Target::Gate));
}

#[test]
fn a_footstep_off_the_map_is_ignored() {
    let mut world = with_gran(world(1));
    for point in [Point(i32::MIN, 0), Point(0, i32::MAX)] {
        let footstep = Footstep {
            position: Position { room: None, point },
            ..Footstep::default()
        };
        assert_eq!(world.hear_footstep(GRAN, footstep), None);
    }
    assert_eq!(world.placed_friends().count(), 0);
}

#[test]
fn a_villager_stays_with_the_friend_who_is_talking_to_them() {
    let mut world = with_gran(world(1));
    let footstep = Footstep {
        position: Place::River.spot(),
        talking_to: Some(DOTO),
        ..Footstep::default()
    };
    world.hear_footstep(GRAN, footstep);
    world.wait(MINUTE);
    let doto = world.neighbour(DOTO).unwrap().body.position;
    assert!(doto.is_within(2 * TILE, footstep.position));
}

#[test]
fn a_visitor_leaves_quests_and_favours_at_home_and_brings_back_what_they_find() {
    let mut own = world(1);
    own.make_villager(50, Character::Bori, &design("Own"))
        .unwrap();
    own.talk_to(50);
    own.talk_to(DOTO);
    own.act(Action::SayGoodbye);
    own.wait(MINUTE);
    let before = own.save();
    let mut other = world(2);
    other
        .make_villager(60, Character::Dore, &design("Theirs"))
        .unwrap();

    own.visit(other.village.clone());
    assert!(own.walk_to(own.source_of(Item::Letter).unwrap()));
    assert!(own.walk_to(own.source_of(Item::Coffee).unwrap()));
    own.talk_to(60);
    own.act(Action::Give(Item::Coffee));
    own.talk_to(KONGKONG);
    own.act(Action::SayGoodbye);
    own.wait(5 * MINUTE);
    assert_eq!((&own.player.quest, own.player.favours.len()), (&None, 0));
    assert_eq!(own.set_present(DOTO, false), Err(RosterRefusal::Visitor));
    own.set_calm(true);
    own.set_model(true);
    assert!(!own.village.clock.is_calm && !own.village.is_model_on());

    let after = own.save();
    assert_eq!(after.village, before.village);
    let (home, was) = (after.open(), before.open());
    let left = |world: &World| world.player.favours[0].end - world.player.timer;
    assert_eq!(left(&home), left(&was));
    assert_eq!((home.tasks_done(), home.player.count(Item::Letter)), (1, 1));
    assert_eq!(home.player.body, was.player.body);
    assert_eq!(home.standing_with(50), was.standing_with(50));
    assert!(home.standing_with(KONGKONG) > was.standing_with(KONGKONG));
    let gave = Note::Gave(Item::Coffee, 60);
    assert!(home.player.log.iter().all(|(_, note)| *note != gave));
}

#[test]
fn a_visitor_sees_the_resident_s_room_cannot_change_it_and_steps_out_when_they_go() {
    let mut theirs = Home::furnished();
    theirs.stickers = (0..100)
        .map(|number| (format!("halli-{number}"), WallSpot(number, 900)))
        .collect();
    let mut visitor = world(1);
    visitor.visit(Village::new(2));
    let mut visitor = with_gran(visitor);
    for piece in [Home::default().pieces(), theirs.pieces(), theirs.pieces()].concat() {
        visitor.hear_of_home(GRAN, piece);
    }
    assert!(visitor.walk_to(Target::Entrance(Building::Home)));
    assert_eq!(
        (visitor.home(), visitor.footstep().host),
        (&theirs, Some(GRAN))
    );
    visitor.act(Action::Arrange(Arrangement::Flip(Furniture::Bed)));
    assert_eq!(visitor.player.home, Home::furnished());

    visitor.set_company(OWN, &[]);
    assert_eq!(visitor.player.body.position.room, None);
}

#[test]
fn two_players_in_their_own_rooms_are_apart_until_one_goes_to_the_other() {
    let mut world = with_gran(world(1));
    assert!(world.walk_to(Target::Entrance(Building::Home)));
    let at_home = Footstep {
        position: Tile(4, 4).within(Some(Building::Home)),
        host: Some(GRAN),
        ..Footstep::default()
    };
    world.hear_footstep(GRAN, at_home);
    assert!(world.is_in_own_room() && world.friends_in_sight().count() == 0);
    assert!(world.walk_to(Target::Friend(GRAN)));
    assert!(!world.is_in_own_room() && world.friends_in_sight().count() == 1);
    assert!(world.take_notices().contains(&Notice::ReachedFriend(GRAN)));
}

#[test]
fn a_gift_is_taken_once_by_whichever_save_is_played_and_no_card_multiplies_it() {
    let mut world = with_gran(world(1));
    world.give_cards(&[Card::Legend]);
    let older = world.save();
    for mut world in [world, older.open()] {
        for number in [1, 1, 2, 1, 2] {
            world.read_ledger(line(number, gem(number), true));
        }
        let mut reloaded = world.save().open();
        reloaded.read_ledger(line(2, gem(2), true));
        assert_eq!(reloaded.player.count(Item::Gem), 2);
    }
}

#[test]
fn a_gift_leaves_the_giver_once_or_comes_back() {
    let mut world = with_gran(world(1));
    world.player.bag[Item::Gem as usize] = 3;
    let older = world.save();
    world.act(Action::Send(gem(7)));
    world.act(Action::Send(gem(8)));
    assert_eq!(world.player.gift_on_its_way, Some(gem(7)));

    let mut returned = world.save().open();
    for _ in 0..2 {
        returned.take_back_gift(7);
    }
    assert_eq!(returned.player.count(Item::Gem), 3);
    for mut world in [world, older.open(), returned] {
        world.read_ledger(line(1, gem(7), false));
        world.take_back_gift(7);
        assert_eq!(world.player.count(Item::Gem), 2);
    }
}

#[test]
fn a_save_that_was_begun_apart_reads_the_other_s_account_from_the_start() {
    let (mut loser, mut winner) = (with_gran(world(1)), world(2));
    loser.read_ledger(line(1, gem(1), true));
    (winner.player).open_accounts([].iter(), || "another".to_owned());
    for _ in 0..2 {
        (winner.player).open_accounts(loser.player.accounts.iter(), String::new);
        winner.read_ledger(LedgerLine {
            account: 1,
            ..line(1, gem(1), true)
        });
    }
    let player = winner.player;
    assert_eq!((player.accounts.len(), player.count(Item::Gem)), (2, 1));
}

#[test]
fn a_village_s_news_brings_another_copy_up_to_date_and_is_then_no_news() {
    let (mut world, mut copy) = (world(1), Village::new(1));
    for id in 100..110 {
        world
            .make_villager(id, Character::Bori, &design("Momo"))
            .unwrap();
    }
    world.set_present(DOTO, false).unwrap();
    for is_on in [true, false] {
        world.set_model(is_on);
        for piece in world.village.news_for(&copy) {
            assert!(copy.take_in(&piece));
        }
        assert_eq!((&copy, copy.is_model_on()), (&world.village, is_on));
        assert_eq!(world.village.news_for(&copy), []);
    }
}

#[test]
fn one_late_message_does_not_turn_the_clock_back_but_two_that_agree_do() {
    let mut world = world(1);
    let early = world.village.clock;
    world.wait(5 * SECOND);
    for expected in [5 * SECOND, 0] {
        world.keep_time(early);
        assert_eq!(world.village.clock.steps, expected);
    }
}
