//! The bundle for the game on one tablet.

fn main() {
    kariba::LOCAL.register();
}
