//! Keeps the village's time, and draws its frames. A hidden tab does neither.

use gloo::timers::callback::{Interval, Timeout};
use judge::village::{Controls, Point, SECOND, STEP_MS, Steps};
use kit::device::{self, network, page_time, storage};
use kit::settings::use_settings;
use kit::{sync, ui};
use leptos::html::{Canvas, Div};
use leptos::prelude::*;

use crate::canvas::camera::Sheet;
use crate::canvas::{Painter, Viewing};
use crate::game::{Game, Leaving};
use crate::panels::Panel;
use crate::{art, overlay, saves, sounds, together};

/// A device that has fallen further behind than this lets the village slow down.
const MOST_STEPS_AT_ONCE: u32 = 10;
/// How often the panels and the minimap follow the world.
const REFRESH: Steps = SECOND / 4;
const SAVE_EVERY: Steps = 5 * SECOND;
/// When the rest of the art is fetched, in case the network goes.
const FETCH_ALL_MS: u32 = 20_000;

/// The elements that are drawn on.
#[derive(Clone, Copy, Default)]
pub struct Surfaces {
    pub root: NodeRef<Div>,
    pub canvas: NodeRef<Canvas>,
    pub minimap: NodeRef<Canvas>,
    pub bubbles: NodeRef<Div>,
    pub tags: NodeRef<Div>,
}

#[derive(Clone, Copy)]
struct Runner {
    game: Game,
    surfaces: Surfaces,
    size: ReadSignal<Option<(f64, f64)>>,
    is_lively: Memo<bool>,
    /// Whether the picture has every drawing that it needs.
    is_drawn: RwSignal<bool>,
    /// On the page's clock.
    stepped_at: StoredValue<f64>,
    drawn_at: StoredValue<f64>,
}

/// Gives whether the picture is complete.
pub fn run(game: Game, surfaces: Surfaces) -> ReadSignal<bool> {
    let preferences = use_settings().preferences;
    let runner = Runner {
        game,
        surfaces,
        size: ui::use_size(surfaces.root),
        is_lively: Memo::new(move |_| preferences.read().wants_motion()),
        is_drawn: RwSignal::new(false),
        stepped_at: StoredValue::new(page_time()),
        drawn_at: StoredValue::new(page_time()),
    };
    ui::on_mount(move || {
        let canvases = surfaces
            .canvas
            .get_untracked()
            .zip(surfaces.minimap.get_untracked());
        let painter = canvases
            .and_then(|(canvas, minimap)| game.peek(|world| Painter::new(canvas, minimap, world)));
        game.painter.set_value(painter);
        runner.refresh();
        game.save();
        runner.ask_for_frame();
        let fetch_all = || art::everything().iter().for_each(|art| drop(art.source()));
        let put_away = move |_: &_| game.within(|| runner.put_away());
        (
            Interval::new(STEP_MS, move || game.within(|| runner.catch_up())),
            Timeout::new(FETCH_ALL_MS, fetch_all),
            storage::watch(move || game.within(|| runner.follow_others())),
            ui::listen(&document(), "visibilitychange", put_away),
            ui::listen(&window(), "pagehide", put_away),
        )
    });
    Effect::new(move || {
        sync::track_saves();
        untrack(|| runner.follow_others());
    });
    Effect::new(move |_| (!game.is_paused.get()).then(network::keep_server_awake));
    runner.is_drawn.read_only()
}

impl Runner {
    fn catch_up(self) {
        let (now, step) = (page_time(), f64::from(STEP_MS));
        if self.game.is_stopped() {
            return self.stepped_at.set_value(now);
        }
        let mut stepped_at = self
            .stepped_at
            .get_value()
            .max(now - step * f64::from(MOST_STEPS_AT_ONCE));
        while stepped_at + step <= now {
            stepped_at += step;
            self.step();
        }
        self.stepped_at.set_value(stepped_at);
    }

    fn step(self) {
        let game = self.game;
        let (steering, preferences) = (game.steering.get_value(), game.preferences.get_untracked());
        let is_covered = document().query_selector("dialog[open]") != Ok(None);
        let direction = steering.keys.plus(steering.stick);
        let controls = Controls {
            direction: if is_covered {
                Point::default()
            } else {
                direction
            },
            is_running: preferences.is_running != steering.is_shift_down,
            is_reading: is_covered || preferences.panel.is_some(),
        };
        let before = game.peek(|world| {
            game.paint(|painter| painter.last_step.note(world));
            world.player().body.position
        });
        game.step_with(|world| world.step(controls));
        let (steps, after) =
            game.peek(|world| (world.player().steps, world.player().body.position));
        sounds::of_walking(before, after, steps);
        if steps.is_multiple_of(REFRESH) || before.room != after.room {
            self.refresh();
        }
        if steps.is_multiple_of(SAVE_EVERY) {
            game.save();
        }
    }

    fn refresh(self) {
        let game = self.game;
        game.refresh_panels();
        game.peek(|world| game.paint(|painter| painter.draw_minimap(world)));
        overlay::drop_what_is_over(game);
    }

    fn ask_for_frame(self) {
        request_animation_frame(move || {
            self.game.within(|| {
                self.catch_up();
                self.draw();
                self.ask_for_frame();
            });
        });
    }

    fn draw(self) -> Option<()> {
        let (game, now, size) = (self.game, page_time(), self.size.get_untracked()?);
        let elapsed = (now - std::mem::replace(&mut *self.drawn_at.write_value(), now)) / 1_000.0;
        let (panel, selected) = (game.panel(), game.selected.get_untracked());
        let is_stopped = self.game.is_stopped();
        let viewing = Viewing {
            size,
            density: window().device_pixel_ratio(),
            elapsed: if is_stopped { 0.0 } else { elapsed.min(0.1) },
            share: ((now - self.stepped_at.get_value()) / f64::from(STEP_MS)).min(1.0),
            is_lively: self.is_lively.get_untracked(),
            sheet: match (panel, game.talking_to.get_untracked()) {
                (Some(Panel::Decorating), _) => Sheet::Decorating,
                (None, Some(_)) if self.is_lively.get_untracked() => Sheet::Dialogue,
                (None, None) => Sheet::None,
                _ => Sheet::Panel,
            },
            selected: selected.as_ref(),
        };
        let is_drawn = game.paint(|painter| {
            // A still picture is drawn again only if the screen has changed.
            if !device::is_hidden() && (!is_stopped || !painter.is_showing(&viewing)) {
                game.peek(|world| painter.draw(world, &viewing));
            }
            painter.is_complete()
        })?;
        if is_drawn != self.is_drawn.get_untracked() {
            self.is_drawn.set(is_drawn);
        }
        together::place_tags(game, &self.surfaces.tags.get_untracked()?);
        overlay::place_bubbles(game, &self.surfaces.bubbles.get_untracked()?, size.0);
        Some(())
    }

    /// The page is being hidden, and may never come back.
    fn put_away(self) {
        self.game
            .steering
            .set_value(crate::game::Steering::default());
        self.game.save();
        sync::now();
    }

    /// Another tab or device may have taken this player, or changed who lives in the village.
    fn follow_others(self) {
        let keeper = self.game.keeper.read_value();
        let (is_taken, is_throwaway) = (keeper.is_taken(), keeper.is_throwaway());
        let is_overtaken = keeper.is_overtaken(self.game.peek(|world| world.player().steps));
        drop(keeper);
        let is_visitor = self.game.peek(judge::village::World::is_visitor);
        if is_taken {
            self.game.leave.run(Leaving::Taken);
        } else if is_overtaken {
            self.game.save();
            self.game.keeper.read_value().delete_if_blank();
            self.game.leave.run(Leaving::Overtaken);
        } else if let Some(village) =
            saves::shared_village().filter(|_| !is_throwaway && !is_visitor)
        {
            self.game.change(|world| world.hear_from(&village));
        }
    }
}
