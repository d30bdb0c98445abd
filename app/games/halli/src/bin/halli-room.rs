//! The bundle for the game in a room.

fn main() {
    halli::ROOM.register();
}
