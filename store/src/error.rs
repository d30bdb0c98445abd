use sqlx::migrate::MigrateError;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    #[error("expected sqlite://PATH")]
    UnknownUrl,
    #[error("its folder cannot be made: {0}")]
    Folder(std::io::Error),
    #[error("it was written by a newer version of TableGame, and has been left as it is")]
    Newer,
    #[error("a different game is already stored under this id")]
    IdTaken,
    #[error(transparent)]
    Migration(MigrateError),
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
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
