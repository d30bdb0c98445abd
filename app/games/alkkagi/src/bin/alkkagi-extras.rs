//! The bundle for rooms and replays.

fn main() {
    alkkagi::ROOM.register();
    alkkagi::REPLAY.register();
}
