//! A Cloudflare quick tunnel, by which guests far away reach the household's rooms.
//!
//! Handlers only say what is wanted, in [`Tunnel`]. One task, the [`Keeper`], runs the program, so
//! there is never more than one.

mod entrance;
mod http;
mod keeper;
mod metrics;
mod process;
mod program;
mod tether;

use kit::tunnel::TunnelState;
use room::Quota;
use tokio::sync::watch;
use tokio::time::Instant;

#[cfg(test)]
pub use entrance::for_far_guests;
pub use http::routes;
pub use keeper::{Keeper, Patience};
pub use program::Program;

use crate::origin::Origin;

/// Cloudflare turns away an address that makes tunnels too often.
const STARTS: Quota = Quota::new(6, 10 * 60_000);

/// What is wanted of the tunnel, and how far it has got. It is cheap to clone.
#[derive(Clone)]
pub struct Tunnel {
    program: Program,
    status: watch::Sender<Status>,
    made_at: Instant,
}

struct Status {
    state: TunnelState,
    /// Its address, while it is open.
    origin: Option<Origin>,
    /// Goes up at each opening and closing, which ends the attempt before.
    attempt: u64,
    starts: Quota,
}

impl Tunnel {
    pub fn new(program: Program) -> Self {
        Self {
            program,
            status: watch::Sender::new(Status {
                state: TunnelState::Closed,
                origin: None,
                attempt: 0,
                starts: STARTS,
            }),
            made_at: Instant::now(),
        }
    }

    /// The address for guests far away, while it works.
    pub fn origin(&self) -> Option<Origin> {
        self.status.borrow().origin.clone()
    }

    fn state(&self) -> TunnelState {
        self.status.borrow().state
    }

    /// Asks for a tunnel, unless there is one already.
    fn open(&self) {
        let now = self.made_at.elapsed().as_millis().try_into();
        self.status.send_modify(|status| {
            if status.state.is_running() {
                return;
            }
            status.attempt += 1;
            status.state = if now.is_ok_and(|now| status.starts.spend(now)) {
                TunnelState::Opening
            } else {
                TunnelState::TooOften
            };
        });
    }

    fn close(&self) {
        self.status.send_modify(|status| {
            status.attempt += 1;
            (status.state, status.origin) = (TunnelState::Closed, None);
        });
    }

    /// Notes how an attempt is going, unless it has been ended meanwhile.
    fn note(&self, attempt: u64, state: TunnelState, origin: Option<Origin>) {
        self.status.send_modify(|status| {
            if status.attempt == attempt {
                (status.state, status.origin) = (state, origin);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn only_real_starts_count_and_too_many_must_wait() {
        let tunnel = Tunnel::new(Program::in_folders([]));
        for _ in 0..6 {
            tunnel.open();
            tunnel.open();
            assert_eq!(tunnel.state(), TunnelState::Opening);
            tunnel.close();
        }
        tunnel.open();
        assert_eq!(tunnel.state(), TunnelState::TooOften);
        tokio::time::advance(Duration::from_mins(10)).await;
        tunnel.open();
        assert_eq!(tunnel.state(), TunnelState::Opening);
    }

    #[tokio::test]
    async fn news_of_an_attempt_that_was_closed_changes_nothing() {
        let tunnel = Tunnel::new(Program::in_folders([]));
        tunnel.open();
        let first = tunnel.status.borrow().attempt;
        tunnel.close();
        tunnel.open();
        tunnel.note(first, TunnelState::Open, "https://old.test".parse().ok());
        assert_eq!(tunnel.state(), TunnelState::Opening);
        assert_eq!(tunnel.origin(), None);
    }
}
