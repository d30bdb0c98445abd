//! The story's own words, from the two files in `words`. Each function follows the page's language.
//!
//! Both files are built in, because a run changes language without a reload, and also offline.

use std::sync::LazyLock;

use judge::bureau::{Asset, Direction, Ending, Handling, Paper, Story};
use kit::i18n::{Lang, language};
use serde_json::Value;

use crate::names;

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

fn find(section: &str, id: &str, field: &str) -> &'static str {
    let entry = file(language().get())
        .get(section)
        .and_then(|all| all.get(id));
    let words = entry.and_then(|entry| entry.get(field)?.as_str());
    words.unwrap_or_default()
}

/// The id of the face that brings a paper.
pub fn bearer(paper: &Paper) -> &'static str {
    find("papers", paper.id, "from")
}

pub fn face_name(id: &str) -> String {
    find("faces", id, "name").to_owned()
}

pub fn paper_text(paper: &Paper) -> String {
    find("papers", paper.id, "text").to_owned()
}

/// What the director says by swiping that way.
pub fn answer(paper: &Paper, direction: Direction) -> String {
    match direction {
        Direction::Up => names::AUTHORITY.get(),
        _ => find("papers", paper.id, direction.id()).to_owned(),
    }
}

pub fn handling(paper: &Paper, handling: Handling) -> String {
    match handling {
        Handling::Swiped(direction) => answer(paper, direction),
        Handling::Used(used) => asset(used, "name"),
    }
}

/// `field` is `about`, `pleased` or `displeased`.
pub fn member(id: &str, field: &str) -> String {
    find("members", id, field).to_owned()
}

/// `field` is `name` or `about`.
pub fn asset(asset: Asset, field: &str) -> String {
    find("assets", asset.id(), field).to_owned()
}

/// `field` is `name`, `first`, `second`, `third` or `epilogue`.
pub fn story(story: Story, field: &str) -> String {
    find("stories", story.id(), field).to_owned()
}

/// How a story goes on when its tag comes for the nth time. After the third it waits for the end.
pub fn story_line(tag: Story, nth: i8) -> Option<String> {
    let field = ["first", "second", "third"].get(usize::try_from(nth - 1).ok()?)?;
    Some(story(tag, field))
}

/// `field` is `name`, `story` or `hint`.
pub fn ending(ending: Ending, field: &str) -> String {
    find("endings", ending.id(), field).to_owned()
}
