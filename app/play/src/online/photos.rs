//! Showing this device's photos to the room if it chooses so, and fetching those that others show.

use judge::people::Photo;
use kit::i18n::texts;
use kit::people::{People, use_people};
use kit::ui::{Switch, dynamic};
use leptos::prelude::*;
use room::PersonId;
use room::limits::PHOTO_PIECE_CHARS;
use room::protocol::Request;

use super::{Keys, RoomClient};

texts! {
    SHOW: "Show our photos to this room", "이 방에 우리 사진 보여 주기";
}

#[derive(Clone, Copy)]
pub struct Photos {
    room: RoomClient,
    people: People,
    are_shown: RwSignal<bool>,
}

/// A photo that has gone over this link, and the number that its person's photo had before.
struct Sent {
    person: PersonId,
    photo: Photo,
    replaces: Option<u32>,
}

impl Photos {
    pub fn new(room: RoomClient) -> Self {
        let photos = Self {
            room,
            people: use_people(),
            are_shown: RwSignal::new(Keys::load().shows_photos_in == Some(room.code)),
        };
        Effect::new(move |sent: Option<Vec<Sent>>| {
            if !room.is_online() {
                return Vec::new();
            }
            photos.fetch();
            photos.offer(sent.unwrap_or_default())
        });
        photos
    }

    /// The people at this device, with whatever photos it has of them.
    fn own(self) -> Vec<(PersonId, Option<Photo>)> {
        let (lobby, me) = (self.room.lobby.read(), self.room.me.get());
        let here = lobby.people().filter(|&(id, _)| id == me);
        let photo = |name: &Option<String>| self.people.called(name.as_ref()?)?.face.photo;
        here.map(|(_, profile)| (profile.person, photo(&profile.name)))
            .collect()
    }

    /// One photo at a time, since a polling link can carry no more.
    fn offer(self, mut sent: Vec<Sent>) -> Vec<Sent> {
        let (room, own) = (self.room, self.own());
        let shown = |person| room.lobby.read().photo_of(person);
        sent.retain(|sent| own.iter().any(|(person, _)| *person == sent.person));
        for (person, photo) in own {
            let Some(photo) = photo.filter(|_| self.are_shown.get()) else {
                sent.retain(|sent| sent.person != person);
                if shown(person).is_some() {
                    room.write(&Request::HidePhoto(person));
                }
                continue;
            };
            let is_done = |sent: &Sent| sent.person == person && sent.photo == photo;
            if !sent
                .iter()
                .any(|sent| is_done(sent) || shown(sent.person) == sent.replaces)
            {
                send(room, person, &photo);
                sent.retain(|sent| sent.person != person);
                let replaces = shown(person);
                sent.push(Sent {
                    person,
                    photo,
                    replaces,
                });
            }
        }
        sent
    }

    /// Asks for the photos that are new, and forgets those that have been withdrawn.
    fn fetch(self) {
        let lobby = self.room.lobby.read();
        let numbers = lobby.photos.iter().map(|&(_, number)| number);
        // The lobby has changed too, which redraws the faces.
        let mut photos = self.room.photos.write_untracked();
        photos.retain(|(known, _)| numbers.clone().any(|number| number == *known));
        for number in numbers {
            if photos.iter().all(|(known, _)| *known != number) {
                photos.push((number, None));
                self.room.write(&Request::Photo(number));
            }
        }
    }

    /// Nothing, unless someone at this device has a photo.
    pub fn switch(self) -> AnyView {
        let has_any = Memo::new(move |_| self.own().iter().any(|(_, photo)| photo.is_some()));
        let on_change = Callback::new(move |is_on: bool| {
            Keys::change(|keys| keys.shows_photos_in = is_on.then_some(self.room.code));
            self.are_shown.set(is_on);
        });
        let switch = move || view! { <Switch label=SHOW icon="camera" checked=self.are_shown.into() on_change /> };
        dynamic(move || has_any.get().then(switch))
    }
}

fn send(room: RoomClient, person: PersonId, photo: &Photo) {
    let mut pieces = photo
        .as_str()
        .as_bytes()
        .chunks(PHOTO_PIECE_CHARS)
        .peekable();
    while let Some(piece) = pieces.next() {
        room.write(&Request::ShowPhoto {
            person,
            piece: String::from_utf8_lossy(piece).into_owned(),
            is_last: pieces.peek().is_none(),
        });
    }
}
