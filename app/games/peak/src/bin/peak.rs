//! The bundle for the game on one tablet.

fn main() {
    peak::LOCAL.register();
}
