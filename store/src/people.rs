//! The family's people. A person is a player who has a face, whether or not they have played.

use std::collections::{HashMap, HashSet};
use std::iter::successors;

use judge::people::{Edit as PersonEdit, MAX_NOTES, MAX_PEOPLE, Person};
use sqlx::AnyConnection;

use crate::quota::bytes;
use crate::{Book, Edit, Result, Store, StoreError, name};

/// A device makes no more than [`MAX_PEOPLE`]. Twice as many lets two devices or two books meet.
const MOST_ROWS: usize = 2 * MAX_PEOPLE;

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
            match edit.make_people_of_players(&HashSet::new()).await {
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
        let stored = read_people(&mut *self.pool.acquire().await?, &self.id, "").await?;
        Ok(stored.into_iter().map(|stored| stored.person).collect())
    }
}

/// Everyone or, with a `player`, only them. People who were merged have the face of whoever the
/// others were merged into, and the notes of all.
async fn read_people(
    connection: &mut AnyConnection,
    book: &str,
    player: &str,
) -> Result<Vec<StoredPerson>> {
    let rows = sqlx::query_as(
        "SELECT names.name, player, merged_into, spelling, COALESCE(number, 0), COALESCE(person, '')
         FROM names
         LEFT JOIN people ON people.book = names.book AND people.name = names.name
         WHERE names.book = $1 AND player IN (
             SELECT own.player FROM people
             JOIN names AS own ON own.book = people.book AND own.name = people.name
             WHERE people.book = $1 AND ($2 = '' OR own.player = $2)
         ) ORDER BY names.name",
    );
    let mut rows: Vec<(String, String, String, String, i64, String)> =
        rows.bind(book).bind(player).fetch_all(connection).await?;
    let merges: HashMap<_, _> = rows
        .iter()
        .map(|row| (row.0.clone(), row.2.clone()))
        .collect();
    let steps_to_root = |name: &String| {
        let way = successors(Some(name), |name| {
            merges.get(*name).filter(|next| next != name)
        });
        // Only a damaged book has a circle.
        way.take(merges.len()).count()
    };
    rows.sort_by_cached_key(|(name, .., number, _)| match number {
        0 => (usize::MAX, 0),
        _ => (steps_to_root(name), *number),
    });
    let mut people: Vec<StoredPerson> = Vec::new();
    for (row, player, _, spelling, number, json) in rows {
        // A damaged row loses a face, and must not hide everyone else.
        let own: Person = serde_json::from_str(&json).unwrap_or_default();
        let place = people.iter().position(|known| known.player == player);
        let (is_root, place) = (row == player, place.unwrap_or(people.len()));
        match people.get_mut(place) {
            Some(known) => add_notes(&mut known.person, &own),
            None => people.push(StoredPerson {
                person: own,
                player,
                row,
                number,
            }),
        }
        let person = &mut people[place].person;
        if is_root {
            person.name = spelling;
        } else {
            person.other_names.push(spelling);
        }
    }
    people.sort_by_key(|stored| stored.number);
    Ok(people)
}

/// Gives a person those of another's notes that they have none of their own for.
fn add_notes(person: &mut Person, other: &Person) {
    if other.notes.is_empty() {
        return;
    }
    let own: HashSet<String> = person.notes.iter().map(|(key, _)| key.clone()).collect();
    let lacking = other.notes.iter().filter(|(key, _)| !own.contains(key));
    person.notes.extend(lacking.cloned());
    person.notes.truncate(MAX_NOTES);
}

impl Edit {
    /// Whoever goes by this folded name, or once did.
    async fn person(&mut self, name: &str) -> Result<Option<StoredPerson>> {
        let (book, Some(player)) = (self.book.clone(), self.player(name).await?) else {
            return Ok(None);
        };
        Ok(read_people(self.connection(), &book, &player).await?.pop())
    }

    async fn has_room_for_person(&mut self) -> Result<bool> {
        let count = sqlx::query_scalar("SELECT COUNT(*) FROM people WHERE book = $1");
        let count: i64 = count
            .bind(self.book.clone())
            .fetch_one(self.connection())
            .await?;
        Ok(usize::try_from(count).is_ok_and(|count| count < MOST_ROWS))
    }

    /// An edit that the book has no room for is passed over, since it would hold up all that follow.
    pub(crate) async fn change_person(&mut self, edit: &PersonEdit) -> Result<()> {
        let (name, spelling) = name::fold_and_tidy(&edit.before.name)?;
        if ![&edit.before]
            .into_iter()
            .chain(&edit.after)
            .all(Person::is_valid)
        {
            return Err(StoreError::BadSync);
        }
        let stored = self.person(&name).await?;
        let current = stored.as_ref().map(|stored| stored.person.clone());
        let Some(mut person) = edit.applied_to(current) else {
            if let Some(stored) = stored {
                self.remove_person(&stored.player).await?;
            }
            return Ok(());
        };
        if stored.is_none() && !self.has_room_for_person().await? {
            return Ok(());
        }
        person.notes.truncate(MAX_NOTES);
        self.add_name(&name, &spelling).await?;
        self.write_person(&name, stored, &person).await?;
        if let Some(after) = edit.after.as_ref()
            && after.name != edit.before.name
        {
            // If another device has given that name to someone, both meant the same person.
            self.rename_or_merge(&name, &after.name).await?;
        }
        Ok(())
    }

    /// Adds someone from another book. One who is here already keeps what they have.
    pub(crate) async fn add_person(&mut self, theirs: &Person) -> Result<()> {
        let (name, spelling) = name::fold_and_tidy(&theirs.name)?;
        let stored = self.person(&name).await?;
        if stored.is_none() && !self.has_room_for_person().await? {
            return Err(StoreError::TooManyPeople);
        }
        let mut person = stored.as_ref().map_or(theirs, |ours| &ours.person).clone();
        add_notes(&mut person, theirs);
        person.face.photo = person.face.photo.or(theirs.face.photo.clone());
        self.add_name(&name, &spelling).await?;
        self.write_person(&name, stored, &person).await
    }

    /// The folded name that each player goes by.
    pub(crate) async fn all_players(&mut self) -> Result<HashSet<String>> {
        let query = sqlx::query_scalar("SELECT name FROM names WHERE book = $1 AND name = player");
        let query = query.bind(self.book.clone());
        Ok(query
            .fetch_all(self.connection())
            .await?
            .into_iter()
            .collect())
    }

    /// Gives a face to each player who has none, those who have played most first.
    pub(crate) async fn make_people_of_players(&mut self, except: &HashSet<String>) -> Result<()> {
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
        let book = self.book.clone();
        let stored = read_people(self.connection(), &book, "").await?.into_iter();
        let (known, mut people): (Vec<_>, Vec<_>) =
            stored.map(|stored| (stored.player, stored.person)).unzip();
        let new = players
            .into_iter()
            .filter(|player| !known.contains(player) && !except.contains(player));
        for player in new.take(MAX_PEOPLE.saturating_sub(known.len())) {
            let person = Person::among(&people, String::new());
            self.write_person(&player, None, &person).await?;
            people.push(person);
        }
        let done = "UPDATE books SET lacks_people = 0 WHERE id = $1";
        self.execute(done).await.map(drop)
    }

    /// Stores a face and notes in the row that they came from, or else under the player's own name.
    async fn write_person(
        &mut self,
        name: &str,
        replaced: Option<StoredPerson>,
        person: &Person,
    ) -> Result<()> {
        let player = self.player(name).await?.unwrap_or_else(|| name.to_owned());
        let row = replaced
            .as_ref()
            .map_or(player, |replaced| replaced.row.clone());
        self.delete_people("name = $2", &row).await?;
        let birth = sqlx::query("UPDATE books SET born_at = $2 WHERE id = $1 AND born_at = 0");
        let birth = birth.bind(self.book.clone()).bind(crate::now());
        birth.execute(self.connection()).await?;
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
        .bind(row)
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
