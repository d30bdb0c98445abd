//! When a moving stone will touch something, in seconds. Only what approaches can touch.

use super::Point;
use super::board::{HALF_ROCK, nearest_on_rock};
use super::numbers::RADIUS;

/// Slower than this is rounding error, and would make a glancing stone touch again and again.
const CREEP: f64 = 1e-9;

/// When a point at `offset` from the centre of a circle meets the circle.
pub(super) fn with_circle(offset: Point, velocity: Point, radius: f64) -> Option<f64> {
    let approach = -offset.dot(velocity);
    if approach <= CREEP * radius {
        return None;
    }
    let clearance = offset.dot(offset) - radius * radius;
    let discriminant = approach * approach - velocity.dot(velocity) * clearance;
    // The smaller root, in the form that keeps its precision as the clearance nears nothing.
    (discriminant > 0.0).then(|| (clearance / (approach + discriminant.sqrt())).max(0.0))
}

pub(super) fn with_rock(at: Point, velocity: Point, rock: Point) -> Option<f64> {
    // A rock is convex, so a stone that is not nearing it now never will.
    let away = (at - nearest_on_rock(rock, at)).with_length(1.0);
    if -away.dot(velocity) <= CREEP {
        return None;
    }
    let offset = at - rock;
    let swap = |point: Point| Point::new(point.y, point.x);
    let faces = [
        with_face(offset, velocity, HALF_ROCK),
        with_face(swap(offset), swap(velocity), swap(HALF_ROCK)),
    ];
    let corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)].map(|(x, y)| {
        let corner = Point::new(x * HALF_ROCK.x, y * HALF_ROCK.y);
        with_circle(offset - corner, velocity, RADIUS)
    });
    faces.into_iter().chain(corners).flatten().reduce(f64::min)
}

/// When a point meets the nearer of a box's left and right faces.
fn with_face(offset: Point, velocity: Point, half: Point) -> Option<f64> {
    let approach = -velocity.x * offset.x.signum();
    if approach <= CREEP || offset.x.abs() <= half.x {
        return None;
    }
    let time = ((offset.x.abs() - half.x - RADIUS) / approach).max(0.0);
    ((offset.y + velocity.y * time).abs() <= half.y).then_some(time)
}
