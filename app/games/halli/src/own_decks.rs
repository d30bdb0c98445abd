//! The family's own decks that are kept on this device.

use judge::halli::design::Design;
use kit::device::storage;

const KEY: &str = "halli.deck.";

/// In the order of their names.
pub fn all() -> Vec<Design> {
    let mut designs: Vec<Design> = Vec::new();
    // Inserted in order, because a sort would add to the first visit's download.
    for design in storage::keys_after(KEY).iter().filter_map(|id| load(id)) {
        let is_earlier = |other: &Design| (&other.name, &other.id) < (&design.name, &design.id);
        designs.insert(designs.partition_point(is_earlier), design);
    }
    designs
}

pub fn load(id: &str) -> Option<Design> {
    storage::read_json(&format!("{KEY}{id}")).filter(|design: &Design| design.check().is_ok())
}

/// Returns whether the device had room for it.
pub fn save(design: &Design) -> bool {
    storage::write_json(&format!("{KEY}{}", design.id), design)
}

pub fn delete(design: &Design) {
    storage::remove(&format!("{KEY}{}", design.id));
}
