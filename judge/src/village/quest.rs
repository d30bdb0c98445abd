//! The story and the ten kinds of quest: how each is drawn, and who stands in for someone away.

use serde::{Deserialize, Serialize};

use super::chance::Dice;
use super::clock::Steps;
use super::{Character, Hours, Item, Place, Player, Roster, Village, VillagerId};
use crate::listed::listed;

pub const WORDINGS: u8 = 3;

listed! {
    /// After the story, in the order in which they unlock.
    QuestKind {
        Story = "story",
        Deliver = "deliver",
        Explore = "explore",
        Social = "social",
        Observe = "observe",
        Fetch = "fetch",
        Chain = "chain",
        Investigate = "investigate",
        Gift = "gift",
        Nightwatch = "nightwatch",
        Urgent = "urgent",
    }
}

/// One thing to do, for a quest, a favour or an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Talk(VillagerId),
    /// Talk to the villager whom a clue describes.
    Guess(VillagerId),
    Bring(Item, VillagerId),
    Visit(Place, Option<Hours>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quest {
    pub kind: QuestKind,
    pub wording: u8,
    pub giver: VillagerId,
    /// The first is to talk to the giver.
    pub tasks: Vec<Task>,
    pub done: usize,
    /// On the player's timer.
    pub accepted_at: Steps,
    /// Likewise: when the last task was done.
    pub advanced_at: Steps,
}

impl Task {
    pub fn villager(self) -> Option<VillagerId> {
        match self {
            Self::Talk(id) | Self::Guess(id) | Self::Bring(_, id) => Some(id),
            Self::Visit(..) => None,
        }
    }

    fn replace(&mut self, gone: VillagerId, stand_in: VillagerId) {
        if let Self::Talk(id) | Self::Guess(id) | Self::Bring(_, id) = self
            && *id == gone
        {
            *id = stand_in;
        }
    }
}

impl QuestKind {
    pub fn unlocked(quests_done: u32) -> &'static [Self] {
        match quests_done {
            0..=5 => &Self::ALL[1..=5],
            6..=15 => &Self::ALL[1..=8],
            _ => &Self::ALL[1..],
        }
    }

    /// With the giver.
    fn villagers_needed(self) -> usize {
        match self {
            Self::Chain => 4,
            Self::Story => 3,
            Self::Deliver | Self::Investigate | Self::Gift | Self::Urgent => 2,
            _ => 1,
        }
    }

    /// What its giver's relation gains.
    pub(super) fn relation(self) -> u32 {
        match self {
            Self::Chain => 9,
            Self::Investigate | Self::Nightwatch => 7,
            _ => 5,
        }
    }
}

impl Quest {
    pub(super) fn story() -> Self {
        let talk = |character: Character| Task::Talk(character.villager());
        let tasks = [
            talk(Character::Kongkong),
            talk(Character::Bori),
            Task::Visit(Place::Monument, Some(Hours::Night)),
            talk(Character::Doto),
        ];
        Self::new(QuestKind::Story, Character::Doto.villager(), &tasks)
    }

    pub(super) fn new(kind: QuestKind, giver: VillagerId, after_giver: &[Task]) -> Self {
        Self {
            kind,
            wording: 0,
            giver,
            tasks: [&[Task::Talk(giver)], after_giver].concat(),
            done: 0,
            accepted_at: 0,
            advanced_at: 0,
        }
    }

    pub fn task(&self) -> Option<Task> {
        self.tasks.get(self.done).copied()
    }

    /// `None` if nobody is in the village.
    pub(super) fn draw(player: &mut Player, village: &Village) -> Option<Self> {
        let (mut dice, past) = (player.dice(), &player.past_quests);
        let present = village.roster.present_ids();
        let kinds = QuestKind::unlocked(player.quests_done).iter().copied();
        let kind = dice.pick(kinds.filter(|&kind| {
            kind.villagers_needed() <= present.clone().count()
                && past.iter().all(|&(recent, _)| recent != kind)
        }))?;
        let gave_none = |of_last: usize| {
            let recent = past.iter().rev().take(of_last);
            (present.clone()).filter(move |id| recent.clone().all(|(_, giver)| giver != id))
        };
        let giver = (0..=2)
            .rev()
            .find_map(|of_last| dice.pick(gave_none(of_last)))?;
        let tasks = draw_tasks(kind, giver, village, &mut dice)?;
        Some(Self {
            wording: dice.pick(0..WORDINGS)?,
            ..Self::new(kind, giver, &tasks)
        })
    }

    /// Passes the tasks of whoever is away to others. Says whether enough were spare.
    pub(super) fn find_stand_ins(&mut self, roster: &Roster) -> bool {
        loop {
            let ahead = self.tasks.iter().skip(self.done);
            let mut needed = ahead.filter_map(|task| task.villager()).chain([self.giver]);
            let Some(gone) = needed.find(|&id| !roster.has(id)) else {
                return true;
            };
            let is_outside = |&id: &VillagerId| {
                id != self.giver && self.tasks.iter().all(|task| task.villager() != Some(id))
            };
            let Some(stand_in) = roster.present_ids().find(is_outside) else {
                return false;
            };
            for task in self.tasks.iter_mut().skip(self.done) {
                task.replace(gone, stand_in);
            }
            if self.giver == gone {
                self.giver = stand_in;
            }
        }
    }
}

fn draw_tasks(
    kind: QuestKind,
    giver: VillagerId,
    village: &Village,
    dice: &mut Dice,
) -> Option<Vec<Task>> {
    let places = Place::open(village.is_hill_open);
    let place = dice.pick(places.clone())?;
    let second_place = dice.pick(places.filter(|&other| other != place))?;
    let hours = dice.pick([Hours::Dawn, Hours::Evening, Hours::Night]);
    let item = dice.pick(Item::ALL)?;
    let mut cast = vec![giver];
    let mut another = || {
        let id = dice.pick(village.roster.present_ids().filter(|id| !cast.contains(id)))?;
        cast.push(id);
        Some(id)
    };
    let (back, at_night) = (Task::Talk(giver), |place| {
        Task::Visit(place, Some(Hours::Night))
    });
    Some(match kind {
        QuestKind::Story => return None,
        QuestKind::Deliver | QuestKind::Urgent => vec![Task::Talk(another()?), back],
        QuestKind::Explore => vec![Task::Visit(place, None), back],
        QuestKind::Social => vec![back, back],
        QuestKind::Observe => vec![Task::Visit(place, hours), back],
        QuestKind::Fetch => vec![Task::Bring(item, giver)],
        QuestKind::Chain => [another()?, another()?, another()?, giver]
            .map(Task::Talk)
            .into(),
        QuestKind::Investigate => vec![Task::Visit(place, None), Task::Guess(another()?), back],
        QuestKind::Gift => vec![Task::Bring(item, another()?), back],
        QuestKind::Nightwatch => vec![at_night(place), at_night(second_place), back],
    })
}
