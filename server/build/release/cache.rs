//! Remembers the slow steps, so that an edit to one game redoes only that game's files.

use std::fs;
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::Result;

pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// A folder that `fill` has filled, now or when it last had the same `inputs`.
    pub fn folder(
        &self,
        name: &str,
        inputs: &[&[u8]],
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let entry = self.folder.join(name);
        let (stamp, files) = (entry.join("inputs"), entry.join("files"));
        let fingerprint = fingerprint(inputs.iter().copied());
        if fs::read_to_string(&stamp).ok().as_ref() != Some(&fingerprint) {
            if entry.exists() {
                fs::remove_dir_all(&entry)?;
            }
            fs::create_dir_all(&files)?;
            fill(&files)?;
            // Last, so that an interrupted step is done again.
            fs::write(stamp, fingerprint)?;
        }
        Ok(files)
    }
}

/// A hash in hex, which changes whenever any of the parts does.
pub fn fingerprint<'a>(parts: impl Iterator<Item = &'a [u8]>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update(format!("{}\n", part.len()));
        hash.update(part);
    }
    hex::encode(hash.finalize())
}
