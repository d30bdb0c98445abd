//! A bot that plays the village, and a watch on whether anyone gets stuck.

use super::space::Position;
use super::{
    Action, Controls, Discovery, Errand, Item, MINUTE, Note, Notice, Player, QuestKind, Question,
    SECOND, Steps, Target, Village, World,
};
use crate::Level;

/// How long one village is simulated for.
pub const VISIT: Steps = 3 * 60 * MINUTE;
const STUCK_AFTER: Steps = 10 * SECOND;

/// It has no memory, so it plays on from a save just as it would have without one.
#[derive(Clone, Copy)]
pub struct Bot(pub Level);

/// How one bot's time in one village went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    /// How often someone with somewhere to go stood still for ten seconds.
    pub stuck: u32,
    pub quest_kinds: Vec<QuestKind>,
    pub quests_done: u32,
    pub discoveries: Vec<Discovery>,
    pub has_ended_story: bool,
}

impl Bot {
    /// Plays one step.
    pub fn step(self, world: &mut World) {
        if world.player.steps.is_multiple_of(SECOND) {
            for action in self.choose(world) {
                world.act(action);
            }
        }
        world.step(Controls {
            is_running: self.0 != Level::Easy,
            ..Controls::default()
        });
    }

    fn choose(self, world: &World) -> Vec<Action> {
        let player = &world.player;
        if player.talking_to.is_some() {
            let spare = Item::ALL.into_iter().find(|&item| player.count(item) > 2);
            let words = [Action::Ask(Question::Village), Action::SayGoodbye];
            return spare.map(Action::Give).into_iter().chain(words).collect();
        }
        let secret = Discovery::ALL.into_iter().find(|&one| world.can_find(one));
        let favours = player.favours.iter().map(|favour| favour.task);
        let requests = favours.chain(world.open_event().map(|event| event.task));
        let requests = requests.filter(|_| self.0 != Level::Easy);
        let is_there =
            |target: &Target| !matches!(*target, Target::Item(spot) if !world.has_item_at(spot));
        let targets = requests
            .chain(world.quest_task())
            .filter_map(|task| world.target_of(task));
        let target = secret
            .map(Target::Discovery)
            .into_iter()
            .chain(targets)
            .find(is_there);
        let is_new = |&target: &Target| player.errand != Some(Errand::Go(target));
        target
            .filter(is_new)
            .map(Action::GoTo)
            .into_iter()
            .collect()
    }

    /// Plays a new village for so many steps.
    pub fn visit(self, key: u32, steps: Steps) -> Visit {
        let mut world = World::new(Village::new(key), Player::new(key, 0, 0));
        let (mut visit, mut still) = (Visit::default(), Vec::new());
        for _ in 0..steps {
            self.step(&mut world);
            visit.stuck += count_stuck(&world, &mut still);
            for notice in world.take_notices() {
                if let Notice::Noted(Note::QuestDone(kind)) = notice
                    && kind != QuestKind::Story
                    && !visit.quest_kinds.contains(&kind)
                {
                    visit.quest_kinds.push(kind);
                }
            }
        }
        Visit {
            quests_done: world.player.quests_done,
            has_ended_story: world.player.has_ended_story,
            discoveries: world.player.discoveries,
            ..visit
        }
    }
}

/// `still` has where each walker last was, and for how long they have wanted to move on.
pub(super) fn count_stuck(world: &World, still: &mut Vec<(Position, Steps)>) -> u32 {
    let player = &world.player;
    let villagers = world.neighbours().map(|one| {
        let wants_to_move = !one.has_arrived() && player.talking_to != Some(one.id);
        (one.body.position, wants_to_move)
    });
    let walkers = [(player.body.position, player.errand.is_some())]
        .into_iter()
        .chain(villagers);
    still.resize(walkers.clone().count(), Default::default());
    let mut stuck = 0;
    for ((position, wants_to_move), (last, steps)) in walkers.zip(still) {
        *steps = if wants_to_move && position == *last {
            *steps + 1
        } else {
            0
        };
        *last = position;
        stuck += u32::from(*steps == STUCK_AFTER);
    }
    stuck
}
