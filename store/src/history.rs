//! A book's games, a page at a time. A page starts at a game, not at a number, so every page costs
//! the same and a new game shifts none.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use sqlx::AssertSqlSafe;

use crate::{Book, Player, Result, StoredGame};

/// A game's place in time. It is written as `STARTED_AT-ID`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bookmark {
    pub(crate) started_at: i64,
    pub(crate) id: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Newest,
    Before(Bookmark),
    After(Bookmark),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Filter<'a> {
    pub game: Option<&'a str>,
    pub player: Option<&'a Player>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// The page's games, newest first.
    pub entries: Vec<StoredGame>,
    /// The bookmark for [`Start::After`], if there are newer games.
    pub newer: Option<Bookmark>,
    /// The bookmark for [`Start::Before`], if there are older games.
    pub older: Option<Bookmark>,
}

impl Book {
    pub async fn history(&self, filter: Filter<'_>, start: &Start, size: u16) -> Result<History> {
        let names: Vec<Option<String>> = match filter.player {
            Some(player) => player.played_as.iter().cloned().map(Some).collect(),
            None => vec![None],
        };
        // Each name has an index of its own to walk. One game more shows whether a page follows.
        let mut found = BTreeMap::new();
        for name in names {
            found.extend(self.walk(filter.game, name, start, size + 1).await?);
        }
        let has_more = found.len() > size.into();
        let mut page: Vec<(Bookmark, String)> = found.into_iter().rev().collect();
        let (has_newer, has_older) = if let Start::After(_) = start {
            page.drain(..page.len().saturating_sub(size.into()));
            (has_more, true)
        } else {
            page.truncate(size.into());
            (*start != Start::Newest, has_more)
        };
        let (marks, summaries): (Vec<_>, Vec<_>) = page.into_iter().unzip();
        Ok(History {
            entries: self.entries(&summaries).await?,
            newer: marks.first().filter(|_| has_newer).cloned(),
            older: marks.last().filter(|_| has_older).cloned(),
        })
    }

    async fn walk(
        &self,
        game: Option<&str>,
        name: Option<String>,
        start: &Start,
        most: u16,
    ) -> Result<Vec<(Bookmark, String)>> {
        let (beyond, order, time, id) = match start {
            Start::Newest => ("<", "DESC", i64::MAX, ""),
            Start::Before(mark) => ("<", "DESC", mark.started_at, mark.id.as_str()),
            Start::After(mark) => (">", "ASC", mark.started_at, mark.id.as_str()),
        };
        // An unused filter is still named, since PostgreSQL wants every parameter in the query.
        let (table, of_name) = match name {
            Some(_) => ("appearances", "name = $2"),
            None => ("records", "$2 = ''"),
        };
        let of_kind = game.map_or("$3 = ''", |_| "game = $3");
        let sql = format!(
            "SELECT started_at, id, (SELECT summary FROM records WHERE book = $1 AND id = listed.id)
             FROM {table} AS listed
             WHERE book = $1 AND {of_name} AND {of_kind} AND (started_at, id) {beyond} ($4, $5)
             ORDER BY started_at {order}, id {order}
             LIMIT $6"
        );
        let rows = sqlx::query_as(AssertSqlSafe(sql))
            .bind(&self.id)
            .bind(name.unwrap_or_default())
            .bind(game.unwrap_or_default())
            .bind(time)
            .bind(id)
            .bind(i64::from(most))
            .fetch_all(&self.pool)
            .await?;
        let marked = |(started_at, id, summary)| (Bookmark { started_at, id }, summary);
        Ok(rows.into_iter().map(marked).collect())
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.started_at, self.id)
    }
}

impl FromStr for Bookmark {
    type Err = ();

    fn from_str(text: &str) -> std::result::Result<Self, ()> {
        let (started_at, id) = text.split_once('-').ok_or(())?;
        let is_hex = id.bytes().all(|digit| digit.is_ascii_hexdigit());
        Ok(Self {
            started_at: started_at.parse().ok().filter(|_| is_hex).ok_or(())?,
            id: id.to_owned(),
        })
    }
}
