//! What everyone in a room may know of it: who is there, who sits where, and what they will play.

use judge::people::MASCOTS;
use judge::record::{Occupant, RecordId};
use judge::{Json, Level, Seat};
use serde::{Deserialize, Serialize};

use crate::{Code, PersonId, Profile, Reason};

/// Numbered in order of arrival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MemberId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub code: Code,
    pub game: String,
    pub config: Json,
    pub host: MemberId,
    /// Everyone in the room, in order of arrival.
    pub members: Vec<Member>,
    /// Every seat of the game, in the order in which they are filled.
    pub seating: Vec<Seat>,
    pub fewest_players: u8,
    /// The seats that are taken, clockwise.
    pub chairs: Vec<Chair>,
    pub is_locked: bool,
    pub has_chat: bool,
    pub round: Option<RoundInfo>,
    /// First in line first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<Waiter>,
    /// In the order in which people first played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<Score>,
    /// Latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<Removed>,
    /// The people whose photos can be asked for, each with a number that changes with the photo.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub photos: Vec<(PersonId, u32)>,
}

/// One device in a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub profile: Profile,
    /// Whether the device lies between people, and shows the table to every side.
    pub is_table: bool,
    /// Ready to start or, after a game, for a rematch.
    pub is_ready: bool,
    pub quality: Quality,
    /// The person that the device says it is, until the host has answered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub claims: Option<PersonId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quality {
    #[default]
    Away,
    /// Slower than a race can make up for.
    TooSlow,
    Slow,
    Fair,
    Good,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chair {
    pub seat: Seat,
    /// The device that it is played from. A bot has none, and nor has someone who left mid-game.
    pub member: Option<MemberId>,
    /// Another person than the device's owner.
    pub is_companion: bool,
    pub profile: Profile,
    /// The bot that plays the seat. If the chair has a member too, the bot is standing in for them.
    pub bot: Option<Level>,
    /// Once the game is over: the stand-in that made most of the seat's moves, and so has its result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub credited_bot: Option<Level>,
    /// Away or idle for so long that a bot may be asked to stand in.
    pub is_overdue: bool,
    pub is_out: bool,
    /// The player's own seat, if this game does not have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub usual_seat: Option<Seat>,
}

/// One game in a room, from its start until everyone is back in the lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "the protocol has them")]
pub struct RoundInfo {
    pub id: RecordId,
    /// Whether the game's clock has stopped, for whatever reason.
    pub is_paused: bool,
    /// Whether it stays stopped until someone asks to go on.
    #[serde(default)]
    pub is_held: bool,
    pub is_over: bool,
    /// Whether the game is in the record book.
    pub is_filed: bool,
}

/// Someone who will sit down as soon as there is a seat for them, between games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waiter {
    /// A bot has none.
    pub member: Option<MemberId>,
    pub is_companion: bool,
    pub profile: Profile,
    pub bot: Option<Level>,
    /// The seat that they had.
    pub seat: Option<Seat>,
}

/// How one person has done in this room's games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub profile: Profile,
    pub games: u32,
    pub wins: u32,
}

/// A device that the host has shut out, and may let in again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Removed {
    pub member: MemberId,
    pub profile: Profile,
}

impl Chair {
    pub(crate) fn new(seat: Seat, member: Option<MemberId>, profile: Profile) -> Self {
        Self {
            seat,
            member,
            is_companion: false,
            profile,
            bot: None,
            credited_bot: None,
            is_overdue: false,
            is_out: false,
            usual_seat: None,
        }
    }

    /// A bot's own chair, and not one where it stands in.
    pub fn is_bot(&self) -> bool {
        self.member.is_none() && self.bot.is_some()
    }

    pub fn occupant(&self) -> Occupant {
        let mut occupant = Occupant::new(self.seat, self.profile.name.as_deref().unwrap_or(""));
        occupant.bot = self.bot;
        occupant
    }

    /// The device that the game needs for this seat just now.
    pub fn player(&self) -> Option<MemberId> {
        self.member.filter(|_| self.bot.is_none() && !self.is_out)
    }
}

impl Lobby {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn chair(&self, seat: Seat) -> Option<&Chair> {
        self.chairs.iter().find(|chair| chair.seat == seat)
    }

    pub fn chairs_of(&self, id: MemberId) -> impl Iterator<Item = &Chair> {
        self.chairs
            .iter()
            .filter(move |chair| chair.member == Some(id))
    }

    pub fn chair_of(&self, person: PersonId) -> Option<&Chair> {
        let mut chairs = self.chairs.iter();
        chairs.find(|chair| chair.profile.person == person)
    }

    /// Everyone who is in the room, each with their device. Bots are left out.
    pub fn people(&self) -> impl Iterator<Item = (MemberId, &Profile)> + Clone {
        let (members, chairs) = (self.members.iter(), self.chairs.iter());
        let seated = chairs.filter(|chair| chair.is_companion);
        let waiting = self.waiting.iter().filter(|waiter| waiter.is_companion);
        members
            .map(|member| (member.id, &member.profile))
            .chain(seated.filter_map(|chair| Some((chair.member?, &chair.profile))))
            .chain(waiting.filter_map(|waiter| Some((waiter.member?, &waiter.profile))))
    }

    pub fn device_of(&self, person: PersonId) -> Option<MemberId> {
        let found = self.people().find(|(_, profile)| profile.person == person);
        found.map(|(id, _)| id)
    }

    pub fn photo_of(&self, person: PersonId) -> Option<u32> {
        let found = self.photos.iter().find(|(owner, _)| *owner == person);
        found.map(|&(_, number)| number)
    }

    /// Whether the device's owner has a seat, and not only its companions.
    pub fn has_own_chair(&self, id: MemberId) -> bool {
        self.chairs_of(id).any(|chair| !chair.is_companion)
    }

    /// Whether the device's owner is waiting for a seat.
    pub fn is_waiting(&self, id: MemberId) -> bool {
        let mut waiting = self.waiting.iter();
        waiting.any(|waiter| waiter.member == Some(id) && !waiter.is_companion)
    }

    /// Those who take part in the game, and the host, may pause it and go on with it.
    pub fn may_pause(&self, id: MemberId) -> bool {
        self.is_playing() && (id == self.host || self.is_seated(id) || self.is_table(id))
    }

    pub fn is_table(&self, id: MemberId) -> bool {
        self.member(id).is_some_and(|member| member.is_table)
    }

    pub fn is_seated(&self, id: MemberId) -> bool {
        self.chairs_of(id).next().is_some()
    }

    pub fn is_away(&self, id: MemberId) -> bool {
        self.member(id)
            .is_none_or(|member| member.quality == Quality::Away)
    }

    pub fn is_playing(&self) -> bool {
        self.round.is_some_and(|round| !round.is_over)
    }

    pub fn is_held(&self) -> bool {
        self.round.is_some_and(|round| round.is_held)
    }

    pub fn free_seat(&self) -> Option<Seat> {
        let mut seating = self.seating.iter().copied();
        seating.find(|&seat| self.chair(seat).is_none())
    }

    /// The seated members that a start or a rematch is waiting for.
    pub fn awaited(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| {
            // In the lobby, the host says so by starting.
            let is_ready = member.is_ready || (member.id == self.host && self.round.is_none());
            self.is_seated(member.id) && (!is_ready || member.quality == Quality::Away)
        })
    }

    pub fn check_start(&self) -> Result<(), Reason> {
        if self.chairs.len() < self.fewest_players.into() {
            return Err(Reason::TooFewPlayers);
        }
        match self.awaited().next() {
            Some(_) => Err(Reason::NotReady),
            None => Ok(()),
        }
    }

    /// The host decides about an overdue seat, and anyone may about the host's own.
    pub fn may_decide(&self, id: MemberId, chair: &Chair) -> bool {
        chair.member != Some(id) && (id == self.host || chair.member == Some(self.host))
    }

    /// A stand-in host cannot shut out those who were there first.
    pub fn may_remove(&self, id: MemberId, other: MemberId) -> bool {
        id == self.host && self.came_before(id, other)
    }

    /// During a game a seat has secrets. A stand-in host who is only watching cannot give one away,
    /// and one who plays can give only their own, or that of someone who is away.
    pub fn may_hand_over(&self, id: MemberId, person: PersonId) -> bool {
        let holder = self.chair_of(person).and_then(|chair| chair.member);
        let is_first = self.members.first().is_some_and(|first| first.id == id);
        let is_absent = holder.is_some_and(|holder| self.is_away(holder));
        let takes_part = self.is_seated(id) || self.is_table(id);
        id == self.host
            && (!self.is_playing() || is_first || holder == Some(id) || (takes_part && is_absent))
    }

    /// A device that has been handed its owner's seat counts from when the owner came.
    pub fn came_before(&self, id: MemberId, other: MemberId) -> bool {
        let place = |id| self.members.iter().position(|member| member.id == id);
        place(other).is_none_or(|other| place(id).is_some_and(|own| own < other))
    }

    pub(crate) fn member_mut(&mut self, id: MemberId) -> Result<&mut Member, Reason> {
        let found = self.members.iter_mut().find(|member| member.id == id);
        found.ok_or(Reason::NotNow)
    }

    pub(crate) fn chair_mut(&mut self, seat: Seat) -> Result<&mut Chair, Reason> {
        let found = self.chairs.iter_mut().find(|chair| chair.seat == seat);
        found.ok_or(Reason::NotNow)
    }

    pub(crate) fn own_chair(&mut self, id: MemberId, seat: Seat) -> Result<&mut Chair, Reason> {
        let chair = self.chair_mut(seat).ok();
        chair
            .filter(|chair| chair.member == Some(id))
            .ok_or(Reason::NotYourSeat)
    }

    /// The one that the fewest people have.
    pub(crate) fn spare_mascot(&self) -> u8 {
        let uses = |mascot: &u8| {
            let people = self.people();
            people
                .filter(|(_, profile)| profile.mascot == *mascot)
                .count()
        };
        (0..MASCOTS).min_by_key(uses).unwrap_or(0)
    }

    pub(crate) fn add_chair(&mut self, chair: Chair) {
        let place = self.chairs.partition_point(|other| other.seat < chair.seat);
        self.chairs.insert(place, chair);
    }
}
