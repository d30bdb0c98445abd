//! Tunes, written as phrases of eight beats.

use gloo::timers::callback::Interval;
use kit::device::audio::{self, Sound, Voice};
use kit::settings::use_settings;
use leptos::prelude::*;

use crate::Hosting;
use crate::hosting::{Audience, Hostable};

const BEATS: usize = 8;
pub const PHRASE_MS: u32 = 3_200;
/// In seconds.
const BEAT: f32 = 0.4;
const MIDDLE_C: f32 = 261.63;
/// A beat with no new note.
pub const REST: i8 = i8::MIN;

/// So many semitones from middle C.
const fn pitch(mut semitones: i8) -> f32 {
    let mut pitch = MIDDLE_C / 2.0;
    while semitones > -12 {
        (pitch, semitones) = (pitch * 1.059_463, semitones - 1);
    }
    pitch
}

/// Eight beats of melody over two bass notes. A note rings for `ring` seconds.
pub const fn phrase(melody: [i8; BEATS], bass: [i8; 2], ring: f32) -> [Voice; BEATS + 2] {
    let mut voices = [Voice::tone(MIDDLE_C).fading(0.01).gain(0.0); BEATS + 2];
    let (mut beat, mut at) = (0, 0.0);
    while beat < BEATS {
        if melody[beat] != REST {
            let note = Voice::tone(pitch(melody[beat])).at(at);
            voices[beat] = note.swelling(0.01).fading(ring).gain(0.03);
        }
        if beat % 4 == 0 {
            let note = Voice::tone(pitch(bass[beat / 4])).at(at);
            voices[BEATS + beat / 4] = note.swelling(0.04).fading(2.2).gain(0.028);
        }
        (beat, at) = (beat + 1, at + BEAT);
    }
    voices
}

/// Plays whichever tune is wanted, round and round, unless the music is switched off.
pub fn follow(wanted: impl Fn() -> Option<&'static [Sound]> + Send + Sync + 'static) {
    let preferences = use_settings().preferences;
    let tune = Signal::derive(move || wanted().filter(|_| preferences.read().music));
    let address = Memo::new(move |_| tune.get().map(|tune| tune.as_ptr().addr()));
    Effect::new(move |_| {
        address.get()?;
        let tune = tune.get_untracked()?;
        for phrase in tune {
            audio::prepare(&[phrase]);
        }
        on_cleanup(audio::stop_music);
        let mut phrases = tune.iter().cycle();
        let play_next = move || _ = phrases.next().map(audio::play_music);
        Some(Interval::new(PHRASE_MS, play_next))
    });
}

/// Whether a table's tune is heard. Beside a shared screen only that one plays, and a replay has none.
pub fn is_heard<G: Hostable>(hosting: &Hosting<G>) -> impl Fn() -> bool + Copy + use<G> {
    let is_for_here = hosting.send.is_some() && hosting.players.audience != Audience::BesideShared;
    let is_paused = hosting.time.is_paused;
    move || is_for_here && !is_paused.get()
}

/// For a game with a single tune.
pub fn accompany<G: Hostable>(
    hosting: &Hosting<G>,
    tune: &'static [Sound],
    is_over: impl Fn() -> bool + Send + Sync + 'static,
) {
    let is_heard = is_heard(hosting);
    follow(move || (is_heard() && !is_over()).then_some(tune));
}
