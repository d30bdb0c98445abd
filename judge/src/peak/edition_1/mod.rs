//! The content of rules 1.

pub(super) mod cards;
pub(super) mod encounters;
pub(super) mod monsters;
pub(super) mod treasures;

pub use cards::CARDS;
pub(super) use encounters::ENCOUNTERS;
pub use monsters::MONSTERS;
pub use treasures::{POTIONS, RELICS};
