//! Copying what can still be read of a damaged SQLite file, row by row.

use std::collections::BTreeMap;
use std::path::Path;

use futures::StreamExt;
use sqlx::{AnyConnection, AssertSqlSafe};

use crate::pool::{connect, finish};
use crate::schema::MIGRATIONS;
use crate::{Location, Loss, Result, StoreError};

/// Opening the copy rebuilds these from the records.
const DERIVED: [&str; 3] = ["books", "appearances", "tallies"];

/// Fills a new file of the same schema, and says what it lacks.
pub(crate) async fn rescue(
    source: &mut AnyConnection,
    version: i64,
    file: &Path,
) -> Result<Vec<Loss>> {
    std::fs::File::create(file)?;
    let mut copy = connect(&Location::Sqlite(file.to_owned())).await?;
    let migrated = MIGRATIONS.run_to(version, &mut copy).await;
    finish(copy, migrated.map_err(StoreError::from)).await?;

    let attach = sqlx::query("ATTACH $1 AS copy").bind(file.to_string_lossy().into_owned());
    attach.execute(&mut *source).await?;
    // SQLite lets no transaction go on writing once it has met damage, so each row has its own.
    run(source, "PRAGMA copy.synchronous = OFF").await?;
    run(source, "PRAGMA copy.journal_mode = MEMORY").await?;
    let tables = sqlx::query_scalar(
        "SELECT name FROM copy.sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations'",
    );
    let tables: Vec<String> = tables.fetch_all(&mut *source).await?;
    let mut losses = Vec::new();
    for table in tables
        .iter()
        .filter(|table| !DERIVED.contains(&table.as_str()))
    {
        losses.extend(rescue_table(source, table).await?);
    }
    for table in [
        "records",
        "names",
        "decks",
        "deleted_records",
        "book_keys",
        "saves",
        "stickers",
    ] {
        if version > 1 && tables.iter().any(|known| known == table) {
            let books = "INSERT OR IGNORE INTO copy.books (id, edits) SELECT DISTINCT book, 1";
            run(source, &format!("{books} FROM copy.{table}")).await?;
        }
    }
    run(source, "DETACH copy").await?;
    losses.dedup();
    Ok(losses)
}

async fn rescue_table(source: &mut AnyConnection, table: &str) -> Result<Vec<Loss>> {
    let copy = format!("INSERT OR IGNORE INTO copy.{table} SELECT * FROM main.{table} NOT INDEXED");
    let (rows, are_all_listed) = list_rows(source, table).await?;
    let mut losses = Vec::from_iter((!are_all_listed).then(|| Loss::Rows(table.to_owned())));
    for (row, id) in rows {
        let query = sqlx::query(AssertSqlSafe(format!("{copy} WHERE rowid = $1"))).bind(row);
        match query.execute(&mut *source).await.map_err(StoreError::from) {
            Ok(copied) if copied.rows_affected() > 0 => {}
            Err(error) if !error.is_damage() => return Err(error),
            _ => losses.push(match (table, id) {
                ("records", Some(id)) => Loss::Game(id),
                ("decks", Some(id)) => Loss::Deck(id),
                _ => Loss::Rows(table.to_owned()),
            }),
        }
    }
    Ok(losses)
}

/// Each row's number and, if an index still has it, its id. Says whether that is all of them.
///
/// The table and each of its indexes list every row, and damage seldom reaches them all.
async fn list_rows(
    source: &mut AnyConnection,
    table: &str,
) -> Result<(BTreeMap<i64, Option<String>>, bool)> {
    let sql = "SELECT name FROM copy.sqlite_schema WHERE type = 'index' AND tbl_name = $1";
    let indexes = sqlx::query_scalar(sql).bind(table);
    let indexes: Vec<String> = indexes.fetch_all(&mut *source).await?;
    let id = if matches!(table, "records" | "decks") {
        "id"
    } else {
        "''"
    };
    let by_index = |index| format!("SELECT rowid, {id} FROM main.{table} INDEXED BY {index}");
    let by_table =
        |order| format!("SELECT rowid, '' FROM main.{table} NOT INDEXED ORDER BY rowid {order}");

    let (mut rows, mut are_all_listed) = (BTreeMap::new(), false);
    for sql in indexes
        .iter()
        .map(by_index)
        .chain(["ASC", "DESC"].map(by_table))
    {
        let mut listed = sqlx::query_as::<_, (i64, String)>(AssertSqlSafe(sql)).fetch(&mut *source);
        are_all_listed |= loop {
            match listed.next().await.transpose().map_err(StoreError::from) {
                Ok(Some((row, id))) => {
                    rows.entry(row).or_insert((!id.is_empty()).then_some(id));
                }
                Ok(None) => break true,
                Err(error) if error.is_damage() => break false,
                Err(error) => return Err(error),
            }
        };
    }
    Ok((rows, are_all_listed))
}

async fn run(connection: &mut AnyConnection, sql: &str) -> Result<()> {
    let query = sqlx::query(AssertSqlSafe(sql.to_owned()));
    query.execute(connection).await?;
    Ok(())
}
