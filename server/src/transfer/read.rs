//! Reading an export or a lone record, however an editor has saved it.

use judge::{RecordError, Verified};
use serde::Deserialize;
use serde_json::value::RawValue;
use store::{Extras, Naming};

use super::{FORMAT, SQLITE_HEADER};

/// A name in each seat, and the name that each was renamed to.
const MOST_NAMES_PER_GAME: usize = 16;
/// For an export that someone has cut games out of.
const SPARE_NAMES: usize = 1_000;

/// A file whose every record is legal.
pub struct Contents {
    pub extras: Extras,
    pub games: Vec<Verified>,
}

/// A file whose records may not be. Each failure names its record.
pub struct Checked {
    pub extras: Extras,
    pub games: Vec<Result<Verified, String>>,
}

/// A lone record parses too, and has no `records`.
#[derive(Deserialize)]
#[serde(expecting = "a record or an export")]
struct Wrapper<'a> {
    format: Option<u32>,
    #[serde(borrow)]
    records: Option<&'a RawValue>,
    #[serde(borrow)]
    names: Option<&'a RawValue>,
    #[serde(borrow)]
    decks: Option<&'a RawValue>,
}

impl Contents {
    pub fn read(file: &[u8]) -> Result<Self, String> {
        let Checked { extras, games } = check(file)?;
        let games = games.into_iter().collect::<Result<_, _>>()?;
        Ok(Self { extras, games })
    }
}

pub fn check(file: &[u8]) -> Result<Checked, String> {
    if file.starts_with(SQLITE_HEADER) {
        return Err("this is a database, which only `tablegame import FILE` reads".to_owned());
    }
    // Windows editors and PowerShell save with a byte order mark, and sometimes as UTF-16.
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(file);
    if has_errors {
        return Err("this is not UTF-8 text. If an editor saved it, save it as UTF-8".to_owned());
    }
    if !text.trim_start().starts_with('{') {
        return Err(
            "this is not a record or an export, which are JSON. CSV cannot be imported".to_owned(),
        );
    }
    let unreadable = |error: serde_json::Error| {
        let hint = if error.is_eof() {
            ". It seems to be cut short"
        } else {
            ""
        };
        format!("this is not a record or an export: {error}{hint}")
    };
    let wrapper: Wrapper = serde_json::from_str(&text).map_err(unreadable)?;
    let Some(records) = wrapper.records else {
        let game = verify(&text).map_err(|error| error.to_string())?;
        return Ok(Checked {
            extras: Extras::default(),
            games: vec![Ok(game)],
        });
    };
    // Before the rest is read, since a newer version may have changed its shape.
    if let Some(format) = wrapper.format.filter(|&format| format > FORMAT) {
        return Err(format!(
            "the export has format {format}, from a newer version of TableGame"
        ));
    }
    let records: Vec<&RawValue> = serde_json::from_str(records.get()).map_err(unreadable)?;
    let names = read_names(wrapper.names.map_or("[]", RawValue::get), records.len())?;
    let decks = read_decks(wrapper.decks.map_or("[]", RawValue::get))?;
    let check = |(number, record): (usize, &RawValue)| {
        verify(record.get()).map_err(|error| format!("record {number}{}: {error}", id_of(record)))
    };
    Ok(Checked {
        extras: Extras { names, decks },
        games: (1..).zip(records).map(check).collect(),
    })
}

fn read_names(json: &str, games: usize) -> Result<Vec<Naming>, String> {
    let names: Vec<Naming> = serde_json::from_str(json).map_err(|error| {
        format!("the export's names are malformed, counting from their start: {error}")
    })?;
    if names.len() > SPARE_NAMES + games * MOST_NAMES_PER_GAME {
        return Err("the export has far more names than its games could use".to_owned());
    }
    match (1..).zip(&names).find(|(_, it)| !it.is_valid()) {
        Some((number, _)) => Err(format!("name {number} of the export is blank or too long")),
        None => Ok(names),
    }
}

fn read_decks(json: &str) -> Result<Vec<(String, String)>, String> {
    let malformed = |error| format!("the export's decks are malformed: {error}");
    let decks: Vec<app::Design> = serde_json::from_str(json).map_err(malformed)?;
    let check = |(number, deck): (usize, app::Design)| {
        deck.check()
            .map_err(|flaw| format!("deck {number}: {flaw}"))?;
        let json = serde_json::to_string(&deck).map_err(malformed)?;
        Ok((deck.id, json))
    };
    (1..).zip(decks).map(check).collect()
}

/// An editor's indentation does not count toward the limit on a record's size.
fn verify(record: &str) -> Result<Verified, RecordError> {
    match judge::verify(record) {
        // A line of JSON cannot begin or end inside a string.
        Err(RecordError::TooLarge) => {
            judge::verify(&record.lines().map(str::trim).collect::<String>())
        }
        outcome => outcome,
    }
}

/// Something to search the file for, if the record has it.
fn id_of(record: &RawValue) -> String {
    #[derive(Deserialize)]
    struct Labelled {
        id: judge::record::RecordId,
    }
    let labelled = serde_json::from_str::<Labelled>(record.get());
    labelled.map_or_else(|_| String::new(), |it| format!(" (id {})", it.id))
}
