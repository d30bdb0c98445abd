//! TableGame's pages, components and server functions.
//!
//! Pages are rendered on the server, and only their islands run in the browser.
//! Each feature has a folder. Features share `ui`, `device`, `i18n`, `host`, `play`, `local`,
//! `cards`, `room`, `settings` and `outbox`, and one game never imports another.

// `cargo install` keeps every view's full type, which nests deeply.
#![recursion_limit = "256"]
// Components take their props by value.
#![allow(clippy::needless_pass_by_value)]
// One bundle leaves out what only the others use.
#![cfg_attr(not(feature = "every-bundle"), allow(unused))]

pub mod api;
pub mod door;
#[cfg(feature = "ssr")]
pub mod qr;
#[cfg(feature = "ssr")]
pub mod records;
pub mod room;

mod about;
mod alkkagi;
mod bots;
mod cards;
mod catalogue;
mod check;
mod connect;
mod crash;
mod device;
mod figures;
mod halli;
mod host;
mod i18n;
mod kariba;
mod local;
mod menu;
mod outbox;
mod page;
mod play;
mod queens;
mod replay;
mod routes;
mod settings;
#[cfg(feature = "ssr")]
mod shell;
mod site;
mod ui;

pub use crash::show_crash_screen;
pub use routes::{Route, route};
#[cfg(feature = "ssr")]
pub use shell::shell;
pub use site::{LastIsland, provide_contexts};
