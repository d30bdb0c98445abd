//! Which version of TableGame wrote a database, if any did.

use sqlx::AnyConnection;
use sqlx::migrate::Migrator;

use crate::{Cause, Location, Result};

pub(crate) static MIGRATIONS: Migrator = sqlx::migrate!();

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
