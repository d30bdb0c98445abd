//! The bundle for rooms, replays and the first round.

fn main() {
    queens::ROOM.register();
    queens::REPLAY.register();
    queens::LEARN.register();
}
