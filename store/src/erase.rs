//! Erasing a book, from the database and from its copies.

use std::path::Path;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::copies::remove_if_damaged;
use crate::pool::{connect, finish};
use crate::{Book, Copies, Edit, Location, Result, Store, schema};

/// Every table that holds part of a book, and the schema that brought it.
const BOOK_TABLES: [(&str, i64); 10] = [
    ("records", 2),
    ("names", 2),
    ("appearances", 2),
    ("tallies", 2),
    ("decks", 3),
    ("deleted_records", 5),
    ("corrected_dates", 5),
    ("people", 6),
    ("saves", 6),
    ("stickers", 7),
];

impl Store {
    /// The household keeps its key, so that its devices can begin a new book. A private book's
    /// keys stop working.
    pub async fn erase(&self, book: &Book) -> Result<()> {
        if !book.exists().await? {
            return Ok(());
        }
        let _copying = self.copying.lock().await;
        // The copies first: if one fails, the book is still there to be erased again.
        if let Some(copies) = Copies::of(&self.location) {
            for copy in copies.files()? {
                erase_from_copy(&copy, book).await?;
            }
        }
        let mut edit = Edit::begin(book).await?;
        delete_rows(edit.connection(), schema::latest(), book).await?;
        edit.execute("UPDATE books SET bytes = 0, last_game = '{}' WHERE id = $1")
            .await?;
        if !book.is_household() {
            edit.list_first_key().await?;
            edit.execute("UPDATE book_keys SET state = 'erased' WHERE book = $1")
                .await?;
        }
        edit.commit().await
    }
}

async fn erase_from_copy(file: &Path, book: &Book) -> Result<()> {
    let location = Location::Sqlite(file.to_owned());
    let erased = async {
        let mut connection = connect(&location).await?;
        let outcome = erase_from(&mut connection, &location, book).await;
        finish(connection, outcome).await
    };
    remove_if_damaged(file, erased.await)
}

async fn erase_from(
    connection: &mut AnyConnection,
    location: &Location,
    book: &Book,
) -> Result<()> {
    let version = schema::version(connection, location).await?;
    let mut transaction = connection.begin().await?;
    delete_rows(&mut transaction, version, book).await?;
    if version >= 4 {
        // A stored room has its players' names, and the ids of their books.
        let rooms = sqlx::query("DELETE FROM rooms WHERE INSTR(state, $1) > 0");
        let id = format!("\"{}\"", book.id);
        rooms.bind(id).execute(&mut *transaction).await?;
        let logs = sqlx::query("DELETE FROM room_logs WHERE code NOT IN (SELECT code FROM rooms)");
        logs.execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}

async fn delete_rows(connection: &mut AnyConnection, version: i64, book: &Book) -> Result<()> {
    for (table, _) in BOOK_TABLES.iter().filter(|(_, since)| *since <= version) {
        let sql = AssertSqlSafe(format!("DELETE FROM {table} WHERE book = $1"));
        let query = sqlx::query(sql).bind(&book.id);
        query.execute(&mut *connection).await?;
    }
    // Before there were books, every record was the household's.
    if book.is_household() && version > 0 {
        let sql = match version {
            1 => "DELETE FROM records",
            _ => "DELETE FROM unfiled_records",
        };
        sqlx::query(sql).execute(connection).await?;
    }
    Ok(())
}
