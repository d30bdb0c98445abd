//! The record book's pages. They are drawn on the server alone, and change the book through plain
//! forms. What is particular to a game comes from its [`Chapter`].

mod deleted;
mod error;
mod evening;
mod family;
mod front;
mod game;
mod history;
pub mod link;
mod names;
mod notice;
mod player;
mod questions;
mod standings;
mod stickers;
mod text;
mod tools;

use kit::i18n::{Text, t};
use kit::page::{Page, RECORD_BOOK, TopBar};
use kit::ui::{Icon, erased};
use leptos::prelude::*;
use play::GameInfo;
use play::book::Chapter;

use crate::GAMES;
use crate::islands::LocalTimes;
use crate::routes::PageFiles;

pub use deleted::DeletedPage;
pub use error::{BookError, BookErrorPage};
pub use evening::EveningPage;
pub use family::{ErasePage, GuestPage, JoinPage, NewLinkPage, SharePage};
pub use front::{Front, FrontPage};
pub use game::GamePage;
pub use notice::{Notice, Warning};
pub use play::book::Faces;
pub use player::{PlayerPage, Profile};
pub use questions::{DeletePage, MergePage};
pub use standings::{Ranked, StandingsPage};
pub use stickers::StickersPage;

/// What the book's pages load, except for one game's own page.
pub const FILES: PageFiles = PageFiles::of_site("book");

/// The games that have a chapter in the book.
pub fn chapters() -> impl Iterator<Item = (&'static GameInfo, &'static Chapter)> {
    GAMES.iter().filter_map(|&game| Some((game, game.chapter?)))
}

fn chapter(id: &str) -> Option<(&'static GameInfo, &'static Chapter)> {
    chapters().find(|(game, _)| game.id == id)
}

/// What the page of one stored game loads.
pub fn files_for(game: &str) -> PageFiles {
    let replay = chapter(game).and_then(|(game, _)| game.replay);
    replay.map_or(FILES, PageFiles::of)
}

/// What every page of the book has round it.
#[component]
fn Frame(
    title: Text,
    /// Such a page loads its game's bundle, whose replay shows the local times itself.
    #[prop(optional)]
    has_replay: bool,
    children: Children,
) -> impl IntoView {
    let way_back = (title != RECORD_BOOK).then(|| {
        view! {
            <a class="round-button" href=link::FRONT aria-label=t(RECORD_BOOK)>
                <Icon name="book" />
            </a>
        }
    });
    let content = children();
    view! {
        <Page title>
            {Faces::photo_styles()}
            <div class="screen">
                <TopBar title>{erased(way_back)}</TopBar>
                <main class="book">{content}</main>
            </div>
            {(!has_replay).then(LocalTimes)}
        </Page>
    }
}

/// A moment in UTC, until [`LocalTimes`] puts it in the viewer's own zone.
#[component]
fn Time(millis: i64, #[prop(optional)] day_only: bool) -> impl IntoView {
    let moment = jiff::Timestamp::from_millisecond(millis).unwrap_or(jiff::Timestamp::MAX);
    let pattern = if day_only { "%F" } else { "%F %R UTC" };
    view! {
        <time datetime=moment.to_string() data-day-only=day_only>
            {moment.strftime(pattern).to_string()}
        </time>
    }
}
