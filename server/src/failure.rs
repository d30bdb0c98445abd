use std::io;
use std::path::PathBuf;

use store::{Location, StoreError};

/// Why a command stopped, in words for the person who ran it.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(
        "{0} is already in use. Is TableGame running in another window?\n\
         Close that, or choose another port, for example: --addr 0.0.0.0:3100"
    )]
    PortTaken(String),
    #[error(
        "cannot listen on {0}: {1}\nThe address is HOST:PORT, for example: --addr 0.0.0.0:3100"
    )]
    Listen(String, io::Error),
    #[error("cannot find your data folder. Say where to keep games: --database sqlite://PATH")]
    NoDataFolder,
    #[error("cannot use the database {0}: {1}\nTo keep games elsewhere: --database sqlite://PATH")]
    Database(Location, Box<StoreError>),
    #[error("cannot read {path}: {1}", path = .0.display())]
    Read(PathBuf, io::Error),
    #[error("{path}: {1}", path = .0.display())]
    Invalid(PathBuf, String),
    #[error(transparent)]
    Io(#[from] io::Error),
}
