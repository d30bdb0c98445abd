use std::io;
use std::path::PathBuf;

use store::{Location, StoreError};

/// Why a command stopped, in words for the person who ran it.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(
        "{0} is already in use. Is TableGame running in another window?\n\
         Close that, or choose another port, for example: --addr 0.0.0.0:3100\n\
         이 포트는 이미 쓰고 있어요. TableGame이 다른 창에서 켜져 있는지 확인해 주세요."
    )]
    PortTaken(String),
    #[error(
        "cannot listen on {0}: {1}\nThe address is HOST:PORT, for example: --addr 0.0.0.0:3100"
    )]
    Listen(String, io::Error),
    #[error("cannot find your data folder. Say where to keep games: --database sqlite://PATH")]
    NoDataFolder,
    #[error(
        "cannot use the database {0}: {1}\n\
         To keep games elsewhere: --database sqlite://PATH\n\
         게임 기록 파일을 열 수 없어요. 위의 폴더에 쓸 수 있는지, 디스크가 가득 찼는지 확인해 주세요."
    )]
    Database(Location, Box<StoreError>),
    #[error("cannot use the certificate and key, which must be a matching pair in PEM: {0}")]
    Tls(io::Error),
    #[error("cannot read {path}: {1}", path = .0.display())]
    Read(PathBuf, io::Error),
    #[error("cannot write {path}: {1}", path = .0.display())]
    Write(PathBuf, io::Error),
    #[error("the database could not be written, so the rooms' latest moves and results are lost")]
    RoomsUnsaved,
    #[error("the database failed: {0}")]
    Store(#[from] StoreError),
    #[error("{path}: {1}", path = .0.display())]
    Invalid(PathBuf, String),
    #[error(transparent)]
    Simulation(#[from] judge::SimulationError),
    #[error(transparent)]
    Io(#[from] io::Error),
}
