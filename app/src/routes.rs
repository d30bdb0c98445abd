//! Which page a path shows. The record book, which needs the database, has routes of its own.

use std::sync::Arc;

use kit::Island;
use kit::page::{NoServer, NotFound, Page};
use leptos::prelude::*;
use play::online::text::JOIN;
use play::online::{Shut, room_props};
use room::{Code, Reason};

use crate::GAMES;
use crate::about::About;
use crate::check::Check;
use crate::join::JoinPage;
use crate::menu::Menu;
use crate::people::{self, PeoplePage};

/// The code and the styles that a page loads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageFiles {
    /// The binary target that has the page's islands.
    pub bundle: &'static str,
    /// A game, or `site`.
    pub owner: &'static str,
    /// The name of the style sheet in its owner's folder.
    pub sheet: &'static str,
}

impl PageFiles {
    pub const SITE: &str = "site";

    pub const fn of_site(sheet: &'static str) -> Self {
        Self {
            bundle: Self::SITE,
            owner: Self::SITE,
            sheet,
        }
    }

    pub const fn of(island: Island) -> Self {
        Self {
            bundle: island.bundle,
            owner: island.game,
            sheet: island.name,
        }
    }

    pub fn sheet_path(self) -> String {
        format!("pkg/{}.{}.css", self.owner, self.sheet)
    }
}

/// The body of a document, and the files that it needs.
#[derive(Clone)]
pub struct Content {
    pub files: PageFiles,
    pub draw: Arc<dyn Fn() -> AnyView + Send + Sync>,
}

impl Content {
    pub fn new<V: IntoAny>(files: PageFiles, draw: impl Fn() -> V + Send + Sync + 'static) -> Self {
        let draw = Arc::new(move || draw().into_any());
        Self { files, draw }
    }

    fn of_site<V: IntoAny + 'static>(sheet: &'static str, draw: fn() -> V) -> Self {
        Self::new(PageFiles::of_site(sheet), draw)
    }

    fn of_island(island: Island, props: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self::new(PageFiles::of(island), move || island.view(&props()))
    }
}

/// The pages that work with no server, each with its path. They are the same for everyone.
pub fn offline_pages() -> impl Iterator<Item = (&'static str, Content)> {
    let site = [
        ("/", Content::of_site("menu", Menu)),
        (people::PATH, Content::of_site("people", PeoplePage)),
        ("/check", Content::of_site("check", Check)),
        ("/about", Content::of_site("plain", About)),
        // The service worker shows this in place of any other page.
        ("/offline", Content::of_site("plain", NoServer)),
    ];
    let games = GAMES.iter().flat_map(|game| game.pages);
    let props = || play::write_games(GAMES.iter().copied());
    let games = games.map(move |&(path, island)| (path, Content::of_island(island, props)));
    site.into_iter().chain(games)
}

/// A slash at the end of the path changes nothing.
pub fn page_at(path: &str) -> Content {
    let trimmed = path.strip_suffix('/').filter(|rest| !rest.is_empty());
    match trimmed.unwrap_or(path) {
        "/join" => Content::of_site("join", JoinPage),
        #[cfg(feature = "gallery")]
        crate::gallery::PATH => Content::of_site("gallery", crate::gallery::Gallery),
        path => match offline_pages().find(|(known, _)| *known == path) {
            Some((_, content)) => content,
            None => Content::of_site("plain", NotFound),
        },
    }
}

/// `None` if the game cannot be played in a room. The village's page reads the code from its address.
pub fn room_page(game: &str, code: Code) -> Option<Content> {
    if game == judge::village::ID {
        return Some(page_at("/village"));
    }
    let island = GAMES.iter().find(|info| info.id == game)?.room?;
    Some(Content::of_island(island, move || room_props(code, GAMES)))
}

/// What shows in place of a room that cannot be entered.
pub fn shut_room_page(reason: Reason) -> Content {
    Content::new(PageFiles::of_site("plain"), move || {
        let reason = reason.clone();
        view! {
            <Page title=JOIN>
                <Shut reason />
            </Page>
        }
    })
}
