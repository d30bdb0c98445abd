//! What the book calls each seat of a game.

use judge::Seat;
use store::{StoredGame, StoredSeat};

use kit::bots;
use kit::figures::emblem;

/// A seat that nobody named goes by its emblem.
pub(super) fn name_of(sitter: &StoredSeat, entry: &StoredGame) -> String {
    let bot = bots::name_among(&sitter.occupant, entry.seats.iter().map(|it| &it.occupant));
    let known = sitter.player.clone().or(bot);
    known.unwrap_or_else(|| emblem(sitter.occupant.seat).name.get())
}

pub(super) fn name_in(entry: &StoredGame, seat: Seat) -> String {
    let sitter = entry.seats.iter().find(|it| it.occupant.seat == seat);
    sitter.map(|it| name_of(it, entry)).unwrap_or_default()
}
