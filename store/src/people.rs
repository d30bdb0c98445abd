//! The family's people. A person is a player who has a face, whether or not they have played.

use judge::people::{Edit as PersonEdit, MAX_PEOPLE, Person};
use sqlx::AnyConnection;

use crate::quota::bytes;
use crate::{Book, Edit, Result, Store, name};

/// A person, with where they are stored.
struct StoredPerson {
    person: Person,
    /// The folded name that they go by.
    player: String,
    /// The folded name of the row that has their face.
    row: String,
    number: i64,
}

impl Store {
    /// Gives people to each book from before there were any.
    pub(crate) async fn make_people_of_players(&self) -> Result<()> {
        let lacking =
            sqlx::query_scalar::<_, String>("SELECT id FROM books WHERE lacks_people = 1");
        for id in lacking.fetch_all(&self.pool).await? {
            let mut edit = Edit::begin(&self.book(&id)).await?;
            match edit.make_people_of_players().await {
                Ok(()) => edit.commit().await?,
                // Checking the database reports it.
                Err(error) if error.is_damage() => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

impl Book {
    /// Everyone, in the order in which they were made.
    pub async fn people(&self) -> Result<Vec<Person>> {
        let stored = read_people(&mut *self.pool.acquire().await?, &self.id).await?;
        Ok(stored.into_iter().map(|stored| stored.person).collect())
    }
}

/// People who were merged have the face of the one whose name they go by, and the notes of all.
async fn read_people(connection: &mut AnyConnection, book: &str) -> Result<Vec<StoredPerson>> {
    let rows = sqlx::query_as(
        "SELECT people.name, names.player, number, person FROM people
         JOIN names ON names.book = people.book AND names.name = people.name
         WHERE people.book = $1
         ORDER BY CASE WHEN people.name = names.player THEN 0 ELSE 1 END, number",
    );
    let rows: Vec<(String, String, i64, String)> =
        rows.bind(book).fetch_all(&mut *connection).await?;
    let mut people: Vec<StoredPerson> = Vec::new();
    for (row, player, number, json) in rows {
        // A damaged row loses a face, and must not hide everyone else.
        let person: Person = serde_json::from_str(&json).unwrap_or_default();
        match people.iter_mut().find(|known| known.player == player) {
            Some(known) => known.person.add_notes_of(&person),
            None => people.push(StoredPerson {
                person,
                player,
                row,
                number,
            }),
        }
    }
    let names = sqlx::query_as(
        "SELECT name, player, spelling FROM names WHERE book = $1 AND player IN (
             SELECT names.player FROM people
             JOIN names ON names.book = people.book AND names.name = people.name
             WHERE people.book = $1
         ) ORDER BY name",
    );
    let names: Vec<(String, String, String)> = names.bind(book).fetch_all(connection).await?;
    for (name, player, spelling) in names {
        match people.iter_mut().find(|known| known.player == player) {
            Some(known) if name == player => known.person.name = spelling,
            Some(known) => known.person.other_names.push(spelling),
            None => {}
        }
    }
    people.sort_by_key(|stored| stored.number);
    Ok(people)
}

impl Edit {
    async fn people(&mut self) -> Result<Vec<StoredPerson>> {
        let book = self.book.clone();
        read_people(self.connection(), &book).await
    }

    /// Whoever goes by this folded name or once did, and how many people there are.
    async fn person(&mut self, name: &str) -> Result<(Option<StoredPerson>, usize)> {
        let (player, people) = (self.player(name).await?, self.people().await?);
        let count = people.len();
        let is_theirs = |stored: &StoredPerson| Some(&stored.player) == player.as_ref();
        Ok((people.into_iter().find(is_theirs), count))
    }

    /// False if the book has no room for the person, or for their notes.
    pub(crate) async fn change_person(&mut self, edit: &PersonEdit) -> Result<bool> {
        let (name, spelling) = name::fold_and_tidy(&edit.before.name)?;
        let (stored, count) = self.person(&name).await?;
        let current = stored.as_ref().map(|stored| stored.person.clone());
        let Some(person) = edit.applied_to(current) else {
            if let Some(stored) = stored {
                self.remove_person(&stored.player).await?;
            }
            return Ok(true);
        };
        if !person.is_valid() || (stored.is_none() && count >= MAX_PEOPLE) {
            return Ok(false);
        }
        self.add_name(&name, &spelling).await?;
        self.write_person(&name, stored, &person).await?;
        if let Some(after) = edit.after.as_ref()
            && after.name != edit.before.name
        {
            // If another device has given that name to someone, both meant the same person.
            self.rename_or_merge(&name, &after.name).await?;
        }
        Ok(true)
    }

    /// Adds someone from another book. One who is here already keeps what they have. An import may
    /// bring a book to twice its limit, so that joining two books loses nobody.
    pub(crate) async fn add_person(&mut self, theirs: &Person) -> Result<()> {
        let (name, spelling) = name::fold_and_tidy(&theirs.name)?;
        let (stored, count) = self.person(&name).await?;
        if stored.is_none() && count >= 2 * MAX_PEOPLE {
            return Err(crate::StoreError::TooManyPeople);
        }
        let mut person = stored.as_ref().map_or(theirs, |ours| &ours.person).clone();
        person.add_notes_of(theirs);
        person.face.photo = person.face.photo.or(theirs.face.photo.clone());
        self.add_name(&name, &spelling).await?;
        self.write_person(&name, stored, &person).await
    }

    /// Gives a face to each player who has none, those who have played most first.
    pub(crate) async fn make_people_of_players(&mut self) -> Result<()> {
        self.settle().await?;
        let players = sqlx::query_scalar(
            "SELECT player FROM tallies
             JOIN names ON names.book = tallies.book AND names.name = tallies.name
             WHERE tallies.book = $1
             GROUP BY player ORDER BY SUM(games) DESC, player LIMIT $2",
        );
        let players = players.bind(self.book.clone());
        let players = players.bind(i64::try_from(MAX_PEOPLE).unwrap_or(0));
        let players: Vec<String> = players.fetch_all(self.connection()).await?;
        let stored = self.people().await?.into_iter();
        let (known, mut people): (Vec<_>, Vec<_>) =
            stored.map(|stored| (stored.player, stored.person)).unzip();
        let new = players.into_iter().filter(|player| !known.contains(player));
        for player in new.take(MAX_PEOPLE.saturating_sub(known.len())) {
            let person = Person::among(&people, String::new());
            self.write_person(&player, None, &person).await?;
            people.push(person);
        }
        let done = "UPDATE books SET lacks_people = 0 WHERE id = $1";
        self.execute(done).await.map(drop)
    }

    /// Stores a face and notes under the name that the person goes by.
    async fn write_person(
        &mut self,
        name: &str,
        replaced: Option<StoredPerson>,
        person: &Person,
    ) -> Result<()> {
        let player = self.player(name).await?.unwrap_or_else(|| name.to_owned());
        if let Some(replaced) = &replaced {
            self.delete_people("name = $2", &replaced.row).await?;
        }
        let json = serde_json::to_string(&Person {
            name: String::new(),
            other_names: Vec::new(),
            ..person.clone()
        })?;
        sqlx::query(
            "INSERT INTO people (book, name, number, person)
             SELECT $1, $2, CASE WHEN $3 > 0 THEN $3 ELSE COALESCE(MAX(number), 0) + 1 END, $4
             FROM people WHERE book = $1",
        )
        .bind(self.book.clone())
        .bind(player)
        .bind(replaced.map_or(0, |replaced| replaced.number))
        .bind(&json)
        .execute(self.connection())
        .await?;
        self.growth += bytes(&json);
        Ok(())
    }

    /// Their finished games stay, under their name.
    async fn remove_person(&mut self, player: &str) -> Result<()> {
        self.end_saves_of(player).await?;
        let theirs = "name IN (SELECT name FROM names WHERE book = $1 AND player = $2)";
        self.delete_people(theirs, player).await?;
        self.may_have_unused_names = true;
        self.forget_players_without_games().await
    }

    async fn delete_people(&mut self, condition: &'static str, name: &str) -> Result<()> {
        let query = sqlx::query_scalar(sqlx::AssertSqlSafe(format!(
            "DELETE FROM people WHERE book = $1 AND {condition}
             RETURNING CAST(OCTET_LENGTH(person) AS BIGINT)"
        )));
        let query = query.bind(self.book.clone()).bind(name);
        let sizes: Vec<i64> = query.fetch_all(self.connection()).await?;
        self.growth -= sizes.iter().sum::<i64>();
        Ok(())
    }
}
