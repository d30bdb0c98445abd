//! A room's end of the link.

use futures::channel::mpsc::UnboundedSender;
use judge::Json;
use kit::device;
use kit::settings::Preferences;
use leptos::prelude::*;
use room::Reason;
use room::protocol::{self, Hello, Message};

use super::client::{RoomClient, Status};
use super::keys::Keys;
use super::link::{self, Client};

pub struct RoomLink {
    room: RoomClient,
    hello: Hello,
}

impl RoomLink {
    pub fn new(room: RoomClient) -> Self {
        let (keys, preferences) = (Keys::load(), Preferences::stored());
        let hello = Hello {
            protocol: protocol::VERSION,
            build: link::build(),
            code: room.code,
            token: keys.token,
            tab: Some(u32::from_le_bytes(device::random_bytes())),
            is_retry: false,
            name: Some(preferences.nickname),
            mascot: keys.mascot,
            colour: keys.colour,
        };
        Self { room, hello }
    }

    fn shut(&self, reason: Reason) {
        let code = self.room.code;
        let is_for_good = matches!(
            reason,
            Reason::Left | Reason::Removed | Reason::Expired | Reason::NoSuchRoom
        );
        if is_for_good {
            Keys::forget_room(code);
        } else if reason == Reason::PutAway {
            Keys::keep_room(code, true);
            Keys::change(|keys| _ = keys.named_in.take_if(|named_in| *named_in == code));
        }
        self.room.status.set(Status::Shut(reason));
    }
}

impl Client for RoomLink {
    async fn route(&self) -> Result<&'static str, Reason> {
        Ok("/api/rooms")
    }

    fn attach(&mut self, outgoing: UnboundedSender<String>, _: bool) -> String {
        self.room.attach(outgoing);
        Json::of(&self.hello).text().to_owned()
    }

    fn hear(&mut self, text: &str) -> Result<(), Reason> {
        let room = self.room;
        match serde_json::from_str(text) {
            Ok(Message::Closed(reason)) => return Err(reason),
            Ok(message) => {
                let is_entering = room.status.get_untracked() == Status::Connecting;
                if is_entering && matches!(message, Message::Sync { .. }) {
                    Keys::change(|keys| keys.last = Some((room.code, device::wall_time())));
                }
                room.hear(message);
            }
            // It is left out, and the gap brings a resync.
            Err(_) => {}
        }
        Ok(())
    }

    fn probe(&mut self) {
        self.room.resync();
    }

    fn part(&mut self, reason: Option<Reason>) -> bool {
        if let Some(reason) = reason.filter(|reason| gives_up(reason, self.hello.is_retry)) {
            self.shut(reason);
            return false;
        }
        match self.room.status.try_get_untracked() {
            Some(Status::Online) => {
                self.room.status.set(Status::Reconnecting);
                self.hello.is_retry = true;
            }
            Some(Status::Following) => self.hello.is_retry = true,
            _ => {}
        }
        true
    }
}

/// Whether a link that the server closed should stay closed.
fn gives_up(reason: &Reason, is_retry: bool) -> bool {
    // The device's own dead connection may be what fills the server.
    let may_find_room = is_retry && *reason == Reason::TooManyConnections;
    !(reason.is_passing() || may_find_room)
}

#[cfg(test)]
mod tests {
    use super::{Reason, gives_up};

    #[test]
    fn an_outage_is_waited_out_but_a_removal_is_final() {
        for is_retry in [false, true] {
            assert!(!gives_up(&Reason::Unavailable, is_retry));
            assert!(gives_up(&Reason::Removed, is_retry));
            assert!(gives_up(&Reason::TakenOver, is_retry));
        }
    }

    #[test]
    fn a_full_server_turns_away_a_newcomer_but_a_player_keeps_trying() {
        assert!(gives_up(&Reason::TooManyConnections, false));
        assert!(!gives_up(&Reason::TooManyConnections, true));
    }
}
