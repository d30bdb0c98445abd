//! What the book calls each seat of a game, and which face it shows.

use judge::Seat;
use judge::people::Face;
use kit::bots;
use kit::figures::{Figure, emblem};
use leptos::prelude::*;
use play::book::{Faces, Likeness};
use store::{StoredGame, StoredSeat};

/// A seat that nobody named goes by its bot, or else its emblem.
fn figure_of(stored_seat: &StoredSeat, entry: &StoredGame) -> Figure {
    let (seat, table) = (stored_seat.occupant.seat, entry.seats.iter());
    bots::character_among(seat, table.map(|other| &other.occupant)).unwrap_or(emblem(seat))
}

pub(super) fn name_of(stored_seat: &StoredSeat, entry: &StoredGame) -> String {
    let known = stored_seat.player.clone();
    known.unwrap_or_else(|| figure_of(stored_seat, entry).name.get())
}

pub(super) fn name_in(entry: &StoredGame, seat: Seat) -> String {
    let name = entry.seat(seat).map(|found| name_of(found, entry));
    name.unwrap_or_default()
}

pub(super) fn face_of(stored_seat: &StoredSeat) -> Option<Face> {
    Faces::of(stored_seat.player.as_ref()?)
}

/// Whoever is not one of the book's people has the picture that they go by.
pub(super) fn seat_face(stored_seat: &StoredSeat, entry: &StoredGame) -> AnyView {
    let or = figure_of(stored_seat, entry).id;
    view! { <Likeness face=face_of(stored_seat) or /> }.into_any()
}

/// A player's face, away from any one seat.
#[component]
pub(super) fn PlayerFace(name: String) -> impl IntoView {
    view! { <Likeness face=Faces::of(&name) or="paw" /> }
}
