//! All that is public of a run.

use serde::{Deserialize, Serialize};

use super::{
    Card, CardId, Day, Edition, EncounterId, Fight, Hero, LANES, MOST_POTIONS, Map, Offer,
    PotionId, Rank, Rarity, RelicId, Room,
};
use crate::Seat;

const STARTING_COINS: u16 = 5;
const POINTS_FOR_A_ROOM: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub rules: u32,
    /// How many there are to climb.
    pub acts: u8,
    pub step: u8,
    pub day: Option<Day>,
    /// Whether anyone has tried this daily run before.
    pub is_repeat: bool,
    pub is_fast: bool,
    /// Clockwise.
    pub party: Vec<Member>,
    /// Whose vote settles a tie.
    pub flag: Seat,
    /// From 1.
    pub act: u8,
    pub map: Map,
    /// The lane of each room that has been entered in this act.
    pub trail: Vec<u8>,
    pub stage: Stage,
    /// The latest fight. It stays until the next room, so that a screen can show how it ended.
    pub fight: Option<Fight>,
    pub encounters_met: Vec<EncounterId>,
    pub rooms_cleared: u16,
    /// How many monsters have been beaten, in the fights that were won.
    pub stars: u16,
    pub retries: u16,
    /// How many inputs have changed the run.
    pub changes: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Map,
    Fight,
    /// A lost fight, which may be tried again.
    Defeat,
    Reward(Rank),
    Chest,
    Rest,
    Shop,
    Event(EncounterId),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Lost,
    GivenUp,
}

/// One of the party. During a fight, their hearts and potions here are as they were before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Member {
    pub seat: Seat,
    pub hero: Hero,
    pub is_cosy: bool,
    /// Whether their player has chosen the hero.
    pub has_chosen: bool,
    pub hearts: u16,
    pub full_hearts: u16,
    pub coins: u16,
    pub deck: Vec<Card>,
    /// In the order gained.
    pub relics: Vec<RelicId>,
    pub potions: [Option<PotionId>; MOST_POTIONS],
    pub offers: Vec<Offer>,
    /// Whether they have left the room, and wait for the others.
    pub is_done: bool,
    pub ballot: Option<Ballot>,
    pub has_left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ballot {
    pub lane: u8,
    pub is_bots: bool,
}

impl Member {
    pub(super) fn new(edition: &Edition, seat: Seat, hero: Hero, is_cosy: bool, step: u8) -> Self {
        let is_own = |&id: &CardId| {
            let kind = edition.card(id);
            kind.owner == Some(hero) && kind.rarity == Rarity::Starter
        };
        let basics = [[CardId::BOP; 4], [CardId::CUSHION; 4]]
            .into_iter()
            .flatten();
        let pebble = (step >= 3).then_some(CardId::PEBBLE);
        let deck = basics.chain(edition.cards().filter(is_own)).chain(pebble);
        let hearts = if step >= 5 { 25 } else { 30 };
        Self {
            seat,
            hero,
            is_cosy,
            has_chosen: false,
            hearts,
            full_hearts: hearts,
            coins: STARTING_COINS,
            deck: deck.map(Card::from).collect(),
            relics: Vec::new(),
            potions: [None; MOST_POTIONS],
            offers: Vec::new(),
            is_done: false,
            ballot: None,
            has_left: false,
        }
    }
}

impl Run {
    pub fn edition(&self) -> &'static Edition {
        Edition::of(self.rules)
    }

    /// Those who have not left.
    pub fn members(&self) -> impl Iterator<Item = &Member> + Clone {
        self.party.iter().filter(|member| !member.has_left)
    }

    pub fn member(&self, seat: Seat) -> Option<&Member> {
        self.party.iter().find(|member| member.seat == seat)
    }

    /// The fight that is going on.
    pub fn live_fight(&self) -> Option<&Fight> {
        self.fight.as_ref().filter(|_| self.stage == Stage::Fight)
    }

    /// A member's hearts as they are now, also in a fight and after a lost one.
    pub fn hearts(&self, member: &Member) -> u16 {
        let fight = self.fight.as_ref().filter(|fight| !fight.is_won());
        let fighter = fight.and_then(|fight| fight.fighter(member.seat));
        fighter.map_or(member.hearts, |fighter| fighter.vitals.hearts)
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.stage {
            Stage::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// Whether no room has been entered yet.
    pub fn is_at_start(&self) -> bool {
        self.stage == Stage::Map && self.rooms_cleared == 0
    }

    /// The lanes in which the party could go on.
    pub fn open_lanes(&self) -> impl Iterator<Item = u8> + Clone {
        let from = self.trail.last().copied().unwrap_or(0);
        (0..LANES).filter(move |&lane| self.map.leads(from, self.trail.len(), lane))
    }

    /// The room that was entered last in this act.
    pub fn room(&self) -> Option<Room> {
        self.map
            .room(self.trail.len().checked_sub(1)?, *self.trail.last()?)
    }

    /// Whether the run cannot go on until this seat has done something.
    pub fn awaits(&self, seat: Seat) -> bool {
        let Some(member) = self.member(seat).filter(|member| !member.has_left) else {
            return false;
        };
        match self.stage {
            Stage::Over(_) => false,
            Stage::Map => member.ballot.is_none(),
            Stage::Fight => {
                let fighter = self.live_fight().and_then(|fight| fight.fighter(seat));
                fighter.is_some_and(super::Fighter::can_act)
            }
            _ => !member.is_done,
        }
    }

    /// The lane with the most votes, once everyone has voted. Of tied lanes, it is the one whose
    /// voter comes first clockwise from the flag.
    pub(super) fn chosen_lane(&self) -> Option<u8> {
        let from_flag = self.members().filter(|member| member.seat >= self.flag);
        let voters = from_flag.chain(self.members().filter(|member| member.seat < self.flag));
        let mut ballots: Vec<Ballot> = voters.map(|voter| voter.ballot).collect::<Option<_>>()?;
        if ballots.iter().any(|ballot| !ballot.is_bots) {
            ballots.retain(|ballot| !ballot.is_bots);
        }
        let count = |lane: &u8| ballots.iter().filter(|ballot| ballot.lane == *lane).count();
        // Reversed, because `max_by_key` takes the last of equals.
        ballots
            .iter()
            .rev()
            .map(|ballot| ballot.lane)
            .max_by_key(count)
    }

    pub fn score(&self) -> u32 {
        let lowest = self.members().map(|member| member.hearts).min();
        let hearts = lowest.filter(|_| self.ending() == Some(Ending::Won));
        POINTS_FOR_A_ROOM * u32::from(self.rooms_cleared) + u32::from(hearts.unwrap_or(0))
    }
}
