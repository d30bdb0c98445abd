//! The bundle for the game itself.

fn main() {
    bureau::LOCAL.register();
}
