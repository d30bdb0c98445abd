//! The site round the games: the catalogue, the menu, the join page and the record book.
//!
//! Pages are drawn on the server, and only their islands run in the browser.

// `cargo install` keeps every view's full type, which nests deeply.
#![recursion_limit = "256"]
// Components take their props by value.
#![allow(clippy::needless_pass_by_value)]

pub mod connect;
pub mod door;
#[cfg(not(target_family = "wasm"))]
pub mod qr;
#[cfg(not(target_family = "wasm"))]
pub mod records;
#[cfg(not(target_family = "wasm"))]
pub mod routes;

#[cfg(not(target_family = "wasm"))]
mod about;
mod catalogue;
mod check;
#[cfg(feature = "gallery")]
mod gallery;
mod islands;
mod join;
#[cfg(not(target_family = "wasm"))]
mod menu;
mod people;
#[cfg(not(target_family = "wasm"))]
mod shell;
mod unfinished;

pub use catalogue::GAMES;
#[cfg(not(target_family = "wasm"))]
pub use shell::{Preview, Visit, shell};
#[cfg(not(target_family = "wasm"))]
pub use village::prompt;
