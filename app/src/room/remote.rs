//! A room's game in its own types, for a screen to draw.

use judge::{Game, Json, Millis, Seat};
use leptos::prelude::*;
use room::Reason;
use room::protocol::{Frame, Request};
use serde::de::DeserializeOwned;

use super::RoomClient;
use super::client::News;
use crate::device::page_time;
use crate::host::{Feed, Notice};

pub struct Remote<G: Game + 'static> {
    room: RoomClient,
    pub view: RwSignal<G::View>,
    /// As in a [`Frame`].
    pub other_views: RwSignal<Vec<G::View>>,
    pub notices: Feed<Notice<G::Event, G::Refusal>>,
    /// After each new view: whether it may follow a gap.
    pub arrivals: Feed<bool>,
    clock: StoredValue<Stopwatch>,
}

/// Runs on from a view's game time, except while the room stands still.
#[derive(Clone, Copy)]
struct Stopwatch {
    time_of_view: Millis,
    banked: f64,
    /// In page time.
    running_since: Option<f64>,
}

impl Stopwatch {
    fn new(frame: &Frame, room: RoomClient) -> Self {
        Self {
            time_of_view: frame.now,
            banked: 0.0,
            running_since: (!untrack(|| room.is_paused())).then(page_time),
        }
    }

    fn elapsed(self) -> f64 {
        self.banked + self.running_since.map_or(0.0, |since| page_time() - since)
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.banked = self.elapsed();
        self.running_since = (!is_paused).then(page_time);
    }
}

impl<G: Game> Clone for Remote<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Remote<G> {}

impl<G> Remote<G>
where
    G: Game<
            View: DeserializeOwned + Send + Sync,
            Event: DeserializeOwned + Clone,
            Refusal: DeserializeOwned + Clone,
        > + 'static,
{
    /// Follows the game for as long as the calling component lives.
    pub fn new(room: RoomClient) -> Option<Self> {
        let frame = room.frame.get_value()?;
        let remote = Self {
            room,
            view: RwSignal::new(frame.view.parse()?),
            other_views: RwSignal::new(Self::other_views(&frame)),
            notices: Feed::new(),
            arrivals: Feed::new(),
            clock: StoredValue::new(Stopwatch::new(&frame, room)),
        };
        Effect::new(move || remote.clock.write_value().set_paused(room.is_paused()));
        room.news.listen(move |news| match news {
            News::Frame(frame, is_resync) => remote.see(&frame, is_resync),
            News::Refused(Reason::Game {
                seat: Some(seat),
                refusal,
            }) => {
                if let Some(refusal) = refusal.parse() {
                    remote.notices.send(&Notice::Refused(seat, refusal));
                }
            }
            _ => {}
        });
        Some(remote)
    }

    pub fn act(self, seat: Seat, action: &G::Action) {
        let action = Json::of(action);
        self.room.send(&Request::Act { seat, action });
    }

    /// The game time of the view.
    pub fn time_of_view(self) -> Millis {
        self.clock.get_value().time_of_view
    }

    /// Game time, as far as this device can tell.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it saturates"
    )]
    pub fn now(self) -> Millis {
        let clock = self.clock.get_value();
        clock.time_of_view.saturating_add(clock.elapsed() as Millis)
    }

    fn other_views(frame: &Frame) -> Vec<G::View> {
        frame
            .other_views
            .iter()
            .filter_map(|it| it.1.parse())
            .collect()
    }

    fn see(self, frame: &Frame, is_resync: bool) {
        self.clock.set_value(Stopwatch::new(frame, self.room));
        for event in frame.events.parse::<Vec<G::Event>>().unwrap_or_default() {
            self.notices.send(&Notice::Happened(event));
        }
        if let Some(view) = frame.view.parse() {
            self.view.set(view);
            self.other_views.set(Self::other_views(frame));
            self.arrivals.send(&is_resync);
        }
    }
}
