//! The sounds of the night office.

use kit::device::audio::{self, Sound, Voice};
use play::music::{REST, phrase};
use play::sounds::{A5, BOO, C5, C6, E5, E6, G5, TUNE, mallet, note};

pub static STAMP: Sound = Sound(&[
    Voice::tone(190.0).gliding_to(70.0).fading(0.22).gain(0.3),
    Voice::noise(900.0).fading(0.07).gain(0.4),
    Voice::noise(1_500.0)
        .gliding_to(4_500.0)
        .at(0.16)
        .swelling(0.08)
        .fading(0.25)
        .gain(0.12),
]);

/// The paper has gone far enough to count.
pub static CLICK: Sound = Sound(&[Voice::noise(3_200.0).fading(0.03).gain(0.18)]);

pub static GAIN: Sound = Sound(&[note(G5, 0.12), mallet(G5, 0.12), note(C6, 0.22).fading(0.8)]);

pub static CHAIN: Sound = Sound(&[
    note(E5, 0.15),
    note(G5, 0.33),
    note(C6, 0.51),
    note(E6, 0.69).fading(1.0),
    mallet(E6, 0.69),
]);

/// A music box, a little out of tune.
pub static STORY: Sound = Sound(&[
    note(A5, 0.2).fading(1.2).gain(0.07),
    note(C6, 0.42).fading(1.2).gain(0.06),
    note(1_240.0, 0.64).fading(1.8).gain(0.05),
]);

pub static CRISIS: Sound = Sound(&[
    Voice::tone(147.0).swelling(0.02).fading(1.2).gain(0.18),
    Voice::tone(208.0).swelling(0.02).fading(1.1).gain(0.14),
    Voice::tone(415.0).swelling(0.02).fading(0.8).gain(0.07),
]);

pub static GONG: Sound = Sound(&[
    Voice::tone(131.0).swelling(0.02).fading(2.6).gain(0.16),
    Voice::tone(264.5).swelling(0.05).fading(2.2).gain(0.1),
    Voice::tone(367.0).swelling(0.1).fading(1.8).gain(0.06),
    Voice::tone(C5).fading(0.9).gain(0.03),
]);

pub static DIE_FOR: Sound = Sound(&[
    Voice::noise(2_600.0).fading(0.04).gain(0.25),
    note(G5, 0.03).fading(0.2).gain(0.06),
]);

pub static DIE_AGAINST: Sound = Sound(&[
    Voice::noise(1_300.0).fading(0.05).gain(0.3),
    note(233.0, 0.03).fading(0.3).gain(0.16),
]);

static CLOCK: Sound = Sound(&[
    Voice::noise(2_800.0).fading(0.03).gain(0.05),
    Voice::noise(2_000.0).at(1.0).fading(0.03).gain(0.05),
]);

static HUM: Sound = Sound(&[
    Voice::tone(120.0).swelling(1.6).fading(4.0).gain(0.03),
    Voice::tone(241.0).swelling(1.8).fading(3.5).gain(0.014),
    Voice::tone(357.0).swelling(2.0).fading(3.0).gain(0.006),
]);

const fn beat(at: f32, gain: f32) -> Voice {
    let thump = Voice::tone(150.0).gliding_to(55.0).at(at);
    thump.swelling(0.015).fading(0.3).gain(gain)
}

static HEARTBEAT: Sound = Sound(&[
    beat(0.0, 0.13),
    beat(0.24, 0.09),
    beat(1.0, 0.13),
    beat(1.24, 0.09),
]);

/// What is heard behind each story phase. Each is played again every [`AMBIENCE_MS`].
pub static AMBIENCE: [&Sound; 3] = [&CLOCK, &HUM, &HEARTBEAT];
pub const AMBIENCE_MS: u32 = 2_000;

pub fn prepare() {
    audio::prepare(&[&STAMP, &CLICK, &GAIN, &CHAIN, &STORY, &CRISIS, &GONG]);
    audio::prepare(&[&DIE_FOR, &DIE_AGAINST, &BOO, &TUNE]);
    audio::prepare(&AMBIENCE);
}

/// Someone creeping down a corridor after hours.
pub static MUSIC: [Sound; 4] = [
    Sound(&phrase(
        [9, REST, 12, REST, 16, 15, 16, REST],
        [-3, -8],
        0.5,
    )),
    Sound(&phrase(
        [17, REST, 14, REST, 11, REST, REST, 8],
        [-10, -8],
        0.5,
    )),
    Sound(&phrase(
        [9, REST, 12, REST, 21, 20, 21, REST],
        [-3, -7],
        0.5,
    )),
    Sound(&phrase([16, 14, 11, 8, 9, REST, REST, REST], [-8, -3], 0.9)),
];
