//! From a pull, a flick, a tap or keys, to a shot.

use judge::alkkagi::numbers::GRAB_RADIUS;
use judge::alkkagi::{Point, Velocity};

/// The pull for full power, where there is room for it.
const FULL_PULL: f64 = 150.0;
/// The share of the room that is left unused, since a finger cannot reach the very edge.
const OUT_OF_REACH: f64 = 0.15;
/// The most of a short pull that may go to cancelling.
const CANCELLING: f64 = 0.35;
/// The speed of a finger that flicks at full power, in the board's units a millisecond.
const FULL_FLICK: f64 = 1.2;
const WEAKEST: f64 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub stone: u8,
    pub direction: Point,
    /// Up to 1.
    pub power: f64,
}

/// The screen, in the board's units.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub least: Point,
    pub most: Point,
}

impl Room {
    /// How far it is from `start` to the edge, going `way`.
    fn ahead(self, start: Point, way: Point) -> f64 {
        let along = |start: f64, way: f64, least: f64, most: f64| {
            (if way > 0.0 {
                most - start
            } else {
                start - least
            }) / way.abs()
        };
        let way = way.with_length(1.0);
        along(start.x, way.x, self.least.x, self.most.x).min(along(
            start.y,
            way.y,
            self.least.y,
            self.most.y,
        ))
    }
}

impl Aim {
    /// `None` while the finger is back on the stone.
    pub fn pulled(stone: u8, at: Point, finger: Point, room: Room) -> Option<Self> {
        let pull = finger - at;
        let full = FULL_PULL.min(room.ahead(at, pull) * (1.0 - OUT_OF_REACH));
        let slack = GRAB_RADIUS.min(full * CANCELLING);
        (pull.length() > slack.max(0.0)).then(|| Self {
            stone,
            direction: pull.with_length(-1.0),
            power: ((pull.length() - slack) / (full - slack)).clamp(WEAKEST, 1.0),
        })
    }

    /// The stone goes the finger's way: as hard as a pull of that length, or harder if it is quick.
    pub fn flicked(stone: u8, path: Point, speed: f64) -> Option<Self> {
        let power = (path.length() / FULL_PULL).max(speed / FULL_FLICK);
        Self::toward(stone, path, power)
    }

    pub fn toward(stone: u8, way: Point, power: f64) -> Option<Self> {
        (way.length() > 0.0).then(|| Self {
            stone,
            direction: way.with_length(1.0),
            power: power.clamp(WEAKEST, 1.0),
        })
    }

    /// The aim, turned clockwise.
    #[must_use]
    pub fn turned(self, degrees: f64) -> Self {
        let direction = self.direction.turned(degrees);
        Self { direction, ..self }
    }

    #[must_use]
    pub fn strengthened(self, by: f64) -> Self {
        let power = (self.power + by).clamp(WEAKEST, 1.0);
        Self { power, ..self }
    }

    pub fn velocity(self) -> Velocity {
        Velocity::toward(self.direction, self.power)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOM: Room = Room {
        least: Point::new(-30.0, -300.0),
        most: Point::new(630.0, 900.0),
    };

    fn shot(at: (f64, f64), finger: (f64, f64)) -> Option<Velocity> {
        let [at, finger] = [at, finger].map(|(x, y)| Point::new(x, y));
        Aim::pulled(0, at, finger, ROOM).map(Aim::velocity)
    }

    #[test]
    fn a_shot_goes_against_the_pull_and_back_on_the_stone_there_is_none() {
        assert_eq!(
            shot((300.0, 400.0), (300.0, 485.0)),
            Some(Velocity(0, -450))
        );
        assert_eq!(shot((300.0, 400.0), (-9.0, 400.0)), Some(Velocity(900, 0)));
        assert_eq!(shot((300.0, 400.0), (312.0, 416.0)), None);
        assert_eq!(shot((300.0, 400.0), (300.0, 400.0)), None);
    }

    #[test]
    fn a_flick_goes_forward_and_a_short_one_is_strong_only_if_it_is_quick() {
        let flick = |length: f64, speed| Aim::flicked(0, Point::new(0.0, -length), speed);
        let velocity = |length, speed| flick(length, speed).map(Aim::velocity);
        assert_eq!(velocity(75.0, 0.1), Some(Velocity(0, -450)));
        assert_eq!(velocity(40.0, 1.5), Some(Velocity(0, -900)));
        assert_eq!(velocity(300.0, 0.0), Some(Velocity(0, -900)));
        assert_eq!(velocity(0.0, 2.0), None);
    }

    #[test]
    fn full_power_is_within_the_screen_wherever_the_stone_is() {
        assert_eq!(
            shot((586.0, 300.0), (625.0, 300.0)),
            Some(Velocity(-900, 0))
        );
        let weaker = shot((586.0, 300.0), (611.0, 300.0)).unwrap();
        assert!((-500..-400).contains(&weaker.0));
    }
}
