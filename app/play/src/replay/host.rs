//! Plays a record back, as the host of a table that can only be watched.

use gloo::timers::callback::Interval;
use judge::{Millis, Playback, Seat};
use kit::device;
use kit::ui::Flash;
use leptos::prelude::*;

use super::transport::{REAL_SPEED, Transport};
use crate::help::Help;
use crate::hosting::{
    Drafts, Feed, GameTime, Hostable, Hosting, Names, Notice, Players, ReplayTime,
};

const TICK_MS: u32 = 20;
/// A longer gap between ticks means that nobody was watching.
const LONGEST_TICK_MS: f64 = 250.0;

/// Animations stay off for `settle_ms` after a seek. Call it in the browser only.
///
/// The callback gives what a seat could see, and is reactive. The table is given no such view.
pub fn host<G: Hostable>(
    playback: Playback<G>,
    names: Names,
    settle_ms: u64,
) -> (Hosting<G>, Transport, Callback<Seat, G::View>) {
    let (view, notices) = (RwSignal::new(playback.game().view(None)), Feed::default());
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
    let jump = Flash::default();
    let transport = Transport {
        end,
        time,
        is_playing: RwSignal::new(false),
        speed: RwSignal::new(REAL_SPEED),
        stop_at: StoredValue::new(end),
        seek: Callback::new(move |target| {
            if settle_ms > 0 {
                jump.show((), settle_ms);
            }
            go_to(target);
        }),
    };

    Effect::new(move |_| {
        let (speed, mut last_tick) = (transport.speed.get(), device::page_time());
        let tick = move || {
            let (now, stop_at) = (device::page_time(), transport.stop_at.get_value());
            let elapsed = (now - std::mem::replace(&mut last_tick, now)).min(LONGEST_TICK_MS);
            let events = go_to(stop_at.min(time.get_untracked() + scaled(elapsed, speed)));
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

    let is_still = Memo::new(move |_| !transport.is_lifelike() || jump.get().is_some());
    let mut game_time = GameTime::new(move || time.get_untracked(), false.into());
    game_time.replay = Some(ReplayTime {
        pace: Signal::derive(move || transport.pace()),
        is_still: is_still.into(),
    });
    let hosting = Hosting {
        view: view.into(),
        own_views: Signal::default(),
        notices,
        send: None,
        time: game_time,
        players: Players::new(names, &[]),
        drafts: Drafts::default(),
        help: Help::default(),
    };
    let seat_view = Callback::new(move |seat| {
        view.track();
        playback.read_value().game().view(Some(seat))
    });
    (hosting, transport, seat_view)
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a tick is short"
)]
fn scaled(elapsed: f64, speed: u16) -> Millis {
    (elapsed * f64::from(speed) / f64::from(REAL_SPEED)).round() as Millis
}
