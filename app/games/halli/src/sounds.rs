//! What the table sounds and feels like.

use judge::halli::Event;
use kit::device::audio::{self, BELL, Sound};
use kit::device::vibration::buzz;
use play::music::{REST, phrase};
use play::sounds::{A5, E5, mallet, note};
pub use play::sounds::{BOO, COUNT, FANFARE, RIFFLE, SWISH, TAP, TUNE};

/// In the order in which they are first needed.
pub static ALL: [&Sound; 9] = [
    &RIFFLE, &COUNT_IN, &SWISH, &TAP, &BELL, &FANFARE, &BOO, &COUNT, &TUNE,
];

/// Three, two, one, in the time that the deal takes.
pub static COUNT_IN: Sound = Sound(&[note(E5, 0.0), note(E5, 0.4), note(A5, 0.8), mallet(A5, 0.8)]);

/// A tiptoe, kept low so that nothing in it can be taken for the bell.
pub static MUSIC: [Sound; 4] = [
    Sound(&phrase([7, REST, 4, 7, 9, REST, 7, REST], [0, -5], 0.4)),
    Sound(&phrase([5, REST, 2, 5, 7, REST, 4, REST], [-7, 0], 0.4)),
    Sound(&phrase([7, REST, 4, 7, 12, REST, 9, REST], [0, -7], 0.4)),
    Sound(&phrase([7, 5, 4, 2, 0, REST, REST, REST], [-5, 0], 0.5)),
];

pub fn accompany(event: &Event) {
    let (sound, pattern): (&'static Sound, &[u16]) = match event {
        Event::Flipped(_) => (&SWISH, &[10]),
        Event::Landed(_) => (&TAP, &[]),
        Event::Rang(_) | Event::RangToo(_) => (&BELL, &[50]),
        Event::Judged(verdict) if verdict.is_right => (&FANFARE, &[30, 50, 30, 50, 90]),
        Event::Judged(_) => (&BOO, &[160, 80, 160]),
        Event::TurnedOver | Event::Helped(_) => (&RIFFLE, &[]),
        Event::Over => (&TUNE, &[]),
        Event::TurnOpened(_) | Event::FlipTakenBack(_) | Event::Shown(..) | Event::WentOut(_) => {
            return;
        }
    };
    audio::play(sound);
    if !pattern.is_empty() {
        buzz(pattern);
    }
}
