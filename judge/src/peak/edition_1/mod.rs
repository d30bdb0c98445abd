//! The content of rules 1.

mod cards;
mod encounters;
mod monsters;
mod treasures;

pub use cards::CARDS;
pub(super) use encounters::ENCOUNTERS;
pub use monsters::MONSTERS;
pub use treasures::{POTIONS, RELICS};
