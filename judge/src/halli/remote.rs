//! Playing from several devices: where a touch belongs in time, however long it took to arrive.

use super::game::Stage;
use super::{Action, Halli, Refusal, SEATS};
use crate::latency::MAX_ALLOWANCE;
use crate::{Input, Millis, Online, Seat};

impl Online for Halli {
    /// Two players face each other.
    const SEATING: &[Seat] = &[SEATS[0], SEATS[2], SEATS[1], SEATS[3]];
    const IS_RACED: bool = true;
    const HAS_ONE_VIEW: bool = true;

    fn may_send(action: &Action) -> bool {
        matches!(action, Action::FlipNow | Action::RingSeen { .. })
    }

    fn handicap(config: &mut Self::Config, seat: Seat) -> Option<&mut Millis> {
        config.delays.get_mut(seat.index())
    }

    fn awaits(&self, seat: Seat) -> bool {
        let next = self.next_flipper().map(|player| self.players[player].seat);
        self.stage == Stage::Play && self.turn.is_open && next == Some(seat)
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.playing(seat).is_ok()
    }

    fn early_finish(&self) -> Option<Input<Action>> {
        let seat = self.players.iter().find(|player| player.is_in())?.seat;
        let action = Action::FinishNow;
        Some(Input::Act { seat, action })
    }
}

impl Halli {
    pub(super) fn allow(&mut self, player: usize, allowance: Millis) -> Result<(), Refusal> {
        if allowance > MAX_ALLOWANCE {
            return Err(Refusal::Allowance);
        }
        self.players[player].allowance = Some(allowance);
        Ok(())
    }

    /// The largest allowance of anyone still in. `None` unless someone plays from another device.
    pub(super) fn largest_allowance(&self) -> Option<Millis> {
        let still_in = self.players.iter().filter(|player| player.is_in());
        still_in.filter_map(|player| player.allowance).max()
    }

    /// The time of a touch that has just arrived. It falls while the cards of `reveal` showed, so
    /// that it is judged on those, and a false `after` gains no more than the seat's allowance.
    pub(super) fn place_touch(
        &self,
        now: Millis,
        player: usize,
        reveal: Millis,
        after: Millis,
    ) -> Result<Millis, Refusal> {
        let earliest = now.saturating_sub(self.players[player].allowance.unwrap_or(0));
        let at = reveal.saturating_add(after).clamp(earliest, now);
        if self.last_reveal_before(at + 1) == Some(reveal) {
            Ok(at)
        } else {
            Err(Refusal::CardsChanged)
        }
    }
}
