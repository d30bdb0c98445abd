//! Trying each model, and each key for it, until one answers.

use std::sync::Mutex;
use std::time::Duration;

use serde_json::Value;
use tokio::time::Instant;

use super::audit::{Audit, Entry};
use super::sentences::Sentences;
use super::upstream::{Try, Upstream};
use super::{ChatOptions, Failure};
use crate::error::CommandError;
use crate::sync::lock;

pub struct Chain {
    upstream: Upstream,
    pub models: Vec<String>,
    /// A server that needs no key has one `None`. Each comes with when its rest ends.
    keys: Vec<(Option<String>, Mutex<Instant>)>,
    first_timeout: Duration,
    /// For all the tries together.
    pub seconds: u16,
    audit: Audit,
}

impl Chain {
    /// `None` without an address.
    pub fn new(options: &ChatOptions) -> Result<Option<Self>, CommandError> {
        let Some(url) = options.chat_url.clone() else {
            return Ok(None);
        };
        let keys = options.chat_keys.iter().map(|key| key.trim().to_owned());
        let mut keys: Vec<_> = keys.filter(|key| !key.is_empty()).map(Some).collect();
        keys.extend(keys.is_empty().then_some(None));
        let rested = |key| (key, Mutex::new(Instant::now()));
        Ok(Some(Self {
            upstream: Upstream::new(url, options.chat_reasoning_effort.clone())?,
            models: options.chat_models.clone(),
            keys: keys.into_iter().map(rested).collect(),
            first_timeout: Duration::from_secs(options.chat_first_timeout.into()),
            seconds: options.chat_timeout,
            audit: Audit::open(options)?,
        }))
    }

    fn deadline(&self) -> Instant {
        Instant::now() + Duration::from_secs(self.seconds.into())
    }

    /// Succeeds if any sentence was shown, since that stands whatever follows.
    pub async fn ask(
        &self,
        messages: &[Value],
        show: &mut impl FnMut(&str),
    ) -> Result<(), Failure> {
        let (end_by, mut outcome) = (self.deadline(), Err(Failure::Resting));
        for model in &self.models {
            if outcome.is_err() && Instant::now() < end_by {
                outcome = self.ask_model(model, (messages, end_by), false, show).await;
            }
        }
        outcome
    }

    /// Tries even the keys that are resting, to learn why they do.
    pub async fn check(&self, model: &str, messages: &[Value]) -> Result<(), Failure> {
        let end_by = self.deadline();
        self.ask_model(model, (messages, end_by), true, &mut |_| ())
            .await
    }

    async fn ask_model(
        &self,
        model: &str,
        (messages, end_by): (&[Value], Instant),
        wakes_keys: bool,
        show: &mut impl FnMut(&str),
    ) -> Result<(), Failure> {
        let mut outcome = Err(Failure::Resting);
        for (number, (key, rests_until)) in (1..).zip(&self.keys) {
            if !wakes_keys && Instant::now() < *lock(rests_until) {
                continue;
            }
            let attempt = Try {
                model,
                key: key.as_deref(),
                messages,
                first_text_by: Instant::now() + self.first_timeout,
                end_by,
            };
            let typed = messages.last().and_then(|last| last["content"].as_str());
            let mut entry = Entry::begin(&self.audit, model, key.as_ref().map(|_| number), typed);
            let mut sentences = Sentences::default();
            let mut show_and_note = |sentence: &str| {
                entry.note_shown(sentence);
                show(sentence);
            };
            outcome = (self
                .upstream
                .ask(&attempt, &mut sentences, &mut show_and_note))
            .await;
            entry.end(outcome);
            match outcome {
                _ if !sentences.said().is_empty() => return Ok(()),
                Err(Failure::KeyRefused(rest) | Failure::TooOften(rest)) => {
                    *lock(rests_until) = Instant::now() + rest;
                }
                _ => break,
            }
        }
        outcome
    }
}
