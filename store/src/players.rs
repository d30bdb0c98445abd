//! The people in a book, and how they stand.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use sqlx::AssertSqlSafe;

use crate::{Book, Result, Tally, name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    /// The names that they were renamed or merged from.
    pub other_names: Vec<String>,
    /// The player's totals, by game.
    pub tallies: BTreeMap<String, Tally>,
    /// The player's names that have games, folded.
    pub(crate) played_as: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The player's place. Those with the same wins from the same number of games share one.
    pub place: i64,
    pub name: String,
    pub games: i64,
    pub wins: i64,
}

impl Book {
    /// Whoever goes by this name or once did, however it is spelled.
    pub async fn player(&self, typed: &str) -> Result<Option<Player>> {
        let rows: Vec<(String, String, String, String, String)> = sqlx::query_as(
            "SELECT names.name, names.player, spelling, COALESCE(game, ''), COALESCE(tally, '')
             FROM names
             LEFT JOIN tallies ON tallies.book = names.book AND tallies.name = names.name
             WHERE names.book = $1
               AND names.player = (SELECT player FROM names WHERE book = $1 AND name = $2)",
        )
        .bind(&self.id)
        .bind(name::fold(typed).unwrap_or_default())
        .fetch_all(&self.pool)
        .await?;

        let (mut own_name, mut other_names) = (None, BTreeSet::new());
        let mut tallies = BTreeMap::<String, Tally>::new();
        let mut played_as = BTreeSet::new();
        for (name, player, spelling, game, tally) in rows {
            if name == player {
                own_name = Some(spelling);
            } else {
                other_names.insert(spelling);
            }
            if !game.is_empty() {
                let mut tally: Tally = serde_json::from_str(&tally)?;
                if let Some(more) = tallies.get(&game) {
                    tally.add(more);
                }
                tallies.insert(game, tally);
                played_as.insert(name);
            }
        }
        Ok(own_name.map(|name| Player {
            name,
            other_names: other_names.into_iter().collect(),
            tallies,
            played_as,
        }))
    }

    /// The names of those who have played most, ranked or not.
    pub async fn player_names(&self, most: u32) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT own.spelling FROM tallies
             JOIN names ON names.book = tallies.book AND names.name = tallies.name
             JOIN names AS own ON own.book = names.book AND own.name = names.player
             WHERE tallies.book = $1
             GROUP BY own.name, own.spelling
             ORDER BY SUM(games) DESC, own.name
             LIMIT $2",
        );
        let query = query.bind(&self.id).bind(i64::from(most));
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// Most wins first, and then whoever needed fewer games: in one kind of game, or in all.
    pub async fn standings(
        &self,
        game: Option<&str>,
        skip: u32,
        take: u32,
    ) -> Result<Vec<Standing>> {
        let rows: Vec<(i64, String, i64, i64)> = sqlx::query_as(
            "SELECT RANK() OVER (ORDER BY totals.wins DESC, totals.games),
                    own.spelling, totals.games, totals.wins
             FROM (
                 SELECT player, CAST(SUM(games) AS BIGINT) AS games,
                        CAST(SUM(wins) AS BIGINT) AS wins
                 FROM tallies
                 JOIN names ON names.book = tallies.book AND names.name = tallies.name
                 WHERE tallies.book = $1 AND ($2 = '' OR game = $2) AND games > 0
                 GROUP BY player
             ) AS totals
             JOIN names AS own ON own.book = $1 AND own.name = totals.player
             ORDER BY totals.wins DESC, totals.games, own.name
             LIMIT $3 OFFSET $4",
        )
        .bind(&self.id)
        .bind(game.unwrap_or_default())
        .bind(i64::from(take))
        .bind(i64::from(skip))
        .fetch_all(&self.pool)
        .await?;
        let standing = |(place, name, games, wins)| Standing {
            place,
            name,
            games,
            wins,
        };
        Ok(rows.into_iter().map(standing).collect())
    }

    /// What the book calls each of these folded names.
    pub(crate) async fn players_called(
        &self,
        names: BTreeSet<String>,
    ) -> Result<BTreeMap<String, String>> {
        let mut sql = "SELECT names.name, own.spelling FROM names
             JOIN names AS own ON own.book = names.book AND own.name = names.player
             WHERE names.book = $1 AND names.name IN (''"
            .to_owned();
        for number in (2..).take(names.len()) {
            let _ = write!(sql, ", ${number}");
        }
        let mut query = sqlx::query_as(AssertSqlSafe(sql + ")")).bind(&self.id);
        for name in names {
            query = query.bind(name);
        }
        Ok(query.fetch_all(&self.pool).await?.into_iter().collect())
    }
}
