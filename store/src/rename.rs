//! Who each name stands for. Records keep names as they were typed, so all of this can be undone.
//!
//! A player's names form a tree. Each points at the name that it was renamed to or merged into,
//! and the one at the root is what the player goes by.

use std::collections::HashMap;

use judge::record::MAX_NAME_CHARS;

use crate::quota::BYTES_PER_ROW;
use crate::{Book, Edit, Result, StoreError, name};

impl Book {
    /// Later games under the old name still count for this player.
    pub async fn rename(&self, player: &str, typed: &str) -> Result<()> {
        let (new, spelling) = name::fold_and_tidy(typed)?;
        if spelling.chars().count() > MAX_NAME_CHARS {
            return Err(StoreError::BadName);
        }
        let mut edit = Edit::begin(self).await?;
        let old = edit.known_player(player).await?;
        if edit.player(&new).await?.is_some_and(|other| other != old) {
            return Err(StoreError::NameTaken);
        }
        edit.rename_or_merge(player, typed).await?;
        edit.commit().await
    }

    /// Makes all of `player`'s games `into`'s.
    pub async fn merge(&self, player: &str, into: &str) -> Result<()> {
        let mut edit = Edit::begin(self).await?;
        let player = edit.known_player(player).await?;
        let into = edit.known_player(into).await?;
        edit.merge(&player, &into).await?;
        edit.commit().await
    }

    /// Undoes the merge or renaming that made this one of a player's other names. The names that
    /// had been merged into it go with it.
    pub async fn separate(&self, other_name: &str) -> Result<()> {
        let name = name::fold(other_name).unwrap_or_default();
        let mut edit = Edit::begin(self).await?;
        let player = edit.known_player(other_name).await?;
        if player == name {
            return Ok(());
        }
        sqlx::query(
            "UPDATE names SET merged_into = name, is_separated = 1 WHERE book = $1 AND name = $2",
        )
        .bind(&self.id)
        .bind(&name)
        .execute(edit.connection())
        .await?;
        for follower in edit.names_under(&name, &player).await? {
            sqlx::query("UPDATE names SET player = $3 WHERE book = $1 AND name = $2")
                .bind(&self.id)
                .bind(follower)
                .bind(&name)
                .execute(edit.connection())
                .await?;
        }
        edit.may_have_unused_names = true;
        edit.commit().await
    }
}

impl Edit {
    /// Makes a player of a name. Does nothing if the name is known.
    pub(crate) async fn add_name(&mut self, name: &str, spelling: &str) -> Result<()> {
        let added = sqlx::query(
            "INSERT INTO names (book, name, spelling, player, merged_into)
             VALUES ($1, $2, $3, $2, $2)
             ON CONFLICT DO NOTHING",
        )
        .bind(self.book.clone())
        .bind(name)
        .bind(spelling)
        .execute(self.connection())
        .await?;
        self.growth += added.rows_affected().cast_signed() * BYTES_PER_ROW;
        Ok(())
    }

    /// Gives a player a new name or, if that is another player's, merges them into that player.
    pub(crate) async fn rename_or_merge(&mut self, player: &str, typed: &str) -> Result<()> {
        let (new, spelling) = name::fold_and_tidy(typed)?;
        let old = self.known_player(player).await?;
        if let Some(other) = self.player(&new).await?.filter(|other| *other != old) {
            return self.merge(&old, &other).await;
        }
        self.add_name(&new, &spelling).await?;
        sqlx::query(
            "UPDATE names SET spelling = $3, merged_into = name WHERE book = $1 AND name = $2",
        )
        .bind(self.book.clone())
        .bind(&new)
        .bind(spelling)
        .execute(self.connection())
        .await?;
        self.merge(&old, &new).await
    }

    pub(crate) async fn player(&mut self, name: &str) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT player FROM names WHERE book = $1 AND name = $2");
        let query = query.bind(self.book.clone()).bind(name);
        Ok(query.fetch_optional(self.connection()).await?)
    }

    async fn known_player(&mut self, typed: &str) -> Result<String> {
        let player = self.player(&name::fold(typed).unwrap_or_default()).await?;
        player.ok_or(StoreError::NoSuchPlayer)
    }

    async fn merge(&mut self, player: &str, into: &str) -> Result<()> {
        if player == into {
            return Ok(());
        }
        for sql in [
            "UPDATE names SET merged_into = $3, is_separated = 0 WHERE book = $1 AND name = $2",
            "UPDATE names SET player = $3 WHERE book = $1 AND player = $2",
        ] {
            let query = sqlx::query(sql).bind(self.book.clone());
            let query = query.bind(player).bind(into);
            query.execute(self.connection()).await?;
        }
        Ok(())
    }

    /// `name`, and those of `player`'s names that lead to it.
    async fn names_under(&mut self, name: &str, player: &str) -> Result<Vec<String>> {
        let query = sqlx::query_as(
            "SELECT name, merged_into FROM names
             WHERE book = $1 AND player = $2 AND name <> merged_into",
        );
        let query = query.bind(self.book.clone()).bind(player);
        let mut merged_into = HashMap::<String, Vec<String>>::new();
        for (name, into) in query.fetch_all(self.connection()).await? {
            merged_into.entry(into).or_default().push(name);
        }
        let (mut found, mut unvisited) = (Vec::new(), vec![name.to_owned()]);
        while let Some(name) = unvisited.pop() {
            unvisited.extend(merged_into.remove(&name).unwrap_or_default());
            found.push(name);
        }
        Ok(found)
    }

    /// Forgets names that have no games and no face, and were never renamed, merged or separated.
    pub(crate) async fn forget_unused_names(&mut self) -> Result<()> {
        self.forget_names(
            "DELETE FROM names
             WHERE book = $1 AND player = name AND is_separated = 0
               AND NOT EXISTS (SELECT 1 FROM tallies WHERE book = $1 AND name = names.name)
               AND NOT EXISTS (SELECT 1 FROM people WHERE book = $1 AND name = names.name)
               AND NOT EXISTS (
                   SELECT 1 FROM names AS other
                   WHERE other.book = $1 AND other.player = names.name AND other.name <> names.name
               )",
        )
        .await
    }

    /// Forgets all the names of players who have no games, face or stickers, once no game can be
    /// brought back.
    pub(crate) async fn forget_players_without_games(&mut self) -> Result<()> {
        self.forget_names(
            "DELETE FROM names
             WHERE book = $1
               AND NOT EXISTS (SELECT 1 FROM deleted_records WHERE book = $1)
               AND player NOT IN (
                   SELECT other.player FROM names AS other
                   JOIN tallies ON tallies.book = other.book AND tallies.name = other.name
                   WHERE other.book = $1
               )
               AND player NOT IN (
                   SELECT other.player FROM names AS other
                   JOIN people ON people.book = other.book AND people.name = other.name
                   WHERE other.book = $1
               )
               AND player NOT IN (
                   SELECT other.player FROM names AS other
                   JOIN stickers ON stickers.book = other.book AND stickers.name = other.name
                   WHERE other.book = $1
               )",
        )
        .await
    }

    async fn forget_names(&mut self, sql: &'static str) -> Result<()> {
        let forgotten = self.execute(sql).await?;
        self.growth -= forgotten.cast_signed() * BYTES_PER_ROW;
        Ok(())
    }
}
