//! What a server notes in its database for the commands. To the store it is only text.

use crate::{Result, Store};

impl Store {
    pub async fn setting(&self, name: &str) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT value FROM settings WHERE name = $1");
        Ok(query.bind(name).fetch_optional(&self.pool).await?)
    }

    pub async fn set(&self, name: &str, value: &str) -> Result<()> {
        let _turn = crate::take_turn(self.writers.as_ref()).await;
        let query = sqlx::query(
            "INSERT INTO settings (name, value) VALUES ($1, $2)
             ON CONFLICT (name) DO UPDATE SET value = $2",
        );
        query.bind(name).bind(value).execute(&self.pool).await?;
        Ok(())
    }
}
