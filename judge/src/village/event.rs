//! Flash sales, gatherings and troubles. They follow from the village's key and the time.

use super::chance::{Dice, Purpose};
use super::clock::{SECOND, Steps};
use super::{Item, Place, Task, Village, Villager, VillagerId};
use crate::listed::listed;

listed! {
    EventKind {
        Sale = "sale",
        Gathering = "gathering",
        Trouble = "trouble",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub kind: EventKind,
    pub task: Task,
    pub start: Steps,
    pub end: Steps,
}

/// How far the series of events has been worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calendar {
    key: u32,
    next_chance: Steps,
    /// The latest event's kind and start.
    latest: Option<(EventKind, Steps)>,
}

impl EventKind {
    fn length(self) -> Steps {
        match self {
            Self::Gathering => 120 * SECOND,
            Self::Sale | Self::Trouble => 90 * SECOND,
        }
    }
}

impl Calendar {
    pub fn new(key: u32) -> Self {
        let mut calendar = Self {
            key,
            next_chance: 0,
            latest: None,
        };
        calendar.put_off(&mut calendar.dice(0, 0));
        calendar
    }

    fn dice(self, part: u32, step: Steps) -> Dice {
        Dice::new(self.key, Purpose::Event, [part, step])
    }

    fn put_off(&mut self, dice: &mut Dice) {
        let wait = dice.between(60 * SECOND, 180 * SECOND);
        self.next_chance = self.next_chance.saturating_add(wait);
    }

    fn running_at(self, now: Steps) -> Option<(EventKind, Steps)> {
        self.latest
            .filter(|(kind, start)| now.saturating_sub(*start) < kind.length())
    }

    pub fn advance(&mut self, now: Steps) {
        while self.next_chance <= now && self.next_chance < Steps::MAX {
            let (then, mut dice) = (self.next_chance, self.dice(0, self.next_chance));
            self.put_off(&mut dice);
            if self.running_at(then).is_none() && dice.percent(40) {
                self.latest = dice.pick(EventKind::ALL).map(|kind| (kind, then));
            }
        }
    }

    /// An event ends early when its villager is sent away.
    pub fn current(self, village: &Village) -> Option<Event> {
        let (kind, start) = self.running_at(village.clock.steps)?;
        let mut dice = self.dice(1, start);
        let villager = || -> Option<VillagerId> {
            // Each draws a lot of their own, so that others' comings and goings change nothing.
            let lot = |one: &&Villager| {
                Dice::new(self.key, Purpose::EventLot, [one.id, start]).below(u32::MAX)
            };
            let roster = village.roster.all().iter();
            let chosen = roster
                .filter(|one| one.may_have_been_here(start))
                .max_by_key(lot)?;
            (chosen.since <= start).then_some(chosen.id)
        };
        let task = match kind {
            EventKind::Sale => Task::Bring(dice.pick(Item::ALL)?, villager()?),
            // Never on the hill, or opening it would move a gathering that is on.
            EventKind::Gathering => Task::Visit(dice.pick(Place::open(false))?, None),
            EventKind::Trouble => Task::Talk(villager()?),
        };
        Some(Event {
            kind,
            task,
            start,
            end: start.saturating_add(kind.length()),
        })
    }
}
