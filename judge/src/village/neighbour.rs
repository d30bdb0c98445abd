//! A villager as one player knows them: where they have got to, and what has passed between the two.

use serde::{Deserialize, Serialize};

use super::body::Body;
use super::clock::{MINUTE, SECOND, Steps};
use super::reach::VILLAGER_REACH;
use super::space::Position;
use super::{Item, Notice, VillagerId, World, routine};
use crate::listed::listed;

/// Relations and bonds begin here, and run from 0 to twice as much.
pub const NEUTRAL: u8 = 50;
pub const POINTS_A_LEVEL: u16 = 100;
pub const TOP_LEVEL: u8 = 4;

const MEETING_DISTANCE: i32 = 2_300;
const MEETING: Steps = 3 * SECOND;
/// How often destinations and meetings are looked at.
const GLANCE: Steps = 5;

listed! {
    Mood {
        Calm = "calm",
        Happy = "happy",
        Sad = "sad",
    }
}

/// Its times are on the player's count of steps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Neighbour {
    pub id: VillagerId,
    pub body: Body,
    pub destination: Position,
    pub relation: u8,
    /// Of all levels together.
    pub points: u16,
    pub last_gift: Option<Item>,
    pub was_helped: bool,
    /// How many chapters of their story they have told.
    pub chapters: u8,
    /// When they last stopped to chat with another villager.
    met_at: Option<Steps>,
    /// With the villagers whose ids are lower.
    bonds: Vec<(VillagerId, u8)>,
    pub(super) talked_at: Option<Steps>,
    pub(super) gift_at: Option<Steps>,
    pub(super) cheered_at: Option<Steps>,
    /// By topic: which line comes next.
    pub(super) lines: Vec<u8>,
}

/// Whether less than `span` has passed since then.
pub(super) fn is_recent(then: Option<Steps>, span: Steps, now: Steps) -> bool {
    then.is_some_and(|then| now.saturating_sub(then) < span)
}

impl Neighbour {
    pub(super) fn new(id: VillagerId, position: Position) -> Self {
        Self {
            id,
            body: Body::at(position),
            destination: position,
            relation: NEUTRAL,
            ..Self::default()
        }
    }

    pub fn level(&self) -> u8 {
        u8::try_from(self.points / POINTS_A_LEVEL).map_or(TOP_LEVEL, |level| level.min(TOP_LEVEL))
    }

    pub fn is_meeting(&self, now: Steps) -> bool {
        is_recent(self.met_at, MEETING, now)
    }

    pub fn has_arrived(&self) -> bool {
        self.body.position == self.destination
    }

    /// Takes on all that has passed with the player, from the same villager in another village.
    pub(super) fn take_friendship_of(&mut self, other: &Self) {
        let own = std::mem::replace(self, other.clone());
        (self.body, self.destination, self.bonds) = (own.body, own.destination, own.bonds);
    }

    pub(super) fn strengthen_bond(&mut self, with: VillagerId) {
        match self.bonds.iter_mut().find(|bond| bond.0 == with) {
            Some(bond) => bond.1 = bond.1.min(2 * NEUTRAL - 1) + 1,
            None => self.bonds.push((with, NEUTRAL + 1)),
        }
    }
}

impl World {
    pub fn neighbour(&self, id: VillagerId) -> Option<&Neighbour> {
        self.player.neighbours.iter().find(|one| one.id == id)
    }

    pub(super) fn neighbour_mut(&mut self, id: VillagerId) -> Option<&mut Neighbour> {
        self.player.neighbours.iter_mut().find(|one| one.id == id)
    }

    /// Those who are in the village.
    pub fn neighbours(&self) -> impl Iterator<Item = &Neighbour> + Clone {
        let both = self
            .village
            .roster
            .all()
            .iter()
            .zip(&self.player.neighbours);
        both.filter_map(|(villager, neighbour)| villager.is_present().then_some(neighbour))
    }

    pub fn bond(&self, one: VillagerId, other: VillagerId) -> u8 {
        let bonds = self.neighbour(one.max(other)).map(|later| &later.bonds);
        let bond = bonds.and_then(|bonds| bonds.iter().find(|bond| bond.0 == one.min(other)));
        bond.map_or(NEUTRAL, |bond| bond.1)
    }

    pub fn mood(&self, neighbour: &Neighbour) -> Mood {
        if self.is_in_need(neighbour.id) {
            Mood::Sad
        } else if is_recent(neighbour.cheered_at, 45 * SECOND, self.player.steps) {
            Mood::Happy
        } else {
            Mood::Calm
        }
    }

    pub(super) fn put_neighbours_in_place(&mut self) {
        let (event, villagers) = (self.event(), self.village.roster.all().iter());
        for (villager, neighbour) in villagers.zip(&mut self.player.neighbours) {
            let there = routine::destination(villager, &self.village, self.spell, event);
            (neighbour.body, neighbour.destination) = (Body::at(there), there);
        }
    }

    pub(super) fn move_neighbours(&mut self) {
        let (now, terrain) = (self.player.steps, self.village.terrain());
        let is_glancing = self.village.clock.steps.is_multiple_of(GLANCE);
        let event = is_glancing.then(|| self.event()).flatten();
        let both = (self.village.roster.all().iter()).zip(&mut self.player.neighbours);
        for (villager, neighbour) in both.filter(|(villager, _)| villager.is_present()) {
            if is_glancing {
                let destination = routine::destination(villager, &self.village, self.spell, event);
                if neighbour.destination != destination {
                    neighbour.destination = destination;
                    neighbour.body.forget_path();
                }
            }
            let is_held = self.player.talking_to == Some(villager.id) || neighbour.is_meeting(now);
            // On a friend's device they may be elsewhere, so here they go to that friend.
            let partner = self.company.partner_of(villager.id);
            let goal = partner.unwrap_or(neighbour.destination);
            let slack = partner.map_or(0, |_| VILLAGER_REACH);
            if !is_held && !neighbour.body.position.is_within(slack, goal) {
                let pace = routine::pace(villager);
                neighbour.body.head_for(goal, pace, terrain);
            }
        }
        if is_glancing {
            self.begin_meeting();
        }
    }

    /// Two who are near each other and free to chat, the lower id first.
    fn pair_to_meet(&self) -> Option<(&Neighbour, &Neighbour)> {
        let now = self.player.steps;
        let free = self.neighbours().filter(|one| {
            self.player.talking_to != Some(one.id) && !is_recent(one.met_at, MINUTE, now)
        });
        free.clone().find_map(|later| {
            let is_near = |one: &&Neighbour| {
                (one.body.position).is_within(MEETING_DISTANCE, later.body.position)
            };
            let mut others = free.clone().take_while(|one| one.id < later.id);
            Some((others.find(is_near)?, later))
        })
    }

    fn begin_meeting(&mut self) -> Option<()> {
        let (now, (earlier, later)) = (self.player.steps, self.pair_to_meet()?);
        let turns = [(earlier, later), (later, earlier)];
        let turns = turns.map(|(own, other)| (own.id, other.body.position.point));
        for (id, other) in turns {
            let neighbour = self.neighbour_mut(id)?;
            neighbour.met_at = Some(now);
            neighbour.body.face(other);
        }
        let [(earlier, _), (later, _)] = turns;
        self.neighbour_mut(later)?.strengthen_bond(earlier);
        self.notices.push(Notice::Met(earlier, later));
        Some(())
    }
}
