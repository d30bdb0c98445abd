//! The bundle for rooms, replays and the guided first fight.

fn main() {
    peak::ROOM.register();
    peak::REPLAY.register();
    peak::LEARN.register();
}
