//! Carrying renamings and merges from one book to another.

use std::collections::HashMap;

use futures::Stream;
use judge::record::MAX_NAME_CHARS;
use serde::{Deserialize, Serialize};

use crate::export::PAGE;
use crate::{Book, Edit, Result, name};

/// A name, and the player whom it stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Naming {
    pub name: String,
    pub player: String,
    /// The name that it was merged into, if that has since been merged into `player`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub through: Option<String>,
}

impl Naming {
    /// Composing can make a record's name up to three times as long.
    pub fn is_valid(&self) -> bool {
        let fits = |typed: &String| {
            typed.chars().count() <= 3 * MAX_NAME_CHARS && name::fold(typed).is_some()
        };
        fits(&self.name) && fits(&self.player) && self.through.iter().all(fits)
    }
}

impl Book {
    pub fn names(&self) -> impl Stream<Item = Result<Naming>> + use<> {
        self.paged(|book: Self, after: Option<String>| async move {
            let rows: Vec<(String, String, String, String)> = sqlx::query_as(
                "SELECT names.name, names.spelling, own.spelling, next.spelling FROM names
                 JOIN names AS own ON own.book = names.book AND own.name = names.player
                 JOIN names AS next ON next.book = names.book AND next.name = names.merged_into
                 WHERE names.book = $1 AND names.name > $2
                 ORDER BY names.name LIMIT $3",
            )
            .bind(&book.id)
            .bind(after.unwrap_or_default())
            .bind(PAGE)
            .fetch_all(&book.pool)
            .await?;
            let keyed = |(key, name, player, next): (_, _, String, String)| {
                let through = (next != player).then_some(next);
                (
                    key,
                    Naming {
                        name,
                        player,
                        through,
                    },
                )
            };
            Ok(rows.into_iter().map(keyed).collect())
        })
    }
}

/// One of a book's names, while an import's merges are worked out.
struct Known {
    merged_into: String,
    is_separated: bool,
    /// Leads toward the name that the player goes by.
    player: String,
    stored_player: String,
}

struct Names(HashMap<String, Known>);

impl Names {
    /// Shortens the way for next time, so that a long chain of merges is walked only once.
    fn player(&mut self, name: &str) -> String {
        let mut way = vec![name.to_owned()];
        while let Some(last) = way.last()
            && let Some(known) = self.0.get(last).filter(|known| known.player != *last)
            // Only a damaged book has a circle.
            && way.len() <= self.0.len()
        {
            way.push(known.player.clone());
        }
        let player = way.pop().unwrap_or_default();
        for name in way {
            if let Some(known) = self.0.get_mut(&name) {
                known.player.clone_from(&player);
            }
        }
        player
    }

    /// Merges one name into another. False if the book has decided otherwise.
    fn merge(&mut self, name: &str, into: &str) -> bool {
        let (player, their_player) = (self.player(name), self.player(into));
        if player == their_player {
            // If they go by `name` here, the book has the same merge the other way round.
            return player != name;
        }
        let is_undecided = |known: &&mut Known| player == name && !known.is_separated;
        let Some(known) = self.0.get_mut(name).filter(is_undecided) else {
            return false;
        };
        (known.merged_into, known.player) = (into.to_owned(), their_player);
        true
    }
}

impl Edit {
    /// Takes on another book's names and merges, and gives back the merges that conflict: those
    /// of a name that has been separated here, or merged into someone else.
    pub(crate) async fn introduce(&mut self, namings: Vec<Naming>) -> Result<Vec<Naming>> {
        if namings.is_empty() {
            return Ok(Vec::new());
        }
        let mut merges = Vec::new();
        for naming in namings {
            let (name, spelling) = name::fold_and_tidy(&naming.name)?;
            self.add_name(&name, &spelling).await?;
            let (into, spelling) =
                name::fold_and_tidy(naming.through.as_ref().unwrap_or(&naming.player))?;
            if into != name {
                self.add_name(&into, &spelling).await?;
                merges.push((name, into, naming));
            }
        }
        let (mut names, mut conflicts) = (self.read_names().await?, Vec::new());
        for (name, into, naming) in merges {
            if !names.merge(&name, &into) {
                conflicts.push(naming);
            }
        }
        self.write_names(names).await?;
        self.may_have_unused_names = true;
        Ok(conflicts)
    }

    async fn read_names(&mut self) -> Result<Names> {
        let sql = "SELECT name, merged_into, is_separated, player FROM names WHERE book = $1";
        let query = sqlx::query_as(sql).bind(self.book.clone());
        let rows: Vec<(String, String, i64, String)> = query.fetch_all(self.connection()).await?;
        let known = |(name, merged_into, is_separated, player): (_, _, i64, String)| {
            let known = Known {
                merged_into,
                is_separated: is_separated != 0,
                stored_player: player.clone(),
                player,
            };
            (name, known)
        };
        Ok(Names(rows.into_iter().map(known).collect()))
    }

    async fn write_names(&mut self, mut names: Names) -> Result<()> {
        for name in names.0.keys().cloned().collect::<Vec<_>>() {
            let player = names.player(&name);
            let known = &names.0[&name];
            if player != known.stored_player {
                sqlx::query(
                    "UPDATE names SET merged_into = $3, player = $4 WHERE book = $1 AND name = $2",
                )
                .bind(self.book.clone())
                .bind(&name)
                .bind(&known.merged_into)
                .bind(player)
                .execute(self.connection())
                .await?;
            }
        }
        Ok(())
    }
}
