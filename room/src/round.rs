//! One game in a room: its clock, which can stop, and how long each seat has kept it waiting.

use std::collections::BTreeMap;

use judge::{Hosted, Json, Millis, Seat};
use serde::{Deserialize, Serialize};

use crate::limits::{PING_TIMEOUT, READY_TIME, RESUME_TIMEOUT, SEAT_TIMEOUT};
use crate::protocol::Frame;
use crate::{Chair, Lobby, MemberId, Moment};

/// The time between steps once only bots are left in the game.
const HURRY_EVERY: Moment = 100;
/// The wait before the first such step, so that the last person sees how they went out.
const HURRY_AFTER: Moment = 2_000;

/// A line of a room's log: the inputs since the line before, and the game time reached.
#[derive(Serialize, Deserialize)]
pub(crate) struct LogLine {
    pub end: Millis,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub inputs: Vec<Json>,
}

pub(crate) struct Round {
    pub game: Box<dyn Hosted>,
    /// How many inputs are in the log.
    pub logged: usize,
    /// Game time, as of `ticked_at`.
    pub time: Millis,
    /// Seats that a bot was given because they were away, and not because they were idle.
    pub absentees: Vec<Seat>,
    ticked_at: Moment,
    clock: ClockState,
    lapses: BTreeMap<Seat, Moment>,
    allowances: BTreeMap<Seat, Millis>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ClockState {
    Running,
    Stopped,
    /// Some players are back, and the others have until then.
    Resuming(Moment),
    /// A pause is over, and play goes on then.
    GettingReady(Moment),
    /// The next step is then.
    Hurrying(Moment),
}

impl Round {
    pub fn started(game: Box<dyn Hosted>, now: Moment) -> Self {
        Self {
            logged: game.inputs_from(0).len(),
            time: game.now(),
            game,
            absentees: Vec::new(),
            ticked_at: now,
            clock: ClockState::Running,
            lapses: BTreeMap::new(),
            allowances: BTreeMap::new(),
        }
    }

    pub fn restored(game: Box<dyn Hosted>, now: Moment) -> Self {
        Self {
            clock: ClockState::Stopped,
            ..Self::started(game, now)
        }
    }

    pub fn is_paused(&self) -> bool {
        !matches!(self.clock, ClockState::Running | ClockState::Hurrying(_)) && !self.game.is_over()
    }

    /// Keeps a stopped clock stopped a little longer, so that whoever ends a pause gains nothing.
    pub fn get_ready(&mut self, now: Moment) {
        if self.clock == ClockState::Stopped {
            self.clock = ClockState::GettingReady(now + READY_TIME);
        }
    }

    pub fn deadline(&mut self) -> Option<Moment> {
        match self.clock {
            _ if self.game.is_over() => None,
            ClockState::Running => {
                let wait = self.game.deadline()?.saturating_sub(self.time);
                Some(self.ticked_at + Moment::from(wait))
            }
            ClockState::Stopped => None,
            ClockState::Resuming(due)
            | ClockState::GettingReady(due)
            | ClockState::Hurrying(due) => Some(due),
        }
    }

    pub fn pass_time(&mut self, now: Moment, lobby: &Lobby) {
        let mut elapsed = now - std::mem::replace(&mut self.ticked_at, now);
        // Pings wake a running game more often than this, unless the laptop slept.
        if elapsed > 2 * PING_TIMEOUT {
            elapsed = 0;
        }
        for chair in lobby.chairs.iter().filter(|_| !lobby.is_held()) {
            let is_awaited = !self.is_paused() && self.game.awaits(chair.seat);
            if chair
                .player()
                .is_some_and(|id| is_awaited || lobby.is_away(id))
            {
                *self.lapses.entry(chair.seat).or_default() += elapsed;
            }
        }
        match self.clock {
            ClockState::Running => {
                let elapsed = Millis::try_from(elapsed).unwrap_or(0);
                self.time = self.time.saturating_add(elapsed);
                self.game.catch_up(self.time);
            }
            ClockState::Hurrying(due) if due <= now => {
                self.clock = ClockState::Hurrying(now + HURRY_EVERY);
                self.game.skip();
                self.time = self.game.now();
            }
            _ => {}
        }
    }

    /// Runs the clock only while someone is there to play, or to watch bots that stand in.
    pub fn set_clock(&mut self, now: Moment, lobby: &Lobby, waits_for_everyone: bool) {
        let is_there = |id: MemberId| !lobby.is_away(id);
        let players = lobby.chairs.iter().filter_map(Chair::player);
        let are_all_there = players.clone().all(is_there);
        let is_anyone_there = match players.clone().next() {
            Some(_) => players.clone().any(is_there),
            None => lobby.members.iter().any(|member| is_there(member.id)),
        };
        let mut people = lobby.chairs.iter().filter(|chair| !chair.is_bot());
        let are_people_out = people.clone().next().is_some() && people.all(|chair| chair.is_out);

        self.clock = match self.clock {
            ClockState::Hurrying(_) => self.clock,
            _ if are_people_out => ClockState::Hurrying(now + HURRY_AFTER),
            _ if lobby.is_held() => ClockState::Stopped,
            _ if !is_anyone_there || (waits_for_everyone && !are_all_there) => ClockState::Stopped,
            ClockState::Stopped if !are_all_there => ClockState::Resuming(now + RESUME_TIMEOUT),
            ClockState::Resuming(due) if !are_all_there && now < due => self.clock,
            ClockState::GettingReady(due) if now < due => self.clock,
            ClockState::Running => ClockState::Running,
            ClockState::Stopped | ClockState::Resuming(_) | ClockState::GettingReady(_) => {
                self.game.resume();
                ClockState::Running
            }
        };
    }

    pub fn is_overdue(&self, seat: Seat) -> bool {
        self.lapses
            .get(&seat)
            .is_some_and(|&lapse| lapse >= SEAT_TIMEOUT)
    }

    pub fn forgive(&mut self, seat: Seat) {
        self.lapses.remove(&seat);
    }

    pub fn allow(&mut self, seat: Seat, allowance: Millis) {
        if self.allowances.insert(seat, allowance) != Some(allowance) {
            self.game.allow(self.time, seat, allowance);
        }
    }

    pub fn frame_for(&self, id: MemberId, lobby: &Lobby, events: Json) -> Frame {
        let mut seats = lobby.chairs_of(id).map(|chair| chair.seat);
        let own = if lobby.is_table(id) {
            None
        } else {
            seats.next()
        };
        Frame {
            other_views: seats
                .map(|seat| (seat, self.game.view(Some(seat))))
                .collect(),
            ..self.frame(own, events)
        }
    }

    /// The frame for a seat or, with `None`, what everyone may see.
    pub fn frame(&self, seat: Option<Seat>, events: Json) -> Frame {
        Frame {
            now: self.game.now(),
            events,
            view: self.game.view(seat),
            other_views: Vec::new(),
        }
    }

    /// What the log does not have yet. `has_changed` asks for a line even with no inputs.
    pub fn next_log_line(&mut self, has_changed: bool) -> Option<LogLine> {
        let (end, inputs) = (self.game.now(), self.game.inputs_from(self.logged));
        self.logged += inputs.len();
        (has_changed || !inputs.is_empty()).then_some(LogLine { end, inputs })
    }
}

#[cfg(test)]
mod tests {
    use judge::Seed;
    use judge::record::RecordId;

    use super::*;
    use crate::{Member, Profile, Quality};

    #[test]
    fn a_game_that_waits_for_everyone_stops_when_one_player_is_away() {
        let mut lobby = Lobby::default();
        for (number, quality) in [(1, Quality::Good), (2, Quality::Away)] {
            let id = MemberId(number.into());
            lobby.add_chair(Chair::new(Seat(number), Some(id), Profile::default()));
            lobby.members.push(Member {
                id,
                quality,
                ..Member::default()
            });
        }
        let rulebook = judge::rulebook("halli").unwrap();
        let occupants = lobby.chairs.iter().map(Chair::occupant).collect();
        let config = (rulebook.config)(None).unwrap();
        let game = (rulebook.start)(RecordId([0; 16]), 0, occupants, &config, Seed::from(1));
        let mut round = Round::started(game.unwrap(), 0);
        round.set_clock(0, &lobby, false);
        assert!(!round.is_paused());
        round.set_clock(0, &lobby, true);
        assert!(round.is_paused());
        lobby.chairs[1].bot = Some(judge::Level::Easy);
        round.set_clock(0, &lobby, true);
        assert!(!round.is_paused());
    }
}
