//! How much of the server one caller may have, and for how long.

mod address;
pub mod timeouts;
mod uploads;

use std::time::Duration;

use clap::builder::FalseyValueParser;
use clap::{Args, value_parser};

pub use address::ClientAddress;
pub use uploads::{PendingUpload, UploadQuota, Uploads};

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// The most rooms that may be open
    #[arg(
        long,
        env = "TABLEGAME_MAX_ROOMS",
        value_name = "N",
        default_value_t = 5_000
    )]
    pub max_rooms: usize,

    /// The most devices that may be connected to rooms
    #[arg(
        long,
        env = "TABLEGAME_MAX_CONNECTIONS",
        value_name = "N",
        default_value_t = 20_000
    )]
    pub max_connections: usize,

    /// The most rooms, and the most connections, for one address. A school has only one
    #[arg(
        long,
        env = "TABLEGAME_MAX_PER_ADDRESS",
        value_name = "N",
        default_value_t = 250
    )]
    pub max_per_address: usize,

    /// How many megabytes of games and decks one address may upload in a day
    #[arg(
        long,
        env = "TABLEGAME_MAX_UPLOAD_MB",
        value_name = "N",
        default_value_t = 200,
        value_parser = value_parser!(u32).range(1..)
    )]
    pub max_upload_mb: u32,

    /// On a public site, how many megabytes of games and decks the web may put in one book
    #[arg(
        long,
        env = "TABLEGAME_MAX_BOOK_MB",
        value_name = "N",
        default_value_t = 250,
        value_parser = value_parser!(u32).range(1..)
    )]
    pub max_book_mb: u32,

    /// On a public site, the size in megabytes beyond which the web may add nothing to the database
    #[arg(
        long,
        env = "TABLEGAME_MAX_DATABASE_MB",
        value_name = "N",
        default_value_t = 20_000,
        value_parser = value_parser!(u32).range(1..)
    )]
    pub max_database_mb: u32,

    /// How many megabytes of rooms' games may wait for the database before no new game starts
    #[arg(
        long,
        env = "TABLEGAME_MAX_BACKLOG_MB",
        value_name = "N",
        default_value_t = 200,
        value_parser = value_parser!(u32).range(1..)
    )]
    pub max_backlog_mb: u32,

    /// How long a caller may take to send a request, or leave an answer unread
    #[arg(
        long,
        env = "TABLEGAME_REQUEST_TIMEOUT",
        value_name = "SECONDS",
        default_value_t = 30,
        value_parser = value_parser!(u16).range(1..)
    )]
    pub request_timeout: u16,

    /// Take the caller's address from the end of X-Forwarded-For, which your own proxy sets
    #[arg(long, env = "TABLEGAME_TRUST_PROXY", value_parser = FalseyValueParser::new())]
    pub trust_proxy: bool,
}

impl Limits {
    pub fn quota(self) -> store::Quota {
        store::Quota {
            book_mb: self.max_book_mb,
            database_mb: self.max_database_mb,
        }
    }

    pub fn timeout(self) -> Duration {
        Duration::from_secs(self.request_timeout.into())
    }
}
