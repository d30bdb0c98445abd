//! The village's effects, its weather, and the villagers' chirping voices.

use judge::village::{Note, Position, Steps, VillagerId, World};
use kit::device::audio::{self, Sound, Voice};
use play::sounds::{A5, C5, C6, D5, E5, E6, FANFARE, G5, mallet, note};

use crate::overlay::Subject;

static PICK_UP: Sound = Sound(&[note(G5, 0.0).fading(0.2), note(C6, 0.07), mallet(C6, 0.07)]);

static WONDER: Sound = Sound(&[
    note(C5, 0.0).gain(0.07),
    note(G5, 0.09).gain(0.07),
    note(D5 * 2.0, 0.18).gain(0.07),
    note(E6, 0.27).fading(1.2).gain(0.07),
    note(G5 * 2.0, 0.36).fading(1.4).gain(0.05),
]);

static WELL_DONE: Sound = Sound(&[note(E5, 0.0), note(G5, 0.1), note(C6, 0.2).fading(0.9)]);
pub static KNOCK: Sound = Sound(&[note(A5, 0.0).gain(0.05), note(E5, 0.14).gain(0.05)]);

static DOOR: Sound = Sound(&[
    Voice::tone(150.0).gliding_to(90.0).fading(0.16).gain(0.16),
    note(E6, 0.03).gain(0.04),
    note(C6, 0.12).gain(0.04),
]);

static FOOTSTEP: Sound = Sound(&[Voice::noise(520.0).fading(0.05).gain(0.1)]);

pub static THUNDER: Sound = Sound(&[
    Voice::noise(260.0)
        .gliding_to(70.0)
        .swelling(0.08)
        .fading(3.0)
        .gain(0.9),
    Voice::noise(110.0)
        .at(0.5)
        .swelling(0.3)
        .fading(3.0)
        .gain(1.0),
]);

/// Played over and over, each swelling as the last fades.
pub static RAIN: Sound = Sound(&[Voice::noise(3_200.0).swelling(1.0).fading(4.5).gain(0.035)]);

const fn tweet(pitch: f32, at: f32) -> Voice {
    note(pitch, at)
        .gliding_to(pitch * 1.35)
        .fading(0.12)
        .gain(0.016)
}

pub static BIRDS: Sound = Sound(&[
    tweet(2_600.0, 0.0),
    tweet(2_900.0, 0.13),
    tweet(2_300.0, 0.34),
]);

const fn chirr(at: f32) -> Voice {
    note(4_300.0, at).fading(0.06).gain(0.008)
}

pub static CRICKETS: Sound = Sound(&[
    chirr(0.0),
    chirr(0.06),
    chirr(0.12),
    chirr(0.5),
    chirr(0.56),
    chirr(0.62),
]);

/// Five syllables round a pitch, so many seconds apart. Each bends by `lilt`.
const fn babble(pitch: f32, pace: f32, lilt: f32) -> [Voice; 5] {
    let tune = [1.0, 1.19, 0.94, 1.12, 1.26];
    let (mut voices, mut syllable, mut at) = ([Voice::tone(pitch); 5], 0, 0.0);
    while syllable < voices.len() {
        let pitch = pitch * tune[syllable];
        voices[syllable] = note(pitch, at)
            .gliding_to(pitch * lilt)
            .fading(pace * 2.2)
            .gain(0.08);
        (syllable, at) = (syllable + 1, at + pace);
    }
    voices
}

/// In the order of the characters.
static VOICES: [Sound; 9] = [
    Sound(&babble(520.0, 0.1, 1.15)),
    Sound(&babble(640.0, 0.055, 1.5)),
    Sound(&babble(220.0, 0.17, 0.8)),
    Sound(&babble(990.0, 0.12, 0.92)),
    Sound(&babble(400.0, 0.085, 1.35)),
    Sound(&babble(330.0, 0.2, 1.0)),
    Sound(&babble(600.0, 0.15, 0.75)),
    Sound(&babble(784.0, 0.13, 1.0)),
    Sound(&babble(175.0, 0.24, 1.1)),
];

pub fn prepare() {
    audio::prepare(&[
        &PICK_UP, &WONDER, &WELL_DONE, &KNOCK, &DOOR, &FOOTSTEP, &FANFARE,
    ]);
    audio::prepare(&[&THUNDER, &RAIN, &BIRDS, &CRICKETS]);
    audio::prepare(&VOICES.each_ref());
}

pub fn of_voice(world: &World, id: VillagerId, gain: f32) {
    if let Some(villager) = world.village().roster.get(id) {
        audio::play_softer(&VOICES[villager.character as usize], gain);
    }
}

pub fn of_news(subject: &Subject) -> &'static Sound {
    match subject {
        Subject::Note(Note::Got(..)) => &PICK_UP,
        Subject::Note(Note::FavourAsked(_)) | Subject::Forecast(_) => &KNOCK,
        Subject::Note(Note::Level(..) | Note::HillOpened | Note::Received(..)) => &FANFARE,
        Subject::Note(Note::Found(_) | Note::Card(_) | Note::Furniture(_) | Note::Sticker(_)) => {
            &WONDER
        }
        _ => &WELL_DONE,
    }
}

pub fn of_walking(before: Position, after: Position, steps: Steps) {
    if before.room != after.room {
        audio::play(&DOOR);
    } else if before != after && steps.is_multiple_of(4) {
        audio::play(&FOOTSTEP);
    }
}
