//! The optional file that has a line of JSON for each try. It never has a key or an address.

use std::fs::{File, OpenOptions};
use std::io::Write;
use std::sync::Mutex;

use serde_json::{Value, json};
use tokio::time::Instant;

use super::{ChatOptions, Failure};
use crate::error::CommandError;
use crate::sync::lock;

pub struct Audit {
    file: Option<Mutex<File>>,
    has_words: bool,
}

/// It is written when it is dropped, so that a try which is cancelled has its line too.
pub struct Entry<'a> {
    audit: &'a Audit,
    line: Value,
    began: Instant,
    shown: Vec<String>,
}

impl Audit {
    pub fn open(options: &ChatOptions) -> Result<Self, CommandError> {
        let mut opening = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut opening, 0o600);
        let file = options.chat_audit.as_ref().map(|path| {
            let file = opening.create(true).append(true).open(path);
            file.map_err(|error| CommandError::Write(path.clone(), error))
        });
        Ok(Self {
            file: file.transpose()?.map(Mutex::new),
            has_words: options.chat_audit_words,
        })
    }
}

impl<'a> Entry<'a> {
    pub fn begin(audit: &'a Audit, model: &str, key: Option<u32>, typed: Option<&str>) -> Self {
        let time = format!("{:.0}", jiff::Timestamp::now());
        let mut line = json!({ "time": time, "model": model, "key": key, "outcome": "cancelled" });
        if audit.has_words {
            line["typed"] = typed.into();
        }
        Self {
            audit,
            line,
            began: Instant::now(),
            shown: Vec::new(),
        }
    }

    pub fn note_shown(&mut self, sentence: &str) {
        self.shown.push(sentence.to_owned());
    }

    pub fn end(mut self, outcome: Result<(), Failure>) {
        self.line["outcome"] = Failure::id_of(outcome).into();
    }
}

impl Drop for Entry<'_> {
    fn drop(&mut self) {
        self.line["ms"] = json!(self.began.elapsed().as_millis());
        if self.audit.has_words {
            self.line["reply"] = self.shown.join(" ").into();
        }
        if let Some(file) = &self.audit.file
            && let Err(error) = lock(file).write_all(format!("{}\n", self.line).as_bytes())
        {
            tracing::error!(%error, "the chat's audit file cannot be written");
        }
    }
}
