//! A computer player: what it does at each stage, and at what pace.

mod cards;
mod search;

use search::Search;

use super::{Action, Alkkagi, Event, Formation, Layout, Spot, Stage, View, check_place};
use crate::random::Random;
use crate::{Bot, Level, Millis, Plan, Seat, Seed};

/// The wait from being asked to acting: the least, and how much more it may be.
const HESITATION: (Millis, usize) = (1_300, 600);
/// How far it may move each stone of a ready-made formation, either way.
const NUDGE: i32 = 12;

pub(super) struct AlkkagiBot {
    level: Level,
    seat: Seat,
    random: Random,
    /// The step of the view being answered, when to act, and the work in hand.
    task: Option<(u32, Millis, Task)>,
}

enum Task {
    Settled(Action),
    Searching(Box<Search>),
}

impl AlkkagiBot {
    pub fn new(level: Level, seat: Seat, seed: Seed) -> Self {
        Self {
            level,
            seat,
            random: Random::new(seed),
            task: None,
        }
    }

    fn take_on(&mut self, view: &View) -> Task {
        let (level, random) = (self.level, &mut self.random);
        Task::Settled(match view.stage {
            Stage::Placing => Action::Place(self.layout()),
            Stage::Choosing => {
                let count = view.cards_to_keep(self.seat);
                Action::Keep(cards::keep(level, &view.dealt, count, random))
            }
            _ => match cards::play(level, view, random) {
                Some(play) => Action::Play(play),
                None => return Task::Searching(Box::new(Search::new(level, view, random))),
            },
        })
    }

    fn layout(&mut self) -> Layout {
        // Stones that stand close, or behind each other, fall two at a time.
        let formations: &[Formation] = match self.level {
            Level::Easy | Level::Normal => &Formation::ALL,
            Level::Hard | Level::Expert => &[Formation::Line, Formation::Wedge, Formation::Zigzag],
        };
        let formation = self.random.pick_from(formations);
        let mut layout = formation.unwrap_or(Formation::Line).layout(self.seat);
        for index in 0..layout.len() {
            let mut nudged = layout;
            let [x, y] = [(); 2].map(|()| self.random.pick(-NUDGE..=NUDGE).unwrap_or(0));
            nudged[index] = Spot(layout[index].0 + x, layout[index].1 + y);
            if check_place(self.seat, &nudged, index).is_ok() {
                layout = nudged;
            }
        }
        layout
    }
}

impl Bot<Alkkagi> for AlkkagiBot {
    fn observe(&mut self, now: Millis, _events: &[Event], view: &View) {
        if !view.side(self.seat).is_awaited {
            self.task = None;
        } else if self
            .task
            .as_ref()
            .is_none_or(|(step, ..)| *step != view.step)
        {
            let wait = Millis::try_from(self.random.below(HESITATION.1)).unwrap_or(0);
            self.task = Some((view.step, now + HESITATION.0 + wait, self.take_on(view)));
        }
    }

    fn think(&mut self, steps: u32) -> Plan<Action> {
        let Some((_, at, task)) = &mut self.task else {
            return Plan::Idle;
        };
        if let Task::Searching(search) = task
            && let Some(action) = search.go_on(steps, &mut self.random)
        {
            *task = Task::Settled(action);
        }
        match task {
            Task::Settled(action) => Plan::Act {
                at: *at,
                action: action.clone(),
            },
            Task::Searching(_) => Plan::Thinking,
        }
    }

    fn acted(&mut self) {
        self.task = None;
    }
}

/// A good move for a person. A shot is at full power and unshaken, so that only its direction need
/// be shown. It leaves the cards alone, which the other side may be watching for.
pub(super) fn hint(view: &View, seat: Seat) -> Option<Action> {
    let seed = Seed::from(u64::from(view.step));
    if view.stage == Stage::Aiming && view.turn.seat == seat {
        let random = &mut Random::new(seed);
        return Search::for_a_hint(view, random).go_on(u32::MAX, random);
    }
    crate::bot::choice_of(AlkkagiBot::new(Level::Hard, seat, seed), view)
}

/// Evenly from −1 to 1.
fn either_way(random: &mut Random) -> f64 {
    let draw = u32::try_from(random.below(2_001)).unwrap_or(0);
    f64::from(draw) / 1_000.0 - 1.0
}
