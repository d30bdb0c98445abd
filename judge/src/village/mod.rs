//! Chitchat Village. It never ends, so it is no [`Game`](crate::Game), and its save is a snapshot.
//!
//! ```
//! use judge::village::{Action, Character, Controls, Player, Target, Village, World};
//!
//! let mut world = World::new(Village::new(7), Player::new(7, 0, 0));
//! let mayor = Character::Doto.villager();
//! world.act(Action::GoTo(Target::Villager(mayor)));
//! while world.player().talking_to != Some(mayor) {
//!     world.step(Controls::default());
//! }
//! assert_eq!(world.player().quest.as_ref().map(|story| story.done), Some(1));
//! ```
//!
//! Everything is in whole numbers, so the same inputs give the same state on any machine.

pub mod map;

mod body;
mod bot;
mod care;
mod chance;
mod clock;
mod company;
mod discovery;
mod errand;
mod event;
mod favour;
mod gifts;
mod home;
mod neighbour;
mod notice;
mod places;
mod player;
mod quest;
mod reach;
mod rewards;
mod roster;
mod routine;
mod save;
mod shared;
mod space;
mod stickers;
mod talk;
mod tasks;
#[cfg(test)]
mod tests;
mod things;
mod visiting;
mod weather;
mod world;

pub use body::Body;
pub use bot::{Bot, VISIT, Visit};
pub use care::{Concern, concern_in};
pub use chance::key_of;
pub use clock::{Clock, Hours, MINUTE, SECOND, STEP_MS, Steps};
pub use company::{Footstep, Friend, MOST_PLAYERS, Member, PlayerId};
pub use discovery::{Discovery, When};
pub use errand::Errand;
pub use event::{Event, EventKind};
pub use favour::{FAVOUR_TIME, Favour};
pub use gifts::{Account, Gift, LedgerLine, MOST_ACCOUNTS};
pub use home::{Arrangement, Home, Ornament, Piece, WallSpot};
pub use neighbour::{Mood, NEUTRAL, Neighbour, POINTS_A_LEVEL, TOP_LEVEL};
pub use notice::{Note, Notice};
pub use places::{Building, DOOR_MAT, Place, ROOM_SIZE};
pub use player::Player;
pub use quest::{Quest, QuestKind, Task, WORDINGS};
pub use reach::Target;
pub use roster::{
    Animal, Character, Design, MOST_KNOWN, MOST_NAME_CHARS, MOST_PERSONALITY_CHARS, MOST_PRESENT,
    Roster, RosterRefusal, Villager, VillagerId,
};
pub use save::{FORMAT, MOST_BYTES, Save};
pub use shared::Village;
pub use space::{Point, Position, TILE, Tile};
pub use stickers::Sticker;
pub use talk::{Fact, PASSING_LINES, Question, Speech, Topic, Whereabouts};
pub use tasks::BONUS_TIME;
pub use things::{Card, Furniture, ITEM_SPOTS, Item, Rarity};
pub use weather::{Season, Spell, Weather};
pub use world::{Action, Controls, World};

/// Its name in routes, saves and `simulate`.
pub const ID: &str = "village";
