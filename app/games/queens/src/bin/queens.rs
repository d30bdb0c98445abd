//! The bundle for the game on one tablet.

fn main() {
    queens::LOCAL.register();
}
