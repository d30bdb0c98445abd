//! Every test here runs on SQLite and on PostgreSQL. The latter needs `--include-ignored`, and a
//! server's URL in `TABLEGAME_TEST_POSTGRES`; `scripts/test` sees to both.
#![cfg(test)]

/// Runs each of these async functions, which take a `Database`, on both kinds.
macro_rules! on_both {
    ($($test:ident,)+) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                super::$test(crate::support::Database::sqlite().await).await;
            })+
        }
        mod postgres {
            $(#[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn $test() {
                super::$test(crate::support::Database::postgres().await).await;
            })+
        }
    };
}

mod copies;
mod damage;
mod deleted;
mod evenings;
mod games;
mod gifts;
mod keys;
mod limits;
mod names;
mod people;
mod rooms;
mod saves;
mod standings;
mod stickers;
mod support;
mod versions;
