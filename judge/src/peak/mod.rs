//! Pillow Peak: one to four heroes climb a mountain of fights, and build a deck as they go.
//!
//! The [`Run`] is public, and is every seat's view. Its [`Fight`] can say exactly what a play would
//! do, so the previews, the bots and the rules share one calculation. [`Peak`] adds the chance.
//!
//! No rule depends on time. Events carry what a screen needs to show a move bit by bit.

mod action;
mod bot;
mod card;
mod config;
mod edition;
mod edition_1;
mod edition_2;
mod effect;
mod event;
mod fight;
mod game;
mod map;
mod monster;
mod moves;
mod offer;
mod rooms;
mod run;
mod stickers;
#[cfg(test)]
mod tests;
mod timing;
mod treasure;

pub use action::{Action, Aim, Item, Refusal};
pub use card::{Card, CardKind, HeldCard, Hero, Note, Rarity};
pub use config::{Config, Day, HARDEST_STEP, Length};
pub use edition::{CardId, Edition, EncounterId, MonsterId, PotionId, RelicId};
pub use effect::{Effect, Per, Verb};
pub use event::{Blows, Event, Play, Standing, Thrown};
pub use fight::{Fight, Fighter, Outcome, Strength, Vitals};
pub use game::{COSY, DAILY, HEROES, Peak, REPEATS, ROOMS, STARS, STEP};
pub use map::{FLOORS, LANES, Map, Room};
pub use monster::{Monster, MonsterKind, Rank};
pub use offer::{Good, Offer, Price};
pub use run::{Ballot, Ending, Member, Run, Stage};
pub use timing::Pace;
pub use treasure::{Potion, Relic, Trigger};

/// Where every counter stops, but for a monster's hearts and Shield.
pub const COUNTER_LIMIT: u16 = 99;
pub const MOST_POTIONS: usize = 2;
pub const MOST_HEROES: usize = 4;
pub const MOST_MONSTERS: usize = 3;

fn raise(counter: &mut u16, by: u16) {
    *counter = counter.saturating_add(by).min(COUNTER_LIMIT);
}

/// A length or a place in one of the game's short lists.
fn small<T: TryFrom<usize> + Default>(number: usize) -> T {
    T::try_from(number).unwrap_or_default()
}
