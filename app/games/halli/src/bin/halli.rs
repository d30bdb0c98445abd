//! The bundle for the game on one tablet. A first visit loads nothing more.

fn main() {
    halli::LOCAL.register();
}
