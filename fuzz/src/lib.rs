//! What must hold for any bytes. `scripts/bench fuzz` looks for bytes that break it, and the tests
//! here replay `cases/`: its starting points. Put the bytes of any fault there too.

#![expect(
    clippy::missing_panics_doc,
    reason = "a panic is how a fault is reported"
)]

mod choices;
#[cfg(feature = "decks")]
mod decks;
mod play;
mod rooms;

use judge::alkkagi::Alkkagi;
use judge::halli::Halli;
use judge::kariba::Kariba;
use judge::queens::Queens;

#[cfg(feature = "decks")]
pub use decks::deck;
pub use rooms::socket;

/// A record is refused, or is accepted again as it was written back.
pub fn record(bytes: &[u8]) {
    if let Ok(game) = judge::verify(&String::from_utf8_lossy(bytes)) {
        assert_eq!(judge::verify(&game.json).ok(), Some(game));
    }
}

pub fn halli(bytes: &[u8]) {
    let records = [
        include_str!("../../judge/tests/golden/halli-four-final-bell.json"),
        include_str!("../../judge/tests/golden/halli-three-timed.json"),
    ];
    let actions = [r#""flip_now""#, r#"{"ring_seen":{"reveal":0,"after":0}}"#];
    play::check::<Halli>(bytes, &records, &actions);
}

pub fn kariba(bytes: &[u8]) {
    let record = include_str!("../../judge/tests/golden/kariba-four-expert.json");
    play::check::<Kariba>(bytes, &[record], &[r#"{"move":{"draw":"deck"}}"#]);
}

pub fn queens(bytes: &[u8]) {
    let record = include_str!("../../judge/tests/golden/queens-five-sixteen.json");
    let actions = [
        r#"{"move":"jester"}"#,
        r#"{"move":{"wake":0}}"#,
        r#"{"move":{"bed":0}}"#,
    ];
    play::check::<Queens>(bytes, &[record], &actions);
}

pub fn alkkagi(bytes: &[u8]) {
    let record = include_str!("../../judge/tests/golden/alkkagi-timed-cards.json");
    let actions = [
        r#"{"play":{"rockfall":[300,300]}}"#,
        r#"{"play":{"reinforcement":[300,500]}}"#,
        r#"{"play":"invincible"}"#,
        r#"{"play":"shockwave"}"#,
        r#"{"keep":["rockfall","invincible"]}"#,
    ];
    play::check::<Alkkagi>(bytes, &[record], &actions);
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
        #[cfg(feature = "decks")]
        replay("cases/deck", super::deck);
        replay("cases/socket", super::socket);
        replay("cases/halli", super::halli);
        replay("cases/kariba", super::kariba);
        replay("cases/queens", super::queens);
        replay("cases/alkkagi", super::alkkagi);
    }
}
