//! The bundle for replays and the guided first week.

fn main() {
    bureau::REPLAY.register();
    bureau::LEARN.register();
}
