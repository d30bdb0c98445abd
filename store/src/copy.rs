//! Copying a database whole. None of this changes the database that is copied.

use std::path::Path;

use crate::open::{self, Age};
use crate::{Edit, Imported, Location, Result, Store, StoreError};

impl Location {
    /// Writes every book to a new SQLite database, while this one stays in use.
    pub async fn back_up(&self, file: &Path) -> Result<()> {
        let Self::Sqlite(_) = self else {
            return back_up_postgres(self, file).await;
        };
        let mut connection = open::connect(self).await?;
        let copy = async {
            Age::of(&mut connection).await?;
            let copy = sqlx::query("VACUUM INTO $1").bind(file.to_string_lossy().into_owned());
            Ok::<_, StoreError>(copy.execute(&mut connection).await?)
        };
        let outcome = copy.await;
        sqlx::Connection::close(connection).await?;
        outcome.map(drop)
    }
}

async fn back_up_postgres(location: &Location, file: &Path) -> Result<()> {
    let source = Store::read(location).await?;
    let copy = Store::open(&Location::Sqlite(file.to_owned())).await?;
    let outcome = copy.restore(&source).await;
    source.close().await;
    copy.close().await;
    outcome.map(drop)
}

impl Store {
    /// Adds every book of another database to the same book here: all of them, or none.
    pub async fn restore(&self, backup: &Self) -> Result<Imported> {
        let mut edit = Edit::begin(&self.household()).await?;
        for book in backup.books().await? {
            edit.turn_to(&book.id).await?;
            edit.copy_from(&book).await?;
        }
        edit.commit().await
    }
}
