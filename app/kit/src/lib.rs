//! What every page is made of: controls, languages, settings, the outbox and the device.
//!
//! This crate knows no game. It is compiled for the server, which draws each page, and for the
//! browser, which then takes over the page's islands.

// `cargo install` keeps every view's full type, which nests deeply.
#![recursion_limit = "256"]
// Components take their props by value.
#![allow(clippy::needless_pass_by_value)]

pub mod api;
pub mod bedtime;
pub mod bots;
pub mod crash;
pub mod device;
pub mod figures;
pub mod gate;
pub mod i18n;
pub mod links;
pub mod outbox;
pub mod page;
pub mod people;
pub mod photo;
pub mod saved;
pub mod saves;
pub mod settings;
pub mod start_up;
pub mod sync;
pub mod touch;
pub mod tunnel;
pub mod ui;
pub mod voice;

mod island;

pub use island::Island;
