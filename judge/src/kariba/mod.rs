//! Kariba: bring animals to the water hole, where three of a kind chase the weaker ones away.
//!
//! `docs/kariba.md` has the rules in words.

mod animal;
mod board;
mod mind;
mod moves;
mod position;
mod stickers;
#[cfg(test)]
mod tests;

pub use animal::Animal;
pub use board::{Board, Catch, HERD, OPEN_CARDS, Phase};
pub use moves::{Config, Deed, Foul, MATCH_GAMES, Move, Source};
pub use position::{CARDS_TAKEN, CHASES, Position};

pub type Kariba = crate::turns::Turns<Position>;
