//! One shot, step by step. It uses only arithmetic and `sqrt`, so every platform gets the same bits.

use serde::{Deserialize, Serialize};

use super::board::{holds, nearest_on_rock};
use super::numbers::{
    FASTEST, FRICTION, LONGEST_SLIDE, RADIUS, RESTITUTION, SHOCK_REACH, SHOCK_SPEED, SLOWEST, STEP,
};
use super::{Board, Point, Stone, Velocity, contact};
use crate::{Millis, Seat};

const STEP_SECONDS: f64 = STEP as f64 / 1_000.0;
/// A stone that is wedged could rattle for ever. The rest of such a step is dropped.
const MOST_CONTACTS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub stone: u8,
    pub velocity: Velocity,
    pub has_shockwave: bool,
    /// Whose stones do not move.
    pub invincible: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    /// `speed` is that at which the two met. `is_fixed` for a rock or an invincible stone.
    Hit {
        at: Point,
        speed: f64,
        is_fixed: bool,
    },
    Shockwave {
        at: Point,
    },
    Fell {
        stone: Stone,
        velocity: Point,
    },
}

#[derive(Clone, Debug)]
pub struct Slide {
    bodies: Vec<Body>,
    rocks: Vec<Point>,
    shot: Shot,
    /// What has already set off a shockwave.
    struck: Vec<Obstacle>,
    time: Millis,
}

#[derive(Clone, Copy, Debug)]
struct Body {
    stone: Stone,
    velocity: Point,
    is_fixed: bool,
}

/// What a stone can hit. A stone is named by index here, and by id once it has been struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Obstacle {
    Stone(usize),
    Rock(usize),
}

impl Body {
    fn is_moving(&self) -> bool {
        self.velocity != Point::ZERO
    }

    fn push(&mut self, by: Point) {
        if !self.is_fixed {
            self.velocity = self.velocity + by;
            if self.velocity.length() > FASTEST {
                self.velocity = self.velocity.with_length(FASTEST);
            }
        }
    }
}

impl Slide {
    pub fn new(board: &Board, shot: Shot) -> Self {
        let body = |&stone: &Stone| Body {
            stone,
            velocity: if stone.id == shot.stone {
                shot.velocity.into()
            } else {
                Point::ZERO
            },
            is_fixed: Some(stone.owner) == shot.invincible && stone.id != shot.stone,
        };
        Self {
            bodies: board.stones.iter().map(body).collect(),
            rocks: board.rocks.clone(),
            shot,
            struck: Vec::new(),
            time: 0,
        }
    }

    /// The time since the shot.
    pub fn time(&self) -> Millis {
        self.time
    }

    pub fn is_over(&self) -> bool {
        self.time >= LONGEST_SLIDE || !self.bodies.iter().any(Body::is_moving)
    }

    /// The stones still on the board, each with its velocity.
    pub fn stones(&self) -> impl Iterator<Item = (Stone, Point)> + Clone {
        self.bodies.iter().map(|body| (body.stone, body.velocity))
    }

    pub fn step(&mut self, hear: &mut dyn FnMut(Happening)) {
        self.travel(hear);
        self.drop_off(hear);
        for body in self.bodies.iter_mut().filter(|body| body.is_moving()) {
            body.velocity = body.velocity * (1.0 - FRICTION * STEP_SECONDS);
            if body.velocity.dot(body.velocity) < SLOWEST * SLOWEST {
                body.velocity = Point::ZERO;
            }
        }
        self.time += STEP;
    }

    /// Takes every step that is left, and gives the board at rest.
    pub fn finish(&mut self, hear: &mut dyn FnMut(Happening)) -> Board {
        while !self.is_over() {
            self.step(hear);
        }
        let at_rest = |body: &Body| Stone {
            at: body.stone.at.rounded(),
            ..body.stone
        };
        Board {
            stones: self.bodies.iter().map(at_rest).collect(),
            rocks: self.rocks.clone(),
        }
    }

    /// Moves the stones from contact to contact. Parting overlaps afterwards would bend a cut.
    fn travel(&mut self, hear: &mut dyn FnMut(Happening)) {
        let mut left = STEP_SECONDS;
        for _ in 0..MOST_CONTACTS {
            let contact = self.first_contact(left);
            let time = contact.map_or(left, |(time, ..)| time);
            for body in &mut self.bodies {
                body.stone.at = body.stone.at + body.velocity * time;
            }
            let Some((_, mover, obstacle)) = contact else {
                return;
            };
            left -= time;
            self.rebound(mover, obstacle, hear);
        }
    }

    fn first_contact(&self, within: f64) -> Option<(f64, usize, Obstacle)> {
        let mut first: Option<(f64, usize, Obstacle)> = None;
        for (mover, body) in self.bodies.iter().enumerate() {
            if !body.is_moving() {
                continue;
            }
            let mut consider = |time: Option<f64>, obstacle| {
                let is_sooner =
                    |&time: &f64| first.map_or(time <= within, |(soonest, ..)| time < soonest);
                if let Some(time) = time.filter(is_sooner) {
                    first = Some((time, mover, obstacle));
                }
            };
            for (index, other) in self.bodies.iter().enumerate() {
                let (offset, velocity) = (
                    body.stone.at - other.stone.at,
                    body.velocity - other.velocity,
                );
                if could_meet(offset) {
                    let time = contact::with_circle(offset, velocity, 2.0 * RADIUS);
                    consider(time, Obstacle::Stone(index));
                }
            }
            for (index, &rock) in self.rocks.iter().enumerate() {
                if could_meet(body.stone.at - nearest_on_rock(rock, body.stone.at)) {
                    let time = contact::with_rock(body.stone.at, body.velocity, rock);
                    consider(time, Obstacle::Rock(index));
                }
            }
        }
        first
    }

    fn rebound(&mut self, mover: usize, obstacle: Obstacle, hear: &mut dyn FnMut(Happening)) {
        let Body {
            stone, velocity, ..
        } = self.bodies[mover];
        let (towards, its_velocity, is_fixed) = match obstacle {
            Obstacle::Stone(index) => {
                let other = self.bodies[index];
                (other.stone.at, other.velocity, other.is_fixed)
            }
            Obstacle::Rock(index) => {
                let nearest = nearest_on_rock(self.rocks[index], stone.at);
                (nearest, Point::ZERO, true)
            }
        };
        let normal = (towards - stone.at).with_length(1.0);
        let speed = (velocity - its_velocity).dot(normal);
        let impulse = speed * (1.0 + RESTITUTION) * if is_fixed { 1.0 } else { 0.5 };
        self.bodies[mover].push(normal * -impulse);
        let at = stone.at + normal * RADIUS;
        hear(Happening::Hit {
            at,
            speed,
            is_fixed,
        });
        match obstacle {
            Obstacle::Stone(index) => {
                self.bodies[index].push(normal * impulse);
                let other = self.bodies[index].stone;
                self.strike(stone, Obstacle::Stone(other.id.into()), hear);
                self.strike(other, Obstacle::Stone(stone.id.into()), hear);
            }
            Obstacle::Rock(_) => self.strike(stone, obstacle, hear),
        }
    }

    fn is_charged(&self, stone: Stone) -> bool {
        self.shot.has_shockwave && stone.id == self.shot.stone
    }

    fn strike(&mut self, stone: Stone, obstacle: Obstacle, hear: &mut dyn FnMut(Happening)) {
        if self.is_charged(stone) && !self.struck.contains(&obstacle) {
            self.struck.push(obstacle);
            self.shock(stone, hear);
        }
    }

    fn shock(&mut self, source: Stone, hear: &mut dyn FnMut(Happening)) {
        for body in self
            .bodies
            .iter_mut()
            .filter(|body| body.stone.id != source.id)
        {
            let outward = body.stone.at - source.at;
            if outward.length() <= SHOCK_REACH {
                body.push(outward.with_length(SHOCK_SPEED));
            }
        }
        hear(Happening::Shockwave { at: source.at });
    }

    fn drop_off(&mut self, hear: &mut dyn FnMut(Happening)) {
        let mut charged = None;
        while let Some(index) = self.bodies.iter().position(|body| !holds(body.stone.at)) {
            let Body {
                stone, velocity, ..
            } = self.bodies.remove(index);
            hear(Happening::Fell { stone, velocity });
            charged = charged.or(self.is_charged(stone).then_some(stone));
        }
        if let Some(stone) = charged {
            self.shock(stone, hear);
        }
    }
}

/// A cheap test that rules out most pairs: things this far apart cannot touch within a step.
fn could_meet(offset: Point) -> bool {
    const REACH: f64 = 2.0 * RADIUS + 2.0 * FASTEST * STEP_SECONDS + 1.0;
    offset.x.abs() < REACH && offset.y.abs() < REACH
}
