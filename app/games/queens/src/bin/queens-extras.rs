//! The bundle for rooms and replays.

fn main() {
    queens::ROOM.register();
    queens::REPLAY.register();
}
