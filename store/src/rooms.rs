//! Open rooms, kept so that they outlive the process. To the store, a room is only text.

use sqlx::AssertSqlSafe;

use crate::{Result, Store};

/// A round trip costs more than a row. Each size up to this is a statement to keep prepared.
const LOGS_PER_INSERT: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRoom {
    pub code: String,
    /// When its state was last saved.
    pub saved_at: i64,
    pub state: String,
    /// Every batch of lines, in order.
    pub log: String,
    /// The number that its next batch should have.
    pub next_batch: i64,
}

/// What has happened to one room since it was last saved. Saving it twice does no harm.
#[derive(Clone, Debug, Default)]
pub struct RoomUpdate {
    pub state: Option<String>,
    /// Comes before the new lines.
    pub clears_log: bool,
    pub batch: i64,
    /// New lines for the log, each ending with a line break.
    pub lines: String,
    pub is_closed: bool,
}

impl Store {
    /// Saves all of them, by their codes, or none.
    pub async fn save_rooms(&self, now: i64, updates: &[(String, &RoomUpdate)]) -> Result<()> {
        let _turn = crate::take_turn(self.writers.as_ref()).await;
        let mut transaction = self.pool.begin().await?;
        for (code, update) in updates {
            if update.clears_log || update.is_closed {
                let clear = sqlx::query("DELETE FROM room_logs WHERE code = $1").bind(code);
                clear.execute(&mut *transaction).await?;
            }
            if update.is_closed {
                let close = sqlx::query("DELETE FROM rooms WHERE code = $1").bind(code);
                close.execute(&mut *transaction).await?;
                continue;
            }
            if let Some(state) = &update.state {
                sqlx::query(
                    "INSERT INTO rooms (code, saved_at, state) VALUES ($1, $2, $3)
                     ON CONFLICT (code) DO UPDATE SET saved_at = $2, state = $3",
                )
                .bind(code)
                .bind(now)
                .bind(state)
                .execute(&mut *transaction)
                .await?;
            }
        }
        let has_lines =
            |(_, update): &&(String, &RoomUpdate)| !update.is_closed && !update.lines.is_empty();
        let logs: Vec<_> = updates.iter().filter(has_lines).collect();
        for logs in logs.chunks(LOGS_PER_INSERT) {
            let mut insert = sqlx::query(log_insert(logs.len()));
            for (code, update) in logs {
                insert = insert.bind(code).bind(update.batch).bind(&update.lines);
            }
            insert.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Every room whose state was saved at `since` or later. The others are deleted.
    pub async fn reopen_rooms(&self, since: i64) -> Result<Vec<SavedRoom>> {
        let old = sqlx::query("DELETE FROM rooms WHERE saved_at < $1").bind(since);
        old.execute(&self.pool).await?;
        let their_logs = "DELETE FROM room_logs WHERE code NOT IN (SELECT code FROM rooms)";
        sqlx::query(their_logs).execute(&self.pool).await?;

        let states = sqlx::query_as("SELECT code, saved_at, state FROM rooms ORDER BY code");
        let states: Vec<(String, i64, String)> = states.fetch_all(&self.pool).await?;
        let mut rooms = Vec::new();
        for (code, saved_at, state) in states {
            let sql = "SELECT number, lines FROM room_logs WHERE code = $1 ORDER BY number";
            let batches = sqlx::query_as(sql).bind(&code);
            let batches: Vec<(i64, String)> = batches.fetch_all(&self.pool).await?;
            rooms.push(SavedRoom {
                code,
                saved_at,
                state,
                next_batch: batches.last().map_or(0, |(number, _)| number + 1),
                log: batches.into_iter().map(|(_, lines)| lines).collect(),
            });
        }
        Ok(rooms)
    }
}

fn log_insert(rows: usize) -> AssertSqlSafe<String> {
    let row = |row| format!("(${}, ${}, ${})", 3 * row + 1, 3 * row + 2, 3 * row + 3);
    let rows = (0..rows).map(row).collect::<Vec<_>>().join(", ");
    AssertSqlSafe(format!(
        "INSERT INTO room_logs (code, number, lines) VALUES {rows}
         ON CONFLICT (code, number) DO UPDATE SET lines = excluded.lines"
    ))
}
