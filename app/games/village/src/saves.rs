//! Finding a player's save, and keeping it. Each save has its own copy of the village.

use judge::Seat;
use judge::people::Person;
use judge::record::Occupant;
use judge::village::{FORMAT, ID, Player, Save, Steps, Village, World};
use kit::device::random_bytes;
use kit::saved::{Loaded, Saved, Unreadable, Versioned};
use kit::saves::{self, Holder, SaveKey};
use serde::{Deserialize, Serialize};

/// How long a change may wait before the record book is sent it.
const SEND_WITHIN_MS: u32 = 30_000;

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Stored(Save);

impl Versioned for Stored {
    const FORMAT: u32 = FORMAT;

    fn read(json: &str) -> Result<Self, Unreadable> {
        Save::read(json).map(Self).ok_or(Unreadable::Broken)
    }
}

/// The device's own copy of the village, so that deleting a save takes no villager with it.
#[derive(Serialize, Deserialize)]
struct OwnCopy {
    village: Village,
}

impl Versioned for OwnCopy {
    const FORMAT: u32 = 1;
}

impl OwnCopy {
    fn saved() -> Saved<Self> {
        Saved::at("village.shared")
    }

    fn load() -> Option<Village> {
        Some(Self::saved().get()?.village).filter(Village::is_sound)
    }

    /// The clock is not worth a write.
    fn take_in(village: &Village) {
        let own = Self::load();
        let mut merged = village.clone();
        if let Some(own) = &own {
            merged.merge(own);
        }
        if own.is_none_or(|own| !merged.news_for(&own).is_empty()) {
            Self::saved().write(&Self { village: merged });
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Every guest shares one, which stays on this device.
    Guest,
    Person(SaveKey),
}

/// One player's saves on this device.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saves {
    /// The one with the most play comes first. The others have diverged from it.
    pub readable: Vec<(Slot, Save)>,
    pub unreadable: Option<Unreadable>,
}

impl Slot {
    fn of_guests() -> Saved<Stored> {
        Saved::at("village.player")
    }

    fn load(self) -> Loaded<Save> {
        let stored = match self {
            Self::Guest => Self::of_guests().load(),
            Self::Person(key) => key.load(),
        };
        Ok(stored?.map(|Stored(save)| save))
    }

    fn write(self, owner: &str, save: Save) -> bool {
        OwnCopy::take_in(&save.village);
        let players = [Occupant::new(Seat(1), owner)];
        match self {
            Self::Guest => Self::of_guests().write(&Stored(save)),
            Self::Person(key) => {
                key.write_within(SEND_WITHIN_MS, (ID, owner, &players), &Stored(save))
            }
        }
    }

    fn holder(self) -> Saved<Holder> {
        match self {
            Self::Guest => Saved::at("village.holder"),
            Self::Person(key) => key.holder(),
        }
    }

    fn delete(self) {
        if let (Self::Person(key), Ok(Some(save))) = (self, self.load()) {
            OwnCopy::take_in(&save.village);
            key.end();
        }
    }
}

/// Each person's slot, with the name that it was made under.
fn slots_of_people() -> impl Iterator<Item = (Slot, String)> {
    let saves = saves::all().into_iter().filter(|(_, save)| save.game == ID);
    saves.map(|(key, save)| (Slot::Person(key), save.owner))
}

impl Saves {
    /// A guest's for `None`.
    pub fn of(person: Option<&Person>) -> Self {
        let is_theirs =
            |(_, owner): &(Slot, String)| person.is_some_and(|person| person.is_called(owner));
        let slots = slots_of_people().filter(is_theirs).map(|(slot, _)| slot);
        let mut found = Self::default();
        for slot in slots.chain(person.is_none().then_some(Slot::Guest)) {
            match slot.load() {
                Ok(Some(save)) => {
                    let has_more =
                        |(_, other): &(Slot, Save)| other.player.steps >= save.player.steps;
                    found
                        .readable
                        .insert(found.readable.partition_point(has_more), (slot, save));
                }
                Ok(None) => {}
                Err(why) => found.unreadable = Some(why),
            }
        }
        found
    }

    /// Deletes one of the others. Its gifts pass to the save that is played.
    pub fn delete(&self, slot: Slot) -> Option<()> {
        let (_, other) = self.readable.iter().find(|one| one.0 == slot)?;
        let (present_slot, mut present) = self.readable.first()?.clone();
        (present.player).open_accounts(other.player.accounts.iter(), new_secret);
        present_slot.write("", present);
        slot.delete();
        Some(())
    }

    /// Makes one of the others the save that is played, and says whether there was room. The
    /// present one is kept in its turn.
    pub fn restore(&self, slot: Slot) -> Option<bool> {
        let (_, mut save) = self.readable.iter().find(|one| one.0 == slot)?.clone();
        let (present_slot, present) = self.readable.first()?;
        // Or a tab that is playing it would soon have more play again.
        present_slot.holder().write(&Holder::new_table());
        save.put_ahead_of(present);
        let is_kept = slot.write("", save);
        kit::sync::now();
        Some(is_kept)
    }
}

/// The village as all the saves on this device have it between them.
pub fn shared_village() -> Option<Village> {
    let slots = slots_of_people().map(|(slot, _)| slot).chain([Slot::Guest]);
    let copies = slots.filter_map(|slot| Some(slot.load().ok()??.village));
    copies.chain(OwnCopy::load()).reduce(|mut merged, copy| {
        merged.merge(&copy);
        merged
    })
}

pub fn new_secret() -> String {
    saves::random_id().to_string()
}

/// One tab's right to a player's save, which lasts until another takes it.
#[derive(Default)]
pub struct Keeper {
    /// `None` for a throwaway village.
    slot: Option<Slot>,
    /// `None` for a guest.
    person: Option<Person>,
    /// As it was read back, so that storage which refuses it does not count as another tab.
    holder: Option<Holder>,
}

impl Keeper {
    /// Opens the player's save, or a new one beside any that cannot be read.
    pub fn open(person: Option<&Person>) -> (World, Self) {
        let random = || u32::from_le_bytes(random_bytes());
        let mut saves = Saves::of(person).readable.into_iter();
        let (slot, mut player) = match saves.next() {
            Some((slot, save)) => (slot, save.player),
            None if person.is_some() => {
                (Slot::Person(SaveKey::random()), Player::new(random(), 0, 0))
            }
            None => (Slot::Guest, Player::new(random(), 0, 0)),
        };
        let others: Vec<_> = saves.flat_map(|(_, save)| save.player.accounts).collect();
        player.open_accounts(others.iter(), new_secret);
        let village = shared_village().unwrap_or_else(|| Village::new(random()));
        slot.holder().write(&Holder::new_table());
        let keeper = Self {
            slot: Some(slot),
            person: person.cloned(),
            holder: slot.holder().get(),
        };
        (World::new(village, player), keeper)
    }

    pub fn owner(&self) -> Option<&str> {
        self.person.as_ref().map(|person| person.name.as_str())
    }

    /// Whether the player has another save with more than so much play.
    pub fn is_overtaken(&self, steps: Steps) -> bool {
        let best = Saves::of(self.person.as_ref()).readable.into_iter().next();
        let both = self.slot.zip(best);
        both.is_some_and(|(own, (slot, save))| slot != own && save.player.steps > steps)
    }

    /// A save in which nothing has happened is not worth offering beside another.
    pub fn delete_if_blank(&self) {
        let is_blank =
            |slot: &Slot| matches!(slot.load(), Ok(Some(save)) if save.player.log.is_empty());
        if let Some(slot) = self.slot.filter(is_blank) {
            slot.delete();
        }
    }

    pub fn is_throwaway(&self) -> bool {
        self.slot.is_none()
    }

    pub fn is_taken(&self) -> bool {
        self.slot
            .is_some_and(|slot| slot.holder().get() != self.holder)
    }

    /// Says whether there was room. `None` if the save is no longer this tab's.
    pub fn keep(&mut self, save: Save) -> Option<bool> {
        let write = |slot: Slot| slot.write(self.owner().unwrap_or_default(), save);
        (!self.is_taken()).then(|| self.slot.is_none_or(write))
    }
}
