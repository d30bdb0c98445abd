//! The player and the villagers as they are drawn: between two steps, and in a pose.

use judge::village::{Body, Friend, Mood, Neighbour, PlayerId, Position, VillagerId, World};

use super::camera::on_plan;
use super::pen::{Xy, between, scatter, wave, whole};
use crate::art::Figure;

/// The places of the poses in a figure's drawing. Each standing one is followed by two that walk.
const FRONT: u8 = 0;
const BACK: u8 = 3;
pub const HAPPY: u8 = 6;
pub const SAD: u8 = 7;
pub const BUSY: u8 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Who {
    Player,
    Friend(PlayerId),
    Villager(VillagerId),
}

/// Where everyone was a step ago.
#[derive(Default)]
pub struct LastStep(Vec<(Who, Position)>);

pub struct Walker {
    pub who: Who,
    pub figure: Figure,
    pub at: Xy,
    /// How high it has bounced.
    pub lift: f64,
    pub pose: u8,
    pub faces_left: bool,
    pub is_moving: bool,
}

/// A moment between two steps.
#[derive(Clone, Copy)]
pub struct Moment {
    /// From 0 to 1.
    pub share: f64,
    /// In seconds, for whatever only looks alive. It stands still when motion is reduced.
    pub time: f64,
    pub is_cheering: bool,
}

impl LastStep {
    pub fn note(&mut self, world: &World) {
        self.0.clear();
        self.0.push((Who::Player, world.player().body.position));
        (self.0).extend(
            world
                .neighbours()
                .map(|one| (Who::Villager(one.id), one.body.position)),
        );
        let friends = world.placed_friends();
        (self.0).extend(friends.map(|one| (Who::Friend(one.member.id), one.body.position)));
    }

    pub fn player(&self, world: &World, moment: Moment) -> Walker {
        let player = world.player();
        let mut walker = self.walker(
            Who::Player,
            Figure::of_player(player),
            (&player.body, player.steps),
            moment,
        );
        if moment.is_cheering && !walker.is_moving {
            (walker.pose, walker.lift) = (HAPPY, 12.0 * wave(moment.time * 1.4).abs());
        } else if player.talking_to.is_some() {
            walker.pose = FRONT;
        }
        walker
    }

    pub fn friend(&self, world: &World, friend: &Friend, moment: Moment) -> Walker {
        let (member, steps) = (&friend.member, world.player().steps);
        let figure = Figure::mascot(member.mascot, member.scarf);
        let mut walker = self.walker(
            Who::Friend(member.id),
            figure,
            (&friend.body, steps),
            moment,
        );
        if !walker.is_moving {
            walker.pose = FRONT;
        }
        walker
    }

    pub fn villager(&self, world: &World, neighbour: &Neighbour, moment: Moment) -> Option<Walker> {
        let (id, steps) = (neighbour.id, world.player().steps);
        let figure = Figure::of_villager(world.village().roster.get(id)?);
        let mut walker = self.walker(Who::Villager(id), figure, (&neighbour.body, steps), moment);
        if walker.is_moving {
            return Some(walker);
        }
        let own_time = moment.time + 20.0 * scatter(id.cast_signed(), 0);
        let is_in_company = world.player().talking_to == Some(id) || neighbour.is_meeting(steps);
        let is_absorbed = !is_in_company && (own_time / 7.0).fract() < 0.6;
        (walker.pose, walker.lift) = match world.mood(neighbour) {
            Mood::Sad => (SAD, 0.0),
            Mood::Happy if !is_absorbed => (HAPPY, 8.0 * wave(own_time * 1.2).abs()),
            _ if is_absorbed => (BUSY, 1.5 + 1.5 * wave(own_time * 0.8)),
            _ if is_in_company => (FRONT, 4.0 * wave(own_time * 1.5).max(0.0)),
            _ => (FRONT, 0.0),
        };
        Some(walker)
    }

    fn walker(
        &self,
        who: Who,
        figure: Figure,
        (body, steps): (&Body, u32),
        moment: Moment,
    ) -> Walker {
        let now = body.position;
        let before = self
            .0
            .iter()
            .find(|(own, before)| *own == who && before.room == now.room);
        let before = before.map_or(now, |&(_, before)| before);
        let (from, to, (right, down)) = (
            on_plan(before.point),
            on_plan(now.point),
            on_plan(body.facing),
        );
        let id = match who {
            Who::Player => 99,
            Who::Friend(id) | Who::Villager(id) => id,
        };
        let stride = (f64::from(steps) + moment.share) / 4.0 + scatter(id.cast_signed(), 1);
        let is_moving = before != now;
        let foot = if is_moving {
            1 + u8::from(whole(stride.floor()) % 2 == 0)
        } else {
            0
        };
        Walker {
            who,
            figure,
            at: (
                between(from.0, to.0, moment.share),
                between(from.1, to.1, moment.share),
            ),
            lift: if is_moving && moment.time > 0.0 {
                5.0 * wave(stride / 2.0).abs()
            } else {
                0.0
            },
            pose: foot
                + if down < -right.abs() / 4.0 {
                    BACK
                } else {
                    FRONT
                },
            faces_left: right < 0.0,
            is_moving,
        }
    }
}
