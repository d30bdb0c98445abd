//! Moving to another browser, which the room takes for a new device, and keeping one's seat.

use super::Room;
use crate::{MemberId, PersonId, Profile, Reason};

impl Room {
    pub(super) fn claim(&mut self, id: MemberId, person: Option<PersonId>) -> Result<(), Reason> {
        if let Some(person) = person {
            self.holder_of(person, id)?;
        }
        self.lobby.member_mut(id)?.claims = person;
        Ok(())
    }

    /// The device that has this person's seat, if `claimant` could be given that seat.
    fn holder_of(&self, person: PersonId, claimant: MemberId) -> Result<MemberId, Reason> {
        let holder = self.lobby.chair_of(person).and_then(|chair| chair.member);
        // A player would see a second hand.
        let may_sit = self.round.is_none() || !self.lobby.is_seated(claimant);
        let holder = holder.filter(|&holder| holder != claimant && may_sit);
        holder.ok_or(Reason::NotNow)
    }

    /// Forgets the claims that can no longer be granted.
    pub(super) fn follow_claims(&mut self) {
        for place in 0..self.lobby.members.len() {
            let member = &self.lobby.members[place];
            let is_void = |person| {
                self.lobby.is_away(member.id) || self.holder_of(person, member.id).is_err()
            };
            if member.claims.is_some_and(is_void) {
                self.lobby.members[place].claims = None;
            }
        }
    }

    /// A device's owner takes their companions along. The old device stays, and only watches.
    pub(super) fn grant_claim(&mut self, person: PersonId, to: MemberId) -> Result<(), Reason> {
        if self.lobby.member_mut(to)?.claims != Some(person) {
            return Err(Reason::NotNow);
        }
        let from = self.holder_of(person, to)?;
        if !self.lobby.may_hand_over(self.lobby.host, person) {
            return Err(Reason::NotHost);
        }
        let chair = self.lobby.chair_of(person).ok_or(Reason::NotNow)?.clone();

        self.stand(to, false)?;
        let moves = |member: Option<MemberId>, profile: &Profile| {
            member == Some(from) && (profile.person == person || !chair.is_companion)
        };
        for other in &mut self.lobby.chairs {
            if moves(other.member, &other.profile) {
                other.member = Some(to);
                other.is_companion = other.profile.person != person;
            }
        }
        for waiter in &mut self.lobby.waiting {
            if moves(waiter.member, &waiter.profile) {
                waiter.member = Some(to);
            }
        }
        let claimant = self.lobby.member_mut(to)?;
        (claimant.profile, claimant.claims) = (chair.profile, None);
        if !chair.is_companion {
            let nobody = self.welcome(&Profile {
                mascot: self.lobby.spare_mascot(),
                ..Profile::default()
            });
            let old = self.lobby.member_mut(from)?;
            (old.profile, old.is_ready) = (nobody, false);
            self.take_place_of(from, to);
        }
        // If the old device still takes part, its book is noted again.
        if let Some(round) = &mut self.secrets.round {
            round.books.remove(&from);
        }
        self.welcome_back(to, false);
        self.publish();
        // Each now has other secrets to see.
        self.sync(from);
        self.sync(to);
        Ok(())
    }

    /// The earliest place is the host's, so the host who changes browsers stays the host.
    fn take_place_of(&mut self, from: MemberId, to: MemberId) {
        let members = &mut self.lobby.members;
        let place = |id| members.iter().position(|member| member.id == id);
        if let Some((from, to)) = place(from).zip(place(to)).filter(|(from, to)| from < to) {
            members.swap(from, to);
        }
    }
}
