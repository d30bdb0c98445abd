use js_sys::{Date, JSON};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::on_mount;
use crate::i18n::{language, texts};

texts! {
    SECONDS: "{0} s", "{0}초";
}

/// Writes a time as in "3.6 s". Under a second there are two decimals, or most would look alike.
pub fn seconds(millis: u32) -> String {
    if millis < 995 {
        return exact_seconds(millis);
    }
    let tenths = millis.saturating_add(50) / 100;
    SECONDS.with(&[&format!("{}.{}", tenths / 10, tenths % 10)])
}

/// Writes a time as in "1.05 s". However short it is, it is never shown as nothing.
pub fn exact_seconds(millis: u32) -> String {
    let hundredths = (millis.saturating_add(5) / 10).max(millis.min(1));
    SECONDS.with(&[&format!("{}.{:02}", hundredths / 100, hundredths % 100)])
}

/// Writes a duration as in "4:05".
pub fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Rewrites each `<time>` of the page in the viewer's zone, which the server cannot know.
pub fn show_local_times() {
    let language = language();
    on_mount(move || {
        let times = document().query_selector_all("time").ok()?;
        for index in 0..times.length() {
            let time: Element = times.get(index)?.unchecked_into();
            let style = if time.has_attribute("data-day-only") {
                r#"{"dateStyle":"medium"}"#
            } else {
                r#"{"dateStyle":"medium","timeStyle":"short"}"#
            };
            let moment = Date::new(&time.get_attribute("datetime")?.into());
            let local = moment.to_locale_string(language.get().code(), &JSON::parse(style).ok()?);
            time.set_text_content(Some(&String::from(local)));
        }
        Some(())
    });
}
