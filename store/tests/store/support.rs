use std::sync::atomic::{AtomicU32, Ordering};

use futures::TryStreamExt;
use judge::halli::{Config, Halli};
use judge::record::{Occupant, RecordId};
use judge::{Input, Match, Record, Seat, Seed, Verified};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use store::{Book, Location, Store};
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
        _ => unreachable!(),
    }
}

pub fn game(id: u8, started_at: i64, winner: &str, loser: &str) -> Verified {
    let seats = vec![
        Occupant::new(Seat(1), winner),
        Occupant::new(Seat(3), loser),
    ];
    game_between(id, started_at, seats)
}

pub fn game_between(id: u8, started_at: i64, seats: Vec<Occupant>) -> Verified {
    let (id, seed) = (RecordId([id; 16]), Seed::from(1));
    let record = Record::<Halli>::new(id, started_at, seats, Config::default(), seed);
    let mut playing = Match::replay(record).unwrap();
    let leaves = Input::Left(Seat(3));
    playing.submit(5, leaves, &mut Vec::new()).unwrap();
    judge::verify(&playing.record().to_json().unwrap()).unwrap()
}

pub async fn records(book: &Book) -> Vec<String> {
    let records = book.records().map_ok(|(_, json)| json);
    records.try_collect().await.unwrap()
}

/// As in "Mum 2/3, Dad 1/3".
pub async fn standings(book: &Book) -> String {
    let standings = book.standings(None, 0, 99).await.unwrap().into_iter();
    let lines = standings.map(|it| format!("{} {}/{}", it.name, it.wins, it.games));
    lines.collect::<Vec<_>>().join(", ")
}
