//! Dragging the paper.

use judge::bureau::{Action, Direction};
use kit::device::audio;
use kit::touch::{Draggable, Finger, Pixel};
use leptos::prelude::*;

use crate::sounds;
use crate::table::Table;

/// How far the paper must go before its preview shows, and before letting go decides it.
const PREVIEW_PX: f64 = 14.0;
const COMMIT_PX: f64 = 80.0;

/// How far the paper is from its place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Travel(pub Pixel);

impl Travel {
    /// `friction` is in tenths.
    pub fn of((x, y): Pixel, friction: i8) -> Self {
        let friction = f64::from(friction) / 10.0;
        Self((x / friction, y / friction))
    }

    /// The way that it has mainly gone, if it has gone at least so far. Down is no answer.
    fn beyond(self, distance: f64) -> Option<Direction> {
        let (x, y) = self.0;
        if x.abs() < y.abs() {
            (-y >= distance).then_some(Direction::Up)
        } else if x < 0.0 {
            (-x >= distance).then_some(Direction::Left)
        } else {
            (x >= distance).then_some(Direction::Right)
        }
    }

    pub fn previewed(self) -> Option<Direction> {
        self.beyond(PREVIEW_PX)
    }

    pub fn committed(self) -> Option<Direction> {
        self.beyond(COMMIT_PX)
    }

    pub fn transform(self) -> String {
        // Whole numbers, since printing a float would add to the download.
        #[expect(clippy::cast_possible_truncation, reason = "a distance in the window")]
        let (x, y) = (self.0.0 as i32, self.0.1 as i32);
        format!("translate({x}px, {y}px) rotate(calc({x}deg / 18))")
    }
}

#[derive(Clone, Copy)]
pub struct Swipe {
    table: Table,
    /// `None` while no finger is moving the paper.
    pub travel: RwSignal<Option<Travel>>,
}

impl Swipe {
    pub fn new(table: Table) -> Self {
        let travel = RwSignal::new(None);
        Self { table, travel }
    }

    fn travel_of(self, finger: Finger<()>) -> Travel {
        let view = self.table.view.read();
        let friction = view.paper().map_or(10, |paper| view.office.friction(paper));
        Travel::of(finger.offset(), friction)
    }
}

impl Draggable for Swipe {
    type Hold = ();

    const SLACK: f64 = 6.0;

    fn pull(self, finger: Finger<()>) -> bool {
        let travel = self.travel_of(finger);
        let was_committed = self.travel.get().and_then(Travel::committed);
        if travel.committed().is_some() && was_committed.is_none() {
            audio::play(&sounds::CLICK);
        }
        self.travel.set(Some(travel));
        self.table.aim_at(travel.previewed().map(Action::Swipe));
        true
    }

    fn release(self, finger: Finger<()>) {
        let table = self.table;
        let action = match self.travel_of(finger).committed() {
            Some(direction) if finger.has_moved => Some(Action::Swipe(direction)),
            // A beginner may tap where the hand is, and not follow it.
            _ if finger.is_tap() && table.coach().is_guiding() => {
                table.hint().filter(|hint| matches!(hint, Action::Swipe(_)))
            }
            _ => None,
        };
        if finger.has_moved {
            table.aim_at(None);
        }
        if let Some(action) = action {
            table.act(action);
        }
        // After the action, so that the paper flies off from where it was let go.
        self.travel.try_set(None);
    }

    fn cancel(self, finger: Finger<()>) {
        if finger.has_moved {
            self.travel.set(None);
            self.table.aim_at(None);
        }
    }
}
