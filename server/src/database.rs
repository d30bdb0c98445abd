//! Opening the database and the book that a command names.

use clap::Args;
use store::{Book, Location, Store, StoreError};

use crate::access::BookKey;
use crate::error::CommandError;
use crate::server_info::ServerInfo;

#[derive(Args)]
pub struct DatabaseOptions {
    /// Where games are kept: `sqlite://PATH` or `postgres://…` [default: a file in your data folder]
    #[arg(
        long,
        env = "TABLEGAME_DATABASE",
        value_name = "URL",
        hide_env_values = true
    )]
    pub database: Option<Location>,
}

#[derive(Args)]
pub struct BookOptions {
    #[command(flatten)]
    pub database: DatabaseOptions,

    /// A public site's private book, by its secret link [default: the household's book]
    #[arg(long, value_name = "LINK")]
    pub book: Option<BookKey>,
}

impl DatabaseOptions {
    pub fn location(&self) -> Result<Location, CommandError> {
        if let Some(location) = &self.database {
            return Ok(location.clone());
        }
        // cargo-leptos sets this. It would run unfinished migrations on the developer's own book.
        if std::env::var_os("LEPTOS_BIN_DIR").is_some() {
            return Ok(Location::Sqlite("target/watch/tablegame.db".into()));
        }
        let folders = directories::BaseDirs::new().ok_or(CommandError::NoDataFolder)?;
        let folder = folders.data_local_dir().join("tablegame");
        Ok(Location::Sqlite(folder.join("tablegame.db")))
    }

    /// The location of a database that must exist. A mistyped path must not pass for an empty book.
    pub fn existing(&self) -> Result<Location, CommandError> {
        match self.location()? {
            Location::Sqlite(path) if !path.exists() => {
                Err(CommandError::NoDatabase(Location::Sqlite(path)))
            }
            location => Ok(location),
        }
    }
}

/// Opens a database for writing, and makes it if it is missing.
pub async fn open(location: &Location) -> Result<Store, CommandError> {
    let store = Store::open(location)
        .await
        .map_err(CommandError::in_database(location))?;
    store
        .check_writable()
        .await
        .map_err(CommandError::in_database(location))?;
    Ok(store)
}

/// Whether this is a public site's database. One that no server of this version has used is known
/// by its private books.
pub async fn is_public(store: &Store) -> Result<bool, StoreError> {
    match ServerInfo::read(store).await? {
        Some(info) => Ok(info.is_public),
        None => Ok(store.books().await?.iter().any(|book| !book.is_household())),
    }
}

impl BookOptions {
    /// The book that the options name, with a warning if nobody can open it. A private book may not
    /// exist yet.
    pub async fn book(&self, store: &Store) -> Result<Book, CommandError> {
        let failed = CommandError::in_database(store.location());
        if let Some(key) = self.book {
            let book = store
                .book_that_key_fits(&key.hash())
                .await
                .map_err(failed)?;
            return book.ok_or(CommandError::NoSuchBook);
        }
        if is_public(store).await.map_err(failed)? {
            eprintln!(
                "This is a public site's database, and no visitor can open the household's book, \
                 which this command uses. For a private book, add --book with its secret link. \
                 For every book, use: tablegame backup FILE\n\
                 공개 사이트의 방문자는 이 명령이 쓰는 가족 기록장을 열 수 없어요. --book 뒤에 비밀 링크를 적어 주세요."
            );
        }
        Ok(store.household())
    }
}
