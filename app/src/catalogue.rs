//! Every game. An entry is only a page with a picture for the menu: it need not be a `judge::Game`.

use leptos::prelude::*;

use crate::i18n::{Text, texts};
#[cfg(feature = "ssr")]
use crate::records::Chapter;
#[cfg(feature = "ssr")]
use crate::room::RoomRoute;
use crate::{Route, alkkagi, halli, kariba, queens};

texts! {
    OPEN_TABLE: "Open the table", "테이블 열기";
}

pub struct Entry {
    /// Its route, and the key of its accent colours in the style sheet.
    pub id: &'static str,
    pub name: Text,
    pub pitch: Text,
    pub badge: Text,
    pub players: (u8, u8),
    pub minutes: (u8, u8),
    pub art: fn() -> AnyView,
    pub routes: &'static [Route],
    #[cfg(feature = "ssr")]
    pub room: Option<RoomRoute>,
    /// Its part in the record book, if it leaves records.
    #[cfg(feature = "ssr")]
    pub chapter: Option<&'static Chapter>,
}

pub static ENTRIES: [&Entry; 4] = [
    &halli::ENTRY,
    &kariba::ENTRY,
    &queens::ENTRY,
    &alkkagi::ENTRY,
];

#[cfg(feature = "ssr")]
pub fn chapters() -> impl Iterator<Item = (&'static Entry, &'static Chapter)> {
    ENTRIES.iter().filter_map(|&it| Some((it, it.chapter?)))
}

#[cfg(feature = "ssr")]
pub fn chapter(id: &str) -> Option<(&'static Entry, &'static Chapter)> {
    chapters().find(|(entry, _)| entry.id == id)
}
