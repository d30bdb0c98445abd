//! The way to the loudspeaker, which a browser opens only for a tap, and shuts without warning.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use leptos::prelude::{ArcTrigger, Notify, Track, document, window};
use web_sys::{AudioContext, AudioContextState, GainNode};

use super::{Sound, buffer};
use crate::device::{is_hidden, js, page_time};

/// A sound that cannot start within this time is no longer news.
const STALE_MS: f64 = 300.0;

struct Output {
    context: AudioContext,
    volume: GainNode,
    /// What the music goes through, so that it can be silenced in mid-phrase.
    music: Cell<Option<GainNode>>,
    /// The latest sound that came while it was not running, its gain, and when it came.
    held_back: Cell<Option<(&'static Sound, Option<f32>, f64)>>,
    _state_listener: EventListener,
}

thread_local! {
    static OUTPUT: RefCell<Option<Output>> = const { RefCell::new(None) };
    static GAIN: Cell<f32> = const { Cell::new(1.0) };
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
    static HAS_BEEN_UNLOCKED: Cell<bool> = const { Cell::new(false) };
    static STATE_CHANGES: ArcTrigger = ArcTrigger::new();
}

pub fn want() {
    IS_WANTED.set(true);
}

/// Starts the sound, or restarts it after a phone call. Browsers allow it only from a tap or a key.
pub fn unlock() {
    want();
    if !HAS_BEEN_UNLOCKED.replace(true) {
        EventListener::new(&document(), "visibilitychange", |_| renew()).forget();
    }
    OUTPUT.with_borrow_mut(|output| {
        *output = output.take().or_else(Output::connect);
        if let Some(stopped) = output.as_ref().filter(|output| !output.is_running()) {
            js::attempt(&stopped.context, "resume");
        }
    });
}

/// Like [`unlock`], but only on a page that has sounds.
pub fn retry() {
    if IS_WANTED.get() {
        unlock();
    }
}

/// After a lock or a switch of app, an iPad's context can say that it runs, and be silent.
fn renew() {
    OUTPUT
        .take()
        .inspect(|old| js::attempt(&old.context, "close"));
    if !is_hidden() {
        unlock();
    }
    STATE_CHANGES.with(ArcTrigger::notify);
}

/// Whether this page is silent until someone taps it. A reactive closure follows it.
pub fn is_waiting_for_tap() -> bool {
    STATE_CHANGES.with(ArcTrigger::track);
    let is_running = OUTPUT.with_borrow(|output| output.as_ref().is_some_and(Output::is_running));
    !is_running && GAIN.get() > 0.0 && super::is_available()
}

pub fn set_volume(percent: u8) {
    // Squared, because loudness is not heard linearly.
    GAIN.set((f32::from(percent.min(100)) / 100.0).powi(2));
    OUTPUT.with_borrow(|output| {
        if let Some(output) = output {
            output.volume.gain().set_value(GAIN.get());
        }
    });
    STATE_CHANGES.with(ArcTrigger::notify);
}

pub fn play(sound: &'static Sound, gain: Option<f32>) {
    if !HAS_BEEN_UNLOCKED.get() || GAIN.get() == 0.0 {
        return;
    }
    OUTPUT.with_borrow_mut(|output| {
        // A hidden tab has none, but a laptop's may still chime when its turn comes.
        *output = output.take().or_else(Output::connect);
        match output {
            Some(output) if output.is_running() => _ = output.start(sound, gain),
            // Started now, they would all play together at the next tap.
            Some(output) => output.held_back.set(Some((sound, gain, page_time()))),
            None => {}
        }
    });
}

/// Unlike other sounds, a phrase that cannot start at once is dropped.
pub fn play_music(phrase: &'static Sound) {
    OUTPUT.with_borrow(|output| {
        let output = output.as_ref().filter(|output| output.is_running())?;
        let node = output.music.take().or_else(|| output.branch(1.0))?;
        output.start_into(&node, phrase);
        output.music.replace(Some(node))
    });
}

pub fn stop_music() {
    let node = OUTPUT.with_borrow(|output| output.as_ref()?.music.take());
    node.inspect(|node| node.gain().set_value(0.0));
}

fn follow_state() {
    OUTPUT.with_borrow(|output| {
        let output = output.as_ref().filter(|output| output.is_running())?;
        let (sound, gain, since) = output.held_back.take()?;
        (page_time() - since < STALE_MS).then(|| output.start(sound, gain))
    });
    STATE_CHANGES.with(ArcTrigger::notify);
}

impl Output {
    fn connect() -> Option<Self> {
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
        STATE_CHANGES.with(ArcTrigger::notify);
        Some(Self {
            _state_listener: EventListener::new(&context, "statechange", |_| follow_state()),
            context,
            volume,
            music: Cell::new(None),
            held_back: Cell::new(None),
        })
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    fn branch(&self, gain: f32) -> Option<GainNode> {
        let node = self.context.create_gain().ok()?;
        node.gain().set_value(gain);
        node.connect_with_audio_node(&self.volume).ok()?;
        Some(node)
    }

    fn start(&self, sound: &'static Sound, gain: Option<f32>) -> Option<()> {
        match gain {
            Some(gain) => self.start_into(&self.branch(gain)?, sound),
            None => self.start_into(&self.volume, sound),
        }
    }

    fn start_into(&self, node: &GainNode, sound: &'static Sound) -> Option<()> {
        let source = self.context.create_buffer_source().ok()?;
        source.set_buffer(Some(&buffer(sound)?));
        source.connect_with_audio_node(node).ok()?;
        source.start().ok()
    }
}
