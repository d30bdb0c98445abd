//! What a player is in the middle of, such as stones that are half set out. It is no part of the
//! record, and is kept on the device so that a reload shows the same screen.

use judge::record::RecordId;
use kit::saved::{Saved, Versioned};
use kit::saves::SaveKey;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The drafts of one match. The default keeps none, which suits a replay.
#[derive(Clone, Copy, Default)]
pub struct Drafts(Option<Owner>);

#[derive(Clone, Copy)]
struct Owner {
    game: &'static str,
    /// A room's match must not replace the drafts of the one that is saved on the device.
    host: &'static str,
    /// The save that they go with, if the match is a person's.
    save: Option<SaveKey>,
    id: RecordId,
}

#[derive(Serialize, Deserialize)]
struct Draft<T> {
    /// The match that it belongs to.
    id: RecordId,
    value: T,
}

impl<T: Serialize + DeserializeOwned + 'static> Versioned for Draft<T> {
    const FORMAT: u32 = 1;
}

impl Drafts {
    pub(crate) fn new(game: &'static str, host: &'static str, id: RecordId) -> Self {
        Self(Some(Owner {
            game,
            host,
            save: None,
            id,
        }))
    }

    pub(crate) fn beside(self, save: SaveKey) -> Self {
        let save = Some(save);
        Self(self.0.map(|owner| Owner { save, ..owner }))
    }

    /// Where to keep something for as long as the match is saved.
    pub fn saved<T: Versioned>(self, name: &str) -> Option<Saved<T>> {
        let Owner {
            game, host, save, ..
        } = self.0?;
        Some(Saved::at(match save {
            Some(save) => save.extra_key(name),
            None => format!("{game}.{host}.{name}"),
        }))
    }

    /// A signal that begins as this match last left it, and is stored whenever it changes.
    pub fn signal<T>(self, name: &str) -> RwSignal<T>
    where
        T: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static,
    {
        let Some((Owner { id, .. }, saved)) = self.0.zip(self.saved::<Draft<T>>(name)) else {
            return RwSignal::default();
        };

        let draft = saved.get().filter(|draft| draft.id == id);
        let signal = RwSignal::new(draft.map(|draft| draft.value).unwrap_or_default());
        // The first run stores too, in case the signal has changed before it.
        Effect::new(move || {
            let value = signal.get();
            saved.write(&Draft { id, value });
        });
        signal
    }
}
