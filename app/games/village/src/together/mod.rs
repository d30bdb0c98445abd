//! Playing with others. The village is whole without a link, and nothing waits for one.

mod link;
mod notices;
mod tags;

use futures::channel::mpsc::UnboundedSender;
use judge::village::{Member, PlayerId};
use kit::i18n::Text;
use leptos::prelude::*;
use room::Code;
use room::village::protocol::{Company, Request};

pub use link::{connect, send_gift};
pub use notices::{count, door, knocks, notices};
pub use tags::{place_tags, show_cheer, tags};

use crate::game::{Game, Numbered};
use tags::Cheer;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// A throwaway village has no link.
    Unwanted,
    /// Connecting, or knocking.
    Outside,
    In,
    /// The link has been lost while there was company, or an invitation.
    Cut,
    /// It has been refused, as these words say.
    Shut(Text),
}

#[derive(Clone, Copy)]
pub struct Together {
    /// The village to knock at, and the player's name.
    introduction: StoredValue<(Option<Code>, Option<String>)>,
    pub status: RwSignal<Status>,
    /// The player has come by a code, and has not been let in yet.
    pub is_at_door: RwSignal<bool>,
    pub own: RwSignal<PlayerId>,
    pub company: RwSignal<Company>,
    pub cheers: Numbered<Cheer>,
    /// The friend for whom a gift is being chosen.
    pub gift_for: RwSignal<Option<PlayerId>>,
    outgoing: StoredValue<Option<UnboundedSender<String>>>,
}

/// A village's link is `/room/CODE`, like a room's. Browser only.
pub fn code_in_address() -> Option<Code> {
    window().location().pathname().ok()?.parse().ok()
}

/// The other players.
pub fn members(game: Game) -> Memo<Vec<Member>> {
    game.watch(|world| {
        world
            .friends()
            .iter()
            .map(|one| one.member.clone())
            .collect()
    })
}

impl Status {
    pub fn id(self) -> &'static str {
        match self {
            Self::In => "in",
            Self::Cut => "cut",
            Self::Unwanted | Self::Outside | Self::Shut(_) => "none",
        }
    }
}

impl Together {
    pub fn new(code: Option<Code>, name: Option<String>) -> Self {
        Self {
            introduction: StoredValue::new((code, name)),
            status: RwSignal::new(Status::Outside),
            is_at_door: RwSignal::new(code.is_some()),
            own: RwSignal::default(),
            company: RwSignal::default(),
            cheers: Numbered::new(),
            gift_for: RwSignal::default(),
            outgoing: StoredValue::default(),
        }
    }

    pub fn is_in(self) -> bool {
        self.status.get() == Status::In
    }

    /// With no link it does nothing.
    pub fn send(self, request: &Request) {
        let outgoing = self.outgoing.try_get_value().flatten();
        if let Some((outgoing, text)) = outgoing.zip(serde_json::to_string(request).ok()) {
            let _ = outgoing.unbounded_send(text);
        }
    }

    /// Without this, the server waits in case the player comes back.
    pub fn say_goodbye(self) {
        self.send(&Request::Leave);
    }
}
