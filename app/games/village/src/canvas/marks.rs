//! What is drawn over the scene to guide the player: moods, sparkles, hearts and the arrow.

use judge::village::{Discovery, Errand, Mood, Target, Task, VillagerId};

use super::camera::{Standing, on_plan};
use super::pen::{INK, Rect, WHITE, Xy, scatter, wave};
use super::walkers::{Walker, Who};
use super::{Frame, Touchable};
use crate::art::{Art, icon};

/// How high above its feet a figure ends.
pub const HEAD: f64 = 124.0;
/// How many seconds a heart floats for.
pub const HEART_TIME: f64 = 1.4;

impl Frame<'_> {
    /// Draws an icon above a point, and gives where.
    fn float(&mut self, art: &Art, at: Xy, (right, up): Xy, size: f64) -> Option<Rect> {
        let standing = self.camera.stand(at, 200.0)?;
        let unit = self.camera.scale * standing.size;
        let standing = Standing {
            foot: (standing.foot.0 + right * unit, standing.foot.1 - up * unit),
            size: standing.size * size,
            ..standing
        };
        Some(self.sprites.draw(self.pen, art, standing))
    }

    fn bounce(&self) -> f64 {
        8.0 * wave(self.time * 0.7).abs()
    }

    /// Rings on the ground, where the player is going and where the quest leads.
    pub(super) fn draw_destinations(&self) {
        let tapped = match self.world.player().errand {
            Some(Errand::Go(target @ Target::Ground(_))) => Some((target, 26.0)),
            _ => None,
        };
        let place = self
            .world
            .goal()
            .filter(|goal| matches!(goal, Target::Place(_)));
        for (target, size) in [tapped, place.map(|place| (place, 70.0))]
            .into_iter()
            .flatten()
        {
            let position = self
                .world
                .position_of(target)
                .filter(|there| there.room == self.room);
            let standing =
                position.and_then(|there| self.camera.stand(on_plan(there.point), 200.0));
            if let Some(standing) = standing.filter(|standing| standing.size >= 1.0) {
                self.ring(standing.foot, (size, size / 2.0));
            }
        }
    }

    pub(super) fn draw_marks(&mut self, walkers: &[Walker], hearts: &[(VillagerId, f64)]) {
        for secret in Discovery::ALL {
            if secret.spot().room == self.room && self.world.can_find(secret) {
                self.draw_sparkles(on_plan(secret.spot().point));
            }
        }
        let player = walkers.first().map(|walker| walker.at);
        for walker in walkers {
            let (Who::Villager(id), Some(player)) = (walker.who, player) else {
                continue;
            };
            let is_near = (walker.at.0 - player.0).hypot(2.0 * (walker.at.1 - player.1)) < 260.0;
            if let Some((mark, size)) = self.mark_of(id, is_near) {
                let rect = self.float(
                    &icon(mark),
                    walker.at,
                    (0.0, HEAD + self.bounce() * size),
                    size,
                );
                self.touchables
                    .extend(rect.map(|rect| (rect, Touchable::Target(Target::Villager(id)))));
            }
            for &(_, age) in hearts.iter().filter(|(own, _)| *own == id) {
                let (share, side) = (age / HEART_TIME, 40.0 + 8.0 * wave(age));
                self.float(
                    &icon("heart"),
                    walker.at,
                    (side, 70.0 + 80.0 * share),
                    0.8 * wave(share / 2.0).abs().sqrt(),
                );
            }
        }
        if let Some(player) = player {
            self.draw_way(player);
        }
    }

    fn draw_sparkles(&mut self, at: Xy) {
        for sparkle in 0..3 {
            let turn = self.time * 0.6 + f64::from(sparkle) / 3.0 + 0.1;
            let offset = (
                f64::from(sparkle - 1) * 52.0,
                30.0 + 60.0 * scatter(sparkle, 21),
            );
            self.float(
                &icon("sparkle"),
                at,
                offset,
                0.25 + 0.45 * wave(turn / 2.0).abs(),
            );
        }
    }

    fn mark_of(&self, id: VillagerId, is_near: bool) -> Option<(&'static str, f64)> {
        let (world, player) = (self.world, self.world.player());
        let neighbour = world
            .neighbour(id)
            .filter(|_| player.talking_to != Some(id))?;
        let is_awaited = player
            .favours
            .iter()
            .any(|favour| favour.task == Task::Talk(id));
        let is_bedtime = self.room.is_some() && world.village().clock.is_between(23, 6);
        Some(match world.mood(neighbour) {
            _ if world.goal() == Some(Target::Villager(id)) => ("quest", 1.1),
            _ if is_awaited => ("ask", 0.9),
            Mood::Sad => ("sad", 0.9),
            Mood::Happy => ("happy", 0.75),
            Mood::Calm if neighbour.is_meeting(player.steps) => ("talk", 0.7),
            Mood::Calm if is_bedtime => ("sleep", 0.7),
            Mood::Calm if is_near => ("calm", 0.55),
            Mood::Calm => return None,
        })
    }

    /// A mark over the quest's next stop, and an arrow beside the player that points there.
    fn draw_way(&mut self, player: Xy) -> Option<()> {
        let goal = self
            .world
            .goal()
            .filter(|_| self.world.player().talking_to.is_none() && self.shows_way)?;
        let stop = self.world.next_stop(goal)?;
        let at = on_plan(self.world.position_of(stop)?.point);
        let (right, down) = (at.0 - player.0, at.1 - player.1);
        let distance = right.hypot(down);
        if !matches!(stop, Target::Villager(_)) {
            // Whoever has come too early sees what they are waiting for.
            let mark = match self.world.quest_task() {
                Some(Task::Visit(_, Some(hours))) if stop == goal => hours.id(),
                _ => "quest",
            };
            let height = if distance < 90.0 { HEAD + 24.0 } else { 70.0 };
            let rect = self.float(&icon(mark), at, (0.0, height + self.bounce()), 1.1);
            self.touchables
                .extend(rect.map(|rect| (rect, Touchable::Target(goal))));
        }
        if distance < 170.0 {
            return None;
        }
        let (unit, (right, down)) = (self.camera.scale, (right / distance, down / distance));
        let reach = 104.0 + 7.0 * wave(self.time);
        let (x, y) = self
            .camera
            .to_screen((player.0 + right * reach, player.1 - 48.0 + down * reach));
        let outline = [
            (26, 0),
            (0, -22),
            (0, -10),
            (-20, -10),
            (-20, 10),
            (0, 10),
            (0, 22),
            (26, 0),
        ];
        self.pen.begin();
        self.pen.line(&outline.map(|(ahead, aside): (i32, i32)| {
            let (ahead, aside) = (f64::from(ahead) * unit, f64::from(aside) * unit);
            (
                x + ahead * right - aside * down,
                y + ahead * down + aside * right,
            )
        }));
        self.pen.stroke(WHITE, 1.0, 14.0 * unit);
        self.pen.stroke(INK, 1.0, 7.0 * unit);
        self.pen.fill(0xff_a62b, 1.0);
        let rect = Rect {
            left: x - 30.0 * unit,
            top: y - 30.0 * unit,
            width: 60.0 * unit,
            height: 60.0 * unit,
        };
        self.touchables.push((rect, Touchable::Target(goal)));
        Some(())
    }
}
