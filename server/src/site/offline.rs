//! Tells the service worker what to keep, in parts that succeed or fail apart.

use app::routes::{PageFiles, offline_pages};
use serde::Serialize;

/// Rarely needed, so the service worker keeps these only once a page has asked for them.
const KEPT_ON_USE: [&str; 4] = [
    "fonts/jua-names",
    "fonts/jua-jamo",
    "fonts/OFL",
    "icons/app-",
];

/// The pages of one game, or of the site itself, and the files that they need.
#[derive(Debug, Serialize)]
struct Part<'a> {
    pages: Vec<&'a str>,
    files: Vec<&'a str>,
}

#[derive(Serialize)]
struct OfflineCopy<'a> {
    build: &'a str,
    site: Part<'a>,
    games: Vec<Part<'a>>,
}

/// The line that goes at the top of the service worker. `paths` are all the site's files.
pub fn preamble(build: &str, paths: &[&str]) -> String {
    let copy = OfflineCopy {
        build,
        site: part(PageFiles::SITE, paths),
        games: app::GAMES.iter().map(|game| part(game.id, paths)).collect(),
    };
    format!("self.offlineCopy = {};\n", judge::Json::of(&copy).text())
}

fn part<'a>(owner: &str, paths: &[&'a str]) -> Part<'a> {
    let own = offline_pages().filter(|(_, content)| content.files.owner == owner);
    let (pages, loaded): (Vec<_>, Vec<_>) = own.map(|(path, page)| (path, page.files)).unzip();
    let is_needed = |path: &&str| match path.split('/').collect::<Vec<_>>()[..] {
        ["pkg", _sheet] => loaded.iter().any(|files| files.sheet_path() == *path),
        ["pkg", bundle, ..] => loaded.iter().any(|files| files.bundle == bundle),
        // They hang on the walls of its homes.
        ["art", "stickers", _] => owner == judge::village::ID,
        ["art", "bots", _] => owner == PageFiles::SITE,
        ["art", game, _, ..] => game == owner,
        [_file_at_the_root] => false,
        _ => owner == PageFiles::SITE && !KEPT_ON_USE.iter().any(|start| path.starts_with(start)),
    };
    let files = paths.iter().copied().filter(is_needed).collect();
    Part { pages, files }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_has_its_own_pages_and_only_the_files_that_they_need() {
        let paths = [
            "art/bell.svg",
            "art/halli/back.svg",
            "art/kariba/mouse.svg",
            "fonts/jua-latin.woff2",
            "fonts/jua-names-3.woff2",
            "pkg/halli-extras/tablegame.wasm",
            "pkg/halli-room/tablegame.wasm",
            "pkg/halli.local.css",
            "pkg/halli.room.css",
            "pkg/kariba/tablegame.wasm",
            "pkg/site.book.css",
            "pkg/site.menu.css",
            "pkg/site/tablegame.js",
            "sw.js",
            "art/bots/tock.svg",
        ];
        let pick = |places: &[usize]| places.iter().map(|&place| paths[place]).collect::<Vec<_>>();
        let (site, halli) = (part("site", &paths), part("halli", &paths));
        assert_eq!(site.pages, ["/", "/people", "/check", "/about", "/offline"]);
        assert_eq!(site.files, pick(&[0, 3, 11, 12, 14]));
        assert_eq!(
            halli.pages,
            ["/halli", "/halli/learn", "/halli/drill", "/halli/decks"]
        );
        assert_eq!(halli.files, pick(&[1, 5, 7]));
    }
}
