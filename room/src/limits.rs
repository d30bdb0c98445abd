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
/// How many of those, the latest, the host can let in again.
pub const MAX_REMOVED_SHOWN: usize = 8;
/// How many may be waiting for a seat when one more asks to.
pub const MAX_WAITING: usize = 12;
/// How many people's scores, and how many head starts, a room remembers.
pub const MAX_REMEMBERED: usize = 24;
/// Keeps a record under the size that a book accepts. It is about 17 hours of Halli Galli.
pub const MAX_INPUTS: usize = 25_000;

pub const MAX_CHAT_CHARS: usize = 100;
pub const CHAT: Quota = Quota::new(8, 10 * SECOND);
pub const CHAT_HISTORY: usize = 30;

pub const MAX_PHOTOS: usize = 8;
/// How much of a photo fits in a request.
pub const PHOTO_PIECE_CHARS: usize = 3_500;
/// How many photos one device may send and ask for.
pub const PHOTOS: Quota = Quota::new(4 * MAX_PHOTOS, 10 * SECOND);

pub const PING_EVERY: Moment = 3 * SECOND;
/// This long after a ping, the next goes with any other message, saving a packet and a system call.
pub const PING_ALONG_AFTER: Moment = 2 * SECOND;
/// A connection that has not answered a ping for this long is dead, or too far behind.
pub const PING_TIMEOUT: Moment = 10 * SECOND;
/// How long an absent host stays the host, and a rematch waits for anyone: enough for a reload.
pub const HOST_TIMEOUT: Moment = 8 * SECOND;
/// The same for a device that is loading the page of the room's new game.
pub const FOLLOW_TIMEOUT: Moment = MINUTE;
/// How long a seat may be away or idle before the host is offered a bot for it.
pub const SEAT_TIMEOUT: Moment = 70 * SECOND;
/// How long a stopped game waits for the others, once one of its players is back.
pub const RESUME_TIMEOUT: Moment = 5 * SECOND;

/// How long players have to get their hands ready when a race goes on after a pause.
pub const READY_TIME: Moment = 2 * SECOND;

/// How long a room lasts if nobody enters it.
pub const UNUSED_TIMEOUT: Moment = 2 * MINUTE;
/// How long a room lasts with nobody connected, between games.
pub const EMPTY_TIMEOUT: Moment = 30 * MINUTE;
/// The same for a room that has a score, which can wait out a dinner.
pub const BREAK_TIMEOUT: Moment = 2 * HOUR;
/// How long any room stays open when nobody does anything.
pub const IDLE_TIMEOUT: Moment = 6 * HOUR;
/// The longest that a server may be down, and still open its rooms as they were.
pub const LONGEST_OUTAGE: Moment = 24 * HOUR;
/// How long a room that has been put away is kept.
pub const PUT_AWAY_TIMEOUT: Moment = 7 * 24 * HOUR;

/// A player in a village who has sent nothing for this long is dropped.
pub const VILLAGE_SILENCE: Moment = 12 * SECOND;
/// How long a village's code outlasts a resident who has gone without a word. They may be in a
/// messenger, sending the link.
pub const RESIDENT_TIMEOUT: Moment = 10 * MINUTE;
/// How many may be knocking at one village.
pub const MAX_KNOCKING: usize = 8;
/// How many visitors one code remembers having let in.
pub const MAX_ADMITTED: usize = 32;
/// At one village. Each is heard by a child.
pub const KNOCKS: Quota = Quota::new(20, 5 * MINUTE);
pub const GIFTS: Quota = Quota::new(40, MINUTE);
pub const INVITATIONS: Quota = Quota::new(10, MINUTE);
