//! Why a command stopped, and what to do about it, in English and Korean.

use std::io;
use std::path::PathBuf;

use store::{Cause, Copies, Damage, Location, Loss, StoreError};

/// A longer list of losses would push the advice off the screen.
const MOST_LOSSES_LISTED: usize = 200;

const REPAIR: &str = "To repair it, close TableGame, move the damaged file to another folder, and \
    start TableGame again. Then tap “Get the games back” in the record book.\n\
    기록 파일이 손상됐어요. TableGame을 끄고, 위의 손상된 파일을 다른 폴더로 옮긴 뒤 다시 켜세요. 그런 다음 \
    기록장에서 ‘게임 되찾기’를 누르세요.";

/// Why a command stopped, in words for the person who ran it.
#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    #[error(
        "{0} is already in use by another program.\n\
         Close that, or choose another port, for example: --addr 0.0.0.0:3100\n\
         다른 프로그램이 이 포트를 쓰고 있어요. 그 프로그램을 닫거나 --addr로 다른 포트를 골라 주세요."
    )]
    PortTaken(String),
    #[error(
        "TableGame is already running with the database {0}{url}\n\
         Use that one, or stop it first. A database has one server at a time.\n\
         이 기록 파일로 TableGame이 이미 켜져 있어요. 켜져 있는 것을 쓰거나, 먼저 꺼 주세요.",
        url = .1.as_ref().map(|url| format!(", at {url}")).unwrap_or_default()
    )]
    AlreadyServed(Location, Option<String>),
    #[error(
        "cannot listen on {0}: {1}\nThe address is HOST:PORT, for example: --addr 0.0.0.0:3100"
    )]
    Listen(String, io::Error),
    #[error("cannot find your data folder. Say where to keep games: --database sqlite://PATH")]
    NoDataFolder,
    #[error("cannot use the database {0}: {1}{advice}", advice = advice(.0, .1))]
    Database(Location, Box<StoreError>),
    #[error(
        "cannot read {0}: the file is missing{latest}\n기록 파일이 없어요. 위치가 맞는지 확인해 주세요.",
        latest = latest_copy(.0)
    )]
    NoDatabase(Location),
    #[error("{}", repair_steps(.0, .1))]
    NeedsRepair(Location, Box<Damage>),
    /// The database, what is lost, and what was done all the same.
    #[error(
        "the database {0} is damaged. {2} {lost}{latest}\n\
         기록 파일이 손상됐어요. 읽을 수 있는 것은 모두 살렸고, 읽지 못한 것과 가장 최근 사본은 위에 적었어요.",
        lost = list_losses(.1),
        latest = latest_copy(.0)
    )]
    Damaged(Location, Vec<Loss>, String),
    #[error(
        "this database has no book with that link. The link may have been replaced, or the book \
         erased\n이 링크의 기록장이 없어요. 링크가 바뀌었거나 기록장이 지워졌을 수 있어요."
    )]
    NoSuchBook,
    #[error(
        "this is a public site's database, where each book has a link of its own\n\
         공개 사이트의 기록 파일이에요. 기록장마다 링크가 따로 있어요."
    )]
    NoHousehold,
    #[error("cannot use the certificate and key, which must be a matching pair in PEM: {0}")]
    Tls(io::Error),
    #[error("cannot prepare to call the chat server: {0}")]
    Chat(String),
    #[error("cannot read {path}: {1}", path = .0.display())]
    Read(PathBuf, io::Error),
    #[error("cannot write {path}: {1}", path = .0.display())]
    Write(PathBuf, io::Error),
    #[error("another server has taken over the database, so this one has stopped")]
    Replaced,
    #[error("the database could not be written, so the rooms' latest moves and results are lost")]
    RoomsUnsaved,
    #[error("{path}: {1}", path = .0.display())]
    Invalid(PathBuf, String),
    #[error(transparent)]
    Simulation(#[from] judge::SimulationError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl CommandError {
    /// Makes a function for `map_err` that names the database in its error.
    pub fn in_database(location: &Location) -> impl Fn(StoreError) -> Self + Copy {
        |error| Self::Database(location.clone(), Box::new(error))
    }
}

/// The lines that follow a database's error.
fn advice(location: &Location, error: &StoreError) -> String {
    let elsewhere = "\nTo keep games elsewhere: --database sqlite://PATH";
    let latest = latest_copy(location);
    let what_to_do = match error.cause() {
        Some(Cause::Damaged | Cause::Unrecognised) if !latest.is_empty() => {
            return format!("{latest}\n{REPAIR}");
        }
        Some(Cause::Damaged | Cause::Unrecognised | Cause::Missing) => latest + elsewhere,
        Some(Cause::Full | Cause::Disk | Cause::ReadOnly | Cause::Foreign) => elsewhere.to_owned(),
        _ => String::new(),
    };
    format!("{what_to_do}\n{}", in_korean(error))
}

pub fn in_korean(error: &StoreError) -> &'static str {
    let Some(cause) = error.cause() else {
        return match error {
            StoreError::IdTaken(_) => "번호는 같은데 내용이 다른 게임이 기록장에 있어서 충돌해요.",
            _ => "기록장이 이 내용을 받지 않았어요.",
        };
    };
    match cause {
        Cause::Damaged => "기록 파일이 손상됐어요.",
        Cause::Locked => {
            "다른 프로그램이 기록 파일을 잠가 두었어요. 그 프로그램을 닫고 다시 해 보세요."
        }
        Cause::Full => "디스크가 가득 찼어요. 공간을 비우고 다시 해 보세요.",
        Cause::ReadOnly => "기록 파일이나 그 폴더가 읽기 전용이에요.",
        Cause::Missing => "기록 파일이 없거나 열리지 않아요. 위치가 맞는지 확인해 주세요.",
        Cause::Disk => "디스크에 쓰지 못했어요. 가득 찼거나 고장 나지 않았는지 확인해 주세요.",
        Cause::Newer => {
            "더 새로운 버전의 TableGame이 만든 파일이라 그대로 두었어요. TableGame을 업데이트해 주세요."
        }
        Cause::Older => "예전 버전의 기록이에요. 서버를 한 번 켜면 새 버전으로 바뀌어요.",
        Cause::Foreign => "TableGame의 기록 파일이 아니어서 그대로 두었어요.",
        Cause::Unrecognised => "파일이 손상됐거나 기록 파일이 아니에요.",
        Cause::Conflicting => "기록 파일의 구조가 이 버전과 충돌해서 그대로 두었어요.",
        Cause::Unreachable => "데이터베이스가 응답하지 않아요.",
        Cause::Other => "데이터베이스가 요청을 거절했어요.",
    }
}

/// A line that names the database's latest copy, or nothing if there is no copy.
pub fn latest_copy(location: &Location) -> String {
    let latest = Copies::of(location).and_then(|copies| copies.latest());
    latest.map_or_else(String::new, |path| {
        format!("\nThe latest copy is {}", path.display())
    })
}

pub fn repair_steps(location: &Location, Damage { losses, rescued }: &Damage) -> String {
    format!(
        "the database {location} is damaged. {}{}\n\
         Everything that could be read is in {}\n\
         {REPAIR}",
        list_losses(losses),
        latest_copy(location),
        rescued.display(),
    )
}

fn list_losses(losses: &[Loss]) -> String {
    if losses.is_empty() {
        return "No game or deck is lost.".to_owned();
    }
    let listed = losses.iter().take(MOST_LOSSES_LISTED);
    let mut lines: Vec<String> = listed.map(|loss| format!("\n  {loss}")).collect();
    if losses.len() > lines.len() {
        lines.push(format!("\n  and {} more", losses.len() - lines.len()));
    }
    format!("These cannot be read:{}", lines.concat())
}
