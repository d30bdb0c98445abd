//! The story's own words, from the two files in `words`. Each function follows the page's language.

use judge::bureau::{Asset, Direction, Ending, Handling, Paper, Story};
use kit::i18n::WordFiles;

use crate::names;

pub static FILES: WordFiles = WordFiles::new(
    include_str!("../words/ko.json"),
    include_str!("../words/en.json"),
);

fn find(section: &str, id: &str, field: &str) -> &'static str {
    FILES.find(&[section, id, field])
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
