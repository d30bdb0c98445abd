//! The bundle for rooms, replays and the first round.

fn main() {
    alkkagi::ROOM.register();
    alkkagi::REPLAY.register();
    alkkagi::LEARN.register();
}
