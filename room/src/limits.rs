//! What one room and one connection may do, and how long a room waits. Times are in milliseconds.

use crate::{Moment, Quota};

const SECOND: Moment = 1_000;
const MINUTE: Moment = 60 * SECOND;
const HOUR: Moment = 60 * MINUTE;

/// Ten times the longest request that a page sends.
pub const MAX_REQUEST_BYTES: usize = 4 * 1024;
/// More than two children can drum on one screen.
pub const REQUESTS: Quota = Quota::new(150, 3 * SECOND);

/// Players, spectators and table screens together.
pub const MAX_MEMBERS: usize = 20;
/// How many removed devices a room remembers.
pub const MAX_BARRED: usize = 100;
/// Keeps a record under the size that a book accepts. It is about 17 hours of Halli Galli.
pub const MAX_INPUTS: usize = 25_000;

pub const MAX_CHAT_CHARS: usize = 100;
pub const CHAT: Quota = Quota::new(8, 10 * SECOND);
pub const CHAT_HISTORY: usize = 30;

pub const PING_EVERY: Moment = 3 * SECOND;
/// This long after a ping, the next goes with any other message, saving a packet and a system call.
pub const PING_ALONG_AFTER: Moment = 2 * SECOND;
/// A connection that has not answered a ping for this long is dead, or too far behind.
pub const PING_TIMEOUT: Moment = 10 * SECOND;
/// How long an absent host stays the host: long enough for a reload.
pub const HOST_TIMEOUT: Moment = 8 * SECOND;
/// How long a seat may be away or idle before the host is offered a bot for it.
pub const SEAT_TIMEOUT: Moment = 70 * SECOND;
/// How long a stopped game waits for the others, once one of its players is back.
pub const RESUME_TIMEOUT: Moment = 5 * SECOND;

/// How long a room lasts if nobody enters it.
pub const UNUSED_TIMEOUT: Moment = 2 * MINUTE;
/// How long a room lasts with nobody connected, between games.
pub const EMPTY_TIMEOUT: Moment = 30 * MINUTE;
/// How long any room lasts when nobody does anything. A game can wait out a dinner.
pub const IDLE_TIMEOUT: Moment = 6 * HOUR;
