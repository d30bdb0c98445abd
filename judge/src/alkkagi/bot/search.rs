//! Aiming by trying shots: many once each, then the best of those again as a shaky hand would.

use super::either_way;
use crate::Level;
use crate::alkkagi::numbers::{BOARD, RADIUS};
use crate::alkkagi::{Action, Board, Card, Play, Point, Slide, Turn, Velocity, View, other};
use crate::random::Random;

/// What one trial counts for, so that a host's slice of thought lasts a few milliseconds.
const STEPS_PER_TRIAL: u32 = 20;
/// The errors of aim that a shot is retried with, as shares of the wobble.
const AIM_ERRORS: [f64; 6] = [-0.85, -0.5, -0.15, 0.15, 0.5, 0.85];
/// Worths are in stones.
const WIN: f64 = 3.0;
const SHELTER: f64 = 0.3;
const SHOCKWAVE_PRICE: f64 = 0.3;

struct Skill {
    /// The most by which a shot strays: in degrees, and in percent of its power.
    wobble: f64,
    tried: usize,
    retried: usize,
}

fn skill(level: Level) -> Skill {
    let (wobble, tried, retried) = match level {
        Level::Easy => (8.0, 6, 0),
        Level::Normal => (4.0, 40, 3),
        Level::Hard => (2.0, 150, 12),
        Level::Expert => (1.0, 450, 40),
    };
    Skill {
        wobble,
        tried,
        retried,
    }
}

#[derive(Clone, Copy)]
struct Idea {
    stone: u8,
    direction: Point,
    power: f64,
    /// Whether it takes the card from the hand.
    wants_shockwave: bool,
}

impl Idea {
    fn velocity(self, degrees: f64, percent: f64) -> Velocity {
        let power = self.power * (1.0 + percent / 100.0);
        Velocity::toward(self.direction.turned(degrees), power)
    }
}

pub(super) struct Search {
    skill: Skill,
    board: Board,
    turn: Turn,
    untried: Vec<Idea>,
    tried: Vec<(Idea, f64)>,
    is_retrying: bool,
    /// Whether the shot that it settles on is taken with a shaky hand.
    strays: bool,
}

impl Search {
    pub fn new(level: Level, view: &View, random: &mut Random) -> Self {
        let skill = skill(level);
        let ideas = (0..skill.tried).filter_map(|_| imagine(view, level, random));
        Self {
            untried: ideas.collect(),
            skill,
            board: view.board.clone(),
            turn: view.turn,
            tried: Vec::new(),
            is_retrying: false,
            strays: true,
        }
    }

    pub fn for_a_hint(view: &View, random: &mut Random) -> Self {
        let mut search = Self::new(Level::Hard, view, random);
        search.strays = false;
        for idea in &mut search.untried {
            (idea.power, idea.wants_shockwave) = (1.0, false);
        }
        search
    }

    /// Gives the action, once every trial is done.
    pub fn go_on(&mut self, steps: u32, random: &mut Random) -> Option<Action> {
        let mut spent = 0;
        while spent < steps {
            if let Some(idea) = self.untried.pop() {
                let errors: &[f64] = if self.is_retrying {
                    &AIM_ERRORS
                } else {
                    &[0.0]
                };
                let mut total = 0.0;
                for error in errors {
                    total += self.worth(idea, error * self.skill.wobble);
                    spent += STEPS_PER_TRIAL;
                }
                self.tried.push((idea, total));
                continue;
            }
            self.tried.sort_by(|a, b| b.1.total_cmp(&a.1));
            if self.is_retrying || self.skill.retried == 0 {
                return self
                    .tried
                    .first()
                    .map(|&(idea, _)| self.carry_out(idea, random));
            }
            let best = self.tried.drain(..).take(self.skill.retried);
            self.untried = best.map(|(idea, _)| idea).collect();
            self.is_retrying = true;
        }
        None
    }

    fn carry_out(&self, idea: Idea, random: &mut Random) -> Action {
        if idea.wants_shockwave {
            return Action::Play(Play::Shockwave);
        }
        let wobble = if self.strays { self.skill.wobble } else { 0.0 };
        let [degrees, percent] = [(); 2].map(|()| either_way(random) * wobble);
        Action::Shoot {
            stone: idea.stone,
            velocity: idea.velocity(degrees, percent),
        }
    }

    fn worth(&self, idea: Idea, degrees: f64) -> f64 {
        let mut shot = self.turn.shot(idea.stone, idea.velocity(degrees, 0.0));
        shot.has_shockwave |= idea.wants_shockwave;
        let after = Slide::new(&self.board, shot).finish(&mut |_| {});
        let strength = |seat| {
            let stones = after.stones_of(seat);
            let worths = stones.map(|stone| 1.0 + SHELTER * shelter(stone.at));
            worths.reduce(|sum, worth| sum + worth).unwrap_or(-WIN)
        };
        let price = SHOCKWAVE_PRICE * f64::from(u8::from(idea.wants_shockwave));
        strength(self.turn.seat) - strength(other(self.turn.seat)) - price
    }
}

/// One of its stones at one of the other's, full or with a cut.
fn imagine(view: &View, level: Level, random: &mut Random) -> Option<Idea> {
    let (board, turn) = (&view.board, view.turn);
    let stones = board.stones.iter();
    let stone = random.pick(stones.filter(|stone| turn.check_stone(board, stone.id).is_ok()))?;
    let line = random.pick(board.stones_of(other(turn.seat)))?.at - stone.at;
    let cut = either_way(random) * either_way(random) * 2.0 * RADIUS;
    let has_shockwave = turn.may_play_a_card() && view.hand.contains(&Card::Shockwave);
    // Against stones that cannot be moved, a nudge toward shelter may be best.
    let weakest = if turn.invincible.is_some() {
        0.05
    } else {
        0.45
    };
    Some(Idea {
        stone: stone.id,
        direction: line + Point::new(-line.y, line.x).with_length(cut),
        power: 1.0 - (1.0 - weakest) * either_way(random).abs(),
        wants_shockwave: has_shockwave && level != Level::Easy && random.below(2) == 0,
    })
}

/// How safe a place is, from 0 at an edge to 1 in the middle.
pub(super) fn shelter(at: Point) -> f64 {
    at.x.min(at.y).min(BOARD - at.x).min(BOARD - at.y) / (BOARD / 2.0)
}
