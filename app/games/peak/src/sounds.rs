//! The sounds of a pillow fight.

use judge::peak::{Event, Good};
use kit::device::audio::{self, Sound, Voice};
use kit::device::vibration;
use play::sounds::{A5, BOO, C5, C6, D5, E5, E6, FANFARE, G5, SWISH, TAP, mallet, note};

use crate::timeline::{Sight, Who};

static THUMP: Sound = Sound(&[
    Voice::tone(240.0).gliding_to(70.0).fading(0.28).gain(0.34),
    Voice::noise(700.0).fading(0.16).gain(0.45),
]);

static OUCH: Sound = Sound(&[
    Voice::tone(170.0).gliding_to(60.0).fading(0.3).gain(0.3),
    note(E5, 0.02).gliding_to(300.0).fading(0.35).gain(0.1),
]);

static BLOCKED: Sound = Sound(&[
    note(A5, 0.0).fading(0.3).gain(0.12),
    note(1_330.0, 0.0).fading(0.22).gain(0.07),
    Voice::noise(4_000.0).fading(0.04).gain(0.2),
]);

static SKILL: Sound = Sound(&[
    note(C5, 0.0).gliding_to(G5).fading(0.3).gain(0.1),
    note(G5, 0.08).fading(0.4).gain(0.07),
]);

static GRUMBLE: Sound = Sound(&[
    note(196.0, 0.0)
        .gliding_to(247.0)
        .swelling(0.05)
        .fading(0.3)
        .gain(0.12),
    note(392.0, 0.0)
        .gliding_to(494.0)
        .swelling(0.05)
        .fading(0.25)
        .gain(0.04),
]);

static STAR: Sound = Sound(&[
    note(C6, 0.0),
    mallet(C6, 0.0),
    note(E6, 0.07),
    note(G5 * 2.0, 0.14).fading(0.9),
]);

static CHORD: Sound = Sound(&[
    note(C5, 0.0).fading(1.0),
    note(E5, 0.03).fading(1.0),
    note(G5, 0.06).fading(1.0),
]);

static DEAL: Sound = Sound(&[
    Voice::noise(2_400.0).fading(0.06).gain(0.2),
    Voice::noise(2_600.0).at(0.06).fading(0.06).gain(0.2),
    Voice::noise(2_800.0).at(0.12).fading(0.06).gain(0.2),
    Voice::noise(3_000.0).at(0.18).fading(0.06).gain(0.2),
]);

static GAIN: Sound = Sound(&[
    note(D5, 0.0),
    note(G5, 0.08),
    mallet(G5, 0.08),
    note(D5 * 2.0, 0.16).fading(0.8),
]);

pub fn prepare() {
    audio::prepare(&[
        &THUMP, &OUCH, &BLOCKED, &SKILL, &GRUMBLE, &STAR, &CHORD, &DEAL, &GAIN,
    ]);
    audio::prepare(&[&SWISH, &TAP, &BOO, &FANFARE]);
}

pub fn of_sight(sight: Sight) {
    if matches!(sight, Sight::Number(_, 1..)) {
        vibration::buzz(&[25]);
    }
    audio::play(match sight {
        Sight::Cover(Who::Monster(_), _) => &SWISH,
        Sight::Cover(Who::Hero(_), _) => &SKILL,
        Sight::Number(_, 0) => &BLOCKED,
        Sight::Number(Who::Monster(_), _) => &THUMP,
        Sight::Number(Who::Hero(_), _) => &OUCH,
        Sight::Frame(_) => &GRUMBLE,
        Sight::Star(_) => &STAR,
        Sight::Chord => &CHORD,
        Sight::NewHand => &DEAL,
        Sight::Verdict(true) => &FANFARE,
        Sight::Verdict(false) => &BOO,
        _ => return,
    });
}

/// For what a screen shows as soon as it happens.
pub fn of_event(event: &Event) {
    match event {
        Event::Took(_, Good::Removal) | Event::Entered(_) => audio::play(&SWISH),
        Event::Took(..) => audio::play(&GAIN),
        Event::Chose(_) | Event::EndedTurn(_) => audio::play_softer(&TAP, 0.5),
        _ => {}
    }
}
