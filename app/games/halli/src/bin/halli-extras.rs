//! The bundle for the drill, the decks and replays.

fn main() {
    halli::DRILL.register();
    halli::DECKS.register();
    halli::REPLAY.register();
}
