//! A room's game in its own types, for a screen to draw.

use judge::{Game, Json, Millis, Seat};
use kit::device::page_time;
use leptos::prelude::*;
use room::Reason;
use room::protocol::{Frame, Order, Request};
use serde::de::DeserializeOwned;

use super::RoomClient;
use super::client::News;
use super::people::players;
use crate::help::Help;
use crate::hosting::{Drafts, Feed, GameTime, Hostable, Hosting, Notice};

/// Rules whose values can be read from a room's messages.
pub trait Received:
    Hostable
    + Game<
        Config: Default,
        View: DeserializeOwned,
        Event: DeserializeOwned,
        Refusal: DeserializeOwned,
    >
{
}

impl<G> Received for G where
    G: Hostable
        + Game<
            Config: Default,
            View: DeserializeOwned,
            Event: DeserializeOwned,
            Refusal: DeserializeOwned,
        >
{
}

pub struct Remote<G: Hostable> {
    pub hosting: Hosting<G>,
    /// After each new view: whether it may follow a gap.
    pub arrivals: Feed<bool>,
    room: RoomClient,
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

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it saturates"
    )]
    fn now(self) -> Millis {
        self.time_of_view.saturating_add(self.elapsed() as Millis)
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.banked = self.elapsed();
        self.running_since = (!is_paused).then(page_time);
    }
}

impl<G: Hostable> Clone for Remote<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Hostable> Copy for Remote<G> {}

impl<G: Received> Remote<G> {
    /// Follows the game for as long as the calling component lives.
    pub(super) fn new(room: RoomClient) -> Option<Self> {
        let frame = room.frame.get_value()?;
        let first: G::View = frame.view.parse()?;
        let own_views = RwSignal::new(own_views_of(&first, &frame, room));
        let view = RwSignal::new(first);
        let clock = StoredValue::new(Stopwatch::new(&frame, room));
        let (notices, arrivals) = (Feed::default(), Feed::default());
        // A memo, or any news of the lobby would cancel a gesture.
        let is_paused = Memo::new(move |_| room.is_paused());
        Effect::new(move || clock.write_value().set_paused(is_paused.get()));

        let see = move |frame: &Frame, is_resync: bool| {
            clock.set_value(Stopwatch::new(frame, room));
            for event in frame.events.parse::<Vec<G::Event>>().unwrap_or_default() {
                notices.send(&Notice::Happened(event));
            }
            if let Some(fresh) = frame.view.parse() {
                own_views.set(own_views_of(&fresh, frame, room));
                view.set(fresh);
                arrivals.send(&is_resync);
            }
        };
        room.news.listen(move |news| match news {
            News::Frame(frame, is_resync) => see(&frame, is_resync),
            News::Refused(Reason::Game {
                seat: Some(seat),
                refusal,
            }) => {
                if let Some(refusal) = refusal.parse() {
                    notices.send(&Notice::Refused(seat, refusal));
                }
            }
            _ => {}
        });
        let send = move |(seat, action): (Seat, G::Action)| {
            let action = Json::of(&action);
            room.send(&Request::Act { seat, action });
        };
        let hosting = Hosting {
            view: view.into(),
            own_views: own_views.into(),
            notices,
            send: Some(Callback::new(send)),
            time: GameTime::new(move || clock.get_value().now(), is_paused.into()),
            players: players(room),
            drafts: Drafts::new(G::ID, "room", room.round.get_untracked()?),
            help: Help::default(),
        };
        Some(Self {
            hosting,
            arrivals,
            room,
            clock,
        })
    }

    /// The options that the room is playing with.
    pub fn config(self) -> G::Config {
        untrack(|| self.room.config())
    }

    /// Changes the options once the game is over. It does nothing except on the host's device.
    pub fn configure_rematch(self, config: G::Config) {
        if untrack(|| self.room.is_host()) && config != self.config() {
            self.room.order(Order::Configure(Json::of(&config)));
        }
    }

    /// The game time of the view.
    pub fn time_of_view(self) -> Millis {
        self.clock.get_value().time_of_view
    }
}

/// The views of this device's seats. A table's or a spectator's main view is the public one.
pub(super) fn own_views_of<View: Clone + DeserializeOwned>(
    main: &View,
    frame: &Frame,
    room: RoomClient,
) -> Vec<View> {
    let is_own = untrack(|| !room.member().is_table && !room.seats().is_empty());
    let own = is_own.then(|| main.clone());
    let others = frame
        .other_views
        .iter()
        .filter_map(|(_, view)| view.parse());
    own.into_iter().chain(others).collect()
}
