//! Which page a path shows. The record book, which needs the database, has routes of its own.

use leptos::prelude::*;

use crate::about::About;
use crate::catalogue;
use crate::check::Check;
use crate::menu::Menu;
use crate::page::NotFound;

pub fn page_at(path: &str) -> AnyView {
    let path = path.strip_prefix('/').unwrap_or(path);
    match path.strip_suffix('/').unwrap_or(path) {
        "" => Menu().into_any(),
        "check" => Check().into_any(),
        "about" => About().into_any(),
        id => catalogue::page_of(id).unwrap_or_else(|| NotFound().into_any()),
    }
}
