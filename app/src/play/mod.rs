//! What the screens of every game share: set-up, names, pause, sounds and the result.

mod choices;
mod guide;
mod lessons;
mod names;
mod pause;
mod result;
mod saved_game;
mod seats;
pub mod sounds;
pub mod text;

pub use choices::Choices;
pub use guide::guide_button;
pub use lessons::{Lesson, lessons_button};
pub use names::Names;
pub use pause::{PauseButton, PauseChoice, PauseMenu};
pub use result::{Celebration, LEFT, NextSteps, Ranked, Ranking};
pub use saved_game::SavedGame;
pub use seats::{SeatPicker, Sitter};
