//! Who is who, and what follows a person from seat to seat: their score and their handicap.

use judge::{Millis, Seat};
use serde::{Deserialize, Serialize};

use super::Room;
use crate::limits::MAX_REMEMBERED;
use crate::{Chair, MemberId, PersonId, Profile, Reason, Score};

/// The handicap of someone who is not seated at its game just now.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Handicap {
    game: String,
    profile: Profile,
    delay: Millis,
}

impl Room {
    /// The profile of someone who has just come. If they were here before, their name says so.
    pub(super) fn welcome(&mut self, said: &Profile) -> Profile {
        let said = said.tidied();
        let scored = self.lobby.scores.iter().map(|score| &score.profile);
        let slowed = self.secrets.handicaps.iter().map(|kept| &kept.profile);
        let earlier = scored
            .chain(slowed)
            .find(|earlier| earlier.is_namesake(&said) && !self.is_in_use(earlier.person));
        let earlier = earlier.map(|earlier| earlier.person);
        let person = earlier.unwrap_or_else(|| {
            self.secrets.people += 1;
            PersonId(self.secrets.people)
        });
        self.numbered(Profile { person, ..said })
    }

    fn is_in_use(&self, person: PersonId) -> bool {
        self.lobby.device_of(person).is_some()
    }

    /// Gives someone the lowest number that nobody else with their name has. With no name, they go
    /// by their mascot.
    fn numbered(&self, profile: Profile) -> Profile {
        let people = self.lobby.people().map(|(_, other)| other);
        let others = people.chain(self.lobby.scores.iter().map(|score| &score.profile));
        let alike = others.filter(|other| {
            let are_unnamed = other.name.is_none() && profile.name.is_none();
            let is_alike = (are_unnamed && other.mascot == profile.mascot)
                || (other.is_namesake(&profile) && self.is_in_use(other.person));
            other.person != profile.person && is_alike
        });
        let mut numbers = [None].into_iter().chain((2..=u8::MAX).map(Some));
        let number = numbers.find(|&number| alike.clone().all(|other| other.number != number));
        Profile {
            number: number.flatten(),
            ..profile
        }
    }

    /// Corrects the profile of a device's owner, or of the companion in a seat.
    pub(super) fn introduce(
        &mut self,
        id: MemberId,
        seat: Option<Seat>,
        said: &Profile,
    ) -> Result<(), Reason> {
        // A finished game keeps the names that it was filed with.
        let is_over = self.lobby.round.is_some_and(|round| round.is_over);
        let person = match seat {
            None => self.lobby.member_mut(id)?.profile.person,
            Some(_) if is_over => return Err(Reason::NotNow),
            Some(seat) => self.lobby.own_chair(id, seat)?.profile.person,
        };
        let profile = self.numbered(Profile {
            person,
            ..said.tidied()
        });
        let lobby = &mut self.lobby;
        let chairs = lobby.chairs.iter_mut();
        let chairs = chairs.filter(|_| !is_over);
        let copies = (lobby.members.iter_mut().map(|member| &mut member.profile))
            .chain(chairs.map(|chair| &mut chair.profile))
            .chain(lobby.waiting.iter_mut().map(|waiter| &mut waiter.profile))
            .chain(lobby.scores.iter_mut().map(|score| &mut score.profile));
        for copy in copies.filter(|copy| copy.person == person) {
            copy.clone_from(&profile);
        }
        self.name_players();
        Ok(())
    }

    /// Writes the chairs' names into the game's record.
    pub(super) fn name_players(&mut self) {
        let Some(round) = &mut self.round else { return };
        for chair in &self.lobby.chairs {
            let name = chair.profile.name.as_deref().unwrap_or_default();
            round.game.rename(chair.seat, name);
        }
    }

    pub(super) fn become_another(&mut self, id: MemberId, said: &Profile) -> Result<(), Reason> {
        if self
            .lobby
            .member_mut(id)?
            .profile
            .is_namesake(&said.tidied())
        {
            return self.introduce(id, None, said);
        }
        if self.round.is_some() && self.lobby.has_own_chair(id) {
            return Err(Reason::NotNow);
        }
        let profile = self.welcome(said);
        let member = self.lobby.member_mut(id)?;
        let before = std::mem::replace(&mut member.profile, profile.clone());
        let chairs = self.lobby.chairs.iter_mut().map(|chair| &mut chair.profile);
        let waiting = self
            .lobby
            .waiting
            .iter_mut()
            .map(|waiter| &mut waiter.profile);
        for copy in chairs
            .chain(waiting)
            .filter(|copy| copy.person == before.person)
        {
            copy.clone_from(&profile);
        }
        Ok(())
    }

    /// Numbers the people of a room that was stored before people had numbers.
    pub(super) fn number_people(&mut self) {
        for place in 0..self.lobby.members.len() {
            let said = self.lobby.members[place].profile.clone();
            self.lobby.members[place].profile = self.welcome(&said);
        }
        for place in 0..self.lobby.chairs.len() {
            let chair = self.lobby.chairs[place].clone();
            let owner = chair.member.filter(|_| !chair.is_companion);
            self.lobby.chairs[place].profile = match owner.and_then(|id| self.lobby.member(id)) {
                Some(owner) => Profile {
                    name: chair.profile.name,
                    ..owner.profile.clone()
                },
                None => self.welcome(&chair.profile),
            };
        }
    }

    /// Adds a finished game to the score. A result that is a bot's counts for nobody.
    pub(super) fn add_to_scores(&mut self) {
        let Some(round) = &self.round else { return };
        let is_a_persons = |chair: &&Chair| !chair.is_bot() && chair.credited_bot.is_none();
        let mut scores = std::mem::take(&mut self.lobby.scores);
        for chair in self.lobby.chairs.iter().filter(is_a_persons) {
            let is_theirs = |score: &Score| score.profile.person == chair.profile.person;
            // Someone who came back, and typed their name only then.
            let was_theirs = |score: &Score| {
                score.profile.is_namesake(&chair.profile)
                    && self.lobby.chair_of(score.profile.person).is_none()
            };
            let place = scores.iter().position(is_theirs);
            let place = place.or_else(|| scores.iter().position(was_theirs));
            let place = place.unwrap_or_else(|| {
                scores.push(Score::default());
                scores.len() - 1
            });
            let score = &mut scores[place];
            score.profile.clone_from(&chair.profile);
            score.games += 1;
            score.wins += u32::from(round.game.has_won(chair.seat));
        }
        while scores.len() > MAX_REMEMBERED {
            let has_left = |score: &Score| !self.is_in_use(score.profile.person);
            scores.remove(scores.iter().position(has_left).unwrap_or(0));
        }
        self.lobby.scores = scores;
    }

    /// Moves each handicap in the config to where its person now sits.
    pub(super) fn follow_seats(&mut self) {
        let now = self
            .lobby
            .chairs
            .iter()
            .map(|chair| (chair.seat, &chair.profile));
        if now.eq(self.seated.iter().map(|(seat, profile)| (*seat, profile))) {
            return;
        }
        self.lift_handicaps();
        let (lobby, handicaps) = (&mut self.lobby, &mut self.secrets.handicaps);
        for chair in &lobby.chairs {
            let is_theirs = |kept: &mut Handicap| {
                kept.game == lobby.game && kept.profile.person == chair.profile.person
            };
            for kept in handicaps.extract_if(.., is_theirs) {
                (self.rulebook.replace_handicap)(&mut lobby.config, chair.seat, kept.delay);
            }
        }
        handicaps.drain(..handicaps.len().saturating_sub(MAX_REMEMBERED));
        self.note_seats();
    }

    pub(super) fn note_seats(&mut self) {
        let chairs = self.lobby.chairs.iter();
        self.seated = chairs
            .map(|chair| (chair.seat, chair.profile.clone()))
            .collect();
    }

    /// Takes the seated people's handicaps out of the config, and keeps them.
    pub(super) fn lift_handicaps(&mut self) {
        for (seat, profile) in std::mem::take(&mut self.seated) {
            let delay = (self.rulebook.replace_handicap)(&mut self.lobby.config, seat, 0);
            if delay > 0 {
                self.secrets.handicaps.push(Handicap {
                    game: self.lobby.game.clone(),
                    profile,
                    delay,
                });
            }
        }
    }
}
