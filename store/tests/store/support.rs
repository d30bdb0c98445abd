use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

use futures::TryStreamExt;
use judge::halli::{Action, Config, Halli};
use judge::record::{Occupant, RecordId};
use judge::{Input, Match, Record, Seat, Seed, Verified};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use store::{Belongings, Book, Import, Imported, Location, Store, StoreError};
use tempfile::TempDir;

pub struct Database {
    pub folder: TempDir,
    pub location: Location,
    pub store: Store,
    pub book: Book,
}

impl Database {
    pub async fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}/우리 집/100%?.db", folder.path().display());
        Self::open(folder, &url).await
    }

    pub async fn postgres() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let server = std::env::var("TABLEGAME_TEST_POSTGRES").unwrap();
        let number = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = format!("test_{}_{number}", std::process::id());
        let maintenance = Location::Postgres(format!("{server}/postgres"));
        execute(&maintenance, &format!("CREATE DATABASE {name}")).await;
        Self::open(tempfile::tempdir().unwrap(), &format!("{server}/{name}")).await
    }

    pub fn file(&self) -> PathBuf {
        self.location.to_string().into()
    }

    /// The files in `backups`, by name.
    pub fn copies(&self) -> Vec<PathBuf> {
        let folder = std::fs::read_dir(self.file().with_file_name("backups"));
        let files = folder
            .into_iter()
            .flatten()
            .map(|file| file.unwrap().path());
        let mut files: Vec<PathBuf> = files.collect();
        files.sort();
        files
    }

    async fn open(folder: TempDir, url: &str) -> Self {
        let location = url.parse().unwrap();
        let store = Store::open(&location).await.unwrap();
        Self {
            folder,
            location,
            book: store.household(),
            store,
        }
    }
}

/// Goes behind the store's back.
pub async fn execute(location: &Location, sql: &str) {
    let sql = AssertSqlSafe(sql.to_owned());
    match location {
        Location::Sqlite(path) => {
            let options = sqlx::sqlite::SqliteConnectOptions::new().filename(path);
            let mut connection = sqlx::SqliteConnection::connect_with(&options)
                .await
                .unwrap();
            sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
            connection.close().await.unwrap();
        }
        Location::Postgres(url) => {
            sqlx::any::install_default_drivers();
            let mut connection = AnyConnection::connect(url).await.unwrap();
            sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
        }
    }
}

/// A date that is possible.
pub const LAST_YEAR: i64 = 1_760_000_000_000;
pub const DAY: i64 = 24 * 60 * 60 * 1_000;

pub fn now() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

pub fn id(byte: u8) -> String {
    RecordId([byte; 16]).to_string()
}

/// The loser leaves after one flip. `later` is in milliseconds after [`LAST_YEAR`].
pub fn game(id: u8, later: i64, winner: &str, loser: &str) -> Verified {
    game_between(id, later, two_seats(winner, loser))
}

pub fn two_seats(first: &str, second: &str) -> Vec<Occupant> {
    vec![
        Occupant::new(Seat(1), first),
        Occupant::new(Seat(3), second),
    ]
}

pub fn game_between(id: u8, later: i64, seats: Vec<Occupant>) -> Verified {
    let last = Input::Left(Seat(3));
    play(id, later, seats, Config::default(), true, last)
}

pub fn play(
    id: u8,
    later: i64,
    seats: Vec<Occupant>,
    config: Config,
    has_flip: bool,
    last: Input<Action>,
) -> Verified {
    let (id, seed) = (RecordId([id; 16]), Seed::from(1));
    let record = Record::<Halli>::new(id, LAST_YEAR + later, seats, config, seed);
    let mut playing = Match::replay(record).unwrap();
    let flip = |seat| {
        let (seat, action) = (Seat(seat), Action::FlipNow);
        let flipped = playing.submit(1_500, Input::Act { seat, action }, &mut Vec::new());
        flipped.is_ok()
    };
    assert!(!has_flip || [1, 3].into_iter().any(flip));
    playing.submit(2_000, last, &mut Vec::new()).unwrap();
    judge::verify(&playing.record().to_json().unwrap()).unwrap()
}

pub async fn import(book: &Book, games: &[Verified]) -> Result<Imported, StoreError> {
    let mut import = Import::new().unwrap();
    for game in games {
        import.add_game(game).unwrap();
    }
    book.import(import).await
}

pub const EVERYTHING: Belongings = Belongings {
    games: true,
    decks: true,
};

/// Whether the file has this text anywhere, its free pages included.
pub fn file_has(file: &std::path::Path, text: &str) -> bool {
    let bytes = std::fs::read(file).unwrap();
    let mut windows = bytes.windows(text.len());
    windows.any(|window| window == text.as_bytes())
}

pub async fn records(book: &Book) -> Vec<String> {
    let records = book.records().map_ok(|(_, json)| json);
    records.try_collect().await.unwrap()
}

/// The standings, as in "Mum 2/3, Dad 1/3".
pub async fn standings(book: &Book) -> String {
    let standings = book.standings(None, 0, 99).await.unwrap().into_iter();
    let lines = standings.map(|row| format!("{} {}/{}", row.name, row.wins, row.games));
    lines.collect::<Vec<_>>().join(", ")
}
