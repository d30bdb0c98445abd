//! A computer player for any game of turns: its pace, and its search.

use super::{Action, Event, Rules, Turns, View};
use crate::random::Random;
use crate::{Bot, Level, Millis, Plan, Seat, Seed};

/// From being asked to moving: the least, and how much more it may be. A search ends sooner, so
/// the wait tells nothing of the hand.
const HESITATION: (Millis, usize) = (900, 600);

/// What a bot knows of one game, and remembers of this match.
pub trait Mind<R: Rules>: Send {
    fn new(random: &mut Random) -> Self;

    fn hear(&mut self, _event: &Event<R::Deed>) {}

    fn decide(&self, level: Level, view: &View<R>, random: &mut Random) -> Decision<R::Move>;

    /// One way in which the cards that the view hides could lie.
    fn imagine(&self, view: &View<R>, random: &mut Random) -> R;

    /// Plays on for at most `moves` moves, and says how good that has been for `seat`.
    fn foresee(&self, position: R, seat: Seat, moves: u32, random: &mut Random) -> i32;
}

pub enum Decision<Move> {
    Settled(Move),
    /// Try each candidate on the same imagined deals.
    Search {
        /// The moves to try, each with a bonus for every deal where there is reason to prefer it.
        candidates: Vec<(Move, i32)>,
        /// How far to look, in moves.
        depth: u32,
        /// How many moves to spend in all.
        effort: u32,
    },
}

pub(super) struct TurnBot<R: Rules> {
    level: Level,
    seat: Seat,
    random: Random,
    mind: R::Mind,
    task: Option<Task<R>>,
}

struct Task<R: Rules> {
    view: View<R>,
    at: Millis,
    candidates: Vec<(R::Move, i32)>,
    totals: Vec<i32>,
    depth: u32,
    effort_left: u32,
}

impl<R: Rules> TurnBot<R> {
    pub fn new(level: Level, seat: Seat, seed: Seed) -> Self {
        let mut random = Random::new(seed);
        Self {
            level,
            seat,
            mind: R::Mind::new(&mut random),
            random,
            task: None,
        }
    }

    fn take_on(&mut self, now: Millis, view: &View<R>) -> Task<R> {
        let wait = Millis::try_from(self.random.below(HESITATION.1)).unwrap_or(0);
        let (candidates, depth, effort) = match self.mind.decide(self.level, view, &mut self.random)
        {
            Decision::Settled(chosen) => (vec![(chosen, 0)], 0, 0),
            Decision::Search {
                candidates,
                depth,
                effort,
            } => (candidates, depth, effort),
        };
        Task {
            view: view.clone(),
            at: now + HESITATION.0 + wait,
            totals: vec![0; candidates.len()],
            effort_left: if candidates.len() > 1 { effort } else { 0 },
            candidates,
            depth,
        }
    }
}

impl<R: Rules> Bot<Turns<R>> for TurnBot<R> {
    fn observe(&mut self, now: Millis, events: &[Event<R::Deed>], view: &View<R>) {
        for event in events {
            self.mind.hear(event);
        }
        let is_known = |task: &Task<R>| task.view.step == view.step;
        if view.asked != Some(self.seat) {
            self.task = None;
        } else if !self.task.as_ref().is_some_and(is_known) {
            self.task = Some(self.take_on(now, view));
        }
    }

    /// A step is one imagined move.
    fn think(&mut self, steps: u32) -> Plan<Action<R::Move>> {
        let Some(task) = &mut self.task else {
            return Plan::Idle;
        };
        let stop_at = task.effort_left.saturating_sub(steps);
        while task.effort_left > stop_at {
            let deal = self.mind.imagine(&task.view, &mut self.random);
            for ((chosen, bonus), total) in task.candidates.iter().zip(&mut task.totals) {
                let mut position = deal.clone();
                if position.play(chosen).is_ok() {
                    let random = &mut self.random;
                    *total += bonus + self.mind.foresee(position, self.seat, task.depth, random);
                }
                task.effort_left = task.effort_left.saturating_sub(task.depth + 1);
            }
        }
        // Of equals, the first.
        let tried = task.candidates.iter().zip(&task.totals).rev();
        match tried.max_by_key(|(_, total)| **total) {
            Some(((chosen, _), _)) if task.effort_left == 0 => Plan::Act {
                at: task.at,
                action: Action::Move(chosen.clone()),
            },
            _ => Plan::Thinking,
        }
    }

    fn acted(&mut self) {
        self.task = None;
    }
}
