use judge::Seat;
use judge::turns::MOST_SEATS;
use leptos::prelude::*;

use super::Names;

/// Who looks at this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// People on every side, so it must not show anyone's secrets unasked.
    Shared,
    /// One person, who also sees a shared screen.
    BesideShared,
    /// One person, who sees nothing else.
    Alone,
}

/// Who is in the game, and which of them this screen is for.
#[derive(Clone, Copy)]
pub struct Players {
    pub names: Names,
    pub audience: Audience,
    /// The seat that is nearest to whoever holds the screen.
    pub bottom: Seat,
    /// Draws a seat's connection on its name plate. Only a room has it.
    pub badge: Option<Callback<Seat, AnyView>>,
    /// A bit for each seat that is played on this device.
    own: u32,
}

impl Players {
    /// `own` are the seats that people play on this device.
    pub fn new(names: Names, own: &[Seat]) -> Self {
        Self {
            names,
            audience: if own.len() > 1 {
                Audience::Shared
            } else {
                Audience::Alone
            },
            bottom: Seat(1),
            badge: None,
            own: own.iter().fold(0, |bits, &seat| bits | bit(seat)),
        }
    }

    pub fn own_seats(self) -> impl Iterator<Item = Seat> {
        let seats = (1..).map(Seat).take(MOST_SEATS);
        seats.filter(move |&seat| self.is_own(seat))
    }

    pub fn is_own(self, seat: Seat) -> bool {
        self.own & bit(seat) != 0
    }
}

fn bit(seat: Seat) -> u32 {
    1_u32.checked_shl(seat.0.into()).unwrap_or(0)
}
