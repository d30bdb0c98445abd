//! What a finished game changes for those who played it.

use judge::{Online, Record, Seat};
use kit::people::People;

use super::alone;
use crate::head_starts;
use crate::help::Learnt;

pub(super) fn note<G: Online>(record: &Record<G>, winners: &[Seat], people: People) {
    let has_moved = |seat| record.movers().any(|mover| mover == seat);
    let players = record.seats.iter().filter(|one| one.bot.is_none());
    let mut was_played = false;
    for player in players.filter(|one| has_moved(one.seat)) {
        Learnt::WholeGame.note(G::ID, player.name.as_deref(), people);
        was_played = true;
    }
    // Giving up says nothing of who plays better.
    if !was_played || record.leavers().next().is_some() {
        return;
    }
    if alone::is_suited(record, people) {
        alone::note_result(record, winners, people);
    } else {
        head_starts::note_result::<G>(&record.config, &record.seats, winners, people);
    }
}
