//! Reading an export or a lone record, however an editor has saved it. Only one record or deck is
//! in memory at a time.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use judge::people::{MAX_PEOPLE, Person, Save, tidy_person_name};
use judge::record::RecordId;
use judge::{RecordError, Verified};
use serde::de::{DeserializeSeed, Error as _, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use store::{CorrectedDate, Import, KeptSticker, Naming};

use super::{FORMAT, SQLITE_HEADER};

/// Far more fields than a record has.
const MOST_OTHER_FIELDS: usize = 100;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    Newer(String),
    #[error("the file has more than {0} names")]
    TooManyNames(usize),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub enum Item {
    /// A verified game, or an error that names its record.
    Game(Result<Verified, FileError>),
    Name(Naming),
    Date(CorrectedDate),
    /// A deck's id and JSON.
    Deck(String, String),
    Person(Person),
    Save(Save),
    Sticker(KeptSticker),
    /// The file is an export from before there were people.
    NoPeople,
}

/// Checks a whole file, and stops at its first error.
pub fn prepare(file: impl Read, most_names: usize) -> Result<Import, FileError> {
    let (mut import, mut names) = (Import::new()?, 0);
    read(file, &mut |item| {
        match item {
            Item::Game(game) => import.add_game(&game?)?,
            Item::Deck(id, deck) => import.add_deck(&id, &deck)?,
            Item::Name(_) if names == most_names => return Err(FileError::TooManyNames(names)),
            Item::Name(naming) => {
                names += 1;
                import.add_name(naming);
            }
            Item::Date(date) => import.add_date(date),
            Item::Person(person) => import.add_person(person),
            Item::Save(save) => import.add_save(&save)?,
            Item::Sticker(sticker) => import.add_sticker(&sticker)?,
            Item::NoPeople => import.make_people_of_players(),
        }
        Ok(())
    })?;
    Ok(import)
}

type Take<'a> = &'a mut dyn FnMut(Item) -> Result<(), FileError>;

/// Hands over each thing in the file, until `take` fails.
pub fn read(file: impl Read, take: Take) -> Result<(), FileError> {
    // Windows editors and PowerShell save with a byte order mark, and sometimes as UTF-16.
    let mut decoder = DecodeReaderBytesBuilder::new();
    let mut text = BufReader::new(decoder.utf8_passthru(true).strip_bom(true).build(file));
    check_beginning(text.fill_buf()?)?;

    let mut file = File {
        take,
        has_records: false,
        has_people: false,
        other_fields: Vec::new(),
        error: None,
    };
    let mut json = serde_json::Deserializer::from_reader(text);
    let parsed = json.deserialize_map(&mut file).and_then(|()| json.end());
    // Before any other error, since a newer version may have changed the file's shape.
    if let Some(format) = file
        .format()
        .filter(|&format| file.has_records && format > FORMAT)
    {
        let cause = format!("the export has format {format}, from a newer version of TableGame");
        return Err(FileError::Newer(cause));
    }
    parsed.map_err(unreadable)?;
    file.finish()
}

fn check_beginning(beginning: &[u8]) -> Result<(), FileError> {
    let cause = if beginning.starts_with(&SQLITE_HEADER[..3]) {
        "this is a database, which only `tablegame import FILE` reads"
    } else if beginning.is_empty()
        || beginning
            .trim_ascii_start()
            .first()
            .is_some_and(|first| *first != b'{')
    {
        "this is not a record or an export, which are JSON. CSV cannot be imported"
    } else {
        return Ok(());
    };
    Err(FileError::Invalid(cause.to_owned()))
}

fn unreadable(error: serde_json::Error) -> FileError {
    let cause = format!("this is not a record or an export: {error}");
    if error.is_io() {
        FileError::Io(error.into())
    } else if error.is_eof() {
        FileError::Invalid(cause + ". It seems to be cut short")
    } else if cause.contains("invalid unicode") {
        let cause = "this is not UTF-8 text. If an editor saved it, save it as UTF-8";
        FileError::Invalid(cause.to_owned())
    } else {
        FileError::Invalid(cause)
    }
}

struct File<'a> {
    take: Take<'a>,
    has_records: bool,
    has_people: bool,
    /// An export's format, or all of a lone record.
    other_fields: Vec<(String, Box<RawValue>)>,
    /// The first error. After it, the rest of the file is only skipped.
    error: Option<FileError>,
}

impl File<'_> {
    fn format(&self) -> Option<u32> {
        let (_, format) = self
            .other_fields
            .iter()
            .find(|(name, _)| name == "format")?;
        format.get().parse().ok()
    }

    fn finish(self) -> Result<(), FileError> {
        if let Some(error) = self.error {
            return Err(error);
        }
        match (self.has_records, self.has_people) {
            (true, true) => return Ok(()),
            (true, false) => return (self.take)(Item::NoPeople),
            (false, _) => {}
        }
        let field = |(name, value): &(String, Box<RawValue>)| {
            format!("{}:{value}", serde_json::Value::from(name.as_str()))
        };
        let fields: Vec<String> = self.other_fields.iter().map(field).collect();
        let game = judge::verify(&format!("{{{}}}", fields.join(",")));
        (self.take)(Item::Game(
            Ok(game.map_err(|error| bad_record("", &error))?),
        ))
    }
}

impl<'de> Visitor<'de> for &mut File<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a record or an export")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            self.has_records |= name == "records";
            self.has_people |= name == "people";
            let parse: Parse = match name.as_str() {
                "records" => |number, json| Ok(Item::Game(parse_record(number, json))),
                "names" => parse_name,
                "dates" => parse_date,
                "decks" => parse_deck,
                "people" => parse_person,
                "saves" => parse_save,
                "stickers" => parse_sticker,
                _ if self.other_fields.len() < MOST_OTHER_FIELDS => {
                    self.other_fields.push((name, fields.next_value()?));
                    continue;
                }
                _ => return Err(A::Error::custom("it has too many fields")),
            };
            fields.next_value_seed(List { file: self, parse })?;
        }
        Ok(())
    }
}

/// Takes an item's number, counting from 1, and its JSON.
type Parse = fn(usize, &str) -> Result<Item, FileError>;

struct List<'a, 'b> {
    file: &'a mut File<'b>,
    parse: Parse,
}

impl<'de> DeserializeSeed<'de> for List<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for List<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    /// Some programs write `null` for an empty list.
    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let mut number = 0;
        while self.file.error.is_none() {
            let Some(json) = items.next_element::<Box<RawValue>>()? else {
                return Ok(());
            };
            number += 1;
            let item = (self.parse)(number, json.get());
            self.file.error = item.and_then(&mut *self.file.take).err();
        }
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(())
    }
}

fn parse_record(number: usize, json: &str) -> Result<Verified, FileError> {
    /// Something to search the file for, if the record has it.
    #[derive(Deserialize)]
    struct WithId {
        id: RecordId,
    }
    judge::verify(json).map_err(|error| {
        let with_id = serde_json::from_str::<WithId>(json);
        let id = with_id.map_or_else(|_| String::new(), |record| format!(" (id {})", record.id));
        bad_record(&format!("record {number}{id}: "), &error)
    })
}

fn bad_record(place: &str, error: &RecordError) -> FileError {
    let cause = format!("{place}{error}");
    match error {
        RecordError::UnknownFormat(_)
        | RecordError::UnknownGame(_)
        | RecordError::UnknownRules { .. } => FileError::Newer(cause),
        _ => FileError::Invalid(cause),
    }
}

fn parse_name(number: usize, json: &str) -> Result<Item, FileError> {
    let invalid = |cause| FileError::Invalid(format!("name {number} of the export is {cause}"));
    let naming: Naming = serde_json::from_str(json).map_err(|_| invalid("malformed"))?;
    if !naming.is_valid() {
        return Err(invalid("blank or too long"));
    }
    Ok(Item::Name(naming))
}

fn parse_person(number: usize, json: &str) -> Result<Item, FileError> {
    let invalid = |cause: &dyn fmt::Display| FileError::Invalid(format!("person {number} {cause}"));
    let person: Person = serde_json::from_str(json).map_err(|_| invalid(&"is malformed"))?;
    if number > 2 * MAX_PEOPLE {
        return Err(invalid(&"is more than a book keeps"));
    }
    if !person.is_valid() || tidy_person_name(&person.name).is_none() {
        return Err(invalid(
            &"has no name, or a face or notes that are out of range",
        ));
    }
    Ok(Item::Person(person))
}

fn parse_save(number: usize, json: &str) -> Result<Item, FileError> {
    let save = serde_json::from_str(json).ok().filter(Save::is_valid);
    let malformed = || FileError::Invalid(format!("save {number} of the export is malformed"));
    save.map(Item::Save).ok_or_else(malformed)
}

fn parse_sticker(number: usize, json: &str) -> Result<Item, FileError> {
    let sticker = serde_json::from_str(json)
        .ok()
        .filter(KeptSticker::is_valid);
    let malformed = || FileError::Invalid(format!("sticker {number} of the export is malformed"));
    sticker.map(Item::Sticker).ok_or_else(malformed)
}

fn parse_date(number: usize, json: &str) -> Result<Item, FileError> {
    let malformed = |_| FileError::Invalid(format!("date {number} of the export is malformed"));
    serde_json::from_str(json)
        .map(Item::Date)
        .map_err(malformed)
}

fn parse_deck(number: usize, json: &str) -> Result<Item, FileError> {
    let malformed = |error| FileError::Invalid(format!("deck {number} is malformed: {error}"));
    let deck: judge::halli::design::Design = serde_json::from_str(json).map_err(malformed)?;
    deck.check().map_err(|error| match error {
        judge::halli::design::DesignError::Newer => {
            FileError::Newer(format!("deck {number}: {error}"))
        }
        _ => FileError::Invalid(format!("deck {number}: {error}")),
    })?;
    let json = serde_json::to_string(&deck).map_err(malformed)?;
    Ok(Item::Deck(deck.id, json))
}
