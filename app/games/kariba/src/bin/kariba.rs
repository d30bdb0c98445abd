//! The bundle for every page of Kariba.

fn main() {
    kariba::INFO.register_islands();
}
