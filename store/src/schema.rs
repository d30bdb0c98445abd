//! Which version of TableGame wrote a database, if any did.

use std::sync::LazyLock;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, SqlSafeStr};

use crate::{Cause, Location, Result};

/// Each migration's description and SQL, from version 1 on. `sqlx::migrate!` would find them, but
/// would compile SQLite, PostgreSQL's driver and their dependencies a second time.
const STEPS: &[(&str, &str)] = &[
    ("records", include_str!("../migrations/0001_records.sql")),
    ("books", include_str!("../migrations/0002_books.sql")),
    ("decks", include_str!("../migrations/0003_decks.sql")),
    ("rooms", include_str!("../migrations/0004_rooms.sql")),
    (
        "keys and deleted games",
        include_str!("../migrations/0005_keys_and_deleted_games.sql"),
    ),
    (
        "people and saves",
        include_str!("../migrations/0006_people_and_saves.sql"),
    ),
    ("stickers", include_str!("../migrations/0007_stickers.sql")),
    ("gifts", include_str!("../migrations/0008_gifts.sql")),
];

pub(crate) static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let migrations = (1..).zip(STEPS).map(|(version, &(description, sql))| {
        let (kind, sql) = (MigrationType::Simple, sql.into_sql_str());
        Migration::new(version, description.into(), kind, sql, false)
    });
    Migrator::with_migrations(migrations.collect())
});

pub(crate) fn latest() -> i64 {
    let versions = MIGRATIONS.iter().map(|migration| migration.version);
    versions.max().unwrap_or(0)
}

/// 0 for an empty database. Fails for a newer version's, and for another program's.
pub(crate) async fn version(connection: &mut AnyConnection, location: &Location) -> Result<i64> {
    // A PostgreSQL database may be shared with other programs.
    let tables = match location {
        Location::Sqlite(_) => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        Location::Postgres(_) => {
            "SELECT '_sqlx_migrations'::TEXT WHERE to_regclass('_sqlx_migrations') IS NOT NULL"
        }
    };
    let tables = sqlx::query_scalar(tables).fetch_all(&mut *connection);
    let tables: Vec<String> = tables.await?;
    let is_list_of_migrations = |table: &String| table == "_sqlx_migrations";

    let mut applied: Vec<(i64, Vec<u8>)> = Vec::new();
    if tables.iter().any(is_list_of_migrations) {
        let sql = "SELECT version, checksum FROM _sqlx_migrations";
        applied = sqlx::query_as(sql).fetch_all(connection).await?;
        // Here, so that damage to the table's index does not matter.
        applied.sort_unstable();
    }
    let is_ours = |(version, checksum): &(i64, Vec<u8>)| {
        let mut ours = MIGRATIONS.iter();
        ours.any(|known| known.version == *version && *known.checksum == **checksum)
    };
    match (applied.first(), applied.last()) {
        (Some(first), _) if !is_ours(first) => Err(Cause::Foreign.into()),
        (_, Some(&(last, _))) if last > latest() => Err(Cause::Newer.into()),
        (_, Some(_)) if !applied.iter().all(is_ours) => Err(Cause::Conflicting.into()),
        (_, Some(&(last, _))) => Ok(last),
        _ if tables.iter().all(is_list_of_migrations) => Ok(0),
        _ => Err(Cause::Foreign.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn every_file_in_the_folder_is_listed_in_order() {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("migrations");
        let found = Migrator::new(folder).await.unwrap();
        let key = |step: &Migration| {
            (
                step.version,
                step.description.clone(),
                step.checksum.clone(),
            )
        };
        assert!(MIGRATIONS.iter().map(key).eq(found.iter().map(key)));
    }
}
