//! The bundle for rooms, replays and the first round.

fn main() {
    kariba::ROOM.register();
    kariba::REPLAY.register();
    kariba::LEARN.register();
}
