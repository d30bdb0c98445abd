//! The line for a seat: late arrivals, and those whom this game has no seat for.

use judge::Seat;

use super::Room;
use crate::limits::MAX_WAITING;
use crate::{Chair, MemberId, PersonId, Profile, Reason, Waiter};

impl Waiter {
    fn leaving(chair: Chair) -> Self {
        Self {
            member: chair.member,
            is_companion: chair.is_companion,
            profile: chair.profile,
            bot: chair.bot,
            seat: chair.usual_seat.or(Some(chair.seat)),
        }
    }
}

impl Room {
    pub(super) fn wait(&mut self, id: MemberId) -> Result<(), Reason> {
        if self.lobby.has_own_chair(id) || self.lobby.is_waiting(id) {
            return Ok(());
        }
        let profile = self.lobby.member_mut(id)?.profile.clone();
        self.join_line(id, false, profile)
    }

    pub(super) fn bring(&mut self, id: MemberId, profile: &Profile) -> Result<(), Reason> {
        let profile = self.welcome(profile);
        self.join_line(id, true, profile)
    }

    fn join_line(
        &mut self,
        id: MemberId,
        is_companion: bool,
        profile: Profile,
    ) -> Result<(), Reason> {
        if self.lobby.waiting.len() >= MAX_WAITING {
            return Err(Reason::NoFreeSeat);
        }
        self.lobby.waiting.push(Waiter {
            member: Some(id),
            is_companion,
            profile,
            bot: None,
            seat: None,
        });
        Ok(())
    }

    pub(super) fn stop_waiting(&mut self, id: MemberId, person: PersonId) -> Result<(), Reason> {
        let mut waiting = self.lobby.waiting.iter();
        let place = waiting.position(|waiter| waiter.profile.person == person);
        let place = place.ok_or(Reason::NotNow)?;
        if id != self.lobby.host && self.lobby.waiting[place].member != Some(id) {
            return Err(Reason::NotYourSeat);
        }
        self.lobby.waiting.remove(place);
        Ok(())
    }

    /// Those who have gone wait for their seats, so that a rematch can begin without them.
    pub(super) fn unseat_the_gone(&mut self) {
        for chair in std::mem::take(&mut self.lobby.chairs) {
            if chair.member.is_some_and(|id| self.is_gone(id)) {
                self.lobby.waiting.push(Waiter::leaving(chair));
            } else {
                self.lobby.chairs.push(chair);
            }
        }
    }

    /// Seats the waiting people who are here. A bot makes way for a person.
    pub(super) fn seat_waiters(&mut self) {
        let is_here =
            |room: &Self, waiter: &Waiter| waiter.member.is_some_and(|id| !room.lobby.is_away(id));
        while let Some(place) = self
            .lobby
            .waiting
            .iter()
            .position(|waiter| is_here(self, waiter))
        {
            let wish = self.lobby.waiting[place].seat;
            let Some(seat) = self.free_seat_for(wish).or_else(|| self.unseat_a_bot(wish)) else {
                return;
            };
            let waiter = self.lobby.waiting.remove(place);
            self.seat(waiter, seat);
        }
    }

    /// Shares out a new game's seats. People come before bots, and keep their seats if they can.
    pub(super) fn reseat(&mut self) {
        let seated = std::mem::take(&mut self.lobby.chairs).into_iter();
        let (gone, waiting): (Vec<_>, Vec<_>) = std::mem::take(&mut self.lobby.waiting)
            .into_iter()
            .partition(|waiter| waiter.member.is_some_and(|id| self.is_gone(id)));
        let mut line: Vec<Waiter> = seated.map(Waiter::leaving).chain(waiting).collect();
        let seating = self.rulebook.seating;
        line.sort_by_key(|waiter| {
            let has_seat = waiter.seat.is_some_and(|seat| seating.contains(&seat));
            (waiter.member.is_none(), !has_seat)
        });
        let unseated = line.split_off(seating.len().min(line.len()));
        self.lobby.waiting = [unseated, gone].concat();

        let mut displaced = Vec::new();
        for waiter in line {
            match waiter.seat.filter(|&seat| self.is_free(seat)) {
                Some(seat) => self.seat(waiter, seat),
                None => displaced.push(waiter),
            }
        }
        for waiter in displaced {
            if let Some(seat) = self.lobby.free_seat() {
                self.seat(waiter, seat);
            }
        }
        // Or adding bots and changing game, over and over, would make the line endless.
        let mut places = 0..;
        let fits = |waiter: &Waiter| places.next() < Some(MAX_WAITING) || waiter.member.is_some();
        self.lobby.waiting.retain(fits);
    }

    fn is_free(&self, seat: Seat) -> bool {
        self.lobby.seating.contains(&seat) && self.lobby.chair(seat).is_none()
    }

    fn free_seat_for(&self, wish: Option<Seat>) -> Option<Seat> {
        wish.filter(|&seat| self.is_free(seat))
            .or(self.lobby.free_seat())
    }

    fn unseat_a_bot(&mut self, wish: Option<Seat>) -> Option<Seat> {
        let bots = self.lobby.chairs.iter().filter(|chair| chair.is_bot());
        let seat = bots
            .map(|chair| chair.seat)
            .max_by_key(|&seat| Some(seat) == wish)?;
        self.lobby.chairs.retain(|chair| chair.seat != seat);
        Some(seat)
    }

    fn seat(&mut self, waiter: Waiter, seat: Seat) {
        let owner = waiter.member.filter(|_| !waiter.is_companion);
        if let Some(member) = owner.and_then(|id| self.lobby.member_mut(id).ok()) {
            member.is_table = false;
        }
        self.lobby.add_chair(Chair {
            is_companion: waiter.is_companion,
            bot: waiter.bot,
            usual_seat: waiter
                .seat
                .filter(|usual| !self.lobby.seating.contains(usual)),
            ..Chair::new(seat, waiter.member, waiter.profile)
        });
    }
}
