//! The computer players. They see the [`Run`] and nothing else, so none knows what will be drawn.
//!
//! `easy` plays any card that it can, and picks by whim. `normal` looks one card ahead, and `hard`
//! plans a whole turn; both weigh their picks. All three look one floor up the map. `expert` plans
//! turns more widely, and its path all the way to the boss.

mod path;
mod picks;
mod turn;
mod value;
mod worth;

use super::{Action, Event, FLOORS, Pace, Peak, Run, Stage};
use crate::random::Random;
use crate::{Bot, Level, Millis, Plan, Seat, Seed};

pub struct Climber {
    level: Level,
    seat: Seat,
    random: Random,
    /// The latest view, until it has been thought about.
    unseen: Option<Run>,
    plan: Option<Action>,
    now: Millis,
    /// It makes no move before this, so that people can follow.
    ready_at: Millis,
    pace: Pace,
}

impl Climber {
    pub fn new(level: Level, seat: Seat, seed: Seed) -> Self {
        Self {
            level,
            seat,
            random: Random::new(seed),
            unseen: None,
            plan: None,
            now: 0,
            ready_at: 0,
            pace: Pace::new(false),
        }
    }
}

impl Bot<Peak> for Climber {
    fn observe(&mut self, now: Millis, events: &[Event], run: &Run) {
        let is_idle = self.plan.is_none() && self.unseen.is_none();
        (self.now, self.pace) = (now, Pace::new(run.is_fast));
        let opens = |event: &Event| {
            matches!(
                event,
                Event::RoundBegan { .. } | Event::FightWon(_) | Event::Entered(_)
            )
        };
        if is_idle || events.iter().any(opens) {
            let showing: Millis = events
                .iter()
                .map(|event| self.pace.showing_time(event))
                .sum();
            // Each seat has its own beat, so that several bots do not all play at once.
            let offset = self.pace.bot / 8 * Millis::from(self.seat.0);
            self.ready_at = self
                .ready_at
                .max(now + showing + self.pace.bot / 2 + offset);
        }
        self.plan = None;
        self.unseen = run.awaits(self.seat).then(|| run.clone());
    }

    fn think(&mut self, _steps: u32) -> Plan<Action> {
        if let Some(run) = self.unseen.take() {
            self.plan = choose(self.level, &run, self.seat, &mut self.random);
        }
        let at = self.ready_at;
        self.plan
            .map_or(Plan::Idle, |action| Plan::Act { at, action })
    }

    fn acted(&mut self) {
        self.ready_at = self.now.max(self.ready_at) + self.pace.bot;
    }
}

/// What the best bot would do, as a person's move.
pub fn hint(run: &Run, seat: Seat) -> Option<Action> {
    let mut unused = Random::new(Seed::from(0));
    Some(match choose(Level::Expert, run, seat, &mut unused)? {
        Action::Suggest(lane) => Action::Vote(lane),
        _ if run.stage == Stage::Defeat => Action::Retry,
        action => action,
    })
}

fn choose(level: Level, run: &Run, seat: Seat, random: &mut Random) -> Option<Action> {
    let member = run.member(seat).filter(|_| run.awaits(seat))?;
    match run.stage {
        Stage::Map => {
            let sight = if level == Level::Expert {
                FLOORS + 1
            } else {
                1
            };
            path::best_lane(run, member, sight).map(Action::Suggest)
        }
        Stage::Fight => turn::choose(level, run.live_fight()?, seat, random),
        _ => Some(picks::choose(level, run, member, random).unwrap_or(Action::Leave)),
    }
}
