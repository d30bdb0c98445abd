//! What a table is drawn from. The tablet, a room and a replay each make the same [`Hosting`].

mod drafts;
mod feed;
mod names;
mod players;
#[cfg(test)]
mod tests;
mod time;

use judge::{Game, Seat};
use leptos::prelude::*;

use crate::help::Help;

pub use drafts::Drafts;
pub use feed::Feed;
pub use names::Names;
pub use players::{Audience, Players};
pub use time::GameTime;
pub(crate) use time::ReplayTime;

/// Rules whose values can be kept in signals.
pub trait Hostable:
    Game<Config: Send + Sync, View: Clone + PartialEq + Send + Sync, Event: Clone, Refusal: Clone>
    + 'static
{
}

impl<G> Hostable for G where
    G: Game<
            Config: Send + Sync,
            View: Clone + PartialEq + Send + Sync,
            Event: Clone,
            Refusal: Clone,
        > + 'static
{
}

/// What a screen hears of, besides the view.
#[derive(Clone)]
pub enum Notice<Event, Refusal> {
    Happened(Event),
    Refused(Seat, Refusal),
}

/// One game, as its table sees it.
pub struct Hosting<G: Hostable> {
    /// Read only what is public from this. In a room it may be one seat's own view.
    pub view: Signal<G::View>,
    /// The view of each seat that is played on this device.
    pub own_views: Signal<Vec<G::View>>,
    pub notices: Feed<Notice<G::Event, G::Refusal>>,
    /// `None` in a replay. A refusal comes back as a notice.
    pub send: Option<Callback<(Seat, G::Action)>>,
    pub time: GameTime,
    pub players: Players,
    pub drafts: Drafts,
    pub help: Help,
}

impl<G: Hostable> Clone for Hosting<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Hostable> Copy for Hosting<G> {}

impl<G: Hostable> Hosting<G> {
    /// Sends an action. In a replay it does nothing.
    pub fn act(self, seat: Seat, action: G::Action) {
        if let Some(send) = self.send {
            send.run((seat, action));
        }
    }
}
