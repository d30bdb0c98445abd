//! The record book's pages. They are drawn on the server alone, and change the book through plain
//! forms. What is particular to a game comes from its [`Chapter`].

mod chapter;
mod chart;
mod deleted;
mod error;
mod family;
mod front;
mod game;
mod history;
pub mod link;
mod notice;
mod player;
mod questions;
mod standings;
mod story;
mod text;
mod tools;

use leptos::prelude::*;

pub use chapter::{Chapter, Figure, Trend};
use chart::{Axis, Chart, Line};
pub use deleted::DeletedPage;
pub use error::{BookError, BookErrorPage};
pub use family::{ErasePage, GuestPage, JoinPage, NewLinkPage, SharePage};
pub use front::{Front, FrontPage};
pub use game::GamePage;
pub use notice::{Notice, Warning};
pub use player::{PlayerPage, Profile};
pub use questions::{DeletePage, MergePage};
pub use standings::{Ranked, StandingsPage};
pub use story::{
    Highlight, Progress, REPLAY, Scores, Who, for_replay, one_page, tell_story, with_names,
};

use crate::i18n::{Text, t};
use crate::page::{Page, RECORD_BOOK, TopBar};
use crate::ui::{Icon, LocalTimes, all};

/// The games that have a chapter, by id.
pub fn games() -> impl Iterator<Item = &'static str> {
    crate::catalogue::chapters().map(|(entry, _)| entry.id)
}

/// The bundle for a game's own page in the book.
pub fn bundle_for(game: &str) -> &'static str {
    crate::catalogue::chapter(game).map_or(crate::Route::SITE_BUNDLE, |(_, chapter)| chapter.bundle)
}

/// What every page of the book has round it.
#[component]
fn Frame(title: Text, children: Children) -> impl IntoView {
    let way_back = (title != RECORD_BOOK).then(|| {
        view! {
            <a class="round-button" href=link::FRONT aria-label=t(RECORD_BOOK)>
                <Icon name="book" />
            </a>
        }
    });
    view! {
        <Page title>
            <div class="screen">
                <TopBar title>{all(way_back)}</TopBar>
                <main class="book">{children()}</main>
            </div>
            <LocalTimes />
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
