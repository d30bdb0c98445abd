//! `tablegame verify`: replays the records in a file.

use std::io::{Write, stdout};
use std::path::Path;

use judge::Verified;

use crate::export::{self, Export};
use crate::failure::Failure;

pub fn run(path: &Path) -> Result<(), Failure> {
    let invalid = |cause: String| Failure::Invalid(path.to_owned(), cause);
    let bytes = std::fs::read(path).map_err(|error| Failure::Read(path.to_owned(), error))?;
    // Windows editors and PowerShell save with a byte order mark, and sometimes as UTF-16.
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
    if has_errors {
        return Err(invalid("this is not UTF-8 text".to_owned()));
    }
    let export: Export = serde_json::from_str(&text)
        .map_err(|error| invalid(format!("this is not a record or an export: {error}")))?;

    let Some(records) = export.records else {
        let game = judge::verify(&text).map_err(|error| invalid(error.to_string()))?;
        return Ok(writeln!(stdout(), "{}", describe(&game))?);
    };
    if let Some(format) = export.format.filter(|&format| format > export::FORMAT) {
        let newer = format!("the export has format {format}, from a newer version of TableGame");
        return Err(invalid(newer));
    }
    let (total, mut refused) = (records.len(), 0);
    for (number, record) in (1..).zip(records) {
        match judge::verify(record.get()) {
            Ok(game) => writeln!(stdout(), "{}", describe(&game))?,
            Err(error) => {
                eprintln!("record {number}: {error}");
                refused += 1;
            }
        }
    }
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
        .map(|it| format!("{}:{}", it.seat, it.score))
        .collect();
    let (id, name, winners, scores) = (game.id, game.game, winners.join(","), scores.join(","));
    format!("{id} {name} winners={winners} scores={scores}")
}
