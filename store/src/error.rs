use judge::record::MAX_NAME_CHARS;
use judge::{RecordError, Verified};
use sqlx::migrate::MigrateError;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    #[error("expected sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE")]
    UnknownUrl,
    #[error("its folder cannot be made: {0}")]
    Folder(std::io::Error),
    #[error("it was written by a newer version of TableGame, and has been left as it is")]
    Newer,
    #[error("it was written by an older version of TableGame: start the server once to upgrade it")]
    Older,
    #[error("it cannot be read as a TableGame database: {0}")]
    NotOurs(sqlx::Error),
    #[error("a different game is already stored under the id {0}: to replace it, delete it first")]
    IdTaken(String),
    /// Its message is logged, so it leaves out the cause, which can quote a name.
    #[error("the stored record {0} does not replay")]
    Unplayable(String, #[source] RecordError),
    #[error("a player's name must be 1 to {MAX_NAME_CHARS} characters")]
    BadName,
    #[error("a book keeps at most {} decks", crate::decks::MAX_DECKS)]
    TooManyDecks,
    #[error("another player has that name")]
    NameTaken,
    #[error("nobody in the book has that name")]
    NoSuchPlayer,
    #[error(transparent)]
    Migration(MigrateError),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

impl StoreError {
    /// Replays a record that came out of a database.
    pub(crate) fn reverify(id: &str, record: &str) -> Result<Verified, Self> {
        judge::verify(record).map_err(|error| Self::Unplayable(id.to_owned(), error))
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::Newer,
            MigrateError::Execute(error) => Self::Database(error),
            other => Self::Migration(other),
        }
    }
}
