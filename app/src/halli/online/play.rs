//! One game in a room, on the same table as any other.

use judge::halli::{Action, Config, Event, Halli, Phase, Refusal, SEATS, View};
use judge::{Millis, Seat};
use leptos::prelude::*;

use super::options::{config_of, has_tap_to_flip};
use super::sight::Sight;
use crate::device::{page_time, plausible_stamp};
use crate::halli::result::ResultScreen;
use crate::halli::table::{Gesture, Hands, Move, Table, Viewpoint};
use crate::halli::time_left::seconds_left;
use crate::host::{Feed, Notice};
use crate::room::{FiledStatus, RematchButtons, Remote, RoomClient, SeatSignal, seat_names};
use crate::settings::use_settings;
use crate::ui::{Flash, live};

/// Longer than the server can take to answer a touch, and shorter than a verdict.
const ECHO_MS: u64 = 900;
/// A hidden tab paints nothing, which is not this screen being slow.
const LONGEST_PAINT_MS: f64 = 100.0;

pub fn draw(room: RoomClient) -> Option<AnyView> {
    let remote = Remote::<Halli>::new(room)?;
    let (config, seats) = untrack(|| (config_of(room), room.seats()));
    let names = untrack(|| seat_names(room));
    let bell = OwnBell::new(room, remote, config);
    let view = Memo::new(move |_| bell.foresee(remote.view.get()));

    let preferences = use_settings().preferences;
    let hands = Some(Hands {
        send: Callback::new(move |Gesture { seat, kind, stamp }| match kind {
            Move::Flip => remote.act(seat, &Action::FlipNow),
            Move::Ring => bell.ring(seat, stamp),
        }),
        seats: SEATS.map(|seat| seats.contains(&seat)),
        paused: Signal::derive(move || room.is_paused()),
        tap_to_flip: Signal::derive(move || {
            has_tap_to_flip(config) || preferences.read().tap_to_flip
        }),
        on_pause: None,
    });
    let viewpoint = untrack(|| viewpoint(room));
    let badge = Callback::new(move |seat| view! { <SeatSignal room seat /> }.into_any());
    let seconds_left = seconds_left(view.read_untracked().ends_at, move || remote.now());
    let outcome = Memo::new(move |_| view.read().outcome().cloned());
    let result = move || {
        let outcome = outcome.get()?;
        let status = view! { <FiledStatus room /> }.into_any();
        Some(view! {
            <ResultScreen outcome names is_gentle=config.gentle status>
                <RematchButtons room />
            </ResultScreen>
        })
    };
    let table = view! {
        <Table view notices=bell.notices hands names viewpoint seconds_left badge>
            {live(result)}
        </Table>
    };
    Some(table.into_any())
}

fn viewpoint(room: RoomClient) -> Viewpoint {
    let (lobby, me) = (room.lobby.read(), room.member());
    let own = lobby.chairs_of(me.id).min_by_key(|it| it.is_companion);
    let bottom = own.or(lobby.chairs.first()).map_or(SEATS[0], |it| it.seat);
    if me.is_table || room.seats().len() > 1 {
        Viewpoint::Flat(bottom)
    } else {
        Viewpoint::Held(bottom)
    }
}

/// A touch on this device, which is heard and seen before the server has had it.
#[derive(Clone, Copy)]
struct OwnBell {
    remote: Remote<Halli>,
    config: Config,
    sight: StoredValue<Sight>,
    /// The seat, and the reveal that it rang for.
    touched: Flash<(Seat, Millis)>,
    /// The server's, with this device's rings in place of their echoes.
    notices: Feed<Notice<Event, Refusal>>,
}

impl OwnBell {
    fn new(room: RoomClient, remote: Remote<Halli>, config: Config) -> Self {
        let bell = Self {
            remote,
            config,
            sight: StoredValue::default(),
            touched: Flash::new(),
            notices: Feed::new(),
        };
        bell.look();
        // Page time runs on through a pause, and game time does not.
        let was_paused = StoredValue::new(untrack(|| room.is_paused()));
        remote.arrivals.listen(move |is_resync| {
            if is_resync || was_paused.get_value() {
                bell.sight.set_value(Sight::default());
            }
            was_paused.set_value(untrack(|| room.is_paused()));
            bell.look();
        });
        remote.notices.listen(move |notice| {
            if let Notice::Refused(
                _,
                Refusal::CardsChanged | Refusal::BellNotLive | Refusal::Forgiven,
            ) = notice
            {
                bell.touched.clear();
            }
            let is_ring = matches!(notice, Notice::Happened(Event::Rang(_) | Event::RangToo(_)));
            if !(is_ring && untrack(|| bell.touched.get()).is_some()) {
                bell.notices.send(&notice);
            }
        });
        bell
    }

    fn look(self) {
        let (view, arrival) = (self.remote.view.read_untracked(), page_time());
        let is_turning = view.seats.iter().any(|it| it.turning.is_some());
        let (now, mut sight) = (self.remote.time_of_view(), self.sight.write_value());
        if sight.see(view.reveal, is_turning, now, arrival) && is_turning {
            request_animation_frame(move || {
                let delay = LONGEST_PAINT_MS.min(page_time() - arrival);
                self.sight.try_update_value(|sight| sight.delay(delay));
            });
        }
    }

    fn ring(self, seat: Seat, stamp: f64) {
        let stamp = plausible_stamp(stamp, page_time());
        let Some((reveal, after)) = self.sight.read_value().at(stamp) else {
            return;
        };
        let view = self.remote.view.read_untracked();
        let is_waiting = view
            .seat(seat)
            .is_some_and(|it| !it.has_touched && !it.is_out);
        // A palm is several touches.
        let is_repeat = untrack(|| self.touched.get()) == Some((seat, reveal));
        if is_live(&view) && is_waiting && !is_repeat {
            self.notices.send(&Notice::Happened(Event::Rang(seat)));
            self.touched.show((seat, reveal), ECHO_MS);
            self.remote.act(seat, &Action::RingSeen { reveal, after });
        }
    }

    fn foresee(self, mut view: View) -> View {
        if let Some((seat, _)) = self.touched.get().filter(|_| is_live(&view)) {
            for own in view.seats.iter_mut().filter(|it| it.seat == seat) {
                own.has_touched = true;
            }
            // A slowed seat's light waits for its rank.
            let is_slowed = self.config.delays.get(seat.index()) != Some(&0);
            view.lit = view.lit.or((!is_slowed).then_some(seat));
        }
        view
    }
}

fn is_live(view: &View) -> bool {
    matches!(view.phase, Phase::Play | Phase::Bell { .. })
}
