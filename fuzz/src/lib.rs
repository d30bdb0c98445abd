//! What must hold for any bytes. `scripts/bench fuzz` looks for bytes that break it, and the tests
//! here replay `cases/`: its starting points. Put the bytes of any fault there too.

#![expect(
    clippy::missing_panics_doc,
    reason = "a panic is how a fault is reported"
)]

mod choices;
mod decks;
mod play;
mod rooms;
mod samples;

pub use decks::deck;
pub use play::play;
pub use rooms::socket;

/// A record is refused, or is accepted again as it was written back.
pub fn record(bytes: &[u8]) {
    if let Ok(game) = judge::verify(&String::from_utf8_lossy(bytes)) {
        assert_eq!(judge::verify(&game.json).ok(), Some(game));
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    fn replay(folder: &str, check: fn(&[u8])) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let cases: Vec<_> = fs::read_dir(folder).unwrap().map(Result::unwrap).collect();
        assert!(!cases.is_empty());
        for case in cases {
            println!("{}", case.path().display());
            check(&fs::read(case.path()).unwrap());
        }
    }

    #[test]
    fn every_kept_case_passes() {
        replay("../judge/tests/golden", super::record);
        replay("cases/deck", super::deck);
        replay("cases/socket", super::socket);
        replay("cases/play", super::play);
    }

    /// A fuzzer would hardly find a game's name by itself.
    #[test]
    fn every_game_has_a_case_to_start_from() {
        for game in judge::games() {
            let case = format!("{}/cases/play/{}-1", env!("CARGO_MANIFEST_DIR"), game.id);
            let name = format!("{}\n", game.id);
            let is_named = fs::read(&case).is_ok_and(|bytes| bytes.starts_with(name.as_bytes()));
            assert!(is_named, "{case} must begin with {name:?}");
        }
    }
}
