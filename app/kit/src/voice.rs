//! Reading aloud, for someone who cannot read yet. Every screen must be whole without it.
//!
//! A control that is held is read out. Inside `data-secret`, only a `data-action` is, and not one
//! that is `data-revealing`.

use leptos::prelude::*;
use web_sys::Element;

use crate::device::{page_time, speech};
use crate::i18n::{Language, Text, language};
use crate::people::{People, last_seated, use_people};
use crate::settings::{Settings, use_settings};
use crate::touch;

/// The same words within this time, as for two seats at once, are said only once.
const REPEAT_MS: f64 = 500.0;

#[derive(Clone, Copy)]
pub struct Voice {
    settings: Settings,
    people: People,
    language: Language,
    /// Whether a child plays at this screen. `None` away from a table.
    has_child: StoredValue<Option<bool>>,
    /// What was said last, and when.
    latest: StoredValue<(String, f64)>,
}

impl Voice {
    /// Until someone chooses, it is on for a child.
    pub fn is_on(self) -> bool {
        let is_child = |name: &String| self.people.is_child(Some(name));
        let was_child_seated = || last_seated().iter().any(is_child);
        let chosen = self.settings.preferences.read().read_aloud;
        chosen
            .or(self.has_child.get_value())
            .unwrap_or_else(was_child_seated)
    }

    /// Says who is listening, for as long as the calling component lives.
    pub fn follow_table(self, has_child: Signal<bool>) {
        Effect::new(move || self.has_child.set_value(Some(has_child.get())));
        on_cleanup(move || _ = self.has_child.try_set_value(None));
    }

    pub fn say(self, words: &str) {
        untrack(|| {
            if self.is_on() && !words.is_empty() {
                let now = page_time();
                let (earlier, when) =
                    std::mem::replace(&mut *self.latest.write_value(), (words.to_owned(), now));
                if earlier == words && now - when < REPEAT_MS {
                    return;
                }
                let volume = self.settings.preferences.read().volume;
                speech::say(words, self.language.get().code(), volume);
            }
        });
    }

    /// Stops in the middle of words that no longer matter.
    pub fn interrupt(self) {
        if untrack(|| self.is_on()) {
            speech::hush();
        }
    }

    pub fn say_text(self, text: Text) {
        self.say(text.in_lang(untrack(|| self.language.get())));
    }

    /// Whether this device can speak the page's language.
    pub(crate) fn is_available(self) -> bool {
        speech::voice_for(self.language.get().code()).is_some()
    }

    pub(crate) fn read_held_controls(self) {
        // Also so that the list of voices is there when it is needed.
        untrack(|| self.is_available());
        let is_read = move |control: &Element| {
            let is_public = control.matches("[data-action]:not([data-revealing])") == Ok(true)
                || control.closest("[data-secret]") == Ok(None);
            is_public && untrack(|| self.is_available() && self.is_on())
        };
        touch::on_hold(is_read, move |control| {
            speech::hush();
            self.say(&label_of(control).unwrap_or_default());
        });
    }
}

fn label_of(control: &Element) -> Option<String> {
    let label = control.closest("label").ok()?;
    let text = || label.as_ref().unwrap_or(control).text_content();
    control.get_attribute("aria-label").or_else(text)
}

pub fn provide() {
    provide_context(Voice {
        settings: use_settings(),
        people: use_people(),
        language: language(),
        has_child: StoredValue::default(),
        latest: StoredValue::default(),
    });
}

pub fn use_voice() -> Voice {
    expect_context()
}
