//! The whole router, driven by devices that keep their cookies. `server/tests` has the commands.

mod album;
mod book;
mod bounds;
mod chat;
mod far_guests;
#[cfg(feature = "develop")]
mod gallery;
mod guests;
mod joining;
mod people;
mod public_keys;
mod rooms;
mod support;
#[cfg(unix)]
mod tunnel;
mod villages;
