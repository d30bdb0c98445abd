//! What lets a child play with no reader beside her: a pointing hand, a voice, and a way back.

mod buttons;
mod coach;
mod learnt;

use judge::Seat;
use leptos::prelude::*;

pub(crate) use buttons::hints_button;
pub use buttons::{HelpButtons, WhyNot};
pub use coach::{Coach, Cue};
pub use learnt::{Learnt, point_when_idle};

/// The help that a host offers.
#[derive(Clone, Copy, Default)]
pub struct Help {
    pub pointing: RwSignal<Pointing>,
    /// Only on one device.
    pub take_back: Option<TakeBack>,
}

/// When the hand appears unasked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pointing {
    /// When a child or a first-time player hesitates.
    #[default]
    ForLearners,
    /// When anyone hesitates.
    ForEveryone,
    /// At every move, as in the first round.
    Always,
    Never,
}

#[derive(Clone, Copy)]
pub struct TakeBack {
    /// The child whose last move can be taken back just now.
    pub seat: Signal<Option<Seat>>,
    pub run: Callback<()>,
}
