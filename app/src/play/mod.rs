//! What the screens of every game share: set-up, names, pause, sounds and the result.

mod guide;
mod names;
mod pause;
mod result;
mod saved_game;
mod seats;
pub mod sounds;
pub mod text;

pub use guide::guide_button;
pub use names::Names;
pub use pause::{PauseChoice, PauseMenu};
pub use result::{Celebration, LEFT, NextSteps, Ranked, Ranking};
pub use saved_game::SavedGame;
pub use seats::{SeatPicker, Sitter};
