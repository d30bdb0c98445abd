use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};

use crate::StoreError;

/// Where a database is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    Sqlite(PathBuf),
    /// A whole URL, which may hold a password.
    Postgres(String),
}

impl FromStr for Location {
    type Err = StoreError;

    /// A path is taken as typed, so that spaces, `%` and `?` need no escaping.
    fn from_str(url: &str) -> Result<Self, StoreError> {
        match url.split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => Ok(Self::Sqlite(path.into())),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(url.to_owned())),
            _ => Err(StoreError::UnknownUrl),
        }
    }
}

impl Location {
    /// The URL to connect to. It never makes a SQLite file, so a moved one is not replaced unseen.
    pub(crate) fn url(&self) -> String {
        match self {
            Self::Sqlite(path) => {
                let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
                format!("sqlite:{path}?mode=rw")
            }
            Self::Postgres(url) => url.clone(),
        }
    }
}

/// Leaves out the user and the query, where a password would be.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => match url.parse::<sqlx::postgres::PgConnectOptions>() {
                Ok(options) => {
                    let (host, port) = (options.get_host(), options.get_port());
                    let database = options.get_database().unwrap_or_default();
                    write!(f, "postgres://{host}:{port}/{database}")
                }
                Err(_) => f.write_str("postgres://…"),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Location;

    #[test]
    fn a_password_is_never_shown() {
        let url = "postgresql://me:secret@db.test:6000/games?password=secret";
        let location: Location = url.parse().unwrap();
        assert_eq!(location.to_string(), "postgres://db.test:6000/games");
    }
}
