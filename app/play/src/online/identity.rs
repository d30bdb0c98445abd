//! Who is at this device, and keeping the room told of it.

use judge::people::Person;
use judge::record::tidy_name;
use kit::people::{People, use_people};
use kit::settings::{Settings, use_settings};
use leptos::prelude::*;
use room::protocol::Request;
use room::{PersonId, Profile};

use super::{Keys, RoomClient};

pub fn profile_of(person: &Person) -> Profile {
    Profile {
        name: Some(person.name.clone()),
        mascot: person.face.mascot,
        colour: Some(person.face.colour),
        ..Profile::default()
    }
}

/// Makes this the profile that the device enters rooms with.
pub fn remember(settings: Settings, profile: &Profile) {
    settings.set_nickname(profile.name.clone().unwrap_or_default());
    Keys::change(|keys| (keys.mascot, keys.colour) = (Some(profile.mascot), profile.colour));
}

#[derive(Clone, Copy)]
pub struct Identity {
    /// Ahead of the room's copy, so that a change does not undo one that is still on its way.
    pub profile: RwSignal<Profile>,
    room: RoomClient,
    settings: Settings,
    people: People,
}

impl Identity {
    /// For a device that has just entered.
    pub fn new(room: RoomClient) -> Self {
        let identity = Self {
            profile: RwSignal::new(untrack(|| room.member().profile)),
            room,
            settings: use_settings(),
            people: use_people(),
        };
        let preferences = identity.settings.preferences;
        let nickname = Memo::new(move |_| preferences.read().nickname.clone());
        let person = Memo::new(move |_| room.member().profile.person);
        Effect::new(move |before: Option<(PersonId, String, bool)>| {
            let now = (person.get(), nickname.get(), room.is_online());
            untrack(|| match before {
                None => identity.enter(&now.1),
                Some((person, ..)) if person != now.0 => identity.take_from_room(),
                Some((_, nickname, _)) if nickname != now.1 => identity.correct(&now.1),
                Some((.., false)) => identity.tell(),
                Some(_) => {}
            });
            now
        });
        identity
    }

    pub fn set_mascot(self, mascot: u8) {
        self.profile.write().mascot = mascot;
        Keys::change(|keys| keys.mascot = Some(mascot));
        untrack(|| self.introduce());
    }

    /// Whether the person is this device's owner, or one of its companions.
    pub fn has(self, name: &str) -> bool {
        let is_owner = self.profile.read().name.as_deref() == Some(name);
        (is_owner && !self.room.member().is_table) || self.companion(name).is_some()
    }

    /// The first face that is tapped is the owner's, and the rest are companions. A second tap on
    /// a face undoes the first.
    pub fn pick(self, person: &Person) {
        let (room, own) = (self.room, self.profile.get());
        let is_owned = own
            .name
            .as_ref()
            .and_then(|name| self.people.called(name))
            .is_some();
        let is_player = {
            let (lobby, me) = (room.lobby.read(), room.me.get());
            lobby.has_own_chair(me) || lobby.is_waiting(me)
        };
        if let Some(companion) = self.companion(&person.name) {
            let seat = room
                .lobby
                .read()
                .chair_of(companion)
                .map(|chair| chair.seat);
            room.send(&seat.map_or(Request::StopWaiting(companion), Request::Vacate));
        } else if own.name.as_ref() == Some(&person.name) {
            self.become_another(Profile {
                mascot: own.mascot,
                ..Profile::default()
            });
            // A table screen has only companions.
            if room.member().is_table {
                room.send(&Request::Bring(profile_of(person)));
            }
        } else if is_player && !is_owned {
            self.become_another(profile_of(person));
        } else {
            room.send(&Request::Bring(profile_of(person)));
        }
    }

    fn companion(self, name: &str) -> Option<PersonId> {
        let (lobby, me) = (self.room.lobby.read(), self.room.member());
        let mut companions = lobby
            .people()
            .filter(|&(id, profile)| id == me.id && profile.person != me.profile.person);
        let found = companions.find(|(_, profile)| profile.name.as_deref() == Some(name));
        found.map(|(_, profile)| profile.person)
    }

    fn become_another(self, profile: Profile) {
        self.room.send(&Request::Become(profile.clone()));
        remember(self.settings, &profile);
        self.profile.set(profile);
    }

    /// The room reads a hello's name only once, and it may have been changed since.
    fn enter(self, nickname: &str) {
        let known = self.profile.get().name;
        let is_for_elsewhere = !self.has_nickname() && known != tidy_name(nickname);
        match self.people.called(nickname) {
            Some(person) if known.is_none_or(|name| person.is_called(&name)) => {
                self.profile.set(profile_of(&person));
                self.tell();
            }
            _ if is_for_elsewhere => self.take_from_room(),
            // A game keeps its players.
            Some(_) if self.room.round.get().is_some() && !self.room.seats().is_empty() => {}
            Some(person) => self.become_another(profile_of(&person)),
            None if nickname.is_empty() => {}
            None => self.rename(nickname),
        }
        let names = Keys::load().companions;
        let people = names.iter().filter_map(|name| self.people.called(name));
        for person in people.filter(|person| !self.has(&person.name)) {
            self.room.send(&Request::Bring(profile_of(&person)));
        }
        Keys::change(|keys| (keys.companions, keys.named_in) = (Vec::new(), Some(self.room.code)));
    }

    /// Whether the device's nickname is still meant for this room.
    fn has_nickname(self) -> bool {
        Keys::load().named_in == Some(self.room.code)
    }

    /// Another tab may be in another room, as someone else.
    fn correct(self, nickname: &str) {
        if self.has_nickname() || document().has_focus().unwrap_or(false) {
            Keys::change(|keys| keys.named_in = Some(self.room.code));
            self.rename(nickname);
        }
    }

    /// Makes whoever the room has at this device its owner, as after a seat is handed over.
    fn take_from_room(self) {
        let profile = self.room.member().profile;
        remember(self.settings, &profile);
        self.profile.set(profile);
    }

    fn rename(self, nickname: &str) {
        if self.profile.read().name.as_deref().unwrap_or_default() != nickname {
            let person = self.people.called(nickname);
            let face = person.as_ref().map_or(self.profile.get(), profile_of);
            let name = Some(nickname.to_owned());
            self.profile.set(Profile { name, ..face });
            self.introduce();
        }
    }

    /// Sends the profile, if the room has another.
    fn tell(self) {
        let said = |profile: Profile| {
            let name = profile.name.as_deref().and_then(tidy_name);
            (name, profile.mascot, profile.colour)
        };
        if said(self.profile.get()) != said(self.room.member().profile) {
            self.introduce();
        }
    }

    /// With no link it says nothing, and [`tell`](Self::tell) follows when the link is back.
    fn introduce(self) {
        if self.room.is_online() {
            let (seat, profile) = (None, self.profile.get());
            self.room.send(&Request::Introduce { seat, profile });
        }
    }
}
