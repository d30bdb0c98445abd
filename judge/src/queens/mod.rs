//! Sleeping Queens: wake queens with kings, and keep them from knights and potions.
//!
//! `docs/sleeping-queens.md` has the rules in words.

mod board;
mod card;
mod habit;
mod mind;
mod moves;
mod position;
mod queen;
mod steps;
mod stickers;
#[cfg(test)]
mod tests;

pub use board::{Attack, Board, GIFT_POINTS, Goal, Phase};
pub use card::{Card, check_discard};
pub use moves::{Config, Deed, Foul, Move, Slot};
pub use position::{DEFENCES, Position, QUEENS_STOLEN, QUEENS_WOKEN};
pub use queen::{Court, Queen};

pub type Queens = crate::turns::Turns<Position>;
