//! A tune for the day, the night and the rain, and the sounds of the outdoors behind it.

use gloo::timers::callback::Interval;
use judge::village::{Hours, Season, Weather, World};
use kit::device::audio::{self, Sound};
use kit::settings::use_settings;
use kit::ui;
use leptos::prelude::*;
use play::music::{PHRASE_MS, REST, phrase};

use crate::canvas::lightning;
use crate::game::Game;
use crate::sounds::{BIRDS, CRICKETS, RAIN, THUNDER};

const OUTDOORS_MS: u32 = 1_000;

static DAY: [Sound; 8] = [
    Sound(&phrase([19, 23, 26, REST, 23, 26, 28, 26], [-5, -1], 0.8)),
    Sound(&phrase([24, 23, 21, REST, 21, 23, 19, REST], [0, 2], 0.8)),
    Sound(&phrase([19, 23, 26, REST, 31, 28, 26, 23], [-5, 4], 0.8)),
    Sound(&phrase(
        [24, 28, 26, 18, 19, REST, REST, REST],
        [2, -5],
        1.2,
    )),
    Sound(&phrase([28, REST, 28, 26, 24, REST, 24, 28], [0, 0], 0.8)),
    Sound(&phrase(
        [26, REST, 23, 21, 19, REST, 23, REST],
        [-1, -5],
        0.8,
    )),
    Sound(&phrase([21, 23, 24, 28, 26, 24, 23, 21], [-3, 2], 0.7)),
    Sound(&phrase(
        [23, 26, 21, REST, 19, REST, REST, REST],
        [2, -5],
        1.4,
    )),
];

static NIGHT: [Sound; 4] = [
    Sound(&phrase(
        [23, REST, REST, 26, 19, REST, REST, REST],
        [-5, -8],
        2.4,
    )),
    Sound(&phrase(
        [16, REST, 19, REST, 21, REST, REST, REST],
        [0, 2],
        2.4,
    )),
    Sound(&phrase(
        [23, REST, REST, 28, 26, REST, 23, REST],
        [-8, -1],
        2.4,
    )),
    Sound(&phrase(
        [21, REST, 18, REST, 19, REST, REST, REST],
        [2, -5],
        2.8,
    )),
];

static RAINY: [Sound; 4] = [
    Sound(&phrase(
        [28, REST, 23, 23, REST, 26, 23, REST],
        [-8, -8],
        0.35,
    )),
    Sound(&phrase(
        [24, REST, 19, 19, REST, 23, 21, REST],
        [0, 2],
        0.35,
    )),
    Sound(&phrase(
        [28, 31, REST, 28, 26, REST, 23, 26],
        [-8, -5],
        0.35,
    )),
    Sound(&phrase(
        [21, REST, 23, 18, 16, REST, REST, 28],
        [-1, -8],
        0.5,
    )),
];

fn is_raining(world: &World) -> bool {
    matches!(world.spell().weather, Weather::Rain | Weather::Storm)
}

fn tune(world: &World) -> &'static [Sound] {
    if is_raining(world) {
        &RAINY
    } else if world.village().clock.is(Hours::Night) {
        &NIGHT
    } else {
        &DAY
    }
}

/// The tunes are in one key, so each can follow any other at the end of a phrase.
pub fn follow(game: Game) {
    let (mut playing, mut next, settings) = (&DAY[..], 0, use_settings());
    let play_phrase = move || {
        if !game.is_stopped() && settings.preferences.read_untracked().music {
            let wanted = game.peek(tune);
            next = if std::ptr::eq(wanted, playing) {
                next % wanted.len()
            } else {
                0
            };
            audio::play(&wanted[next]);
            (playing, next) = (wanted, next + 1);
            audio::prepare(&[&wanted[next % wanted.len()]]);
        }
    };
    let (mut seconds, mut last_flash) = (0_u32, -1);
    let play_outdoors = move || {
        seconds = seconds.wrapping_add(1);
        let (flash, age) = lightning(game.paint(|painter| painter.time).unwrap_or(0.0));
        let has_flashed = age >= 0.0 && std::mem::replace(&mut last_flash, flash) != flash;
        if !game.is_stopped() {
            game.peek(|world| play_surroundings(world, seconds, has_flashed));
        }
    };
    ui::on_mount(move || {
        [
            Interval::new(PHRASE_MS, play_phrase),
            Interval::new(OUTDOORS_MS, play_outdoors),
        ]
    });
}

fn play_surroundings(world: &World, seconds: u32, has_flashed: bool) {
    let (spell, clock) = (world.spell(), world.village().clock);
    let is_mild = !is_raining(world) && spell.season != Season::Winter;
    let sounds = [
        (&RAIN, is_raining(world)),
        (&THUNDER, has_flashed && spell.weather == Weather::Storm),
        (
            &CRICKETS,
            is_mild && clock.is(Hours::Night) && seconds.is_multiple_of(3),
        ),
        (
            &BIRDS,
            is_mild && clock.is_between(4, 11) && seconds % 7 < 2,
        ),
    ];
    let gain = if world.player().body.position.room.is_some() {
        0.35
    } else {
        1.0
    };
    for (sound, _) in sounds.into_iter().filter(|&(_, is_due)| is_due) {
        audio::play_softer(sound, gain);
    }
}
