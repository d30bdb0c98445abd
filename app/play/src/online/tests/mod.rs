mod messages;
mod screens;

use futures::channel::mpsc::{self, UnboundedReceiver};
use futures::{FutureExt, StreamExt};
use judge::Json;
use room::protocol::{Frame, Message, Request};
use room::{Code, Lobby, MemberId};

use super::RoomClient;

/// A client, and the far end of its link.
struct Device {
    room: RoomClient,
    requests: UnboundedReceiver<String>,
}

impl Device {
    /// Member `you`, who has heard everything up to message 10.
    fn in_room(you: u32, lobby: Lobby) -> Self {
        let device = Self::linked(RoomClient::new(Code::default(), ""));
        device.room.hear(sync(10, you, lobby, None));
        device
    }

    fn linked(room: RoomClient) -> Self {
        let (outgoing, requests) = mpsc::unbounded();
        room.attach(outgoing);
        Self { room, requests }
    }

    /// What it has sent since this was last asked.
    fn sent(&mut self) -> Vec<Request> {
        let texts = std::iter::from_fn(|| self.requests.next().now_or_never().flatten());
        texts
            .map(|text| serde_json::from_str(&text).unwrap())
            .collect()
    }
}

fn sync(seq: u32, you: u32, lobby: Lobby, frame: Option<Frame>) -> Message {
    Message::Sync {
        seq,
        you: MemberId(you),
        lobby,
        chat: Vec::new(),
        frame,
    }
}

/// A frame whose view is only a label.
fn frame(view: &str) -> Frame {
    Frame {
        now: 0,
        events: Json::default(),
        view: Json::of(view),
        other_views: Vec::new(),
    }
}
