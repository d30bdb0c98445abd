//! Alkkagi: two players flick stones to knock the other's off the board.
//!
//! [`Slide`] is the physics, which a screen runs too, to draw what the judge has decided.

pub mod numbers;

mod action;
mod board;
mod bot;
mod contact;
mod formation;
mod game;
mod head_start;
mod point;
mod practice;
mod result;
mod secrets;
mod slide;
mod stickers;
#[cfg(test)]
mod tests;
mod turn;
mod view;

pub use action::{Action, Card, Event, Play, Refusal, Velocity};
pub use board::{Board, Stone};
pub use formation::{Formation, Layout, check_place};
pub use game::{Alkkagi, Config, SEATS, other};
pub use point::{Point, Spot};
pub use practice::Practice;
pub use result::{KNOCKED_OFF, OWN_LOST, SCORING_SHOTS, SHOTS};
pub use slide::{Happening, Shot, Slide};
pub use view::{Ending, Reason, Side, Stage, Turn, View};
