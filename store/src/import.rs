//! Adding many games at once, from a file or from another book: all of them, or none.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};

use futures::{StreamExt, TryStreamExt};
use judge::Verified;
use judge::people::{Person, Save};
use tokio::io::{AsyncBufReadExt, BufReader, Lines};

use crate::check::{or_lost, readable, replay};
use crate::entry::GameSummary;
use crate::{Book, CorrectedDate, Edit, KeptSticker, Loss, Naming, Result, Store, Stored};

const GROWTH_BETWEEN_CHECKS: i64 = 1_000_000;

/// What is to be imported. Games and decks wait in temporary files, so that any number of them
/// takes the same memory, and the book is not locked while they are checked.
pub struct Import {
    games: Pairs,
    decks: Pairs,
    saves: Pairs,
    stickers: Pairs,
    names: Vec<Naming>,
    people: Vec<Person>,
    makes_people_of_players: bool,
    dates: HashMap<String, i64>,
}

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub new: usize,
    pub already: usize,
    /// The merges that were not made, because the book has decided otherwise.
    pub conflicts: Vec<Naming>,
    /// What a damaged database could not give.
    pub losses: Vec<Loss>,
}

/// What to take from another book.
#[derive(Clone, Copy, Debug)]
pub struct Belongings {
    /// Whether to bring the games, with the people and their saves.
    pub games: bool,
    pub decks: bool,
}

/// A temporary file of pairs of lines.
struct Pairs(BufWriter<File>);

struct PairReader(Lines<BufReader<tokio::fs::File>>);

impl Pairs {
    fn new() -> io::Result<Self> {
        Ok(Self(BufWriter::new(tempfile::tempfile()?)))
    }

    fn add(&mut self, first: &str, second: &str) -> io::Result<()> {
        writeln!(self.0, "{first}\n{second}")
    }

    fn read(self) -> io::Result<PairReader> {
        let mut file = self.0.into_inner()?;
        file.rewind()?;
        let reader = BufReader::with_capacity(256 * 1024, file.into());
        Ok(PairReader(reader.lines()))
    }
}

impl PairReader {
    async fn next(&mut self) -> io::Result<Option<(String, String)>> {
        Ok(self.0.next_line().await?.zip(self.0.next_line().await?))
    }
}

impl Import {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            games: Pairs::new()?,
            decks: Pairs::new()?,
            saves: Pairs::new()?,
            stickers: Pairs::new()?,
            names: Vec::new(),
            people: Vec::new(),
            makes_people_of_players: false,
            dates: HashMap::new(),
        })
    }

    pub fn add_game(&mut self, game: &Verified) -> io::Result<()> {
        let summary = serde_json::to_string(&GameSummary::of(game, &game.json))?;
        self.games.add(&summary, &game.json)
    }

    /// Adds a deck, whose JSON must be on one line.
    pub fn add_deck(&mut self, id: &str, deck: &str) -> io::Result<()> {
        self.decks.add(id, deck)
    }

    pub fn add_name(&mut self, naming: Naming) {
        self.names.push(naming);
    }

    pub fn add_person(&mut self, person: Person) {
        self.people.push(person);
    }

    /// For an export from before there were people.
    pub fn make_people_of_players(&mut self) {
        self.makes_people_of_players = true;
    }

    pub fn add_save(&mut self, save: &Save) -> io::Result<()> {
        // JSON has line breaks only between its values.
        let json = serde_json::to_string(save)?.replace(['\r', '\n'], "");
        self.saves.add(&save.id.to_string(), &json)
    }

    pub fn add_sticker(&mut self, sticker: &KeptSticker) -> io::Result<()> {
        self.stickers
            .add(&sticker.game, &serde_json::to_string(sticker)?)
    }

    pub fn add_date(&mut self, date: CorrectedDate) {
        self.dates.insert(date.id, date.started_at);
    }

    /// Gathers what can be read of another book.
    async fn of_book(book: &Book, wanted: Belongings, losses: &mut Vec<Loss>) -> Result<Self> {
        let mut import = Self::new()?;
        let mut decks = book.decks().boxed();
        while wanted.decks
            && let Some(deck) = decks.next().await
        {
            if let Some((id, deck)) = readable(deck, losses)? {
                // JSON has line breaks only between its values.
                import.add_deck(&id, &deck.replace(['\r', '\n'], ""))?;
            }
        }
        if !wanted.games {
            return Ok(import);
        }
        import.names = book.names().try_collect().await?;
        import.people = book.people().await?;
        let mut saves = book.saves().boxed();
        while let Some(save) = saves.try_next().await? {
            import.add_save(&save)?;
        }
        let mut stickers = book.kept_stickers().boxed();
        while let Some(sticker) = stickers.try_next().await? {
            import.add_sticker(&sticker)?;
        }
        let dates = book.corrected_dates();
        let dates = dates.map_ok(|date| (date.id, date.started_at));
        import.dates = dates.try_collect().await?;
        let replayed = async |(id, record)| or_lost(replay(record).await, || Loss::Game(id));
        let mut games = book.records().and_then(replayed).boxed();
        while let Some(game) = games.next().await {
            if let Some(game) = readable(game, losses)? {
                import.add_game(&game)?;
            }
        }
        Ok(import)
    }
}

impl Book {
    pub async fn import(&self, import: Import) -> Result<Imported> {
        let mut imported = Imported::default();
        let mut edit = Edit::begin(self).await?;
        edit.import(import, &mut imported).await?;
        edit.commit().await?;
        Ok(imported)
    }

    pub async fn copy_from(&self, other: &Self, wanted: Belongings) -> Result<Imported> {
        let mut losses = Vec::new();
        let import = Import::of_book(other, wanted, &mut losses).await?;
        let imported = self.import(import).await?;
        Ok(Imported { losses, ..imported })
    }
}

impl Store {
    /// Gives each book the keys that it has in another database, unless it has some here.
    pub async fn restore_keys(&self, backup: &Self) -> Result<()> {
        for book in backup.books().await? {
            let mut edit = Edit::begin(&self.book(&book.id)).await?;
            edit.copy_keys_from(&book).await?;
            edit.commit().await?;
        }
        Ok(())
    }

    /// Adds every book of another database to the same book here.
    pub async fn restore(&self, backup: &Self) -> Result<Imported> {
        let imported = self.restore_books(backup).await?;
        self.copy_gifts_from(backup).await?;
        Ok(imported)
    }

    async fn restore_books(&self, backup: &Self) -> Result<Imported> {
        let (games, decks) = (true, true);
        let mut imported = Imported::default();
        let books = backup.books().await?;
        let Some(first) = books.first() else {
            return Ok(imported);
        };
        let mut edit = Edit::begin(&self.book(&first.id)).await?;
        for book in &books {
            let wanted = Belongings { games, decks };
            let import = Import::of_book(book, wanted, &mut imported.losses).await?;
            edit.turn_to(&book.id).await?;
            edit.import(import, &mut imported).await?;
            edit.copy_deleted_from(book).await?;
            edit.copy_keys_from(book).await?;
        }
        edit.commit().await?;
        Ok(imported)
    }
}

impl Edit {
    async fn import(&mut self, import: Import, imported: &mut Imported) -> Result<()> {
        // The book's own players are not made people again, since someone may have removed them.
        let mut own_players = None;
        if import.makes_people_of_players {
            own_players = Some(self.all_players().await?);
        }
        // Before the games, which would bring the names as they were typed.
        let conflicts = self.introduce(import.names).await?;
        imported.conflicts.extend(conflicts);
        for person in &import.people {
            self.add_person(person).await?;
        }
        let mut saves = import.saves.read()?;
        while let Some((_, save)) = saves.next().await? {
            self.add_save(&serde_json::from_str(&save)?).await?;
            self.count_growth().await?;
        }
        let mut stickers = import.stickers.read()?;
        while let Some((_, sticker)) = stickers.next().await? {
            self.stickers.add_kept(&serde_json::from_str(&sticker)?);
            self.write_stickers().await?;
            self.count_growth().await?;
        }
        let mut decks = import.decks.read()?;
        while let Some((id, deck)) = decks.next().await? {
            self.add_deck(&id, &deck).await?;
            self.count_growth().await?;
        }
        let mut games = import.games.read()?;
        while let Some((summary, record)) = games.next().await? {
            let mut summary: GameSummary = serde_json::from_str(&summary)?;
            summary.correct_date(import.dates.get(&summary.id).copied());
            match self.add(&summary, &record).await? {
                Stored::New => imported.new += 1,
                Stored::Already => imported.already += 1,
            }
            // So that a book that has become full refuses soon, and not at the end.
            if self.growth > GROWTH_BETWEEN_CHECKS {
                self.count_growth().await?;
            }
        }
        if let Some(own_players) = own_players {
            self.make_people_of_players(&own_players).await?;
        }
        Ok(())
    }
}
