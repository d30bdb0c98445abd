//! Rooms, where each player may be on another device. `docs/protocol.md` has the messages.
//!
//! A [`Room`] is a state machine for any [`judge::Online`] game. It has no sockets, clock or
//! database: its host passes in the time and each request, and stores its [`Change`]s.

pub mod limits;
pub mod protocol;
pub mod village;

mod chat;
mod code;
mod line;
mod lobby;
mod machine;
mod profile;
mod quota;
mod reason;
mod round;

pub use chat::{REACTIONS, Said, Speech};
pub use code::Code;
pub use line::{LineId, Outlet};
pub use lobby::{Chair, Lobby, Member, MemberId, Quality, Removed, RoundInfo, Score, Waiter};
pub use machine::{Change, RestoreError, Room, System, Visitor};
pub use profile::{PersonId, Profile};
pub use quota::Quota;
pub use reason::Reason;

/// Milliseconds since 1970, on a clock that never runs backward.
pub type Moment = i64;
