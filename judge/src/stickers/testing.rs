//! Helpers for the tests of each game's stickers.

use super::{Award, Awards, Stickers};
use crate::record::{Occupant, RecordId};
use crate::{Bots, LATEST, Level, Match, Record, Seat, Seed, Simulated};

/// What these events give, as in "1 ring, 3 won", if `game` stands still while they are heard.
pub fn earned<G: Stickers>(game: &G, events: impl IntoIterator<Item = G::Event>) -> String {
    let (mut notes, mut awards) = (G::Notes::default(), Awards::default());
    for event in events {
        game.notice(&event, &mut notes, &mut awards);
    }
    list(&awards.given)
}

pub fn list(awards: &[Award]) -> String {
    let line = |award: &Award| format!("{} {}", award.seat, award.sticker);
    awards.iter().map(line).collect::<Vec<_>>().join(", ")
}

/// A game that has just been set up for seats 1 and 3.
pub fn fresh<G: Simulated>() -> G {
    G::new(&[Seat(1), Seat(3)], &G::Config::default(), Seed::from(1)).unwrap()
}

/// A whole game between two bots, or by the first of them if the game is for one.
pub fn played_out<G: Simulated>(levels: [Level; 2], config: G::Config, seed: u64) -> Match<G> {
    let seats = G::seats_for(G::USUAL_PLAYERS).into_iter().zip(levels);
    let seats = seats.map(|(seat, level)| Occupant::bot(seat, level));
    let id = RecordId([0; 16]);
    let record = Record::new(id, 0, seats.collect(), config, Seed::from(seed));
    let mut playing = Match::<G>::replay(record).unwrap();
    Bots::of(&playing).advance(&mut playing, LATEST, &mut Vec::new());
    playing
}
