//! The photos that devices choose to show. They are never stored, and go only to those who ask.

use judge::people::{MAX_PHOTO_CHARS, Photo};

use super::Room;
use crate::limits::MAX_PHOTOS;
use crate::protocol::Message;
use crate::{MemberId, PersonId, Reason};

pub(super) struct ShownPhoto {
    number: u32,
    person: PersonId,
    device: MemberId,
    photo: Photo,
}

impl Room {
    pub(super) fn show_photo(
        &mut self,
        id: MemberId,
        person: PersonId,
        piece: &str,
        is_last: bool,
    ) -> Result<(), Reason> {
        let is_own = self.lobby.device_of(person) == Some(id);
        let line = self.line_of(id).ok_or(Reason::NotNow)?;
        let url = std::mem::take(&mut line.photo) + piece;
        if !is_own {
            return Err(Reason::NotYourSeat);
        }
        if url.len() > MAX_PHOTO_CHARS {
            return Err(Reason::BadPhoto);
        }
        if !is_last {
            line.photo = url;
            return Ok(());
        }
        let photo = Photo::try_from(url).map_err(|_| Reason::BadPhoto)?;
        self.count_photo(id)?;
        self.photos.retain(|shown| shown.person != person);
        if self.photos.len() >= MAX_PHOTOS {
            return Err(Reason::TooManyPhotos);
        }
        self.secrets.photos += 1;
        self.photos.push(ShownPhoto {
            number: self.secrets.photos,
            person,
            device: id,
            photo,
        });
        Ok(())
    }

    pub(super) fn hide_photo(&mut self, id: MemberId, person: PersonId) {
        self.photos
            .retain(|shown| (shown.device, shown.person) != (id, person));
    }

    /// A photo that has just been withdrawn gets no answer, since the lobby says so.
    pub(super) fn send_photo(&mut self, id: MemberId, number: u32) -> Result<(), Reason> {
        self.count_photo(id)?;
        if let Some(shown) = self.photos.iter().find(|shown| shown.number == number) {
            let photo = shown.photo.clone();
            self.tell(id, &Message::Photo { number, photo });
        }
        Ok(())
    }

    fn count_photo(&mut self, id: MemberId) -> Result<(), Reason> {
        let presence = self.presence.get_mut(&id).ok_or(Reason::NotNow)?;
        let is_allowed = presence.photos.spend(self.now);
        is_allowed.then_some(()).ok_or(Reason::TooManyPhotos)
    }

    /// A photo goes when its person is no longer at the device that showed it, or that has gone.
    pub(super) fn follow_photos(&mut self) {
        let mut photos = std::mem::take(&mut self.photos);
        photos.retain(|shown| {
            self.lobby.device_of(shown.person) == Some(shown.device) && !self.is_gone(shown.device)
        });
        self.photos = photos;
        self.lobby.photos = self
            .photos
            .iter()
            .map(|shown| (shown.person, shown.number))
            .collect();
    }
}
