//! The bundle for rooms and replays.

fn main() {
    kariba::ROOM.register();
    kariba::REPLAY.register();
}
