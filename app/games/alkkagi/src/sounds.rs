//! What the board sounds and feels like.

use judge::Seat;
use judge::alkkagi::numbers::FASTEST;
use judge::alkkagi::{Card, Event, Happening, other};
use kit::device::audio::{self, Sound, Voice};
use kit::device::vibration::buzz;
use play::music::{REST, phrase};
use play::sounds::{
    A5, BOO, C5, C6, COUNT, E5, E6, G5, RIFFLE, SWISH, TAP, TUNE, YOUR_TURN, mallet, note, whoosh,
};

/// Slate on slate: a click, and two partials that die at once.
static CLACK: Sound = Sound(&[
    Voice::noise(4_200.0).fading(0.025).gain(0.3),
    Voice::tone(2_350.0).fading(0.07).gain(0.26),
    Voice::tone(3_890.0).fading(0.045).gain(0.14),
    Voice::tone(620.0).fading(0.06).gain(0.1),
]);

static THUD: Sound = Sound(&[
    Voice::noise(1_100.0).fading(0.05).gain(0.35),
    Voice::tone(410.0).gliding_to(260.0).fading(0.14).gain(0.3),
]);

/// Down, and two bounces on the floor.
static TOPPLE: Sound = Sound(&[
    Voice::tone(1_300.0)
        .gliding_to(420.0)
        .swelling(0.02)
        .fading(0.6)
        .gain(0.09),
    Voice::tone(760.0).at(0.26).fading(0.07).gain(0.18),
    Voice::tone(820.0).at(0.37).fading(0.05).gain(0.09),
]);

static BOOM: Sound = Sound(&[
    Voice::tone(260.0).gliding_to(60.0).fading(0.7).gain(0.28),
    Voice::noise(1_400.0)
        .gliding_to(200.0)
        .fading(0.6)
        .gain(0.3),
]);

static COIN: Sound = Sound(&[
    Voice::tone(3_140.0).fading(1.4).gain(0.08),
    Voice::tone(3_152.0).fading(1.4).gain(0.08),
    note(G5, 1.5),
    note(C6, 1.6).fading(0.9),
    mallet(C6, 1.6),
]);

static BUGLE: Sound = Sound(&[
    note(C5, 0.0),
    note(C5, 0.12),
    note(E5, 0.24),
    note(G5, 0.36).fading(0.8),
]);

static RUMBLE: Sound = Sound(&[
    Voice::noise(3_000.0)
        .gliding_to(500.0)
        .swelling(0.2)
        .fading(0.15)
        .gain(0.14),
    Voice::tone(190.0)
        .gliding_to(55.0)
        .at(0.3)
        .fading(0.7)
        .gain(0.32),
    Voice::noise(420.0).at(0.3).fading(0.7).gain(0.45),
]);

static SHIMMER: Sound = Sound(&[
    note(A5, 0.0).swelling(0.1).fading(1.3),
    note(E6, 0.08).swelling(0.1).fading(1.3),
    mallet(A5, 0.2),
    mallet(E6, 0.32),
]);

static CHARGE: Sound = Sound(&[
    Voice::tone(180.0)
        .gliding_to(1_500.0)
        .swelling(0.45)
        .fading(0.25)
        .gain(0.13),
    Voice::tone(187.0)
        .gliding_to(1_560.0)
        .swelling(0.45)
        .fading(0.25)
        .gain(0.1),
]);

static DASH: Sound = Sound(&[whoosh(0.0), whoosh(0.2), note(E6, 0.2), note(E6, 0.4)]);

static SCORE: Sound = Sound(&[
    note(E5, 0.0),
    note(G5, 0.07),
    note(C6, 0.14),
    mallet(C6, 0.14),
]);

pub fn prepare() {
    audio::prepare(&[
        &COIN, &TAP, &RIFFLE, &SWISH, &CLACK, &THUD, &TOPPLE, &BOOM, &SCORE,
    ]);
    audio::prepare(&[&BUGLE, &RUMBLE, &SHIMMER, &CHARGE, &DASH]);
    audio::prepare(&[&YOUR_TURN, &COUNT, &BOO, &TUNE]);
}

pub fn toss() {
    audio::play(&COIN);
}

/// `waits_here` is whether a seat is on this device and may not be looking at it.
pub fn accompany(event: Event, waits_here: impl Fn(Seat) -> bool) {
    audio::play(match event {
        Event::Asked(seat) if waits_here(seat) => {
            buzz(&[60, 60, 120]);
            &YOUR_TURN
        }
        Event::Placed(_) | Event::Kept(_) => &TAP,
        Event::Revealed | Event::Dealt => &RIFFLE,
        Event::Played(_, Card::Reinforcement) => &BUGLE,
        Event::Played(_, Card::Rockfall) => &RUMBLE,
        Event::Played(_, Card::Invincible) => &SHIMMER,
        Event::Played(_, Card::Shockwave) => &CHARGE,
        Event::Played(_, Card::Agile) => &DASH,
        Event::Rested {
            shooter,
            theirs: 1..,
            ..
        } if !waits_here(other(shooter)) => &SCORE,
        Event::TimedOut(_) => &BOO,
        Event::Over => &TUNE,
        Event::Tossed | Event::Asked(_) | Event::Shot(_) | Event::Rested { .. } => return,
    });
}

pub fn follow(happening: Happening) {
    match happening {
        Happening::Hit {
            speed, is_fixed, ..
        } => {
            audio::play_softer(if is_fixed { &THUD } else { &CLACK }, force(speed));
            if speed > FASTEST / 3.0 {
                buzz(&[15]);
            }
        }
        Happening::Shockwave { .. } => audio::play_softer(&BOOM, 0.7),
        Happening::Fell { .. } => audio::play(&TOPPLE),
    }
}

pub fn flick(speed: f64) {
    audio::play_softer(&SWISH, force(speed));
}

#[expect(clippy::cast_possible_truncation, reason = "it is at most 1")]
fn force(speed: f64) -> f32 {
    (speed / FASTEST).clamp(0.04, 1.0) as f32
}

/// Plucked strings on a summer afternoon, in a Korean five-note scale.
pub static MUSIC: [Sound; 4] = [
    Sound(&phrase([7, REST, 9, 12, REST, 14, 12, REST], [-5, 0], 1.2)),
    Sound(&phrase(
        [16, REST, 14, 12, 9, REST, REST, REST],
        [0, -3],
        1.2,
    )),
    Sound(&phrase([14, REST, 16, 19, REST, 16, 14, 12], [2, -5], 1.2)),
    Sound(&phrase(
        [9, 12, 9, REST, 7, REST, REST, REST],
        [-3, -5],
        1.8,
    )),
];
