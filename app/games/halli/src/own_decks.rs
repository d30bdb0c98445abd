//! The family's own decks that are kept on this device.

use judge::halli::design::{Design, FORMAT};
use kit::saved::{self, Saved, Unreadable, Versioned};
use serde::{Deserialize, Serialize};

const KEY: &str = "halli.deck.";

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct OwnDeck(Design);

impl Versioned for OwnDeck {
    const FORMAT: u32 = FORMAT;

    fn read(json: &str) -> Result<Self, Unreadable> {
        let deck: Self = saved::parse(json)?;
        deck.0.check().map_err(|_| Unreadable::Broken)?;
        Ok(deck)
    }
}

fn saved(id: &str) -> Saved<OwnDeck> {
    Saved::at(format!("{KEY}{id}"))
}

/// In the order of their names.
pub fn all() -> Vec<Design> {
    let mut designs: Vec<Design> = Vec::new();
    // Inserted in order, because a sort would add to the first visit's download.
    for OwnDeck(design) in Saved::all_under(KEY).iter().filter_map(Saved::get) {
        let is_earlier = |other: &Design| (&other.name, &other.id) < (&design.name, &design.id);
        designs.insert(designs.partition_point(is_earlier), design);
    }
    designs
}

/// How many decks are damaged, or from a newer version.
pub fn count_unreadable() -> usize {
    let decks = Saved::<OwnDeck>::all_under(KEY);
    decks.iter().filter(|deck| deck.load().is_err()).count()
}

pub fn load(id: &str) -> Option<Design> {
    Some(saved(id).get()?.0)
}

/// Returns whether the device had room for it.
pub fn save(design: &Design) -> bool {
    saved(&design.id).write(&OwnDeck(design.clone()))
}

pub fn delete(design: &Design) {
    saved(&design.id).remove();
}
