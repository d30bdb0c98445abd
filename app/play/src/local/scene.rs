//! Opening a scene: a record that is cut off at an interesting moment.
//!
//! The gallery and the browser tests leave one in storage, and then go to its game's page. A link
//! cannot do that, so another site cannot replace a family's saved game.

use judge::record::RecordId;
use judge::{Game, Record};
use kit::device::{self, storage};

/// Where in storage a scene waits to be opened.
pub const SCENE_KEY: &str = "scene";

/// The scene that is waiting for this game, as a game of its own that begins now.
pub fn take<G: Game>() -> Option<Record<G>> {
    let mut record =
        storage::read_json::<Record<G>>(SCENE_KEY).filter(|record| record.game == G::ID)?;
    storage::remove(SCENE_KEY);
    record.id = RecordId(device::random_bytes());
    record.started_at = device::wall_time();
    Some(record)
}
