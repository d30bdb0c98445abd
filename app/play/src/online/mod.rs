//! Rooms: the lobby, the chat and the connection, for any game. A game adds its [`RoomScreens`].

pub mod link;
pub mod text;

mod bar;
mod chat;
mod cheers;
mod claims;
mod client;
mod config;
mod games;
mod head_starts;
mod identity;
mod keys;
mod lobby;
mod menu;
mod open;
mod page;
mod pause;
mod people;
mod photos;
mod prompts;
mod rematch;
mod remote;
mod room_link;
mod scores;
mod screens;
mod shut;
#[cfg(test)]
mod tests;
mod traffic_log;

pub use chat::REACTIONS;
pub use cheers::SOUNDS as CHEER_SOUNDS;
pub use client::RoomClient;
pub use config::agreed_choices;
pub use games::room_props;
pub use head_starts::head_start_options;
pub use identity::{profile_of, remember};
pub use keys::Keys;
pub use link::find;
pub use lobby::{Invite, Tunnel};
pub use open::OpenRoomButton;
pub use people::seat_names;
pub use people::{ProfileFields, chair_name};
pub use remote::Remote;
pub use screens::{RoomScreens, island};
pub use shut::Shut;
pub use traffic_log::TRAFFIC_LOG_KEY;
