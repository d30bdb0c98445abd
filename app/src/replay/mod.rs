//! Watching a recorded game of any kind, on that game's own screen.

mod controls;

use gloo::timers::callback::Interval;
use judge::record::{Occupant, RecordId};
use judge::{Game, Millis, Playback, Record};
use leptos::prelude::*;
use leptos::task::spawn_local;

pub use controls::Controls;

use crate::device::{self, audio};
use crate::host::{Feed, Notice};
use crate::play::Names;
use crate::ui::{self, Flash, live};

const TICK_MS: u32 = 20;
/// A longer gap between ticks means that nobody was watching.
const LONGEST_TICK_MS: f64 = 250.0;
const SLOW_RUN_UP_MS: Millis = 600;
const SETTLE_MS: u64 = 700;
/// In percent.
const REAL_SPEED: u16 = 100;

/// Where a replay stands, and how it moves. It is the same for every game.
#[derive(Clone, Copy)]
pub struct Transport {
    pub end: Millis,
    pub time: RwSignal<Millis>,
    is_playing: RwSignal<bool>,
    speed: RwSignal<u16>,
    seek: Callback<Millis>,
    /// Shown for a moment after a seek, while whatever lags behind the view catches up.
    pub jump: Flash<()>,
    /// Where playing pauses by itself.
    stop_at: StoredValue<Millis>,
}

/// A stretch that is worth watching by itself: from when, and until when.
pub type Moment = (Millis, Millis);

impl Transport {
    /// Animations and sounds keep their own time, so they suit only play at the real speed.
    pub fn is_lifelike(self) -> bool {
        self.is_playing.get() && self.speed.get() == REAL_SPEED
    }

    /// How fast game time runs: 1 at the real speed, and 0 when paused.
    pub fn pace(self) -> f64 {
        let speed = self.is_playing.get().then(|| self.speed.get());
        f64::from(speed.unwrap_or(0)) / f64::from(REAL_SPEED)
    }

    /// Call it from a tap, so that there can be sound.
    fn play(self) {
        audio::unlock();
        self.stop_at.set_value(self.end);
        if self.time.get_untracked() >= self.end {
            self.seek.run(0);
        }
        self.is_playing.set(true);
    }

    fn watch(self, (from, until): Moment) {
        // In slow motion, the whole run-up would be a long wait.
        let speed = Millis::from(self.speed.get_untracked());
        let is_slow = speed < REAL_SPEED.into();
        let latest = until.saturating_sub(SLOW_RUN_UP_MS + 20 * speed);
        self.seek.run(if is_slow { from.max(latest) } else { from });
        self.play();
        self.stop_at.set_value(until.min(self.end));
    }
}

/// Draws a recorded game once the browser has taken over, since only there can it be played.
/// A long record comes without its inputs, which are then fetched.
pub fn once_loaded<G: Game>(
    record: String,
    draw: impl Fn(Playback<G>, Names) -> AnyView + Send + 'static,
) -> AnyView {
    // The seats as the book names them, and the whole record.
    let loaded = RwSignal::new(None::<(Vec<Occupant>, String)>);
    ui::on_mount(move || {
        let Record {
            id, seats, inputs, ..
        } = Record::<G>::from_json(&record).ok()?;
        let is_whole = !inputs.is_empty();
        spawn_local(async move {
            let whole = if is_whole {
                Some(record)
            } else {
                fetch_record(id).await
            };
            loaded.try_set(whole.map(|whole| (seats, whole)));
        });
        Some(())
    });
    live(move || {
        let (seats, whole) = loaded.get()?;
        let mut record = Record::<G>::from_json(&whole).ok()?;
        record.seats.clone_from(&seats);
        Some(draw(Playback::new(record).ok()?, Names::new(seats)))
    })
}

async fn fetch_record(id: RecordId) -> Option<String> {
    let request = gloo_net::http::Request::get(&format!("/records/{id}/record.json"));
    request.send().await.ok()?.text().await.ok()
}

pub struct Replay<G: Game + 'static> {
    pub view: RwSignal<G::View>,
    pub notices: Feed<Notice<G::Event, G::Refusal>>,
    pub transport: Transport,
}

impl<G> Replay<G>
where
    G: Game<View: Send + Sync, Event: Clone, Refusal: Clone> + 'static,
{
    /// Make it in the browser only.
    pub fn new(playback: Playback<G>) -> Self {
        let (view, notices) = (RwSignal::new(playback.game().view(None)), Feed::new());
        let (time, end) = (RwSignal::new(0), playback.end());
        let playback = StoredValue::new_local(playback);
        let go_to = move |target: Millis| {
            let (mut playback, mut events) = (playback.write_value(), Vec::new());
            let is_due = playback.next_change().is_some_and(|next| next <= target);
            let changes = is_due || target < playback.now();
            playback.seek(target, &mut events);
            time.set(playback.now());
            if changes {
                view.set(playback.game().view(None));
            }
            events
        };
        let jump = Flash::new();
        let transport = Transport {
            end,
            time,
            is_playing: RwSignal::new(false),
            speed: RwSignal::new(REAL_SPEED),
            stop_at: StoredValue::new(end),
            seek: Callback::new(move |target| {
                jump.show((), SETTLE_MS);
                go_to(target);
            }),
            jump,
        };

        Effect::new(move |_| {
            let (speed, mut last_tick) = (transport.speed.get(), device::page_time());
            let tick = move || {
                let (now, stop_at) = (device::page_time(), transport.stop_at.get_value());
                let elapsed = (now - std::mem::replace(&mut last_tick, now)).min(LONGEST_TICK_MS);
                let events = go_to(stop_at.min(time.get_untracked() + game_time(elapsed, speed)));
                if speed == REAL_SPEED {
                    for event in events {
                        notices.send(&Notice::Happened(event));
                    }
                }
                if time.get_untracked() >= stop_at {
                    transport.is_playing.set(false);
                }
            };
            let is_playing = transport.is_playing.get();
            is_playing.then(|| Interval::new(TICK_MS, tick))
        });
        Self {
            view,
            notices,
            transport,
        }
    }
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a tick is short"
)]
fn game_time(elapsed: f64, speed: u16) -> Millis {
    (elapsed * f64::from(speed) / f64::from(REAL_SPEED)).round() as Millis
}
