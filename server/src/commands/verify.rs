//! `tablegame verify`: replays the records in a file.

use std::io::{Write, stdout};
use std::path::Path;

use judge::Verified;

use crate::error::CommandError;
use crate::transfer::{self, FileError, Item};

pub fn run(path: &Path) -> Result<(), CommandError> {
    let invalid = |cause: String| CommandError::Invalid(path.to_owned(), cause);
    let (mut total, mut refused) = (0, 0);
    let outcome = transfer::read(super::open(path)?, &mut |item| {
        match item {
            Item::Game(Ok(game)) => writeln!(stdout(), "{}", describe(&game))?,
            Item::Game(Err(cause)) => {
                eprintln!("{cause}");
                refused += 1;
            }
            _ => return Ok(()),
        }
        total += 1;
        Ok(())
    });
    outcome.map_err(|error| match error {
        FileError::Io(error) => CommandError::Read(path.to_owned(), error),
        other => invalid(other.to_string()),
    })?;
    if refused > 0 {
        return Err(invalid(format!("{refused} of {total} records failed")));
    }
    Ok(writeln!(stdout(), "legal records: {total}")?)
}

fn describe(game: &Verified) -> String {
    let winners: Vec<String> = game
        .summary
        .winners()
        .iter()
        .map(ToString::to_string)
        .collect();
    let seats = game.summary.seats.iter();
    let scores: Vec<String> = seats
        .map(|result| format!("{}:{}", result.seat, result.score))
        .collect();
    let (id, name, winners, scores) = (game.id, game.game, winners.join(","), scores.join(","));
    format!("{id} {name} winners={winners} scores={scores}")
}
