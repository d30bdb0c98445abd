//! Sound. Each one is synthesised into a buffer ahead of time, so playing it costs one call.

mod synth;

use std::cell::{Cell, RefCell};

use gloo::timers::callback::Timeout;
use leptos::prelude::window;
use web_sys::{AudioBuffer, AudioBufferOptions, AudioContext, AudioContextState, GainNode};

use super::js;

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

struct Output {
    context: AudioContext,
    volume: GainNode,
}

thread_local! {
    static OUTPUT: RefCell<Option<Output>> = const { RefCell::new(None) };
    static BUFFERS: RefCell<Vec<(&'static Sound, AudioBuffer)>> = RefCell::default();
    static GAIN: Cell<f32> = const { Cell::new(1.0) };
}

pub fn is_available() -> bool {
    js::property(&window(), "AudioContext").is_some()
}

/// Starts the sound, or restarts it after a phone call. Browsers allow it only from a tap or a key.
pub fn unlock() {
    OUTPUT.with_borrow_mut(|output| {
        *output = output.take().or_else(connect);
        if let Some(Output { context, .. }) = output
            && context.state() != AudioContextState::Running
        {
            js::attempt(context, "resume");
        }
    });
}

fn connect() -> Option<Output> {
    // On an iPad this obeys silent mode, and leaves the family's music playing.
    if let Some(session) = js::property(&window().navigator(), "audioSession") {
        let _ = js_sys::Reflect::set(&session, &"type".into(), &"ambient".into());
    }
    let context = AudioContext::new().ok()?;
    let volume = context.create_gain().ok()?;
    volume.gain().set_value(GAIN.get());
    volume
        .connect_with_audio_node(&context.destination())
        .ok()?;
    Some(Output { context, volume })
}

pub fn set_volume(percent: u8) {
    // Squared, because loudness is not heard linearly.
    GAIN.set((f32::from(percent.min(100)) / 100.0).powi(2));
    OUTPUT.with_borrow(|output| {
        if let Some(output) = output {
            output.volume.gain().set_value(GAIN.get());
        }
    });
}

/// Synthesises sounds before they are needed, each in a task of its own so that none is long.
pub fn prepare(sounds: &[&'static Sound]) {
    for &sound in sounds {
        Timeout::new(0, move || drop(buffer(sound))).forget();
    }
}

pub fn play(sound: &'static Sound) {
    play_through(sound, |output| Some(output.volume.clone()));
}

/// Plays a sound scaled by `gain`, which runs from 0 to 1.
pub fn play_softer(sound: &'static Sound, gain: f32) {
    play_through(sound, |output| {
        let softener = output.context.create_gain().ok()?;
        softener.gain().set_value(gain);
        softener.connect_with_audio_node(&output.volume).ok()?;
        Some(softener)
    });
}

fn play_through(sound: &'static Sound, node: impl FnOnce(&Output) -> Option<GainNode>) {
    OUTPUT.with_borrow(|output| {
        let output = output.as_ref().filter(|_| GAIN.get() > 0.0)?;
        let (source, node) = (output.context.create_buffer_source().ok()?, node(output)?);
        source.set_buffer(Some(&buffer(sound)?));
        source.connect_with_audio_node(&node).ok()?;
        source.start().ok()
    });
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
