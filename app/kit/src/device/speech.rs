//! The device's own voices. One that is not local may send the words away, so none is used.

use js_sys::{Array, Function, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};

use super::js;

fn synthesis() -> Option<JsValue> {
    js::property(&window(), "speechSynthesis")
}

/// A browser lists its voices only some time after it is first asked.
pub fn voice_for(language: &str) -> Option<JsValue> {
    let voices: Array = js::call(&synthesis()?, "getVoices", &[])?.unchecked_into();
    voices.iter().find(|voice| {
        let spoken = js::property(voice, "lang").and_then(|code| code.as_string());
        js::property(voice, "localService").is_some()
            && spoken.is_some_and(|code| code.starts_with(language))
    })
}

/// Says `words` after whatever is being said. `volume` runs from 0 to 100.
pub fn say(words: &str, language: &str, volume: u8) -> Option<JsValue> {
    let (synthesis, voice) = (synthesis()?, voice_for(language)?);
    let kind: Function = js::property(&window(), "SpeechSynthesisUtterance")?.unchecked_into();
    let utterance = Reflect::construct(&kind, &Array::of1(&words.into())).ok()?;
    for (name, value) in [
        ("lang", js::property(&voice, "lang")?),
        ("voice", voice),
        ("volume", (f64::from(volume) / 100.0).into()),
    ] {
        Reflect::set(&utterance, &name.into(), &value).ok()?;
    }
    // A longer queue would tell of moves that are long past.
    if js::property(&synthesis, "pending").is_some() {
        hush();
    }
    js::call(&synthesis, "speak", &[utterance])
}

pub fn hush() {
    if let Some(synthesis) = synthesis() {
        js::attempt(&synthesis, "cancel");
    }
}
