//! What happens by itself, and when.

use super::game::Stage;
use super::{Event, Finish, Halli, timing};
use crate::Millis;

#[derive(Clone, Copy, Debug)]
pub(super) enum Timer {
    FlipContinues,
    /// A slowed seat's touch reaches its rank. Only the view changes.
    LightsUp,
    StageEnds,
    TimeUp,
    TurnOpens(usize),
    Stalled(usize),
    Turnover,
}

impl Halli {
    /// The timer that is due first. Of timers due together, the one listed first fires first.
    pub(super) fn next_timer(&self) -> Option<(Millis, Timer)> {
        let flip = self.flip.map(|flip| {
            let after = if flip.has_shown {
                timing::FLIP_LANDS
            } else {
                timing::FLIP_SHOWS
            };
            (flip.began + after, Timer::FlipContinues)
        });
        let timers = match &self.stage {
            Stage::Deal => [Some((timing::DEAL, Timer::StageEnds)), None, None],
            Stage::Play => {
                let time_up = self.config.ends_at().map(|due| (due, Timer::TimeUp));
                [flip, time_up, self.turn_timer()]
            }
            Stage::Bell(window) => {
                let rank = window.leader().rank;
                let light = (rank > self.now).then_some((rank, Timer::LightsUp));
                let closes_at = window.closes_at(self.largest_allowance());
                [flip, light, Some((closes_at, Timer::StageEnds))]
            }
            Stage::Verdict { until, .. } => [flip, Some((*until, Timer::StageEnds)), None],
            Stage::Over(_) => return None,
        };
        // Time can run out while the bell is being settled; it is then due at once.
        let not_before_now = |(due, timer): (Millis, Timer)| (due.max(self.now), timer);
        let timers = timers.into_iter().flatten().map(not_before_now);
        timers.min_by_key(|&(due, _)| due)
    }

    fn turn_timer(&self) -> Option<(Millis, Timer)> {
        let Some(player) = self.next_flipper() else {
            let due = self.turn.since + timing::TURNOVER.max(self.config.pace);
            return Some((due, Timer::Turnover));
        };
        if !self.turn.is_open {
            return Some((self.turn.opens_at, Timer::TurnOpens(player)));
        }
        let is_timed = self.config.ends_at().is_some();
        is_timed.then_some((self.turn.opens_at + timing::STALL, Timer::Stalled(player)))
    }

    pub(super) fn fire(&mut self, timer: Timer, out: &mut Vec<Event>) {
        match timer {
            Timer::FlipContinues => self.continue_flip(out),
            Timer::LightsUp => {}
            Timer::StageEnds => match std::mem::replace(&mut self.stage, Stage::Play) {
                Stage::Bell(window) => self.judge(&window, out),
                Stage::Verdict { rung_at, .. } => self.end_verdict(rung_at, out),
                Stage::Deal | Stage::Play | Stage::Over(_) => {}
            },
            Timer::TimeUp => self.finish(Finish::TimeUp, out),
            Timer::TurnOpens(player) => {
                self.turn.is_open = true;
                out.push(Event::TurnOpened(self.players[player].seat));
            }
            Timer::Stalled(player) => self.begin_flip(self.now, player, self.now, out),
            Timer::Turnover => self.turn_piles_over(out),
        }
    }
}
