//! A game's own words, from a JSON file for each language.

use std::sync::OnceLock;

use serde_json::Value;

use super::{Lang, language};

/// Both files are built in, because a game changes language without a reload, and also offline.
pub struct WordFiles {
    korean: (&'static str, OnceLock<Value>),
    english: (&'static str, OnceLock<Value>),
}

impl WordFiles {
    pub const fn new(korean: &'static str, english: &'static str) -> Self {
        Self {
            korean: (korean, OnceLock::new()),
            english: (english, OnceLock::new()),
        }
    }

    pub fn in_lang(&self, lang: Lang) -> &Value {
        let (json, parsed) = match lang {
            Lang::Ko => &self.korean,
            Lang::En => &self.english,
        };
        parsed.get_or_init(|| serde_json::from_str(json).unwrap_or_default())
    }

    /// The words under these keys, in the page's language. They are empty if there are none.
    pub fn find(&self, keys: &[&str]) -> &str {
        let file = self.in_lang(language().get());
        let found = keys.iter().try_fold(file, |value, key| value.get(key));
        found.and_then(Value::as_str).unwrap_or_default()
    }
}
