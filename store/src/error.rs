use std::io;

use judge::record::MAX_NAME_CHARS;
use sqlx::migrate::MigrateError;

use crate::Loss;

/// Why the store failed. The messages are logged, so none of them quotes a name.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("expected sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE")]
    UnknownUrl,
    #[error("{cause}{}", .detail.as_ref().map(|detail| format!(" ({detail})")).unwrap_or_default())]
    Database {
        cause: Cause,
        /// The database's or the system's own words.
        detail: Option<String>,
    },
    /// A stream that gives this goes on with the next game or deck.
    #[error("it is damaged, and {0} cannot be read")]
    Unreadable(Loss),
    #[error(
        "the file conflicts with the book: a different game is already stored under the id {0}. \
         To replace it, delete it first"
    )]
    IdTaken(String),
    #[error("a player's name must be 1 to {MAX_NAME_CHARS} characters")]
    BadName,
    #[error("a book keeps at most {} decks", crate::decks::MAX_DECKS)]
    TooManyDecks,
    #[error("a book keeps at most {} people", judge::people::MAX_PEOPLE)]
    TooManyPeople,
    #[error("a book keeps at most {} unfinished games", crate::saves::MAX_SAVES)]
    TooManySaves,
    #[error(
        "the request has too many edits or saves, or a name, a face or notes that are out of range"
    )]
    BadSync,
    #[error("another player has that name")]
    NameTaken,
    #[error("nobody in the book has that name")]
    NoSuchPlayer,
    /// The book has reached this limit, in megabytes.
    #[error("the book is full: this site keeps at most {0} MB in one book")]
    BookFull(i64),
    #[error("this site is full, and takes nothing more for now")]
    SiteFull,
}

/// Why a database cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("it is damaged")]
    Damaged,
    #[error("it is locked by another program")]
    Locked,
    #[error("its disk is full")]
    Full,
    #[error("it or its folder is read-only")]
    ReadOnly,
    #[error("its file is missing, or cannot be opened")]
    Missing,
    #[error("its disk failed, or would take no more")]
    Disk,
    #[error("it was written by a newer version of TableGame, and has been left as it is")]
    Newer,
    #[error("it was written by an older version of TableGame: start the server once to upgrade it")]
    Older,
    #[error("it is not a TableGame database, and has been left as it is")]
    Foreign,
    #[error("it is damaged, or is not a database at all")]
    Unrecognised,
    #[error("its tables conflict with those of this version, and it has been left as it is")]
    Conflicting,
    #[error("it does not answer")]
    Unreachable,
    #[error("it refused")]
    Other,
}

impl StoreError {
    /// What went wrong with the database. `None` when the request was at fault.
    pub fn cause(&self) -> Option<Cause> {
        match self {
            Self::Database { cause, .. } => Some(*cause),
            Self::Unreadable(_) => Some(Cause::Damaged),
            _ => None,
        }
    }

    pub(crate) fn is_damage(&self) -> bool {
        self.cause() == Some(Cause::Damaged)
    }
}

impl Cause {
    fn with(self, detail: &impl ToString) -> StoreError {
        StoreError::Database {
            cause: self,
            detail: Some(detail.to_string()),
        }
    }

    /// PostgreSQL's codes have five characters. SQLite's are numbers, with the kind in the low byte.
    fn of_code(code: &str) -> Self {
        const SQLITE_FILE_MOVED: u16 = 1032;
        match (code, code.parse::<u16>().ok().filter(|_| code.len() < 5)) {
            (_, Some(SQLITE_FILE_MOVED)) => Self::Missing,
            (_, Some(number)) => match number & 0xFF {
                5 | 6 => Self::Locked,
                8 => Self::ReadOnly,
                10 => Self::Disk,
                11 => Self::Damaged,
                13 => Self::Full,
                14 => Self::Missing,
                26 => Self::Unrecognised,
                _ => Self::Other,
            },
            ("25006", _) => Self::ReadOnly,
            ("53100", _) => Self::Full,
            ("55P03" | "40P01", _) => Self::Locked,
            ("57P01" | "57P02" | "57P03", _) => Self::Unreachable,
            ("XX001" | "XX002", _) => Self::Damaged,
            _ => Self::Other,
        }
    }
}

impl From<Cause> for StoreError {
    fn from(cause: Cause) -> Self {
        let detail = None;
        Self::Database { cause, detail }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match &error {
            sqlx::Error::Database(refusal) => {
                Cause::of_code(&refusal.code().unwrap_or_default()).with(&refusal.message())
            }
            sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_) => Cause::Damaged.into(),
            sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut => Cause::Unreachable.with(&error),
            _ => Cause::Other.with(&error),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind as Kind;
        let cause = match error.kind() {
            Kind::StorageFull | Kind::QuotaExceeded | Kind::FileTooLarge => Cause::Full,
            Kind::PermissionDenied | Kind::ReadOnlyFilesystem => Cause::ReadOnly,
            Kind::NotFound | Kind::NotADirectory | Kind::AlreadyExists => Cause::Missing,
            _ => Cause::Disk,
        };
        cause.with(&error)
    }
}

/// The store reads only JSON that it wrote.
impl From<serde_json::Error> for StoreError {
    fn from(_: serde_json::Error) -> Self {
        Cause::Damaged.into()
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Cause::Newer.into(),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Cause::Conflicting.with(&other),
        }
    }
}
