//! What any match needs, whatever its game.
//!
//! A game implements [`Screens`], which draws its table from a [`Hosting`]. Three hosts then make
//! that same struct: [`local`] for one tablet, [`online`] for a room, and [`replay`] for a record.
//! A [`GameInfo`] tells the rest of the site about the game.

// `cargo install` keeps every view's full type, which nests deeply.
#![recursion_limit = "256"]
// Components take their props by value.
#![allow(clippy::needless_pass_by_value)]

#[cfg(not(target_family = "wasm"))]
pub mod book;
pub mod first_round;
pub mod head_starts;
pub mod help;
pub mod hosting;
pub mod local;
pub mod music;
pub mod online;
pub mod people;
pub mod replay;
pub mod sounds;
pub mod text;

mod choices;
mod game_list;
mod guide;
mod info;
mod lessons;

mod result;
mod screens;
#[cfg(test)]
mod testing;

pub use choices::Choices;
pub use game_list::{FileRoot, links_to_games, write_games};
pub use guide::guide_button;
pub use hosting::{Hosting, Names};
pub use info::{Badge, GameInfo};
pub use lessons::{Lesson, lessons_button};
pub use people::{PersonForm, PersonPicker};
pub use result::{LEFT, Ranked, Ranking, Results};
pub use screens::{Config, Event, Playable, Refusal, Screens, View, winners_attribute};
