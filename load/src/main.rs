//! Plays Halli Galli in many rooms at once, or walks about many villages, four sockets to each. It
//! prints a line of JSON as the measured time begins, and another as it ends.
//! `docs/performance.md` has the method.

mod peer;
mod table;
mod tally;
mod walk;

use std::cell::RefCell;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use clap::{Parser, value_parser};
use tokio::task::{LocalSet, spawn_local, yield_now};
use tokio::time::{Instant, sleep, sleep_until};

use peer::Peer;
use tally::Tally;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Rooms open evenly over this time, so that their turns do not fall together.
const RAMP: Duration = Duration::from_secs(20);
/// Time for the quick first pings to end, and for a compiler to warm up.
const SETTLE: Duration = Duration::from_secs(8);
/// How long after the ramp the last room may be full. Tapes run on for as long, to outlast any run.
const LATEST_ARRIVAL: Duration = Duration::from_secs(15);

#[derive(Parser)]
struct Options {
    /// The server, which must be on loopback
    #[arg(value_parser = loopback)]
    address: SocketAddr,
    #[arg(long, value_enum, default_value = "tablegame")]
    peer: Peer,
    #[arg(long, default_value_t = 250, value_parser = value_parser!(u32).range(1..=5_000))]
    rooms: u32,
    /// Make the rooms villages. The server must be a public site, or they would all be one
    #[arg(long)]
    villages: bool,
    /// Also send junk and floods into this many villages more, which are not measured
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(..=20))]
    flooded: u32,
    /// How long to measure for
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u64).range(1..=1_800))]
    seconds: u64,
    /// Play timed games, each followed by a rematch
    #[arg(long, value_parser = value_parser!(u8).range(1..=60))]
    minutes: Option<u8>,
    /// Cut every socket this often, and connect them all again at once
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(5..=1_800))]
    storm_every: Option<u64>,
    /// Never sleep. On loopback a sender pays for waking the receiver, which no real server does
    #[arg(long)]
    spin: bool,
    /// Write what the first rooms were sent, for the Colyseus server to send again
    #[arg(long, value_name = "FILE")]
    tapes: Option<PathBuf>,
}

struct Run {
    options: Options,
    began: Instant,
    tally: RefCell<Tally>,
}

impl Run {
    fn next_storm(&self) -> Option<Instant> {
        let (every, first) = (self.options.storm_every?, self.began + RAMP);
        let passed = first.elapsed().as_secs() / every;
        Some(first + Duration::from_secs((passed + 1) * every))
    }
}

fn loopback(text: &str) -> Result<SocketAddr, &'static str> {
    let address = text.parse().ok();
    let address = address.filter(|address: &SocketAddr| address.ip().is_loopback());
    address.ok_or("expected a loopback address, like 127.0.0.1:3000")
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome {
    let run = Run {
        options: Options::parse(),
        began: Instant::now(),
        tally: RefCell::default(),
    };
    rlimit::increase_nofile_limit(u64::MAX)?;
    LocalSet::new().run_until(measure(Rc::new(run))).await
}

async fn measure(run: Rc<Run>) -> Outcome {
    if run.options.spin {
        spawn_local(async {
            loop {
                yield_now().await;
            }
        });
    }
    for number in 0..run.options.rooms {
        let run = Rc::clone(&run);
        spawn_local(async move {
            sleep_until(run.began + RAMP * number / run.options.rooms).await;
            let outcome = if run.options.villages {
                walk::walk(&run, number).await
            } else {
                table::play(&run, number).await
            };
            if let Err(error) = outcome {
                run.tally.borrow_mut().note_failure(&error.to_string());
            }
        });
    }
    for number in 0..run.options.flooded {
        spawn_local(walk::flood(Rc::clone(&run), number));
    }
    // A server that is behind with arrivals must not have them counted against it.
    let latest = run.began + RAMP + LATEST_ARRIVAL;
    while run.tally.borrow().rooms < run.options.rooms && Instant::now() < latest {
        sleep(Duration::from_millis(100)).await;
    }
    sleep(SETTLE).await;
    run.tally.borrow_mut().begin();
    println!(r#"{{"measuring":true}}"#);
    sleep(Duration::from_secs(run.options.seconds)).await;
    println!("{}", run.tally.borrow_mut().report());
    if let Some(file) = &run.options.tapes {
        sleep(LATEST_ARRIVAL).await;
        std::fs::write(file, serde_json::to_vec(&run.tally.borrow().tapes)?)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn load_goes_only_to_this_machine_and_has_an_end() {
        let is_taken = |line: &str| Options::try_parse_from(line.split(' ')).is_ok();
        assert!(is_taken("load 127.0.0.1:3000 --rooms 5000"));
        assert!(!is_taken("load 192.0.2.1:3000"));
        assert!(!is_taken("load games.test:3000"));
        assert!(!is_taken("load 127.0.0.1:3000 --rooms 5001"));
        assert!(!is_taken("load 127.0.0.1:3000 --seconds 1801"));
    }
}
