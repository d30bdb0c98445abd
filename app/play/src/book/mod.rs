//! What a game brings to the record book, and parts to build it from. These are drawn on the
//! server alone.

mod chapter;
mod chart;
mod faces;
mod pager;
mod story;
#[cfg(test)]
mod tests;

pub use chapter::{AlbumPage, Chapter, Figure, StickerLabel, Trend};
pub use chart::{Axis, Chart, Line};
pub use faces::{Faces, Likeness};
pub use pager::{MomentsPage, NEXT, PREVIOUS, Pager, one_page};
pub use story::{Highlight, Progress, Scores, Story, StorySource, Who};
