//! The bundle for the game on one tablet.

fn main() {
    alkkagi::LOCAL.register();
    alkkagi::PRACTICE.register();
}
