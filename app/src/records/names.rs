//! What the book calls each seat of a game.

use judge::Seat;
use kit::bots;
use kit::figures::emblem;
use store::{StoredGame, StoredSeat};

/// A seat that nobody named goes by its emblem.
pub(super) fn name_of(stored_seat: &StoredSeat, entry: &StoredGame) -> String {
    let bot = bots::name_among(
        &stored_seat.occupant,
        entry.seats.iter().map(|other| &other.occupant),
    );
    let known = stored_seat.player.clone().or(bot);
    known.unwrap_or_else(|| emblem(stored_seat.occupant.seat).name.get())
}

pub(super) fn name_in(entry: &StoredGame, seat: Seat) -> String {
    let stored_seat = entry.seats.iter().find(|other| other.occupant.seat == seat);
    stored_seat
        .map(|found| name_of(found, entry))
        .unwrap_or_default()
}
