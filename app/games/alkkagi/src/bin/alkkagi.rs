//! The bundle for every page of Alkkagi.

fn main() {
    alkkagi::INFO.register_islands();
}
