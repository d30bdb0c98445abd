//! Which page a path shows. The record book, which needs the database, has routes of its own.

use leptos::prelude::*;

use crate::about::About;
use crate::catalogue::ENTRIES;
use crate::check::Check;
use crate::menu::Menu;
use crate::page::NotFound;
use crate::room::JoinPage;

#[derive(Clone, Copy)]
pub struct Route {
    pub path: &'static str,
    /// The crate feature that has the page's islands, and so the wasm that the page loads.
    pub bundle: &'static str,
    pub page: fn() -> AnyView,
}

impl Route {
    pub const SITE_BUNDLE: &str = "site";

    const fn of_site(path: &'static str, page: fn() -> AnyView) -> Self {
        let bundle = Self::SITE_BUNDLE;
        Self { path, bundle, page }
    }
}

static SITE: [Route; 4] = [
    Route::of_site("", || Menu().into_any()),
    Route::of_site("/join", || JoinPage().into_any()),
    Route::of_site("/check", || Check().into_any()),
    Route::of_site("/about", || About().into_any()),
];

pub fn route(path: &str) -> Route {
    let path = path.strip_suffix('/').unwrap_or(path);
    let mut routes = SITE.iter().chain(ENTRIES.iter().flat_map(|it| it.routes));
    let found = routes.find(|route| route.path == path).copied();
    found.unwrap_or(Route::of_site("", || NotFound().into_any()))
}
