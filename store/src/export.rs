//! Reading a whole book in constant memory. No connection is held between pages, however slow the
//! reader.

use futures::{Stream, TryStreamExt, stream};
use judge::record::MAX_NAME_CHARS;
use serde::{Deserialize, Serialize};

use crate::{Book, Bookmark, Entry, Result, name};

const PAGE: i64 = 64;

/// A name that games were played under, and the player whom it stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Naming {
    pub name: String,
    pub player: String,
}

impl Naming {
    /// Composing can make a record's name up to three times as long.
    pub fn is_valid(&self) -> bool {
        let fits = |it: &str| it.chars().count() <= 3 * MAX_NAME_CHARS && name::fold(it).is_some();
        fits(&self.name) && fits(&self.player)
    }
}

impl Book {
    /// About how many bytes its records and decks take.
    pub async fn size(&self) -> Result<usize> {
        let query = sqlx::query_scalar(
            "SELECT CAST(COALESCE(SUM(size), 0) AS BIGINT) FROM (
                 SELECT LENGTH(record) AS size FROM records WHERE book = $1
                 UNION ALL SELECT LENGTH(deck) FROM decks WHERE book = $1
             ) AS sizes",
        );
        let size: i64 = query.bind(&self.id).fetch_one(&self.pool).await?;
        Ok(size.try_into().unwrap_or(usize::MAX))
    }

    /// Every record's id and JSON, oldest first.
    pub fn records(&self) -> impl Stream<Item = Result<(String, String)>> + use<> {
        self.paged(|book: Self, after| async move {
            let sql = "SELECT started_at, id, record FROM records
                       WHERE book = $1 AND (started_at, id) > ($2, $3)
                       ORDER BY started_at, id LIMIT $4";
            let page = book.games_after(sql, after).await?.into_iter();
            let keyed = |(mark, record): (Bookmark, String)| (mark.clone(), (mark.id, record));
            Ok(page.map(keyed).collect())
        })
    }

    /// Every game, oldest first.
    pub fn all_entries(&self) -> impl Stream<Item = Result<Entry>> + use<> {
        self.paged(|book: Self, after| async move {
            let sql = "SELECT started_at, id, summary FROM records
                       WHERE book = $1 AND (started_at, id) > ($2, $3)
                       ORDER BY started_at, id LIMIT $4";
            let page = book.games_after(sql, after).await?;
            let (marks, summaries): (Vec<_>, Vec<_>) = page.into_iter().unzip();
            let entries = book.entries(&summaries).await?;
            Ok(marks.into_iter().zip(entries).collect())
        })
    }

    pub fn names(&self) -> impl Stream<Item = Result<Naming>> + use<> {
        self.paged(|book: Self, after: Option<String>| async move {
            let rows = sqlx::query_as(
                "SELECT names.name, names.spelling, own.spelling FROM names
                 JOIN names AS own ON own.book = names.book AND own.name = names.player
                 WHERE names.book = $1 AND names.name > $2
                 ORDER BY names.name LIMIT $3",
            )
            .bind(&book.id)
            .bind(after.unwrap_or_default())
            .bind(PAGE)
            .fetch_all(&book.pool)
            .await?;
            let keyed = |(key, name, player)| (key, Naming { name, player });
            Ok(rows.into_iter().map(keyed).collect())
        })
    }

    async fn games_after(
        &self,
        sql: &'static str,
        after: Option<Bookmark>,
    ) -> Result<Vec<(Bookmark, String)>> {
        let (started_at, id) = after.map_or((-1, String::new()), |it| (it.started_at, it.id));
        let query = sqlx::query_as(sql).bind(&self.id).bind(started_at).bind(id);
        let rows = query.bind(PAGE).fetch_all(&self.pool).await?;
        let marked = |(started_at, id, json)| (Bookmark { started_at, id }, json);
        Ok(rows.into_iter().map(marked).collect())
    }

    /// Strings together the pages that `read` gives, each after the last key of the one before.
    pub(crate) fn paged<K, T, Page, Read>(
        &self,
        read: Read,
    ) -> impl Stream<Item = Result<T>> + use<K, T, Page, Read>
    where
        K: Clone,
        Read: Fn(Self, Option<K>) -> Page + Copy,
        Page: Future<Output = Result<Vec<(K, T)>>>,
    {
        let pages = stream::try_unfold((self.clone(), None), move |(book, after)| async move {
            let page = read(book.clone(), after).await?;
            let next = page.last().map(|(key, _)| (book, Some(key.clone())));
            let items = stream::iter(page.into_iter().map(|(_, item)| Ok(item)));
            Result::Ok(next.map(|next| (items, next)))
        });
        pages.try_flatten()
    }
}
