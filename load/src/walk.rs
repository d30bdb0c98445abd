//! One village: a resident and three visitors, who walk without a rest.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use futures::future::try_join_all;
use futures::{SinkExt, StreamExt};
use judge::village::{Account, Clock, Footstep, PlayerId, Point};
use room::Code;
use room::village::protocol::{Hello, Message, RESIDENTS, Request, VERSION, VISITORS};
use tokio::time::{Instant, interval_at, sleep};
use tokio_tungstenite::tungstenite;

use crate::peer::{Socket, connect};
use crate::{Outcome, Run};

const WALKERS: usize = 4;
const STEP_EVERY: Duration = Duration::from_millis(100);
const STEPS_A_BEAT: u32 = 20;
/// Each step is known by its `pace`, and so many are remembered.
const REMEMBERED: u16 = 400;

/// When each step was sent, and how many have yet to hear of it.
type Steps = RefCell<Vec<(Instant, usize)>>;

async fn send(socket: &mut Socket, request: &impl serde::Serialize) -> Outcome {
    let text = serde_json::to_string(request)?;
    Ok(socket.send(tungstenite::Message::text(text)).await?)
}

async fn wait_for<T>(socket: &mut Socket, pick: impl Fn(Message) -> Option<T>) -> Outcome<T> {
    loop {
        let text = socket.next().await.ok_or("cut off")??;
        if let Some(found) = pick(serde_json::from_str(text.to_text()?)?) {
            return Ok(found);
        }
    }
}

async fn enter(run: &Run, name: String, code: Option<Code>) -> Outcome<Socket> {
    let route = code.map_or(RESIDENTS, |_| VISITORS);
    let mut socket = connect(run.options.address, &format!("{route}/socket")).await?;
    let secret = format!("load generator's {name}");
    let hello = Hello {
        protocol: VERSION,
        build: None,
        code,
        accounts: vec![Account { secret, read: 0 }],
        tab: 0,
        is_retry: false,
        name: Some(name),
        mascot: 0,
        scarf: 0,
        clock: Clock::new(1),
    };
    send(&mut socket, &hello).await?;
    Ok(socket)
}

fn knocker(message: Message) -> Option<PlayerId> {
    match message {
        Message::Company(company) => Some(company.knocking.first()?.id),
        _ => None,
    }
}

pub async fn walk(run: &Run, number: u32) -> Outcome {
    let mut resident = enter(run, format!("resident {number}"), None).await?;
    send(&mut resident, &Request::Invite(true)).await?;
    let code = |message| match message {
        Message::Company(company) => company.code,
        _ => None,
    };
    let (code, mut sockets) = (wait_for(&mut resident, code).await?, Vec::new());
    for visitor in 1..WALKERS {
        let mut socket = enter(run, format!("visitor {number}.{visitor}"), Some(code)).await?;
        let id = wait_for(&mut resident, knocker).await?;
        send(&mut resident, &Request::Admit(id, true)).await?;
        wait_for(&mut socket, |message| {
            matches!(message, Message::Welcome(..)).then_some(())
        })
        .await?;
        sockets.push(socket);
    }
    sockets.push(resident);
    run.tally.borrow_mut().rooms += 1;
    let steps = RefCell::new(vec![(Instant::now(), 0); REMEMBERED.into()]);
    let walkers = (0..)
        .zip(sockets)
        .map(|(place, socket)| keep_walking(run, socket, place, &steps));
    try_join_all(walkers).await.map(drop)
}

async fn keep_walking(run: &Run, mut socket: Socket, walker: u16, steps: &Steps) -> Outcome {
    // Devices do not step together.
    let first = Instant::now()
        + STEP_EVERY * u32::from(walker) / 4
        + Duration::from_micros(run.began.elapsed().subsec_micros().into()) / 40;
    let (mut timer, mut pace, mut count) = (interval_at(first, STEP_EVERY), walker, 0_u32);
    loop {
        tokio::select! {
            _ = timer.tick() => {
                (pace, count) = ((pace + 4) % REMEMBERED, count + 1);
                let mut footstep = Footstep { pace, ..Footstep::default() };
                footstep.position.point = Point(15_500, 20_500);
                let (_, unheard) = std::mem::replace(&mut steps.borrow_mut()[usize::from(pace)], (Instant::now(), WALKERS - 1));
                run.tally.borrow_mut().traffic.overtaken += usize::from(unheard > 0);
                send(&mut socket, &Request::Step(footstep)).await?;
                if count.is_multiple_of(STEPS_A_BEAT) {
                    send(&mut socket, &Request::Beat(Clock::new(1), true)).await?;
                }
            }
            text = socket.next() => hear(run, text.ok_or("cut off")??.to_text()?, steps)?,
        }
    }
}

fn hear(run: &Run, text: &str, steps: &Steps) -> Outcome {
    let traffic = &mut run.tally.borrow_mut().traffic;
    (traffic.messages, traffic.bytes) = (traffic.messages + 1, traffic.bytes + text.len());
    match serde_json::from_str(text)? {
        Message::Step(_, footstep) => {
            let (sent_at, unheard) = &mut steps.borrow_mut()[usize::from(footstep.pace)];
            *unheard -= 1;
            traffic
                .waits
                .extend((*unheard == 0).then(|| sent_at.elapsed()));
        }
        Message::Closed(reason) => return Err(format!("closed: {reason:?}").into()),
        _ => {}
    }
    Ok(())
}

/// Sends as fast as it can until it is cut off, and comes back at once: by turns steps, junk, and
/// messages that are too large.
pub async fn flood(run: Rc<Run>, number: u32) {
    let step = serde_json::to_string(&Request::Step(Footstep::default())).unwrap_or_default();
    for text in [step, "}{".to_owned(), "9".repeat(10_000)].iter().cycle() {
        if let Ok(mut socket) = enter(&run, format!("flooder {number}"), None).await {
            for _ in 0..400 {
                if socket.send(tungstenite::Message::text(text)).await.is_err() {
                    break;
                }
            }
            while let Some(Ok(_)) = socket.next().await {}
            run.tally.borrow_mut().traffic.reconnections += 1;
        }
        sleep(Duration::from_millis(10)).await;
    }
}
