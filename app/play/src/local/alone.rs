//! One person against bots that suit how they have been doing.

use judge::record::Occupant;
use judge::{Difficulty, Online, Record, Seat, Steps};
use kit::people::{People, last_seated};

use crate::head_starts::seats_of;

const MOST_BOTS: usize = 2;

/// Who plays when Alone is tapped: a child who is seated, or else the first who has a name.
pub fn lone_player(seated: &[Occupant], people: People) -> Option<String> {
    let mut names = seated.iter().filter_map(|one| one.name.clone());
    let child = names.clone().find(|name| people.is_child(Some(name)));
    child.or_else(|| names.next())
}

/// The same, among those who last sat at this device.
pub fn last_lone_player(people: People) -> Option<String> {
    let seat = |name: &String| Occupant::new(Seat(1), name);
    let seated: Vec<_> = last_seated().iter().map(seat).collect();
    lone_player(&seated, people)
}

fn difficulty(game: &str, name: Option<&str>, people: People) -> Difficulty {
    let noted = people.player_note(name, &format!("{game}.difficulty"));
    noted.map_or(Difficulty::FIRST, Difficulty)
}

/// The seats for this player's next game, whose head starts go into `config`.
pub(super) fn suit<G: Online>(
    name: Option<&str>,
    config: &mut G::Config,
    people: People,
) -> Vec<Occupant> {
    let (difficulty, own) = (difficulty(G::ID, name, people), G::SEATING[0]);
    // In a race, each further bot would be one more to beat to the bell.
    let bots = if G::IS_RACED { 1 } else { MOST_BOTS };
    let taken = &G::SEATING[..G::SEATING.len().min(bots + 1)];
    let step = difficulty.step_for_a_child() * u32::from(people.is_child(name));
    G::give_steps(config, taken, Steps::NONE.with(own, step));
    let occupant = |seat| {
        if seat == own {
            Occupant::new(seat, name.unwrap_or_default())
        } else {
            Occupant::bot(seat, difficulty.level())
        }
    };
    let clockwise = (1..=u8::MAX).map(Seat).filter(|seat| taken.contains(seat));
    clockwise.map(occupant).collect()
}

/// A record does not say how it was begun, so its player keeps a note of the start of its seed.
/// Its id would not do, since a game gets a new one on another device.
fn mark<G: Online>(record: &Record<G>) -> (String, u32) {
    let [a, b, c, d, ..] = record.seed.0;
    (format!("{}.alone", G::ID), u32::from_le_bytes([a, b, c, d]))
}

fn player<G: Online>(record: &Record<G>) -> Option<&str> {
    record.seats.first()?.name.as_deref()
}

pub(super) fn note_start<G: Online>(record: &Record<G>, people: People) {
    let (key, mark) = mark(record);
    people.set_player_note(player(record), &key, mark);
}

/// Whether the game was begun with Alone, and not with seats that someone chose.
pub(super) fn is_suited<G: Online>(record: &Record<G>, people: People) -> bool {
    let (key, mark) = mark(record);
    let is_alone = record.seats.iter().skip(1).all(|one| one.bot.is_some());
    is_alone && people.player_note(player(record), &key) == Some(mark)
}

pub(super) fn note_result<G: Online>(record: &Record<G>, winners: &[Seat], people: People) {
    let name = player(record);
    let bots = seats_of(record.seats.iter().filter(|one| one.bot.is_some()));
    let before = difficulty(G::ID, name, people);
    let Difficulty(next) = before.after(people.is_child(name), G::SEATING[0], &bots, winners);
    people.set_player_note(name, &format!("{}.difficulty", G::ID), next);
}
