//! What the table sounds and feels like.

use judge::halli::Event;
use kit::device::audio::{self, BELL, Sound};
use kit::device::vibration::buzz;
pub use play::sounds::{BOO, COUNT, FANFARE, RIFFLE, SWISH, TAP, TUNE};

/// In the order in which they are first needed.
pub static ALL: [&Sound; 8] = [&RIFFLE, &SWISH, &TAP, &BELL, &FANFARE, &BOO, &COUNT, &TUNE];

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
