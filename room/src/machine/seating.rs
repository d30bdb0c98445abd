//! Taking and giving up seats, between games.

use judge::{Level, Seat};

use super::Room;
use crate::{Chair, MemberId, Profile, Reason};

impl Room {
    pub(super) fn sit(&mut self, id: MemberId, seat: Option<Seat>) -> Result<(), Reason> {
        let seat = seat.or(self.lobby.free_seat()).ok_or(Reason::NoFreeSeat)?;
        if !self.lobby.seating.contains(&seat) {
            return Err(Reason::Malformed);
        }
        if self.lobby.chair(seat).is_some() {
            return Err(Reason::SeatTaken);
        }
        self.stand(id, false)?;
        let profile = self.lobby.member_mut(id)?.profile.clone();
        self.lobby.add_chair(Chair::new(seat, Some(id), profile));
        Ok(())
    }

    pub(super) fn stand(&mut self, id: MemberId, as_table: bool) -> Result<(), Reason> {
        self.lobby.member_mut(id)?.is_table = as_table;
        let is_own = |chair: &Chair| chair.member == Some(id) && !chair.is_companion;
        self.lobby.chairs.retain(|chair| !is_own(chair));
        let waiting = &mut self.lobby.waiting;
        waiting.retain(|waiter| waiter.member != Some(id) || waiter.is_companion);
        Ok(())
    }

    pub(super) fn add_companion(&mut self, id: MemberId) -> Result<(), Reason> {
        let seat = self.lobby.free_seat().ok_or(Reason::NoFreeSeat)?;
        let profile = self.welcome(&Profile {
            mascot: self.lobby.spare_mascot(),
            ..Profile::default()
        });
        self.lobby.add_chair(Chair {
            is_companion: true,
            ..Chair::new(seat, Some(id), profile)
        });
        Ok(())
    }

    pub(super) fn seat_bot(&mut self, seat: Option<Seat>, level: Level) -> Result<(), Reason> {
        let seat = seat.or(self.lobby.free_seat()).ok_or(Reason::NoFreeSeat)?;
        match self.lobby.chair(seat) {
            _ if !self.lobby.seating.contains(&seat) => return Err(Reason::Malformed),
            Some(chair) if chair.member.is_some() => return Err(Reason::SeatTaken),
            Some(_) => {}
            None => {
                let profile = self.welcome(&Profile::default());
                self.lobby.add_chair(Chair::new(seat, None, profile));
            }
        }
        self.lobby.chair_mut(seat)?.bot = Some(level);
        Ok(())
    }

    pub(super) fn vacate(&mut self, id: MemberId, seat: Seat) -> Result<(), Reason> {
        if id != self.lobby.host {
            self.lobby.own_chair(id, seat)?;
        }
        self.lobby.chairs.retain(|chair| chair.seat != seat);
        Ok(())
    }

    /// Clears away what a game left, and gives each chair its owner's name.
    pub(super) fn tidy_chairs(&mut self) {
        let (chairs, members) = (&mut self.lobby.chairs, &self.lobby.members);
        chairs.retain(|chair| chair.member.is_some() || chair.bot.is_some());
        for chair in chairs {
            (chair.is_out, chair.is_overdue) = (false, false);
            if let Some(member) = members
                .iter()
                .find(|member| Some(member.id) == chair.member)
            {
                chair.bot = None;
                if !chair.is_companion {
                    chair.profile = member.profile.clone();
                }
            }
        }
    }
}
