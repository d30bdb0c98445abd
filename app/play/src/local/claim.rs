//! One tab at a time plays each saved match. Each scan of the QR code opens a new tab.

use judge::{Game, Input, Record};
use kit::saved::{Reserved, Saved};
use kit::saves::{Holder, SaveKey};

use super::{Place, saved};

/// One table's right to a saved match, which lasts until another table takes it.
pub(super) struct Claim<G: Game + 'static> {
    holder: Saved<Holder>,
    /// As it was read back, so that storage which refuses it does not count as another tab.
    own_table: Option<Holder>,
    destination: Destination<G>,
}

enum Destination<G: Game + 'static> {
    Guests(Option<Reserved<Record<G>>>),
    Save {
        key: SaveKey,
        owner: String,
        /// If so, and it has gone, then another tab or device has ended it.
        was_stored: bool,
        /// How many moves another device had made. That device may still be playing, so a mere look
        /// from this one is not saved, or there would be two games.
        moves_elsewhere: Option<usize>,
    },
}

fn count_moves<G: Game>(record: &Record<G>) -> usize {
    let inputs = record.inputs.iter();
    inputs
        .filter(|(_, input)| !matches!(input, Input::Resumed))
        .count()
}

impl<G: Game + 'static> Claim<G> {
    pub fn take(place: Place, owner: String, record: &Record<G>) -> Self {
        place.note_as_last_played(G::ID);
        let destination = match place {
            Place::Guests => Destination::Guests(saved::of_guests(G::ID).reserve()),
            Place::Save(key) => Destination::Save {
                key,
                owner,
                was_stored: key.is_unfinished(),
                moves_elsewhere: key.is_from_elsewhere().then(|| count_moves(record)),
            },
        };
        let mut claim = Self {
            holder: place.holder(G::ID),
            own_table: None,
            destination,
        };
        claim.become_holder();
        claim
    }

    fn become_holder(&mut self) {
        self.holder.write(&Holder::new_table());
        self.own_table = self.holder.get();
    }

    pub fn is_lost(&self) -> bool {
        match (self.holder.get(), &self.destination) {
            (Some(current), _) => Some(current) != self.own_table,
            (None, Destination::Guests(_)) => false,
            // A save's holder goes when it ends, unless there was never room for one.
            (
                None,
                Destination::Save {
                    key, was_stored, ..
                },
            ) => *was_stored && (self.own_table.is_some() || !key.is_unfinished()),
        }
    }

    /// Lets go of a lost claim. If the match was ended, a move that was saved just then may have
    /// brought it back, so it is ended again.
    pub fn give_up(self) {
        if self.holder.load() == Ok(None) {
            self.forget();
        }
    }

    /// Says whether there was room.
    pub fn keep(&mut self, record: &Record<G>) -> bool {
        if self.holder.get().is_none() {
            self.become_holder();
        }
        match &mut self.destination {
            Destination::Guests(place) => place.as_ref().is_some_and(|place| place.write(record)),
            Destination::Save {
                moves_elsewhere, ..
            } if *moves_elsewhere == Some(count_moves(record)) => true,
            Destination::Save {
                key,
                owner,
                was_stored,
                moves_elsewhere,
            } => {
                // A move that is taken back brings the count back to what it was.
                *moves_elsewhere = None;
                let is_kept = key.write((G::ID, owner, &record.seats), record);
                *was_stored |= is_kept;
                is_kept
            }
        }
    }

    pub fn forget(&self) {
        match &self.destination {
            Destination::Guests(place) => _ = place.as_ref().inspect(|place| place.remove()),
            Destination::Save { key, .. } => key.end(),
        }
    }
}
