//! The bundle for every page of Sleeping Queens.

fn main() {
    queens::INFO.register_islands();
}
