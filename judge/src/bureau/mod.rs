//! Nothing to Report: one director, four weeks of papers, and a council after each.
//!
//! The [`Office`] is all that the player has built up, and it is public. It can say exactly what a
//! choice would do, so the previews, the bots and the rules themselves share one calculation.
//! [`Bureau`] adds what is hidden: the deck and the dice.

mod action;
mod asset;
mod bill;
mod bot;
mod council;
mod desk;
mod edition;
mod ending;
mod game;
mod meeting;
mod member;
mod office;
mod paper;
mod papers_1;
mod stickers;
#[cfg(test)]
mod tests;
mod values;
mod view;

pub use action::{Action, Deal, Direction, Handling, Refusal};
pub use asset::{Asset, Power};
pub use bill::Bill;
pub use bot::danger;
pub use council::{DEAL_PRICE, Forecast, Reprimand, VOTES_TO_IMPEACH};
pub use edition::Edition;
pub use ending::{Cause, Ending, Finish};
pub use game::{Bureau, CHAINS, COUNCILS, Config, ENDINGS, SEAT, STORIES};
pub use member::{Member, Tier};
pub use office::{MOST_BANKRUPTCIES, Office, Outcome, TrayItem, WEEKS};
pub use paper::{Effects, Grade, Kind, Paper};
pub use values::{Disposition, Gauge, Story, Tag, Token};
pub use view::{Ballot, Closing, Event, Stage, Turn, View, Vote};
