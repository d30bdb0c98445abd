//! The bundle for the drill, the decks, replays and the first round.

fn main() {
    halli::DRILL.register();
    halli::DECKS.register();
    halli::REPLAY.register();
    halli::LEARN.register();
}
