//! A deck's photos. One that is swapped out stays on offer, so that a stray tap loses nothing.

use judge::halli::design::Design;
use kit::saved::{Saved, Versioned};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

const MOST_SPARE: usize = 6;

/// The photos that no character has, oldest first. They stay on this device.
#[derive(Serialize, Deserialize)]
struct Spare {
    photos: Vec<String>,
}

impl Versioned for Spare {
    const FORMAT: u32 = 1;
}

fn saved(deck: &Design) -> Saved<Spare> {
    Saved::at(format!("halli.photos.{}", deck.id))
}

pub fn delete_spare_photos(deck: &Design) {
    saved(deck).remove();
}

#[derive(Clone, Copy)]
pub struct Album {
    design: RwSignal<Design>,
    photos: RwSignal<Vec<String>>,
}

impl Album {
    pub fn open(design: RwSignal<Design>) -> Self {
        let deck = design.get_untracked();
        let album = Self {
            design,
            photos: RwSignal::default(),
        };
        let spare = saved(&deck)
            .get()
            .into_iter()
            .flat_map(|spare| spare.photos);
        let used = deck.characters.iter().filter(|own| own.has_photo());
        for photo in spare.chain(used.map(|own| own.picture.clone())) {
            album.add(photo);
        }
        let spare = Memo::new(move |_| album.spare());
        Effect::new(move || {
            let mut photos = spare.get();
            photos.drain(..photos.len().saturating_sub(MOST_SPARE));
            if photos.is_empty() {
                saved(&deck).remove();
            } else {
                saved(&deck).write(&Spare { photos });
            }
        });
        album
    }

    pub fn add(self, photo: String) {
        let mut photos = self.photos.write();
        if !photos.contains(&photo) {
            photos.push(photo);
        }
    }

    pub fn remove(self, photo: &str) {
        self.photos.write().retain(|other| other != photo);
    }

    pub fn spare(self) -> Vec<String> {
        self.for_character(usize::MAX)
    }

    /// The photos that no other character has.
    pub fn for_character(self, index: usize) -> Vec<String> {
        let (design, mut photos) = (self.design.read(), self.photos.get());
        let others = || {
            design
                .characters
                .iter()
                .enumerate()
                .filter(|&(other, _)| other != index)
        };
        photos.retain(|photo| others().all(|(_, other)| other.picture != *photo));
        photos
    }
}
