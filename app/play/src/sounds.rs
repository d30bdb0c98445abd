//! The sounds that games share, and the notes to make more from.

use kit::device::audio::{Sound, Voice};

pub const C5: f32 = 523.3;
pub const D5: f32 = 587.3;
pub const E5: f32 = 659.3;
pub const G5: f32 = 784.0;
pub const A5: f32 = 880.0;
pub const C6: f32 = 1_046.5;
pub const E6: f32 = 1_318.5;

pub const fn note(pitch: f32, at: f32) -> Voice {
    Voice::tone(pitch).at(at).swelling(0.006).gain(0.11)
}

/// Two octaves above a note and soon gone, which makes it sound struck, like a marimba's bar.
pub const fn mallet(pitch: f32, at: f32) -> Voice {
    Voice::tone(pitch * 4.0).at(at).fading(0.12).gain(0.025)
}

/// One card leaving the thumb.
const fn flick(at: f32) -> Voice {
    Voice::noise(2_400.0 + at * 1_800.0)
        .at(at)
        .fading(0.07)
        .gain(0.3)
}

pub const fn whoosh(at: f32) -> Voice {
    let air = Voice::noise(500.0).gliding_to(4_000.0);
    air.at(at).swelling(0.2).fading(0.4).gain(0.25)
}

pub static RIFFLE: Sound = Sound(&[
    flick(0.0),
    flick(0.09),
    flick(0.17),
    flick(0.24),
    flick(0.30),
    flick(0.36),
    flick(0.41),
    flick(0.46),
    flick(0.51),
    flick(0.56),
    flick(0.62),
    flick(0.69),
    flick(0.78),
]);

pub static SWISH: Sound = Sound(&[Voice::noise(1_200.0)
    .gliding_to(5_000.0)
    .swelling(0.07)
    .fading(0.22)
    .gain(0.22)]);

pub static TAP: Sound = Sound(&[
    Voice::tone(330.0).gliding_to(150.0).fading(0.1).gain(0.2),
    Voice::noise(1_800.0).fading(0.04).gain(0.25),
]);

pub static FANFARE: Sound = Sound(&[
    note(C5, 0.0),
    mallet(C5, 0.0),
    note(E5, 0.09),
    mallet(E5, 0.09),
    note(G5, 0.18),
    mallet(G5, 0.18),
    note(C6, 0.30).fading(1.1),
    mallet(C6, 0.30),
    note(G5, 0.30).fading(0.9).gain(0.06),
    note(E6, 0.30).fading(0.9).gain(0.05),
    whoosh(0.75),
]);

/// Two sinking notes, more "oh dear" than buzzer. Small speakers need the overtones.
pub static BOO: Sound = Sound(&[
    note(311.0, 0.0).gliding_to(280.0).swelling(0.03).gain(0.2),
    note(622.0, 0.0).gliding_to(560.0).swelling(0.03).gain(0.08),
    note(262.0, 0.22)
        .gliding_to(180.0)
        .swelling(0.04)
        .fading(1.1)
        .gain(0.2),
    note(524.0, 0.22)
        .gliding_to(360.0)
        .swelling(0.04)
        .fading(1.0)
        .gain(0.09),
    note(786.0, 0.22)
        .gliding_to(540.0)
        .swelling(0.04)
        .fading(0.8)
        .gain(0.03),
]);

pub static TUNE: Sound = Sound(&[
    note(G5, 0.0),
    note(E5, 0.15),
    note(G5, 0.30),
    note(C6, 0.45),
    mallet(C6, 0.45),
    note(A5, 0.75),
    note(D5, 0.75).gain(0.06),
    note(C6, 0.90),
    note(D5 * 2.0, 1.05),
    note(E6, 1.25).fading(1.5),
    mallet(E6, 1.25),
    note(C6, 1.25).fading(1.5),
    note(G5, 1.25).fading(1.5).gain(0.07),
    note(C5, 1.25).fading(1.5).gain(0.09),
]);

pub static COUNT: Sound = Sound(&[note(A5, 0.0).fading(0.25).gain(0.16), mallet(A5, 0.0)]);

pub static YOUR_TURN: Sound = Sound(&[
    note(G5, 0.0),
    mallet(G5, 0.0),
    note(C6, 0.11),
    note(E6, 0.22).fading(0.9),
    mallet(E6, 0.22),
]);
