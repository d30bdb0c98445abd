use judge::kariba::{Animal, Deed};
use kit::device::audio::{Sound, Voice};
use play::music::{REST, phrase};
use play::sounds::{FANFARE, RIFFLE, SWISH};

/// The animals arrive, and lap the water.
static SPLASH: Sound = Sound(&[
    Voice::noise(1_500.0)
        .gliding_to(4_500.0)
        .swelling(0.07)
        .fading(0.2)
        .gain(0.2),
    Voice::tone(420.0)
        .gliding_to(1_100.0)
        .at(0.42)
        .fading(0.16)
        .gain(0.2),
    Voice::tone(700.0)
        .gliding_to(1_500.0)
        .at(0.52)
        .fading(0.12)
        .gain(0.1),
]);

const fn hoof(at: f32, pitch: f32) -> Voice {
    Voice::tone(pitch)
        .gliding_to(pitch / 2.0)
        .at(at)
        .fading(0.12)
        .gain(0.3)
}

static STAMPEDE: Sound = Sound(&[
    hoof(0.0, 300.0),
    hoof(0.08, 360.0),
    hoof(0.16, 270.0),
    hoof(0.30, 320.0),
    hoof(0.38, 390.0),
    hoof(0.46, 290.0),
    hoof(0.58, 350.0),
    hoof(0.65, 430.0),
    Voice::noise(700.0).swelling(0.3).fading(0.6).gain(0.15),
    Voice::noise(2_600.0)
        .at(0.28)
        .swelling(0.03)
        .fading(0.5)
        .gain(0.22),
]);

const fn tiptoe(at: f32, pitch: f32) -> Voice {
    Voice::tone(pitch).at(at).fading(0.1).gain(0.12)
}

/// Three tiptoes, a squeak, and a trumpet of fright.
static SCARE: Sound = Sound(&[
    tiptoe(0.0, 523.0),
    tiptoe(0.15, 587.0),
    tiptoe(0.3, 659.0),
    Voice::tone(1_900.0)
        .gliding_to(3_000.0)
        .at(0.48)
        .fading(0.2)
        .gain(0.13),
    Voice::tone(380.0)
        .gliding_to(900.0)
        .at(0.6)
        .swelling(0.08)
        .fading(1.1)
        .gain(0.18),
    Voice::tone(770.0)
        .gliding_to(1_830.0)
        .at(0.6)
        .swelling(0.08)
        .fading(1.0)
        .gain(0.1),
    Voice::tone(1_150.0)
        .gliding_to(2_700.0)
        .at(0.6)
        .swelling(0.08)
        .fading(0.8)
        .gain(0.05),
]);

/// A thumb piano, on five notes.
pub static MUSIC: [Sound; 4] = [
    Sound(&phrase(
        [17, REST, 21, 24, REST, 21, 19, REST],
        [-7, 0],
        0.6,
    )),
    Sound(&phrase(
        [17, 14, REST, 17, 19, REST, 12, REST],
        [-10, -5],
        0.6,
    )),
    Sound(&phrase([17, REST, 21, 24, REST, 26, 24, 21], [-7, -3], 0.6)),
    Sound(&phrase(
        [19, 21, REST, 14, 17, REST, REST, REST],
        [0, -7],
        1.0,
    )),
];

pub const ALL: &[&Sound] = &[&SPLASH, &SWISH, &STAMPEDE, &SCARE, &FANFARE];

pub fn of(deed: Deed) -> &'static Sound {
    match deed {
        Deed::Played { .. } => &SPLASH,
        Deed::Chased {
            prey: Animal::Elephant,
            ..
        } => &SCARE,
        Deed::Chased { .. } => &STAMPEDE,
        Deed::Took { .. } | Deed::Ended(_) => &FANFARE,
        Deed::Dealt(_) => &RIFFLE,
        Deed::Drew { .. } | Deed::Picked { .. } | Deed::TurnedUp { .. } => &SWISH,
    }
}
