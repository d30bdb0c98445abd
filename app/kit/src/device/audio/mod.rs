//! Sound. Each one is synthesised into a buffer ahead of time, so playing it costs one call.

mod output;
mod synth;

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use leptos::prelude::window;
use web_sys::{AudioBuffer, AudioBufferOptions};

use super::js;

pub(crate) use output::retry;
pub use output::{is_waiting_for_tap, play_music, set_volume, stop_music, unlock};
pub use synth::{Sound, Voice};

/// A desk bell: inharmonic partials, the low ones ringing longest and beating against a twin.
pub static BELL: Sound = Sound(&[
    Voice::noise(6_000.0).fading(0.03).gain(0.10),
    Voice::tone(2_093.0).fading(2.2).gain(0.16),
    Voice::tone(2_098.5).fading(2.0).gain(0.09),
    Voice::tone(1_187.0).fading(0.5).gain(0.04),
    Voice::tone(5_412.0).fading(1.0).gain(0.08),
    Voice::tone(5_427.0).fading(0.8).gain(0.04),
    Voice::tone(9_510.0).fading(0.35).gain(0.04),
]);

thread_local! {
    static BUFFERS: RefCell<Vec<(&'static Sound, AudioBuffer)>> = RefCell::default();
}

pub fn is_available() -> bool {
    js::property(&window(), "AudioContext").is_some()
}

/// Synthesises sounds before they are needed, each in a task of its own so that none is long.
/// From then on, any tap unlocks the sound.
pub fn prepare(sounds: &[&'static Sound]) {
    output::want();
    for &sound in sounds {
        Timeout::new(0, move || drop(buffer(sound))).forget();
    }
}

pub fn play(sound: &'static Sound) {
    output::play(sound, None);
}

/// Plays a sound scaled by `gain`, which runs from 0 to 1.
pub fn play_softer(sound: &'static Sound, gain: f32) {
    output::play(sound, Some(gain));
}

/// Rings the bell so that someone can judge the volume. Call it from a tap.
pub fn sample() {
    unlock();
    play(&BELL);
}

fn buffer(sound: &'static Sound) -> Option<AudioBuffer> {
    BUFFERS.with_borrow_mut(|buffers| {
        if let Some((_, buffer)) = buffers.iter().find(|(made, _)| std::ptr::eq(*made, sound)) {
            return Some(buffer.clone());
        }
        let samples = sound.render();
        let options = AudioBufferOptions::new(samples.len().try_into().ok()?, synth::SAMPLE_RATE);
        let buffer = AudioBuffer::new(&options).ok()?;
        buffer.copy_to_channel(&samples, 0).ok()?;
        buffers.push((sound, buffer.clone()));
        Some(buffer)
    })
}
