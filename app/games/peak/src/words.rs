//! The names of the content, from the two files in `words`. They follow the page's language.

use kit::i18n::WordFiles;

pub static FILES: WordFiles = WordFiles::new(
    include_str!("../words/ko.json"),
    include_str!("../words/en.json"),
);

pub fn find(section: &str, id: &str) -> String {
    FILES.find(&[section, id]).to_owned()
}
