//! Opening a scene: a record that is cut off at an interesting moment.
//!
//! The gallery and the browser tests leave one in storage, and then go to its game's page. A link
//! cannot do that, so another site cannot replace a family's saved game.

use judge::record::RecordId;
use judge::{Game, Record};
use kit::device;
use kit::saved::Saved;

/// Where in storage a scene waits to be opened.
pub const SCENE_KEY: &str = "scene";

/// The scene that is waiting for this game, as a game of its own that begins now.
pub fn take<G: Game + 'static>() -> Option<Record<G>> {
    let saved = Saved::<Record<G>>::at(SCENE_KEY);
    let mut record = saved.get()?;
    saved.remove();
    record.id = RecordId(device::random_bytes());
    record.started_at = device::wall_time();
    Some(record)
}
