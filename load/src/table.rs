//! One room's four players. They flip in turn and ring for every five, as quickly as people do.

use std::time::Duration;

use futures::future::select_all;
use futures::{SinkExt, StreamExt};
use judge::halli::{Action, Config, Ending, Halli, Phase, View};
use judge::{Json, Online, Seat};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use room::Lobby;
use room::protocol::{Frame, Message, Order, Request};
use tokio::time::{Instant, sleep_until};

use crate::peer::{OpenedRoom, Peer, Socket};
use crate::tally::RecordedMessage;
use crate::{Outcome, Run};

const PLAYERS: usize = 4;
const RECORDED_ROOMS: u32 = 50;
/// The quickest that a player acts, in milliseconds.
const QUICKEST: u32 = 400;
const SLOWEST: u32 = 900;

struct Table<'a> {
    run: &'a Run,
    number: u32,
    random: ChaCha8Rng,
    /// A socket for each of `Halli::SEATING`. The first is the host, and looks at the cards for
    /// all.
    sockets: Vec<Socket>,
    plan: Option<(Instant, Seat, Action)>,
    /// When the latest action was sent, and how many sockets have yet to hear of it.
    awaited: Option<(Instant, usize)>,
    taped_at: Instant,
    has_asked_to_start: bool,
    has_voted: bool,
}

pub async fn play(run: &Run, number: u32) -> Outcome {
    let mut config = Config::default();
    if let Some(minutes) = run.options.minutes {
        config.ending = Ending::Timed { minutes };
    }
    let room = run.options.peer.open(run.options.address, config).await?;
    let mut table = Table {
        run,
        number,
        random: ChaCha8Rng::seed_from_u64(number.into()),
        sockets: Vec::new(),
        plan: None,
        awaited: None,
        taped_at: Instant::now(),
        has_asked_to_start: false,
        has_voted: false,
    };
    table.enter(&room).await?;
    table.send_from_all(&Request::Ready(true)).await?;
    run.tally.borrow_mut().rooms += 1;
    loop {
        table.play_until(run.next_storm()).await?;
        table.enter(&room).await?;
        table.send(0, &Request::Resync).await?;
        run.tally.borrow_mut().traffic.reconnections += PLAYERS;
    }
}

async fn until(moment: Option<Instant>) {
    match moment {
        Some(moment) => sleep_until(moment).await,
        None => std::future::pending().await,
    }
}

impl Table<'_> {
    async fn enter(&mut self, room: &OpenedRoom) -> Outcome {
        (self.sockets, self.plan, self.awaited) = (Vec::new(), None, None);
        self.has_voted = false;
        for player in 0..PLAYERS {
            self.sockets.push(room.enter(player).await?);
        }
        Ok(())
    }

    async fn play_until(&mut self, end: Option<Instant>) -> Outcome {
        loop {
            let next = select_all(self.sockets.iter_mut().map(StreamExt::next));
            tokio::select! {
                (message, player, _) = next => {
                    let message = message.ok_or("a socket was closed")??;
                    if let Some(text) = Peer::text_of(&message) {
                        self.hear(player, text).await?;
                    }
                }
                () = until(self.plan.map(|(due, ..)| due)) => self.act().await?,
                () = until(end) => return Ok(()),
            }
        }
    }

    async fn hear(&mut self, player: usize, text: &str) -> Outcome {
        let is_frame = text.starts_with(r#"{"frame""#);
        let is_answer =
            is_frame && (text.contains(r#"{"flipped":"#) || text.contains(r#"{"rang":"#));
        self.count(text, is_answer);
        if player == 0 {
            self.tape(text, is_answer);
        } else if is_frame {
            return Ok(());
        }
        match serde_json::from_str(text)? {
            Message::Ping { number, .. } => self.send(player, &Request::Pong(number)).await?,
            Message::Refused(_) => {
                self.awaited = None;
                self.run.tally.borrow_mut().traffic.refusals += 1;
            }
            Message::Closed(reason) => return Err(format!("closed: {reason:?}").into()),
            _ if player != 0 => {}
            Message::Frame { frame, .. } => self.look_at(&frame)?,
            Message::Lobby { lobby, .. } => self.follow(&lobby).await?,
            Message::Sync { lobby, frame, .. } => {
                self.follow(&lobby).await?;
                frame.iter().try_for_each(|frame| self.look_at(frame))?;
            }
            Message::Said { .. } | Message::Photo { .. } => {}
        }
        Ok(())
    }

    fn count(&mut self, text: &str, is_answer: bool) {
        let traffic = &mut self.run.tally.borrow_mut().traffic;
        traffic.messages += 1;
        traffic.bytes += text.len();
        if let Some((sent, left)) = self.awaited.take_if(|_| is_answer) {
            match left {
                1 => traffic.waits.push(sent.elapsed()),
                _ => self.awaited = Some((sent, left - 1)),
            }
        }
    }

    fn tape(&mut self, text: &str, is_answer: bool) {
        if self.run.options.tapes.is_some() && self.number < RECORDED_ROOMS {
            let after = std::mem::replace(&mut self.taped_at, Instant::now()).elapsed();
            let tapes = &mut self.run.tally.borrow_mut().tapes;
            tapes.entry(self.number).or_default().push(RecordedMessage {
                after: (!is_answer).then_some(after.as_millis()),
                text: text.to_owned(),
            });
        }
    }

    async fn follow(&mut self, lobby: &Lobby) -> Outcome {
        let are_ready = lobby
            .members
            .iter()
            .filter(|member| member.is_ready)
            .count()
            == PLAYERS;
        if are_ready && !std::mem::replace(&mut self.has_asked_to_start, true) {
            self.send(0, &Request::Host(Order::Start)).await?;
        }
        let finished = lobby.round.filter(|round| round.is_over);
        let had_voted = std::mem::replace(&mut self.has_voted, finished.is_some());
        if let Some(round) = finished.filter(|_| !had_voted) {
            self.run.tally.borrow_mut().note_finished(round.id);
            self.send_from_all(&Request::Rematch(true)).await?;
        }
        Ok(())
    }

    fn look_at(&mut self, frame: &Frame) -> Outcome {
        let view: View = frame.view.parse().ok_or("a view is malformed")?;
        let after = QUICKEST + self.random.next_u32() % (SLOWEST - QUICKEST);
        let still_in: Vec<_> = view.seats.iter().filter(|seat| !seat.is_out).collect();
        let wish = match view.reveal {
            _ if view.phase != Phase::Play => None,
            Some(reveal) if view.shows_target() => {
                let quickest = still_in[after as usize % still_in.len()];
                Some((quickest.seat, Action::RingSeen { reveal, after }))
            }
            _ => {
                let next = still_in.iter().find(|seat| seat.may_flip);
                next.map(|flipper| (flipper.seat, Action::FlipNow))
            }
        };
        // A hand that is already on its way does not start again.
        let due = self.plan.map(|(due, ..)| due);
        let due = due.unwrap_or_else(|| Instant::now() + Duration::from_millis(after.into()));
        self.plan = wish.map(|(seat, action)| (due, seat, action));
        Ok(())
    }

    async fn act(&mut self) -> Outcome {
        let (_, seat, action) = self.plan.take().ok_or("nothing was planned")?;
        let player = Halli::SEATING.iter().position(|&other| other == seat);
        let action = Json::of(&action);
        let earlier = self.awaited.replace((Instant::now(), PLAYERS));
        self.run.tally.borrow_mut().traffic.overtaken += usize::from(earlier.is_some());
        let request = Request::Act { seat, action };
        self.send(player.ok_or("no such seat")?, &request).await
    }

    async fn send(&mut self, player: usize, request: &Request) -> Outcome {
        let message = self.run.options.peer.wrap(request)?;
        Ok(self.sockets[player].send(message).await?)
    }

    async fn send_from_all(&mut self, request: &Request) -> Outcome {
        for player in 0..PLAYERS {
            self.send(player, request).await?;
        }
        Ok(())
    }
}
