//! The task that owns one room, and its one timer.

use std::panic::AssertUnwindSafe;
use std::pin::pin;

use futures::FutureExt;
use judge::record::RecordId;
use room::protocol::{Message, Request};
use room::{Change, LineId, Moment, Outlet, Reason, Room, Visitor};
use tokio::sync::{mpsc, oneshot};

use super::shelf::ShelvedRoom;
use super::{MonotonicClock, Permit, Rooms};
use crate::limits::{ClientAddress, UploadQuota};

pub enum Command {
    Connect(Box<Visitor>, Outlet, ClientAddress),
    Request(LineId, Request),
    /// A start, or a vote for a rematch. The last to ask pays for the game out of their uploads.
    AskForGame(LineId, Request, Box<UploadQuota>),
    ChangeBook {
        visit: String,
        book: String,
    },
    Disconnect(LineId),
    Filed(RecordId),
    /// Closes the room if it is still put away.
    Discard,
    /// Closes the room. The sender is dropped once the room's last changes are with the journal.
    Stop(oneshot::Sender<()>),
}

type Inbox = mpsc::UnboundedReceiver<Command>;

pub async fn run(
    room: Room,
    clock: MonotonicClock,
    inbox: Inbox,
    rooms: Rooms,
    permit: Option<Permit>,
) {
    let code = room.code();
    // A fault in one game must not leave its code leading nowhere.
    let serving = AssertUnwindSafe(serve(room, clock, inbox, &rooms, permit));
    if serving.catch_unwind().await.is_err() {
        rooms.journal.close(code);
    }
    rooms.forget(code);
}

async fn serve(
    mut room: Room,
    clock: MonotonicClock,
    mut inbox: Inbox,
    rooms: &Rooms,
    mut permit: Option<Permit>,
) {
    let code = room.code();
    let own = rooms
        .handle(code)
        .ok()
        .map(|handle| handle.commands.downgrade());
    let mut timer = pin!(tokio::time::sleep_until(clock.instant_of(room.deadline())));
    let (mut payer, mut described) = (None, None);
    while !room.has_expired() {
        let (game, is_put_away) = (room.game(), room.put_away_at().is_some());
        if let Some(permit) = permit.take_if(|_| is_put_away) {
            rooms.shelve(ShelvedRoom::of(&room, permit.address()));
        }
        if described.replace((game, is_put_away)) != described {
            rooms.describe(&room);
        }
        let changes = paid_for(room.take_changes(), payer.as_deref());
        rooms.journal.note(code, changes, own.as_ref());
        timer.as_mut().reset(clock.instant_of(room.deadline()));
        let command = tokio::select! {
            biased;
            command = inbox.recv() => command,
            () = &mut timer => {
                room.tick(clock.now());
                continue;
            }
        };
        let now = clock.now();
        match command {
            Some(Command::Connect(visitor, outlet, address)) if is_put_away => {
                permit = take_out(
                    &mut room,
                    now,
                    *visitor,
                    outlet,
                    rooms.limiter.room(address),
                );
                if permit.is_some() {
                    rooms.unshelve(code);
                }
            }
            Some(Command::Connect(visitor, outlet, _)) => room.connect(now, *visitor, outlet),
            Some(Command::Discard) if is_put_away => break,
            Some(Command::Discard) => {}
            Some(Command::Request(line, request)) => room.handle(now, line, request),
            Some(Command::AskForGame(line, _, quota)) if quota.is_spent() => {
                room.refuse(now, line, Reason::TooManyGames);
            }
            Some(Command::AskForGame(line, request, quota)) => {
                if let Err(reason) = rooms.admission.check(room.books()) {
                    room.refuse(now, line, reason);
                } else {
                    payer = Some(quota);
                    room.handle(now, line, request);
                }
            }
            Some(Command::ChangeBook { visit, book }) => room.change_book(now, &visit, &book),
            Some(Command::Disconnect(line)) => room.disconnect(now, line),
            Some(Command::Filed(id)) => room.note_filed(now, id),
            Some(Command::Stop(done)) => {
                let last = room.close(now, &Reason::Unavailable);
                rooms.journal.note(code, last, None);
                return drop(done);
            }
            // The server is stopping.
            None => return,
        }
    }
    tracing::info!(game = room.game(), "room closed");
    // The last to leave may have ended a game by it.
    let last = paid_for(room.close(clock.now(), &Reason::Expired), payer.as_deref());
    rooms.journal.note(code, last, None);
    rooms.journal.close(code);
}

/// Opens a put-away room, if there is a place for it and it lets the visitor in.
fn take_out(
    room: &mut Room,
    now: Moment,
    visitor: Visitor,
    mut outlet: Outlet,
    permit: Result<Permit, Reason>,
) -> Option<Permit> {
    match permit {
        Ok(permit) => {
            room.connect(now, visitor, outlet);
            room.put_away_at().is_none().then_some(permit)
        }
        Err(mut reason) => {
            // Any other answer would tell a guesser that the code is right.
            if visitor.is_suspect {
                reason = Reason::TooManyGuesses;
            }
            outlet(Message::Closed(reason).text().into());
            None
        }
    }
}

/// Charges each finished game to the payer. A result is never turned away, so it may overdraw.
fn paid_for(changes: Vec<Change>, payer: Option<&UploadQuota>) -> Vec<Change> {
    for change in &changes {
        if let (Change::Finished { record, books }, Some(payer)) = (change, payer) {
            payer.overdraw(record.text().len().max(UploadQuota::MIN_BYTES) * books.len());
        }
    }
    changes
}
