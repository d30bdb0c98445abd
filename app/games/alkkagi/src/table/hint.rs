//! Where the hand points in Alkkagi.

use judge::alkkagi::numbers::RADIUS;
use judge::alkkagi::{Action, Alkkagi, Board, Point, Stage, Velocity, View};
use judge::{Game, Seat};
use kit::ui::{Gesture, Pointer};
use leptos::prelude::*;
use play::help::Cue;

use super::controls::Controls;
use super::state::TableState;
use crate::cards::print;

const PATIENCE_MS: u32 = 5_000;
/// Setting out stones is a pleasure of its own, and takes longer.
const PLACING_PATIENCE_MS: u32 = 10_000;
/// How far from its stone a shot's target is shown: clear of the finger, and with nothing to hit.
const NEAREST_TARGET: f64 = 70.0;
const FREE_TARGET: f64 = 150.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HintedShot {
    pub stone: u8,
    pub from: Point,
    /// A place on its way, beside the first stone that it would hit.
    pub target: Point,
}

impl HintedShot {
    fn new(board: &Board, stone: u8, velocity: Velocity) -> Option<Self> {
        let (from, way) = (
            board.stone(stone)?.at,
            Point::from(velocity).with_length(1.0),
        );
        let reached = board.stones.iter().filter_map(|other| {
            let ahead = (other.at - from).dot(way);
            let is_hit = other.at.distance(from + way * ahead) < 2.0 * RADIUS;
            (ahead > 0.0 && is_hit).then_some(ahead)
        });
        let distance = reached.reduce(f64::min).unwrap_or(FREE_TARGET);
        Some(Self {
            stone,
            from,
            target: from + way * distance.max(NEAREST_TARGET),
        })
    }

    /// Clockwise from the right.
    pub fn degrees(self) -> f64 {
        let way = self.target - self.from;
        way.y.atan2(way.x).to_degrees()
    }
}

pub fn follow(table: TableState, controls: Controls, seat: Seat) {
    let is_shooting = move || table.turn_of(seat).is_some() && controls.undecided().is_none();
    let cue = Signal::derive(move || {
        if table.turn_of(seat).is_none() && table.secret_keeper() != Some(seat) {
            return None;
        }
        let is_veiled = controls.veiled().is_some();
        Some(Cue {
            decision: 2 * table.view.read().step + u32::from(is_veiled),
            progress: 2 * controls.progress.get() + u32::from(is_busy(controls)),
            gesture: match (is_shooting(), table.flicks_forward(seat)) {
                (false, _) => Gesture::Tap,
                (true, true) => Gesture::Swipe,
                (true, false) => Gesture::Pull,
            },
            patience: match controls.draft() {
                Some(_) => PLACING_PATIENCE_MS,
                None => PATIENCE_MS,
            },
        })
    });
    let pointer = Signal::derive(move || {
        let gesture = cue.get().filter(|_| !is_busy(controls))?.gesture;
        match controls.hinted.get() {
            Some(shot) if controls.tapped.get() == Some(shot.stone) => {
                Some(Pointer::tap(".hint-target".to_owned()))
            }
            Some(shot) => Some(Pointer {
                target: format!("[data-stone='{}']", shot.stone),
                gesture,
            }),
            None => button_for(table, controls, seat),
        }
    });
    let is_shown = table.coach().watch(seat, cue, pointer);
    let is_shown = Memo::new(move |_| is_shown.get());

    // A memo, since the search takes some milliseconds.
    let shot = Memo::new(move |_| {
        let turn = table
            .turn_of(seat)
            .filter(|_| is_shown.get() && is_shooting())?;
        // On the practice board, either side may shoot.
        let view = table.own(seat, |view| View {
            turn,
            ..view.clone()
        })?;
        match Alkkagi::hint(&view, seat)? {
            Action::Shoot { stone, velocity } => HintedShot::new(&view.board, stone, velocity),
            _ => None,
        }
    });
    Effect::new(move |had_shot: Option<bool>| {
        let shot = shot.get();
        if shot.is_some() || had_shot == Some(true) {
            controls.hinted.set(shot);
        }
        shot.is_some()
    });
}

fn is_busy(controls: Controls) -> bool {
    controls.gripped.get().is_some() || controls.carried.get().is_some()
}

fn button_for(table: TableState, controls: Controls, seat: Seat) -> Option<Pointer> {
    let target = match table.stage.get() {
        _ if controls.veiled().is_some() => "[data-action=unveil]".to_owned(),
        Stage::Placing => "[data-action=place]".to_owned(),
        Stage::Choosing => {
            let Action::Keep(cards) = table.own(seat, |view| Alkkagi::hint(view, seat))?? else {
                return None;
            };
            // The first of these on the page: a card that is still to be picked, or else Ready.
            let unpicked = |&card| format!("[data-dealt={}][aria-pressed=false]", print(card).id);
            let targets = cards
                .iter()
                .map(unpicked)
                .chain(["[data-action=keep]".to_owned()]);
            targets.collect::<Vec<_>>().join(", ")
        }
        _ => format!(
            "[data-seat='{}'] [data-action=use-card]",
            controls.undecided()?
        ),
    };
    Some(Pointer::tap(target))
}
