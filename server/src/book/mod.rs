//! The record book over HTTP.

mod changes;
mod downloads;
mod import;
mod pages;
mod reply;
mod sharing;

use app::records::link;
use axum::extract::{DefaultBodyLimit, FromRef};
use axum::middleware::{from_fn, from_fn_with_state};
use axum::response::Redirect;
use axum::routing::{MethodRouter, get, post};
use store::Store;
use tokio::sync::Semaphore;

pub use reply::{BookHttpError, draw, guest_page};

use crate::access::Access::{ChangesBook, ReadsBook};
use crate::access::{Auth, Routes};
use crate::deployment::Deployment;
use crate::limits::{Limits, Uploads};
use crate::rooms::Rooms;
use crate::upkeep::DatabaseHealth;
use crate::urls::Urls;

/// Changes that check many games take a core each, so they take turns.
static BULK_CHANGES: Semaphore = Semaphore::const_new(1);

/// Sends a `GET` of a form's address to the front page. An error is shown at that address, which a
/// browser may then load again.
fn form<S: Clone + Send + Sync + 'static>(route: MethodRouter<S>) -> MethodRouter<S> {
    route.get(async || Redirect::to(link::FRONT))
}

pub fn routes<S>(state: &S) -> Routes<S>
where
    S: Clone + Send + Sync + 'static,
    Auth: FromRef<S>,
    DatabaseHealth: FromRef<S>,
    Deployment: FromRef<S>,
    Limits: FromRef<S>,
    Rooms: FromRef<S>,
    Store: FromRef<S>,
    Uploads: FromRef<S>,
    Urls: FromRef<S>,
{
    let import = form(post(import::import)).layer(DefaultBodyLimit::max(import::MAX_BYTES));
    let merge = get(pages::merge).post(changes::merge);
    let delete = get(pages::delete).post(changes::delete);
    let share = get(sharing::share).post(sharing::start_book);
    let new_link = get(sharing::ask_new_link).post(sharing::new_link);
    let join = get(sharing::ask_join).post(sharing::join);
    let erase = get(sharing::ask_erase).post(sharing::erase);
    let count_as_upload = from_fn_with_state(state.clone(), reply::count_as_upload);
    Routes::default()
        .add("/api/export", ReadsBook, get(downloads::json))
        .add("/api/export.csv", ReadsBook, get(downloads::csv))
        .add("/records", ReadsBook, get(pages::front))
        .add("/records/", ReadsBook, get(pages::front))
        .add(link::EVENING, ReadsBook, get(pages::evening))
        .add(link::STICKERS, ReadsBook, get(pages::stickers))
        .add(link::STANDINGS, ReadsBook, get(pages::standings))
        .add("/records/player", ReadsBook, get(pages::player))
        .add(link::DELETED, ReadsBook, get(pages::deleted))
        .add("/records/{id}", ReadsBook, get(pages::game))
        .add(
            "/records/{id}/record.json",
            ReadsBook,
            get(downloads::record),
        )
        .add("/records/{id}/delete", ChangesBook, delete)
        .add(
            "/records/{id}/restore",
            ChangesBook,
            form(post(changes::restore)),
        )
        .add("/records/rename", ChangesBook, form(post(changes::rename)))
        .add("/records/merge", ChangesBook, merge)
        .add(
            "/records/separate",
            ChangesBook,
            form(post(changes::separate)),
        )
        .add(link::RECOVER, ChangesBook, form(post(changes::recover)))
        .add(link::SHARE, ChangesBook, share)
        .add(link::NEW_LINK, ChangesBook, new_link)
        .add("/records/join", ChangesBook, join)
        .add(link::ERASE, ChangesBook, erase)
        .map(|router| router.route_layer(count_as_upload))
        // Outside that layer, since an import counts its own bytes as they arrive.
        .add("/records/import", ChangesBook, import)
        .map(|router| router.route_layer(from_fn(reply::draw_page)))
}
