//! The ledger of gifts between players in a village. An account is given as its key, and the number
//! of the last line that its player has read.

use futures::TryStreamExt;
use judge::village::{Gift, Item, LedgerLine, PlayerId};

use crate::{Result, Store};

/// Fewer than may wait for a device, even from all of its accounts.
const LINES_A_READING: i64 = 32;

type Account = (String, u32);

impl Store {
    /// Writes a gift for both players, unless the giver's account has it. Says whether it does now.
    ///
    /// With no `receiver` it only looks. Of two writes at once for one account, one fails.
    pub async fn write_gift(
        &self,
        (giver, giver_id): (&Account, PlayerId),
        gift: Gift,
        receiver: Option<&Account>,
    ) -> Result<bool> {
        let _turn = crate::take_turn(self.writers.as_ref()).await;
        let mut connection = self.pool.acquire().await?;
        // In one statement, so that whoever misses the gift also misses its number.
        let query = sqlx::query_as(
            "SELECT (SELECT COUNT(*) FROM gifts WHERE account = $1 AND gift = $3 AND is_received = 0),
                    (SELECT COALESCE(MAX(number), 0) FROM gifts WHERE account = $1),
                    (SELECT COALESCE(MAX(number), 0) FROM gifts WHERE account = $2)",
        );
        let query = query.bind(&giver.0).bind(&receiver.unwrap_or(giver).0);
        let (copies, givers_last, receivers_last): (i64, i64, i64) = query
            .bind(i64::from(gift.id))
            .fetch_one(&mut *connection)
            .await?;
        let Some(receiver) = receiver.filter(|_| copies == 0) else {
            return Ok(copies > 0);
        };
        if let Some(quota) = self.quota {
            quota.check(&mut connection, "").await?;
        }
        // A save may have read further than this ledger goes, if it came from another database.
        let next = |last: i64, (_, read): &Account| last.max((*read).into()) + 1;
        sqlx::query(
            "INSERT INTO gifts (gift, item, account, number, friend, is_received)
             VALUES ($1, $2, $3, $4, $5, 0), ($1, $2, $6, $7, $8, 1)",
        )
        .bind(i64::from(gift.id))
        .bind(gift.item.id())
        .bind(&giver.0)
        .bind(next(givers_last, giver))
        .bind(i64::from(gift.friend))
        .bind(&receiver.0)
        .bind(next(receivers_last, receiver))
        .bind(i64::from(giver_id))
        .execute(&mut *connection)
        .await?;
        Ok(true)
    }

    /// The next few unread lines of each account, in order.
    pub async fn read_gifts(&self, accounts: &[Account]) -> Result<Vec<LedgerLine>> {
        let mut lines = Vec::new();
        for (account, (key, read)) in accounts.iter().enumerate() {
            let query = sqlx::query_as(
                "SELECT number, gift, item, friend, is_received FROM gifts
                 WHERE account = $1 AND number > $2 ORDER BY number LIMIT $3",
            );
            let query = query.bind(key).bind(i64::from(*read)).bind(LINES_A_READING);
            let rows: Vec<(i64, i64, String, i64, i64)> = query.fetch_all(&self.pool).await?;
            lines.extend(
                rows.iter()
                    .filter_map(|(number, id, item, friend, is_received)| {
                        Some(LedgerLine {
                            account,
                            number: (*number).try_into().ok()?,
                            gift: Gift {
                                id: (*id).try_into().ok()?,
                                item: Item::ALL.into_iter().find(|known| known.id() == item)?,
                                friend: (*friend).try_into().ok()?,
                            },
                            is_received: *is_received != 0,
                        })
                    }),
            );
        }
        Ok(lines)
    }

    /// Adds the lines that this ledger lacks.
    pub(crate) async fn copy_gifts_from(&self, other: &Self) -> Result<()> {
        let _turn = crate::take_turn(self.writers.as_ref()).await;
        let mut transaction = self.pool.begin().await?;
        let rows = sqlx::query_as::<_, (String, i64, i64, String, i64, i64)>(
            "SELECT account, number, gift, item, friend, is_received FROM gifts",
        );
        let mut rows = rows.fetch(&other.pool);
        while let Some((account, number, gift, item, friend, is_received)) = rows.try_next().await?
        {
            sqlx::query(
                "INSERT INTO gifts (account, number, gift, item, friend, is_received)
                 VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
            )
            .bind(account)
            .bind(number)
            .bind(gift)
            .bind(item)
            .bind(friend)
            .bind(is_received)
            .execute(&mut *transaction)
            .await?;
        }
        Ok(transaction.commit().await?)
    }
}
