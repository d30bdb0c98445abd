use judge::queens::{Card, Deed};
use kit::device::audio::{Sound, Voice};
use play::music::{REST, phrase};
use play::sounds::{A5, BOO, C5, C6, D5, E5, E6, FANFARE, G5, RIFFLE, SWISH, mallet, note, whoosh};

/// A yawn, and then a harp as she opens her eyes.
static WAKING: Sound = Sound(&[
    Voice::tone(420.0)
        .gliding_to(640.0)
        .swelling(0.25)
        .fading(0.3)
        .gain(0.1),
    Voice::tone(600.0)
        .gliding_to(260.0)
        .at(0.28)
        .swelling(0.08)
        .fading(0.9)
        .gain(0.11),
    note(C5, 0.7),
    note(E5, 0.76),
    note(G5, 0.82),
    note(A5, 0.88),
    note(C6, 0.94),
    note(E6, 1.0).fading(1.2),
    mallet(E6, 1.0),
]);

/// A music box in an empty hall.
pub static MUSIC: [Sound; 4] = [
    Sound(&phrase(
        [22, REST, 19, 22, 27, REST, 26, REST],
        [3, -2],
        1.8,
    )),
    Sound(&phrase(
        [24, REST, 20, 24, 22, REST, REST, REST],
        [-4, -5],
        1.8,
    )),
    Sound(&phrase([20, REST, 17, 20, 19, 22, 27, REST], [-7, 0], 1.8)),
    Sound(&phrase(
        [26, REST, 17, REST, 15, REST, REST, REST],
        [-2, -9],
        2.4,
    )),
];

static LULLABY: Sound = Sound(&[
    note(G5, 0.0).swelling(0.04).fading(0.8),
    note(E5, 0.25).swelling(0.04).fading(0.8),
    note(D5, 0.5).swelling(0.04).fading(0.8),
    note(C5, 0.75).swelling(0.04).fading(1.3),
]);

static BUGLE: Sound = Sound(&[
    note(G5 / 2.0, 0.0).fading(0.25),
    note(G5, 0.0).fading(0.25),
    note(G5 / 2.0, 0.13).fading(0.25),
    note(G5, 0.13).fading(0.25),
    note(C5, 0.26).fading(0.9),
    note(C6, 0.26).fading(0.9),
]);

const fn bubble(at: f32, pitch: f32) -> Voice {
    Voice::tone(pitch)
        .gliding_to(pitch * 2.2)
        .at(at)
        .fading(0.13)
        .gain(0.17)
}

static BUBBLES: Sound = Sound(&[
    bubble(0.0, 330.0),
    bubble(0.12, 450.0),
    bubble(0.21, 380.0),
    bubble(0.34, 560.0),
    bubble(0.43, 490.0),
]);

static ROAR: Sound = Sound(&[
    Voice::noise(900.0)
        .gliding_to(250.0)
        .at(0.4)
        .swelling(0.08)
        .fading(1.1)
        .gain(0.45),
    Voice::tone(220.0)
        .gliding_to(110.0)
        .at(0.4)
        .swelling(0.05)
        .fading(1.0)
        .gain(0.2),
]);

static SPARKLE: Sound = Sound(&[
    whoosh(0.0),
    note(C6 * 2.0, 0.15).gain(0.06),
    note(G5 * 2.0, 0.23).gain(0.06),
    note(E6 * 2.0, 0.31).gain(0.06),
    note(C6 * 2.0, 0.39).fading(0.9).gain(0.06),
]);

pub const ALL: &[&Sound] = &[
    &SWISH, &WAKING, &FANFARE, &BUGLE, &BUBBLES, &LULLABY, &ROAR, &SPARKLE,
];

pub fn of(deed: &Deed) -> &'static Sound {
    match deed {
        Deed::Shown { .. } => &WAKING,
        Deed::Woke { .. } | Deed::Stole(_) => &FANFARE,
        Deed::Quarrelled { .. } => &BOO,
        Deed::Attacked(attack) if attack.weapon == Card::Knight => &BUGLE,
        Deed::Attacked(_) => &BUBBLES,
        Deed::Defended(attack) if attack.weapon == Card::Knight => &ROAR,
        Deed::Defended(_) | Deed::TurnedUp { .. } => &SPARKLE,
        Deed::Slept(..) => &LULLABY,
        Deed::Reshuffled => &RIFFLE,
        Deed::Summoned { .. }
        | Deed::Allowed(_)
        | Deed::Jested(_)
        | Deed::Discarded { .. }
        | Deed::Drew { .. } => &SWISH,
    }
}
