//! The sample settings and actions that a game's inputs are made from.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

#[derive(Default)]
pub struct Samples {
    /// The game's golden records, in the order of their file names.
    pub records: Vec<String>,
    /// Actions that the records lack, one to a line, from `actions/GAME.jsonl` if it exists.
    pub more_actions: String,
}

/// Each game's samples, by its id.
pub static SAMPLES: LazyLock<BTreeMap<&str, Samples>> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = fs::read_dir(root.join("../judge/tests/golden")).expect("the folder is there");
    let mut files: Vec<PathBuf> = folder.flatten().map(|file| file.path()).collect();
    files.sort();

    let mut games = BTreeMap::<&str, Samples>::new();
    for file in files {
        let record = fs::read_to_string(file).expect("a golden record is text");
        let game = judge::verify(&record)
            .expect("a golden record replays")
            .game;
        games.entry(game).or_default().records.push(record);
    }
    for (game, samples) in &mut games {
        let file = root.join(format!("actions/{game}.jsonl"));
        samples.more_actions = fs::read_to_string(file).unwrap_or_default();
    }
    games
});
