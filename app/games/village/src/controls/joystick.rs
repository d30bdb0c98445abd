//! The joystick, for a thumb.

use judge::village::Point;
use kit::touch::{self, Drag, Draggable, Finger, Pixel};
use leptos::prelude::*;
use web_sys::{Element, PointerEvent};

use crate::canvas::pen::whole;
use crate::game::Game;

/// In CSS pixels from its middle: how far the knob moves, and how far it must to count.
const TRAVEL: f64 = 30.0;
const DEAD_ZONE: f64 = 9.0;

#[derive(Clone, Copy)]
struct Joystick {
    game: Game,
    knob: RwSignal<(i16, i16)>,
}

impl Joystick {
    fn tilt(self, middle: Pixel, at: Pixel) {
        let distance = touch::distance(middle, at);
        let share = if distance < DEAD_ZONE {
            0.0
        } else {
            (TRAVEL / distance).min(1.0)
        };
        let part = |length: f64| i16::try_from(whole(length * share)).unwrap_or(0);
        let (x, y) = (part(at.0 - middle.0), part(at.1 - middle.1));
        self.knob.try_set((x, y));
        // A dialogue that has just begun outlasts a thumb that is still down.
        let is_talking = self.game.talking_to.try_get_untracked().flatten().is_some();
        if let Some(mut steering) = self.game.steering.try_write_value() {
            steering.stick = if is_talking {
                Point::default()
            } else {
                Point::from_screen(x, y)
            };
        }
    }
}

impl Draggable for Joystick {
    /// Its middle.
    type Hold = Pixel;

    const SLACK: f64 = 0.0;
    const RESTING_SLACK: f64 = 0.0;

    fn pull(self, finger: Finger<Pixel>) -> bool {
        self.tilt(finger.hold, finger.at);
        true
    }

    fn release(self, finger: Finger<Pixel>) {
        self.cancel(finger);
    }

    fn cancel(self, finger: Finger<Pixel>) {
        self.tilt(finger.hold, finger.hold);
    }
}

pub fn joystick(game: Game) -> AnyView {
    let knob = RwSignal::new((0, 0));
    let stick = Joystick { game, knob };
    let drag = Drag::new(stick);
    let press = move |event: PointerEvent| {
        let rect = event_target::<Element>(&event).get_bounding_client_rect();
        let middle = (
            rect.x() + rect.width() / 2.0,
            rect.y() + rect.height() / 2.0,
        );
        if drag.accepts(&event) {
            drag.begin(&event, middle);
            stick.tilt(middle, touch::position(&event));
        }
    };
    let style = move || format!("translate:{}px {}px", knob.get().0, knob.get().1);
    view! {
        <div
            class="joystick"
            aria-hidden="true"
            on:pointerdown=press
            on:touchstart=move |event| touch::keep_from_browser(&event)
            on:contextmenu=move |event| touch::keep_from_browser(&event)
        >
            <span style=style></span>
        </div>
    }
    .into_any()
}
