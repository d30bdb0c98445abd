//! What a finished game changes for those who played it.

use judge::{Game, Record};
use kit::people::People;

use super::alone;
use crate::head_starts;
use crate::help::Learnt;
use crate::{Screens, View};

pub(super) fn note<S: Screens>(record: &Record<S::Game>, view: &View<S>, people: People) {
    let has_moved = |seat| record.movers().any(|mover| mover == seat);
    let players = record.seats.iter().filter(|one| one.bot.is_none());
    let mut was_played = false;
    for player in players.filter(|one| has_moved(one.seat)) {
        Learnt::WholeGame.note(S::Game::ID, player.name.as_deref(), people);
        was_played = true;
    }
    if !was_played || S::Game::was_given_up(view) {
        return;
    }
    let winners = &S::winners(view).unwrap_or_default();
    if alone::is_suited(record, people) {
        alone::note_result(record, winners, people);
    } else {
        head_starts::note_result::<S::Game>(&record.config, &record.seats, winners, people);
    }
}
