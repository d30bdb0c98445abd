//! How the player moves: steered, on the way to something, or strolling.

use serde::{Deserialize, Serialize};

use super::body::{Body, Progress};
use super::clock::{SECOND, Steps};
use super::map::Terrain;
use super::player::scaled;
use super::space::{Point, TILE};
use super::talk::Topic;
use super::{Building, Card, Controls, DOOR_MAT, Place, Target, Weather, World};

/// 3.7 tiles a second.
const WALKING_SPEED: u32 = 185;
/// How close the player comes before using something. It looks friendlier than full reach.
const CLOSE: i32 = TILE + TILE / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    /// Walk there, and use it.
    Go(Target),
    /// Rest until this step, and then wander on to the target.
    Stroll(Steps, Target),
}

impl World {
    pub fn is_strolling(&self) -> bool {
        matches!(self.player.errand, Some(Errand::Stroll(..)))
    }

    fn speed(&self, is_running: bool) -> i32 {
        let weather = match self.spell.weather {
            _ if self.player.body.position.room.is_some() => 100,
            Weather::Storm => 80,
            Weather::Snow => 88,
            _ => 100,
        };
        let run = if is_running { 175 } else { 100 };
        let boosts = [run, self.player.boost(Card::Sunrise, 105), weather];
        scaled(WALKING_SPEED, &boosts).cast_signed()
    }

    pub(super) fn move_player(&mut self, controls: Controls) {
        let speed = self.speed(controls.is_running && !self.is_strolling());
        self.company.pace = u16::try_from(speed).unwrap_or(0);
        if controls.direction != Point::default() {
            self.end_talk();
            self.player.errand = None;
            let terrain = Terrain {
                home: Some(self.company.home_or(&self.player.home)),
                ..self.village.terrain()
            };
            self.player.body.steer(controls.direction, speed, terrain);
            return;
        }
        match self.player.errand {
            Some(Errand::Go(target)) => {
                let progress = self.approach(target, speed);
                if progress != Progress::Walking {
                    self.player.errand = None;
                }
                if progress == Progress::Arrived {
                    self.use_target(target);
                }
            }
            Some(Errand::Stroll(rest_until, target)) if rest_until <= self.player.steps => {
                let progress = self.approach(target, speed * 3 / 4);
                if let (Progress::Arrived, Target::Villager(id)) = (progress, target) {
                    self.say_overhead(id, Topic::Chat);
                }
                if progress != Progress::Walking {
                    self.stroll_on(4 * SECOND);
                }
            }
            _ => {}
        }
    }

    fn approach(&mut self, target: Target, speed: i32) -> Progress {
        let Some(goal) = self.position_of(target) else {
            return Progress::NoWay;
        };
        let near_enough = match target {
            Target::Entrance(_) | Target::HomeOf(_) | Target::Exit => 0,
            _ => self.reach(target).min(CLOSE),
        };
        if self.player.body.position.is_within(near_enough, goal) {
            return Progress::Arrived;
        }
        let terrain = Terrain {
            home: Some(self.company.home_or(&self.player.home)),
            ..self.village.terrain()
        };
        let before = self.player.body.position;
        let is_leaving_home = before.room == Some(Building::Home)
            && (target == Target::Exit || goal.room != before.room);
        match self.player.body.head_for(goal, speed, terrain) {
            // Furniture may wall the player in, but cannot keep them at home.
            Progress::NoWay if is_leaving_home => {
                self.player.body = Body::at(DOOR_MAT.within(before.room));
                Progress::Walking
            }
            // The goal itself is blocked, and this is as near as one can get.
            Progress::Walking if self.player.body.position == before => {
                if self.is_in_reach(target) {
                    Progress::Arrived
                } else {
                    Progress::NoWay
                }
            }
            progress => progress,
        }
    }

    pub(super) fn set_errand(&mut self, errand: Option<Errand>) {
        self.player.errand = errand;
        self.player.body.forget_path();
    }

    pub(super) fn stroll_on(&mut self, rest: Steps) {
        let mut dice = self.player.dice();
        let neighbour = dice.pick(self.neighbours().map(|one| Target::Villager(one.id)));
        let place = dice
            .pick(Place::open(self.village.is_hill_open))
            .map(Target::Place);
        let target = neighbour.filter(|_| dice.percent(60)).or(place);
        let until = self.player.steps.saturating_add(rest);
        self.set_errand(target.map(|target| Errand::Stroll(until, target)));
    }
}
