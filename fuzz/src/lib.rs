//! What must hold for any bytes. `scripts/bench fuzz` looks for bytes that break it, and the tests
//! here replay `cases/`: its starting points, and every fault that it has found.

#![expect(
    clippy::missing_panics_doc,
    reason = "a panic is how a fault is reported"
)]

mod choices;
mod play;
mod rooms;

use judge::alkkagi::Alkkagi;
use judge::halli::{Config, Deck, Halli, SEATS};
use judge::kariba::Kariba;
use judge::queens::Queens;
use judge::{Game, Seed};

pub use rooms::socket;

/// A record is refused, or is accepted again as it was written back.
pub fn record(bytes: &[u8]) {
    if let Ok(game) = judge::verify(&String::from_utf8_lossy(bytes)) {
        assert_eq!(judge::verify(&game.json).ok(), Some(game));
    }
}

/// Whether some number of players can start a game with it.
pub fn can_deal(deck: Deck, target: u8) -> bool {
    let mut config = Config::default();
    (config.deck, config.target) = (deck, target);
    (2..=4).any(|players| Halli::new(&SEATS[..players], &config, Seed::from(1)).is_ok())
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

    fn replay(target: &str, check: fn(&[u8])) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("cases")
            .join(target);
        let cases: Vec<_> = fs::read_dir(folder).unwrap().map(Result::unwrap).collect();
        assert!(!cases.is_empty());
        for case in cases {
            println!("{}", case.path().display());
            check(&fs::read(case.path()).unwrap());
        }
    }

    #[test]
    fn every_kept_case_passes() {
        replay("socket", super::socket);
    }
}
