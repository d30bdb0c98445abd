//! The bundle for the menu, the record book and the other pages that belong to no game.

// Linking the crate is enough, since its islands export themselves.
use app as _;

fn main() {}
