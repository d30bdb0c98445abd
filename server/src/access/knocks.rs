//! The guests who are waiting to be let in.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use app::door::protocol::{Knock, Picture};
use tokio::time::Instant;

use super::BookKey;
use crate::limits::ClientAddress;
use crate::sync::lock;

const KNOCK_TIMEOUT: Duration = Duration::from_mins(5);
/// A guest may have gone on to play, and asks nothing more until the game is over.
const WELCOME_TIMEOUT: Duration = Duration::from_hours(24);
/// How many guests may knock at once: fewer than there are pictures. Those who were turned away
/// count until their time is up.
const MOST_KNOCKS: usize = 12;
const MOST_FROM_ONE_ADDRESS: usize = 4;

#[derive(Clone, Default)]
pub struct Knocks(Arc<Mutex<Vec<Guest>>>);

struct Guest {
    knock: Knock,
    /// The secret in the guest's cookie. Nobody else is told it.
    ticket: String,
    address: ClientAddress,
    since: Instant,
    outcome: Outcome,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Waiting(Picture),
    /// Holds the key of that moment, so that a new link shuts this guest out like any other device.
    LetIn(BookKey),
    TurnedAway,
}

impl Knocks {
    /// Gives the guest's ticket and picture, or `None` if too many have knocked lately.
    pub fn add(&self, address: ClientAddress) -> Option<(String, Picture)> {
        let (ticket, id) = (BookKey::random().ok()?.to_string(), getrandom::u32().ok()?);
        let random = usize::try_from(getrandom::u32().ok()?).ok()?;
        self.with_guests(|guests| {
            let outside = || guests.iter().filter(|guest| !guest.is_let_in());
            let neighbours = outside().filter(|guest| guest.address == address);
            if neighbours.count() >= MOST_FROM_ONE_ADDRESS || outside().count() >= MOST_KNOCKS {
                return None;
            }
            let is_free =
                |picture: &Picture| outside().all(|guest| guest.knock.picture != *picture);
            let free: Vec<Picture> = Picture::all().filter(is_free).collect();
            let picture = *free.get(random.checked_rem(free.len())?)?;
            guests.push(Guest {
                knock: Knock { id, picture },
                ticket: ticket.clone(),
                address,
                since: Instant::now(),
                outcome: Outcome::Waiting(picture),
            });
            Some((ticket, picture))
        })
    }

    pub fn outcome(&self, ticket: &str) -> Option<Outcome> {
        self.with_guests(|guests| {
            let guest = guests.iter().find(|guest| guest.ticket == ticket)?;
            Some(guest.outcome)
        })
    }

    /// The knocks that have no answer yet, earliest first.
    pub fn waiting(&self) -> Vec<Knock> {
        self.with_guests(|guests| {
            let waiting = guests.iter().filter(|guest| guest.is_waiting());
            waiting.map(|guest| guest.knock).collect()
        })
    }

    /// Only the first answer to a knock counts.
    pub fn answer(&self, id: u32, outcome: Outcome) {
        self.with_guests(|guests| {
            let is_answered = |guest: &&mut Guest| guest.knock.id == id && guest.is_waiting();
            if let Some(guest) = guests.iter_mut().find(is_answered) {
                (guest.outcome, guest.since) = (outcome, Instant::now());
            }
        });
    }

    fn with_guests<T>(&self, work: impl FnOnce(&mut Vec<Guest>) -> T) -> T {
        let mut guests = lock(&self.0);
        guests.retain(|guest| guest.since.elapsed() < guest.timeout());
        work(&mut guests)
    }
}

impl Guest {
    fn is_let_in(&self) -> bool {
        matches!(self.outcome, Outcome::LetIn(_))
    }

    fn timeout(&self) -> Duration {
        if self.is_let_in() {
            WELCOME_TIMEOUT
        } else {
            KNOCK_TIMEOUT
        }
    }

    fn is_waiting(&self) -> bool {
        matches!(self.outcome, Outcome::Waiting(_))
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    fn address(last: u8) -> ClientAddress {
        IpAddr::from([192, 0, 2, last]).into()
    }

    #[tokio::test(start_paused = true)]
    async fn no_two_guests_share_a_picture_and_one_address_cannot_fill_the_door() {
        let knocks = Knocks::default();
        let from = |last| std::iter::from_fn(|| knocks.add(address(last))).count();
        assert_eq!([1, 2, 3, 4].map(from), [4, 4, 4, 0]);
        let waiting = knocks.waiting();
        for (index, knock) in waiting.iter().enumerate() {
            assert!(
                waiting[..index]
                    .iter()
                    .all(|other| other.picture != knock.picture)
            );
        }
        let (key, ticket) = (
            BookKey::random().unwrap(),
            lock(&knocks.0)[0].ticket.clone(),
        );
        knocks.answer(waiting[0].id, Outcome::LetIn(key));
        tokio::time::advance(KNOCK_TIMEOUT * 9).await;
        assert!(knocks.outcome(&ticket) == Some(Outcome::LetIn(key)));
        assert_eq!(knocks.waiting(), []);
        assert!(knocks.add(address(1)).is_some());
    }
}
