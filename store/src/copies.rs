//! The `backups` folder beside a SQLite database. Each copy is a whole database, named
//! `NAME-KIND-DATE.db`.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use tempfile::TempDir;

use crate::backup::copy_sqlite;
use crate::{Cause, Location, Result};

/// How many daily copies are kept, and for how many days a copy keeps a deleted deck.
const WEEK: u8 = 7;

#[derive(Clone, Debug)]
pub struct Copies {
    database: PathBuf,
    folder: PathBuf,
    /// How this database's copies begin. Other databases may share the folder.
    prefix: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    /// What could be read of a damaged database.
    Rescued,
    BeforeUpgrade,
    /// The last copy of a database that then went missing. It is never removed.
    BeforeLoss,
    Daily,
}

impl Kind {
    const ALL: [Self; 4] = [
        Self::Rescued,
        Self::BeforeUpgrade,
        Self::BeforeLoss,
        Self::Daily,
    ];

    fn label(self) -> &'static str {
        match self {
            Self::Rescued => "rescued",
            Self::BeforeUpgrade => "before-upgrade",
            Self::BeforeLoss => "before-loss",
            Self::Daily => "daily",
        }
    }

    fn most_kept(self) -> usize {
        match self {
            Self::Rescued | Self::BeforeUpgrade => 1,
            Self::BeforeLoss => usize::MAX,
            Self::Daily => WEEK.into(),
        }
    }
}

/// Ordered by age, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Label {
    pub date: Date,
    pub kind: Kind,
}

/// A copy that is being written, outside the folder. Dropping it removes it.
pub(crate) struct Draft(TempDir);

impl Draft {
    pub fn file(&self) -> PathBuf {
        self.0.path().join("copy.db")
    }
}

/// The date of a time, in UTC.
pub(crate) fn date_of(millis: i64) -> Date {
    let moment = Timestamp::from_millisecond(millis).unwrap_or(Timestamp::MAX);
    TimeZone::UTC.to_datetime(moment).date()
}

impl Copies {
    /// The copies of a SQLite file. `None` for PostgreSQL, which has its own tools.
    pub fn of(location: &Location) -> Option<Self> {
        let Location::Sqlite(path) = location else {
            return None;
        };
        let name = path.file_name()?.to_string_lossy();
        Some(Self {
            database: path.clone(),
            folder: path.with_file_name("backups"),
            prefix: format!("{}-", name.strip_suffix(".db").unwrap_or(&name)),
        })
    }

    /// The newest copy that was whole when it was made.
    pub fn latest(&self) -> Option<PathBuf> {
        self.latest_label().map(|label| self.path(label))
    }

    /// If the database has gone, sets its latest copy aside, so that the copies of a new and
    /// empty one never push it out. A rescued copy that is no older comes first.
    pub fn set_aside_if_lost(&self) -> Result<Vec<PathBuf>> {
        if self.database.metadata().is_ok_and(|file| file.len() > 0) {
            return Ok(Vec::new());
        }
        let whole = self.latest_label();
        let is_newer_rescue = |label: &Label| {
            label.kind == Kind::Rescued && whole.is_none_or(|whole| whole.date <= label.date)
        };
        let rescued = self.labels()?.into_iter().rfind(is_newer_rescue);
        let labels = rescued.into_iter().chain(whole);
        labels.map(|label| self.set_aside(label)).collect()
    }

    fn set_aside(&self, label: Label) -> Result<PathBuf> {
        let mut kept = Label {
            kind: Kind::BeforeLoss,
            ..label
        };
        // There may be several of one day.
        while kept != label && self.path(kept).exists() {
            kept.date = kept.date.saturating_sub(1.day());
        }
        fs::rename(self.path(label), self.path(kept))?;
        Ok(self.path(kept))
    }

    pub(crate) async fn add_before_upgrade(&self) -> Result<()> {
        let draft = self.draft()?;
        let losses = copy_sqlite(&self.location(), &draft.file()).await?;
        let kind = losses.map_or(Kind::BeforeUpgrade, |_| Kind::Rescued);
        let date = date_of(crate::now());
        self.add(&draft, Label { date, kind }).map(drop)
    }

    pub(crate) fn location(&self) -> Location {
        Location::Sqlite(self.database.clone())
    }

    pub(crate) fn draft(&self) -> io::Result<Draft> {
        let beside = std::path::absolute(&self.database)?.with_file_name("");
        let prefix = self.draft_prefix();
        let folder = tempfile::Builder::new().prefix(&prefix).tempdir_in(beside);
        folder.map(Draft)
    }

    fn draft_prefix(&self) -> String {
        format!(".{}unfinished-copy-", self.prefix)
    }

    /// Removes the drafts that a crash has left.
    pub(crate) fn remove_drafts(&self) -> io::Result<()> {
        let beside = std::path::absolute(&self.database)?.with_file_name("");
        for name in file_names(&beside)? {
            if name.starts_with(&self.draft_prefix()) {
                fs::remove_dir_all(beside.join(name))?;
            }
        }
        Ok(())
    }

    /// Puts a checked copy in the folder, and only then removes the older ones that it replaces.
    pub(crate) fn add(&self, draft: &Draft, label: Label) -> Result<PathBuf> {
        File::options().write(true).open(draft.file())?.sync_all()?;
        fs::create_dir_all(&self.folder)?;
        fs::rename(draft.file(), self.path(label))?;
        let newest_first = self.labels()?.into_iter().rev();
        let others = newest_first.filter(|other| other.kind == label.kind && *other != label);
        for old in others.skip(label.kind.most_kept() - 1) {
            fs::remove_file(self.path(old))?;
        }
        Ok(self.path(label))
    }

    pub(crate) fn has(&self, label: Label) -> bool {
        self.path(label).exists()
    }

    pub(crate) fn files(&self) -> io::Result<Vec<PathBuf>> {
        let labels = self.labels()?.into_iter();
        Ok(labels.map(|label| self.path(label)).collect())
    }

    /// The copies that are more than a week old, but for any that may be all that is left of a
    /// book.
    pub(crate) fn aged_files(&self, today: Date) -> io::Result<Vec<PathBuf>> {
        let week_ago = today.saturating_sub(i64::from(WEEK).days());
        let is_aged = |label: &Label| label.date <= week_ago && label.kind != Kind::BeforeLoss;
        let aged = self.labels()?.into_iter().filter(is_aged);
        Ok(aged.map(|label| self.path(label)).collect())
    }

    fn latest_label(&self) -> Option<Label> {
        let mut labels = self.labels().ok()?.into_iter();
        labels.rfind(|label| label.kind != Kind::Rescued)
    }

    fn path(&self, Label { date, kind }: Label) -> PathBuf {
        let name = format!("{}{}-{date}.db", self.prefix, kind.label());
        self.folder.join(name)
    }

    /// The label of each copy, oldest first.
    fn labels(&self) -> io::Result<Vec<Label>> {
        let label = |name: &String| {
            let rest = name.strip_prefix(&self.prefix)?.strip_suffix(".db")?;
            Kind::ALL.into_iter().find_map(|kind| {
                let date = rest.strip_prefix(kind.label())?.strip_prefix('-')?;
                let label = Label {
                    date: date.parse().ok()?,
                    kind,
                };
                self.path(label).ends_with(name).then_some(label)
            })
        };
        let mut labels: Vec<Label> = file_names(&self.folder)?.iter().filter_map(label).collect();
        labels.sort_unstable();
        Ok(labels)
    }
}

/// Takes the outcome of making a copy forget something. A damaged copy could never be made to.
pub(crate) fn remove_if_damaged(copy: &Path, outcome: Result<()>) -> Result<()> {
    match outcome {
        Err(error) if matches!(error.cause(), Some(Cause::Damaged | Cause::Unrecognised)) => {
            Ok(fs::remove_file(copy)?)
        }
        outcome => outcome,
    }
}

fn file_names(folder: &Path) -> io::Result<Vec<String>> {
    let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
    match fs::read_dir(folder) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(Vec::new())
        }
        entries => entries?.map(|entry| entry.map(name)).collect(),
    }
}
