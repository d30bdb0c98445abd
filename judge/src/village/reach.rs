//! What the player can walk to, and use once it is within reach.

use serde::{Deserialize, Serialize};

use super::places::DOOR_MAT;
use super::player::scaled;
use super::space::{Position, TILE};
use super::things::ITEM_SPOTS;
use super::{
    Building, Card, Discovery, Item, Notice, Place, PlayerId, Task, VillagerId, World, map,
};

pub(super) const VILLAGER_REACH: i32 = 2 * TILE;
pub(super) const PLACE_REACH: i32 = 2_500;
const ITEM_REACH: u32 = 1_500;
const DISCOVERY_REACH: i32 = 2 * TILE;
const DOOR_REACH: i32 = 1_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Villager(VillagerId),
    /// By its place in [`ITEM_SPOTS`].
    Item(usize),
    Discovery(Discovery),
    Entrance(Building),
    /// The way out of whichever room the player is in.
    Exit,
    Board,
    Gate,
    Place(Place),
    Ground(Position),
    Friend(PlayerId),
    /// The door of home, and behind it this player's room.
    HomeOf(PlayerId),
}

impl World {
    /// `None` if it is not there.
    pub fn position_of(&self, target: Target) -> Option<Position> {
        Some(match target {
            Target::Villager(id) => self.neighbours().find(|one| one.id == id)?.body.position,
            Target::Item(spot) => ITEM_SPOTS.get(spot)?.1.outdoors(),
            Target::Discovery(discovery) => discovery.spot(),
            Target::Entrance(building) => building.doorstep().outdoors(),
            Target::Exit => DOOR_MAT.within(Some(self.player.body.position.room?)),
            Target::Board => map::BOARD.outdoors(),
            Target::Gate => map::GATE.outdoors(),
            Target::Place(place) => place.spot(),
            Target::Ground(position) => position,
            Target::Friend(id) => self.position_of_friend(id)?,
            Target::HomeOf(_) => Building::Home.doorstep().outdoors(),
        })
    }

    pub(super) fn reach(&self, target: Target) -> i32 {
        match target {
            Target::Villager(_) | Target::Friend(_) => VILLAGER_REACH,
            Target::Item(_) => {
                scaled(ITEM_REACH, &[self.player.boost(Card::Explorer, 115)]).cast_signed()
            }
            Target::Discovery(_) | Target::Board | Target::Gate => DISCOVERY_REACH,
            Target::Entrance(_) | Target::HomeOf(_) | Target::Exit => DOOR_REACH,
            Target::Place(_) | Target::Ground(_) => 0,
        }
    }

    pub(super) fn is_in_reach(&self, target: Target) -> bool {
        let own = self.player.body.position;
        (self.position_of(target)).is_some_and(|there| own.is_within(self.reach(target), there))
    }

    /// What the one button would act on: whoever the quest needs, or else the nearest thing.
    pub fn nearby(&self) -> Option<Target> {
        let villagers = self.neighbours().map(|one| Target::Villager(one.id));
        let items = (0..ITEM_SPOTS.len()).filter(|&spot| self.has_item_at(spot));
        let secrets = Discovery::ALL.into_iter().filter(|&one| self.can_find(one));
        let all = villagers
            .chain(items.map(Target::Item))
            .chain(secrets.map(Target::Discovery))
            .chain(Building::ALL.map(Target::Entrance))
            .chain([Target::Exit, Target::Board, Target::Gate])
            .chain((self.friends_in_sight()).map(|friend| Target::Friend(friend.member.id)));
        let (own, goal) = (self.player.body.position, self.goal());
        let rank = |&target: &Target| {
            let distance = self
                .position_of(target)
                .and_then(|there| own.squared_distance(there));
            // A friend who keeps close must not stand in the way of everything else.
            (
                Some(target) != goal,
                matches!(target, Target::Friend(_)),
                distance,
            )
        };
        all.filter(|&target| self.is_in_reach(target))
            .min_by_key(rank)
    }

    /// Where the quest's arrow points.
    pub fn goal(&self) -> Option<Target> {
        let task = self.quest_task().filter(|_| !self.is_guessing())?;
        self.target_of(task)
    }

    /// Where to go next for a task.
    pub fn target_of(&self, task: Task) -> Option<Target> {
        match task {
            Task::Bring(item, _) if self.player.count(item) == 0 => self.source_of(item),
            Task::Visit(place, _) => Some(Target::Place(place)),
            task => task.villager().map(Target::Villager),
        }
    }

    /// The nearest spot that has such an item, or else the one that will have it soonest.
    pub fn source_of(&self, item: Item) -> Option<Target> {
        let own = self.player.body.position.on_the_map();
        let rank = |&spot: &usize| {
            let refill = self.player.refills[spot].max(self.player.timer);
            (refill, own.to(ITEM_SPOTS[spot].1.centre()).squared())
        };
        let spots = (0..ITEM_SPOTS.len()).filter(|&spot| ITEM_SPOTS[spot].0 == item);
        spots.min_by_key(rank).map(Target::Item)
    }

    /// The target itself if it is in the player's room, and otherwise the door on the way to it.
    pub fn next_stop(&self, target: Target) -> Option<Target> {
        let (own, theirs) = (
            self.player.body.position.room,
            self.position_of(target)?.room,
        );
        Some(match (own, theirs) {
            _ if own == theirs => target,
            (None, Some(building)) => Target::Entrance(building),
            _ => Target::Exit,
        })
    }

    pub(super) fn use_target(&mut self, target: Target) {
        match target {
            Target::Villager(id) => _ = self.begin_talk(id),
            Target::Item(spot) => self.pick_up(spot),
            Target::Discovery(discovery) => self.discover(discovery),
            Target::Friend(id) => _ = self.meet_friend(id),
            Target::HomeOf(id) => self.enter_home(Some(id)),
            Target::Entrance(Building::Home) => self.enter_home(None),
            Target::Entrance(building) => {
                self.player.body.pass_door(DOOR_MAT.within(Some(building)));
            }
            Target::Exit => self.player.body.pass_door(Position::default()),
            Target::Board => self.notices.push(Notice::LookedAtBoard),
            Target::Gate => self.notices.push(Notice::ReachedGate),
            Target::Place(_) | Target::Ground(_) => {}
        }
    }
}
