//! What a server does for its database at the start, and then from day to day.

use std::path::PathBuf;

use sqlx::AnyConnection;

use crate::backup::{check_games, copy_sqlite};
use crate::copies::{Kind, Label, date_of, remove_if_damaged};
use crate::pool::{connect, finish};
use crate::{Copies, Location, Loss, Result, Store, Writers};

/// What was found wrong with a database.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage {
    /// What was lost: nothing, if the damage is only to what can be rebuilt.
    pub losses: Vec<Loss>,
    /// A copy of everything that could be read.
    pub rescued: PathBuf,
}

impl Copies {
    /// Rescues a database that is too damaged to be opened. `None` if it turns out to be whole.
    pub async fn rescue(&self) -> Result<Option<Damage>> {
        self.add_checked(None, crate::now()).await
    }

    /// The day's copy or, if there is damage, a rescued one.
    async fn add_checked(&self, writers: Option<&Writers>, now: i64) -> Result<Option<Damage>> {
        let draft = self.draft()?;
        let lost_with_pages = {
            let _turn = crate::take_turn(writers).await;
            copy_sqlite(&self.location(), &draft.file()).await?
        };
        let losses = check_games(&draft.file(), lost_with_pages).await?;
        let kind = losses.as_ref().map_or(Kind::Daily, |_| Kind::Rescued);
        let date = date_of(now);
        let rescued = self.add(&draft, Label { date, kind })?;
        Ok(losses.map(|losses| Damage { losses, rescued }))
    }
}

impl Store {
    /// Whether the day's copy has yet to be made. An empty database is not worth one.
    pub async fn is_copy_due(&self, now: i64) -> Result<bool> {
        let (date, kind) = (date_of(now), Kind::Daily);
        let copies = Copies::of(&self.location);
        if copies.is_none_or(|copies| copies.has(Label { date, kind })) {
            return Ok(false);
        }
        let anything = sqlx::query(
            "SELECT 1 FROM records UNION ALL SELECT 1 FROM decks UNION ALL SELECT 1 FROM people LIMIT 1",
        );
        Ok(anything.fetch_optional(&self.pool).await?.is_some())
    }

    /// Checks a SQLite database, makes the day's copy, and removes what has been kept long enough.
    /// While there is damage, nothing is removed.
    pub async fn look_after(&self, now: i64) -> Result<Option<Damage>> {
        let Some(copies) = Copies::of(&self.location) else {
            return self.purge_deleted(now).await.map(|()| None);
        };
        let _copying = self.copying.lock().await;
        copies.remove_drafts()?;
        // Making a copy checks everything, so the database is checked apart only if none is due.
        if self.is_copy_due(now).await.unwrap_or(true)
            || !self.has_sound_pages().await?
            || !self.find_losses().await?.is_empty()
        {
            let damage = copies.add_checked(self.writers.as_ref(), now).await?;
            if damage.is_some() {
                return Ok(damage);
            }
        }
        self.mend_summaries().await?;
        self.purge_deleted(now).await?;
        for file in copies.aged_files(date_of(now))? {
            let location = Location::Sqlite(file.clone());
            let dropped = async {
                let mut copy = connect(&location).await?;
                let outcome = self.drop_deleted_photos(&mut copy, &location).await;
                finish(copy, outcome).await
            };
            remove_if_damaged(&file, dropped.await)?;
        }
        Ok(None)
    }

    /// So that a deleted photo leaves even the oldest copies.
    async fn drop_deleted_photos(&self, copy: &mut AnyConnection, at: &Location) -> Result<()> {
        const FIRST_WITH_DECKS: i64 = 3;
        const FIRST_WITH_PEOPLE: i64 = 6;
        let version = crate::schema::version(copy, at).await?;
        if version >= FIRST_WITH_DECKS {
            self.drop_deleted_decks(copy).await?;
        }
        if version >= FIRST_WITH_PEOPLE {
            self.drop_changed_faces(copy).await?;
        }
        Ok(())
    }

    /// Takes out of a copy each person's photo that the database no longer has.
    async fn drop_changed_faces(&self, copy: &mut AnyConnection) -> Result<()> {
        let photos = sqlx::query_as(
            "SELECT book, name, person ->> '$.face.photo' AS photo FROM people
             WHERE CASE WHEN json_valid(person) THEN photo END IS NOT NULL",
        );
        let photos: Vec<(String, String, String)> = photos.fetch_all(&mut *copy).await?;
        for (book, name, photo) in photos {
            let kept =
                sqlx::query("SELECT 1 FROM people WHERE book = $1 AND INSTR(person, $2) > 0");
            let kept = kept.bind(&book).bind(photo).fetch_optional(&self.pool);
            if kept.await?.is_none() {
                sqlx::query(
                    "UPDATE people SET person = json_remove(person, '$.face.photo')
                     WHERE book = $1 AND name = $2",
                )
                .bind(book)
                .bind(name)
                .execute(&mut *copy)
                .await?;
            }
        }
        Ok(())
    }

    async fn drop_deleted_decks(&self, copy: &mut AnyConnection) -> Result<()> {
        let decks = sqlx::query_as("SELECT book, id FROM decks").fetch_all(&mut *copy);
        let decks: Vec<(String, String)> = decks.await?;
        for (book, id) in decks {
            let deck = self.book(&book).deck(&id).await?;
            sqlx::query("DELETE FROM decks WHERE book = $1 AND id = $2 AND deck <> $3")
                .bind(book)
                .bind(id)
                .bind(deck.unwrap_or_default())
                .execute(&mut *copy)
                .await?;
        }
        Ok(())
    }
}
