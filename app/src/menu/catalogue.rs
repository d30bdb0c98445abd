//! What the menu lists. An entry is only a link with a picture: it need not be a `judge::Game`.

use leptos::prelude::*;

use crate::halli;
use crate::i18n::Text;

pub struct Entry {
    /// Its route, and the key of its accent colours in the style sheet.
    pub id: &'static str,
    pub name: Text,
    pub pitch: Text,
    pub badge: Text,
    pub players: (u8, u8),
    pub minutes: (u8, u8),
    pub art: fn() -> AnyView,
    pub page: fn() -> AnyView,
}

pub static ENTRIES: [Entry; 1] = [Entry {
    id: "halli",
    name: halli::text::NAME,
    pitch: halli::text::PITCH,
    badge: halli::text::OPEN_TABLE,
    players: (2, 4),
    minutes: (10, 25),
    art: halli::cover,
    page: || halli::HalliPage().into_any(),
}];
