//! The small things that villagers ask for.

use serde::{Deserialize, Serialize};

use super::clock::{MINUTE, SECOND, Steps};
use super::{Item, Note, Place, Task, VillagerId, World};

pub const FAVOUR_TIME: Steps = 180 * SECOND;
const MOST_OPEN: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Favour {
    pub asker: VillagerId,
    pub task: Task,
    /// On the player's timer.
    pub end: Steps,
}

impl World {
    /// Call it once for each step of the player's timer.
    pub(super) fn time_favours(&mut self) {
        let now = self.player.timer;
        self.player.favours.retain(|favour| now < favour.end);
        if now.is_multiple_of(MINUTE)
            && !self.is_visitor()
            && self.player.favours.len() < MOST_OPEN
            && let Some(favour) = self.draw_favour()
        {
            self.player.favours.push(favour);
            self.note(Note::FavourAsked(favour.asker));
        }
    }

    fn draw_favour(&mut self) -> Option<Favour> {
        let mut dice = self.player.dice();
        let asker = dice.pick(self.neighbours().filter(|one| !self.is_in_need(one.id)))?;
        let others = self
            .village
            .roster
            .present_ids()
            .filter(|&id| id != asker.id);
        let places = Place::open(self.village.is_hill_open);
        let by_level = [
            dice.pick(Item::ALL).map(|item| Task::Bring(item, asker.id)),
            dice.pick(others).map(Task::Talk),
            dice.pick(places).map(|place| Task::Visit(place, None)),
        ];
        let unlocked = by_level.into_iter().take(usize::from(asker.level()) + 1);
        Some(Favour {
            asker: asker.id,
            task: dice.pick(unlocked.flatten())?,
            end: self.player.timer.saturating_add(FAVOUR_TIME),
        })
    }

    pub(super) fn finish_favour(&mut self, favour: Favour) {
        self.player.favours.retain(|open| *open != favour);
        self.player.favours_done = self.player.favours_done.saturating_add(1);
        self.note(Note::FavourDone(favour.asker));
        let (relation, points, item) = match favour.task {
            Task::Bring(..) => (8, 20, None),
            Task::Talk(_) | Task::Guess(_) => (10, 25, Some(Item::Snack)),
            Task::Visit(..) => (12, 30, Some(Item::Gem)),
        };
        self.earn_thanks(favour.asker, relation, points);
        if let Some(item) = item {
            self.gain_item(item);
        }
        self.maybe_drop_card(25);
    }
}
