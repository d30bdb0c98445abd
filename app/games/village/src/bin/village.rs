//! The village's bundle.

fn main() {
    village::LOCAL.register();
}
