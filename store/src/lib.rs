//! TableGame's database. It keeps what `judge` has verified, and never runs a game itself.

mod error;
mod open;
mod records;

pub use error::StoreError;
pub use open::Location;
pub use records::{Stored, StoredRecord};

/// A handle on the database, cheap to clone.
#[derive(Clone, Debug)]
pub struct Store {
    pool: sqlx::SqlitePool,
}

impl Store {
    /// Succeeds when the database answers.
    pub async fn ping(&self) -> Result<(), StoreError> {
        let query = sqlx::query("SELECT 1 FROM records LIMIT 1");
        query.execute(&self.pool).await?;
        Ok(())
    }

    /// Waits for work in progress, and leaves everything in the one database file.
    pub async fn close(&self) {
        self.pool.close().await;
    }
}
