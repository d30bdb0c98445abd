//! Reading a whole book in constant memory. No connection is held between pages, however slow the
//! reader.

use futures::{Stream, TryStreamExt, stream};

use crate::check::{check_record, or_lost};
use crate::{Book, Bookmark, Loss, Result, StoredGame};

/// How many rows are fetched at a time, where rows are always small.
pub(crate) const PAGE: i64 = 64;

const SUMMARIES: &str = "SELECT started_at, id, summary FROM records
                         WHERE book = $1 AND (started_at, id) > ($2, $3)
                         ORDER BY started_at, id LIMIT $4";

impl Book {
    /// The record, as JSON.
    pub async fn record(&self, id: &str) -> Result<Option<String>> {
        let read = async {
            let sql = "SELECT summary, record FROM records WHERE book = $1 AND id = $2";
            let query = sqlx::query_as::<_, (String, String)>(sql);
            let row = query.bind(&self.id).bind(id).fetch_optional(&self.pool);
            let Some((summary, record)) = row.await? else {
                return Ok(None);
            };
            check_record(&summary, &record).await?;
            Ok(Some(record))
        };
        or_lost(read.await, || Loss::Game(id.to_owned()))
    }

    /// Every record's id and JSON, oldest first. They are read one by one, so that a large one
    /// costs only its own size, and a damaged one only itself.
    pub fn records(&self) -> impl Stream<Item = Result<(String, String)>> + use<> {
        let book = self.clone();
        self.record_ids().try_filter_map(move |id| {
            let book = book.clone();
            async move { Ok(book.record(&id).await?.map(|record| (id, record))) }
        })
    }

    fn record_ids(&self) -> impl Stream<Item = Result<String>> + use<> {
        self.paged(|book: Self, after| async move {
            let sql = "SELECT started_at, id, id FROM records
                       WHERE book = $1 AND (started_at, id) > ($2, $3)
                       ORDER BY started_at, id LIMIT $4";
            book.games_after(sql, after).await
        })
    }

    pub(crate) fn summaries(&self) -> impl Stream<Item = Result<String>> + use<> {
        self.paged(|book: Self, after| async move { book.games_after(SUMMARIES, after).await })
    }

    /// Every game, oldest first.
    pub fn all_entries(&self) -> impl Stream<Item = Result<StoredGame>> + use<> {
        self.paged(|book: Self, after| async move {
            let page = book.games_after(SUMMARIES, after).await?;
            let (marks, summaries): (Vec<_>, Vec<_>) = page.into_iter().unzip();
            let entries = book.entries(&summaries).await?;
            Ok(marks.into_iter().zip(entries).collect())
        })
    }

    async fn games_after(
        &self,
        sql: &'static str,
        after: Option<Bookmark>,
    ) -> Result<Vec<(Bookmark, String)>> {
        let (started_at, id) = after.map_or((-1, String::new()), |mark| (mark.started_at, mark.id));
        let query = sqlx::query_as(sql).bind(&self.id).bind(started_at).bind(id);
        let rows = query.bind(PAGE).fetch_all(&self.pool).await?;
        let marked = |(started_at, id, text)| (Bookmark { started_at, id }, text);
        Ok(rows.into_iter().map(marked).collect())
    }

    /// The ids that `sql` gives, a page at a time. It takes the book, the last id and a limit.
    pub(crate) fn ids(&self, sql: &'static str) -> impl Stream<Item = Result<String>> + use<> {
        self.paged(move |book: Self, after: Option<String>| async move {
            let query = sqlx::query_scalar(sql).bind(&book.id);
            let query = query.bind(after.unwrap_or_default()).bind(PAGE);
            let ids: Vec<String> = query.fetch_all(&book.pool).await?;
            Ok(ids.into_iter().map(|id| (id.clone(), id)).collect())
        })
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
