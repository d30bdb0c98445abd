//! The names of the content, from the two files in `words`. They follow the page's language.
//!
//! Both files are built in, because a run changes language without a reload, and also offline.

use std::sync::LazyLock;

use kit::i18n::{Lang, language};
use serde_json::Value;

static KOREAN: LazyLock<Value> = LazyLock::new(|| parse(include_str!("../words/ko.json")));
static ENGLISH: LazyLock<Value> = LazyLock::new(|| parse(include_str!("../words/en.json")));

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_default()
}

pub fn file(lang: Lang) -> &'static Value {
    match lang {
        Lang::Ko => &KOREAN,
        Lang::En => &ENGLISH,
    }
}

pub fn find(section: &str, id: &str) -> String {
    let section = file(language().get()).get(section);
    let words = section.and_then(|all| all.get(id)?.as_str());
    words.unwrap_or_default().to_owned()
}
