//! What everyone in a room may know of it: who is there, who sits where, and what they will play.

use judge::record::{Occupant, RecordId, tidy_name};
use judge::{Json, Level, Seat};
use serde::{Deserialize, Serialize};

use crate::{Code, Reason};

/// How many pictures there are to be known by.
pub const MASCOTS: u8 = 4;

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
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: Option<String>,
    pub mascot: u8,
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
}

/// One game in a room, from its start until everyone is back in the lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundInfo {
    pub id: RecordId,
    /// Whether the game's clock has stopped until its players are back.
    pub is_paused: bool,
    pub is_over: bool,
    /// Whether the game is in the record book.
    pub is_filed: bool,
}

impl Profile {
    pub(crate) fn tidied(&self) -> Self {
        // With the Hangul fillers, which Korean players know as "the invisible nickname".
        let is_invisible = |letter: char| {
            letter.is_whitespace()
                || matches!(
                    letter,
                    '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{200B}'..='\u{200F}'
                )
        };
        let name = self.name.as_deref().and_then(tidy_name);
        Self {
            name: name.filter(|name| !name.chars().all(is_invisible)),
            mascot: self.mascot % MASCOTS,
        }
    }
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
        id == self.host && id < other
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
        let members = self.members.iter().map(|member| &member.profile);
        let companions = self.chairs.iter().filter(|chair| chair.is_companion);
        let everyone = members.chain(companions.map(|chair| &chair.profile));
        let uses = |mascot: &u8| {
            everyone
                .clone()
                .filter(|profile| profile.mascot == *mascot)
                .count()
        };
        (0..MASCOTS).min_by_key(uses).unwrap_or(0)
    }

    pub(crate) fn add_chair(&mut self, chair: Chair) {
        let place = self.chairs.partition_point(|other| other.seat < chair.seat);
        self.chairs.insert(place, chair);
    }
}
