//! The addresses of the book's pages.

pub const FRONT: &str = "/records";
pub const EVENING: &str = "/records/evening";
pub const STICKERS: &str = "/records/stickers";
pub const STANDINGS: &str = "/records/standings";
pub const PEOPLE: &str = "/people";
pub const DELETED: &str = "/records/deleted";
pub const SHARE: &str = "/records/share";
pub const NEW_LINK: &str = "/records/new-link";
pub const RECOVER: &str = "/records/recover";
pub const ERASE: &str = "/records/erase";

/// `path`, with those of the parameters that have a value.
pub fn with_query(path: &str, parameters: &[(&str, &str)]) -> String {
    let given: Vec<_> = parameters
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .collect();
    match serde_urlencoded::to_string(given).unwrap_or_default() {
        query if query.is_empty() => path.to_owned(),
        query => format!("{path}?{query}"),
    }
}

pub fn game(id: &str) -> String {
    format!("/records/{id}")
}

/// In the query, because a name such as `..` cannot be part of a path.
pub fn player(name: &str) -> String {
    with_query("/records/player", &[("name", name)])
}

pub fn stickers(name: &str) -> String {
    with_query(STICKERS, &[("name", name)])
}

/// A game's replay, at the moment when a player did what a sticker is for.
pub fn moment(id: &str, player: &str, sticker: &str) -> String {
    with_query(&game(id), &[("player", player), ("sticker", sticker)]) + "#replay"
}
