//! Saves: they change nothing, stay small, and open in every later release.

use serde_json::Value;

use super::*;
use crate::Level;

const GOLDEN: &str = include_str!("../../../tests/saves/village-1.json");
const GOLDEN_TOGETHER: &str = include_str!("../../../tests/saves/village-1-together.json");

fn json(world: &World) -> String {
    serde_json::to_string(&world.save()).unwrap()
}

fn played(key: u32, steps: Steps) -> World {
    let mut world = world(key);
    (0..steps).for_each(|_| Bot(Level::Normal).step(&mut world));
    world.take_notices();
    world
}

#[test]
fn the_same_inputs_give_the_same_state_across_saves() {
    let (mut straight, mut reloaded) = (world(8), world(8));
    for step in 0..40 * MINUTE {
        Bot(Level::Normal).step(&mut straight);
        Bot(Level::Normal).step(&mut reloaded);
        assert_eq!(straight.take_notices(), reloaded.take_notices());
        if step % 97 == 0 {
            reloaded = Save::read(&json(&reloaded)).unwrap().open();
        }
    }
    assert_eq!(straight, reloaded);
}

#[test]
fn the_first_format_opens_whole() {
    for golden in [GOLDEN, GOLDEN_TOGETHER] {
        let world = Save::read(golden).unwrap().open();
        let stored: Value = serde_json::from_str(golden).unwrap();
        assert_eq!(serde_json::to_value(world.save()).unwrap(), stored);
    }
}

#[test]
fn a_newer_or_broken_save_is_not_read() {
    let whole = json(&world(1));
    assert!(Save::read(&whole).is_some());
    let spoilt = [
        whole.replace(r#""format":1"#, r#""format":2"#),
        whole.replace(r#""id":3"#, r#""id":2"#),
        whole.replacen(r#""steps":0"#, r#""steps":4000000000"#, 1),
        whole[..whole.len() / 2].to_owned(),
    ];
    assert_eq!(
        spoilt.map(|json| Save::read(&json)),
        [None, None, None, None]
    );
}

/// The path to each number in some JSON.
fn numbers_in(value: &Value, path: &str) -> Vec<String> {
    let within = |key: String, value| numbers_in(value, &format!("{path}/{key}"));
    match value {
        Value::Number(_) => vec![path.to_owned()],
        Value::Array(all) => (0..3)
            .zip(all)
            .flat_map(|(key, one)| within(key.to_string(), one))
            .collect(),
        Value::Object(all) => all
            .iter()
            .flat_map(|(key, one)| within(key.clone(), one))
            .collect(),
        _ => Vec::new(),
    }
}

#[test]
fn no_number_in_a_save_can_cause_a_panic() {
    let whole = serde_json::to_value(played(2, 10 * MINUTE).save()).unwrap();
    let extremes = [
        0,
        255,
        32_767,
        65_535,
        -32_768,
        i32::MIN.into(),
        i32::MAX.into(),
        u32::MAX.into(),
        i64::MAX,
    ];
    for (path, number) in numbers_in(&whole, "")
        .iter()
        .flat_map(|path| extremes.map(|number| (path, number)))
    {
        let mut spoilt = whole.clone();
        *spoilt.pointer_mut(path).unwrap() = number.into();
        if let Some(mut world) = Save::read(&spoilt.to_string()).map(Save::open) {
            world.step(Controls::default());
            world.talk_to(DOTO);
            (0..2 * SECOND).for_each(|_| Bot(Level::Normal).step(&mut world));
            assert!(Save::read(&json(&world)).is_some(), "{path} = {number}");
        }
    }
}

#[test]
fn the_largest_save_fits_its_limit() {
    let mut world = played(3, 30 * MINUTE);
    let longest = Design {
        personality: "🦦".repeat(MOST_PERSONALITY_CHARS),
        ..design(&"🦦".repeat(MOST_NAME_CHARS))
    };
    for id in (u32::MAX - 99..).take(MOST_KNOWN - 9) {
        world
            .make_villager(id, Character::Kongkong, &longest)
            .unwrap();
        world.talk_to(id);
        world.set_present(id, false).unwrap();
    }
    assert_eq!(
        world.make_villager(50, Character::Bori, &longest),
        Err(RosterRefusal::TooManyKnown)
    );
    let ids: Vec<_> = world.player.neighbours.iter().map(|one| one.id).collect();
    for (place, neighbour) in world.player.neighbours.iter_mut().enumerate() {
        ids[..place]
            .iter()
            .for_each(|&id| neighbour.strengthen_bond(id));
    }
    let stickers: Vec<_> = (0..1_000)
        .map(|number| format!("alkkagi-last-stone-{number}"))
        .collect();
    world.learn_of_stickers(stickers.clone());
    world.put_player(DOOR_MAT.within(Some(Building::Home)));
    for id in stickers {
        world.act(Action::Arrange(Arrangement::BringOut(Ornament::Sticker(
            id,
        ))));
    }
    // The rest is for paths, and for numbers that grow longer.
    assert!(
        json(&world).len() < MOST_BYTES * 9 / 10,
        "{}",
        json(&world).len()
    );
}
