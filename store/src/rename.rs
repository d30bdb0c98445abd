//! Who each name stands for. Records keep names as they were typed, so all of this can be undone.

use std::collections::BTreeMap;

use judge::record::MAX_NAME_CHARS;

use crate::{Book, Edit, Naming, Result, StoreError, name};

impl Book {
    /// Later games under the old name still count for this player.
    pub async fn rename(&self, player: &str, typed: &str) -> Result<()> {
        let (new, spelling) = fold_and_tidy(typed)?;
        if spelling.chars().count() > MAX_NAME_CHARS {
            return Err(StoreError::BadName);
        }
        let mut edit = Edit::begin(self).await?;
        let old = edit.known_player(player).await?;
        if edit.player(&new).await?.is_some_and(|other| other != old) {
            return Err(StoreError::NameTaken);
        }
        edit.add_name(&new, &spelling, &old).await?;
        sqlx::query("UPDATE names SET spelling = $3 WHERE book = $1 AND name = $2")
            .bind(&self.id)
            .bind(&new)
            .bind(spelling)
            .execute(edit.connection())
            .await?;
        edit.reassign(&old, &new).await?;
        edit.commit().await.map(drop)
    }

    /// Makes all of `player`'s games `into`'s.
    pub async fn merge(&self, player: &str, into: &str) -> Result<()> {
        let mut edit = Edit::begin(self).await?;
        let player = edit.known_player(player).await?;
        let into = edit.known_player(into).await?;
        edit.reassign(&player, &into).await?;
        edit.commit().await.map(drop)
    }

    /// Makes one of a player's other names a player of its own again.
    pub async fn separate(&self, other_name: &str) -> Result<()> {
        let mut edit = Edit::begin(self).await?;
        edit.known_player(other_name).await?;
        sqlx::query("UPDATE names SET player = name WHERE book = $1 AND name = $2")
            .bind(&self.id)
            .bind(name::fold(other_name).unwrap_or_default())
            .execute(edit.connection())
            .await?;
        edit.may_have_strays = true;
        edit.commit().await.map(drop)
    }
}

fn fold_and_tidy(typed: &str) -> Result<(String, String)> {
    let folded = name::fold(typed).ok_or(StoreError::BadName)?;
    Ok((folded, name::tidy(typed)))
}

impl Edit {
    /// Takes on another book's names. Names that this book has already stay as they are, so that
    /// importing an old export undoes no later decision.
    pub(crate) async fn introduce(&mut self, names: Vec<Naming>) -> Result<()> {
        let mut players = BTreeMap::<String, Vec<(String, String)>>::new();
        for naming in names {
            let main = fold_and_tidy(&naming.player)?;
            let names = players.entry(main.0.clone()).or_insert(vec![main]);
            names.push(fold_and_tidy(&naming.name)?);
        }
        for (main, names) in players {
            // Any of their names that is known here says who they are.
            let mut known = None;
            for (name, _) in &names {
                known = known.or(self.player(name).await?);
            }
            let player = known.unwrap_or(main);
            for (name, spelling) in names {
                self.add_name(&name, &spelling, &player).await?;
            }
            self.may_have_strays = true;
        }
        Ok(())
    }

    /// Does nothing if the name is known.
    pub(crate) async fn add_name(
        &mut self,
        name: &str,
        spelling: &str,
        player: &str,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO names (book, name, spelling, player) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO NOTHING",
        )
        .bind(self.book.clone())
        .bind(name)
        .bind(spelling)
        .bind(player)
        .execute(self.connection())
        .await?;
        Ok(())
    }

    async fn player(&mut self, name: &str) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT player FROM names WHERE book = $1 AND name = $2");
        let query = query.bind(self.book.clone()).bind(name);
        Ok(query.fetch_optional(self.connection()).await?)
    }

    async fn known_player(&mut self, typed: &str) -> Result<String> {
        let player = self.player(&name::fold(typed).unwrap_or_default()).await?;
        player.ok_or(StoreError::NoSuchPlayer)
    }

    async fn reassign(&mut self, player: &str, to: &str) -> Result<()> {
        sqlx::query("UPDATE names SET player = $3 WHERE book = $1 AND player = $2")
            .bind(self.book.clone())
            .bind(player)
            .bind(to)
            .execute(self.connection())
            .await?;
        self.may_have_strays = true;
        Ok(())
    }

    /// Forgets players who have no games, and other names that no game was played under.
    pub(crate) async fn forget_strays(&mut self) -> Result<()> {
        sqlx::query(
            "DELETE FROM names
             WHERE book = $1
               AND NOT EXISTS (SELECT 1 FROM tallies WHERE book = $1 AND name = names.name)
               AND NOT EXISTS (
                   SELECT 1 FROM names AS other
                   JOIN tallies ON tallies.book = other.book AND tallies.name = other.name
                   WHERE other.book = $1 AND other.player = names.name
               )",
        )
        .bind(self.book.clone())
        .execute(self.connection())
        .await?;
        Ok(())
    }
}
