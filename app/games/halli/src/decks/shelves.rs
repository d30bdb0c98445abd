//! Where decks are: on this device, and in the record book.

use judge::halli::design::Design;
use kit::api::{ApiError, ErrorKind};
use kit::i18n::Text;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::copies::ListedDeck;
use super::editor::new_id;
use super::naming::{free_name, is_same_deck};
use super::{copies, text};
use crate::own_decks;

#[derive(Clone, Copy)]
pub struct Shelves {
    pub on_device: RwSignal<Vec<Design>>,
    pub in_book: RwSignal<Vec<Design>>,
    pub news: RwSignal<Option<Text>>,
}

impl Shelves {
    pub fn say(self, message: Text) {
        self.news.try_set(Some(message));
    }

    /// Takes up whatever another tab has changed.
    pub fn look_at_device(self) {
        let decks = own_decks::all();
        if *self.on_device.read_untracked() != decks {
            self.on_device.set(decks);
        }
    }

    /// Runs a change to the book, and then shows what the book holds.
    pub fn ask_book(self, change: impl Future<Output = Result<(), ApiError>> + 'static) {
        spawn_local(async move {
            let outcome = change.await;
            if let Err(error) = &outcome {
                self.say(match error.fault {
                    ErrorKind::Refused | ErrorKind::Full => text::BOOK_FULL,
                    ErrorKind::Guest => text::GUEST,
                    _ => text::NO_SERVER,
                });
            }
            if let Some(decks) = self.read_book().await {
                self.in_book.try_set(decks);
            }
        });
    }

    /// Fetches only the decks that this page has not seen, one by one.
    async fn read_book(self) -> Option<Vec<Design>> {
        let listed = copies::kept_decks().await.ok()?;
        let seen = [self.on_device, self.in_book].map(|shelf| shelf.try_get_untracked());
        let mut seen: Vec<Design> = seen.into_iter().flatten().flatten().collect();
        let mut decks = Vec::new();
        for listed in listed {
            let is_same = |deck: &Design| deck.id == listed.id && ListedDeck::of(deck) == listed;
            match seen.iter().position(is_same) {
                Some(index) => decks.push(seen.swap_remove(index)),
                None => decks.extend(copies::kept_deck(listed.id).await.ok()?),
            }
        }
        Some(decks)
    }

    /// Adds all of the decks or none. One that differs from its namesake here goes beside it.
    pub fn add(self, decks: Vec<Design>) -> Result<(), Text> {
        let mut added: Vec<Design> = Vec::new();
        for mut deck in decks {
            let here = own_decks::all();
            if here.iter().any(|own| is_same_deck(own, &deck)) {
                continue;
            }
            deck.name = free_name(&deck.name, &here);
            if here.iter().any(|own| own.id == deck.id) {
                deck.id = new_id();
            }
            if !own_decks::save(&deck) {
                added.iter().for_each(own_decks::delete);
                return Err(text::NO_ROOM);
            }
            added.push(deck);
        }
        self.on_device.set(own_decks::all());
        Ok(())
    }
}
