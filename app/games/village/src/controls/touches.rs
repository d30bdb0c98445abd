//! Fingers on the picture. A tap goes there, one finger pans, and two pinch.

use judge::village::{Action, Arrangement, Ornament, Target, World};
use kit::touch::{self, Drag, Draggable, Finger, Pixel};
use leptos::prelude::*;
use web_sys::{PointerEvent, WheelEvent};

use crate::canvas::Touchable;
use crate::canvas::camera::wall_off_plan;
use crate::game::Game;
use crate::panels::Panel;

#[derive(Clone, Copy)]
struct Scene {
    game: Game,
    /// Where each finger that is moving came down, and where it was last.
    moving: StoredValue<Vec<(Pixel, Pixel)>>,
}

/// Gives the handler for the picture's `pointerdown`.
pub fn follow_touches(game: Game) -> impl Fn(PointerEvent) + Copy {
    let moving = StoredValue::default();
    let drag = Drag::new(Scene { game, moving });
    move |event| {
        let ornament = match game.paint(|painter| painter.touchable_at(touch::position(&event))) {
            Some(Some(Touchable::Ornament(ornament))) if is_decorating(game) => Some(ornament),
            _ => None,
        };
        drag.begin(&event, ornament.is_some());
        if ornament.is_some() {
            game.selected.set(ornament);
        }
    }
}

pub fn zoom_by_wheel(game: Game, event: &WheelEvent) {
    event.prevent_default();
    let factor = if event.delta_y() < 0.0 {
        1.06
    } else {
        1.0 / 1.06
    };
    game.paint(|painter| painter.camera.pinch(factor));
}

fn is_decorating(game: Game) -> bool {
    untrack(|| game.panel()) == Some(Panel::Decorating)
}

impl Scene {
    fn tap(self, place: Pixel) -> Option<()> {
        let game = self.game;
        if is_decorating(game) {
            return self.move_selected(place);
        }
        let (touched, ground) =
            game.paint(|painter| (painter.touchable_at(place), painter.ground_at(place)))?;
        match touched {
            Some(Touchable::Target(Target::Villager(id)))
                if game.talking_to.get_untracked() == Some(id) => {}
            Some(Touchable::Target(target)) => game.go_to(target),
            Some(Touchable::Ornament(ornament)) if game.peek(World::is_in_own_room) => {
                game.act(Action::Stop);
                game.show_panel(Some(Panel::Decorating));
                game.selected.set(Some(ornament));
            }
            _ => {
                let tile =
                    game.peek(|world| world.terrain().nearest_free(ground.room, ground.point))?;
                game.go_to(Target::Ground(tile.within(ground.room)));
            }
        }
        Some(())
    }

    fn move_selected(self, place: Pixel) -> Option<()> {
        let (plan, ground) =
            (self.game).paint(|painter| (painter.plan_at(place), painter.ground_at(place)))?;
        let arrangement = match self.game.selected.get_untracked()? {
            Ornament::Furniture(kind) => Arrangement::Stand(kind, ground.point.tile()),
            Ornament::Sticker(id) => Arrangement::Stick(id, wall_off_plan(plan)),
        };
        self.game.act(Action::Arrange(arrangement));
        Some(())
    }
}

impl Draggable for Scene {
    /// Whether it came down on something that is being arranged.
    type Hold = bool;

    const SLACK: f64 = 14.0;
    const IS_SHARED: bool = true;

    fn pull(self, finger: Finger<bool>) -> bool {
        if finger.hold {
            self.move_selected(finger.at);
            return true;
        }
        let mut moving = self.moving.write_value();
        let own = moving
            .iter()
            .position(|&(origin, _)| origin == finger.origin);
        let last = own.map_or(finger.at, |own| moving.swap_remove(own).1);
        self.game.paint(|painter| {
            let (camera, apart) = (&mut painter.camera, |at, other| {
                touch::distance(at, other).max(20.0)
            });
            match moving[..] {
                [] => camera.drag((
                    (finger.at.0 - last.0) * camera.density,
                    (finger.at.1 - last.1) * camera.density,
                )),
                [(_, other)] => camera.pinch(apart(finger.at, other) / apart(last, other)),
                _ => {}
            }
        });
        moving.push((finger.origin, finger.at));
        true
    }

    fn release(self, finger: Finger<bool>) {
        self.cancel(finger);
        if !finger.hold && (finger.is_tap() || finger.is_slip()) {
            self.tap(finger.origin);
        }
    }

    fn cancel(self, finger: Finger<bool>) {
        (self.moving).update_value(|moving| moving.retain(|&(origin, _)| origin != finger.origin));
    }
}
