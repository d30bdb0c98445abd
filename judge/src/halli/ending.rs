//! Going out, leaving, and the final ranking.

use serde::{Deserialize, Serialize};

use super::flip::Turn;
use super::game::Stage;
use super::player::Player;
use super::{Event, Halli, Refusal};
use crate::{Millis, Seat, SeatSummary, Summary};

/// The summary's counters.
pub const RIGHT_RINGS: &str = "right_rings";
pub const WRONG_RINGS: &str = "wrong_rings";
/// The summary's histogram: from a five showing to the touch that won it.
pub const REACTION_MS: &str = "reaction_ms";

/// Why the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    OneLeft,
    FinalBell,
    TimeUp,
    /// The piles were turned over again and again with no ring.
    NobodyRang,
    /// The players chose to finish now.
    Called,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub finish: Finish,
    /// Each player's result, best first.
    pub standings: Vec<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub seat: Seat,
    pub rank: u8,
    pub cards: usize,
    pub right_rings: u32,
    pub wrong_rings: u32,
    pub fastest: Option<Millis>,
    /// Chose to leave, and did not run out of cards.
    pub has_left: bool,
}

impl Outcome {
    pub fn winners(&self) -> impl Iterator<Item = Seat> {
        let winners = self.standings.iter().filter(|standing| standing.rank == 1);
        winners.map(|winner| winner.seat)
    }
}

impl Halli {
    pub(super) fn finish(&mut self, finish: Finish, out: &mut Vec<Event>) {
        // Or someone who has walked away could win.
        self.release_leavers(self.now, out);
        self.stage = Stage::Over(finish);
        self.flip = None;
        out.push(Event::Over);
    }

    pub(super) fn drop_empty_handed(&mut self, out: &mut Vec<Event>) {
        let among = self.players_in();
        for player in &mut self.players {
            if player.is_in() && player.cards() == 0 {
                player.out_among = Some(among);
                out.push(Event::WentOut(player.seat));
            }
        }
    }

    /// Leaving waits until an open bell has been judged and its verdict shown.
    pub(super) fn ask_to_leave(
        &mut self,
        now: Millis,
        player: usize,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if self.players[player].leaving {
            return Err(Refusal::NotPlaying);
        }
        self.players[player].leaving = true;
        if matches!(self.stage, Stage::Deal | Stage::Play) {
            self.play_on_without_leavers(now, out);
        }
        Ok(())
    }

    pub(super) fn play_on_without_leavers(&mut self, now: Millis, out: &mut Vec<Event>) {
        self.release_leavers(now, out);
        if self.players_in() == 1 {
            self.finish(Finish::OneLeft, out);
        }
    }

    fn release_leavers(&mut self, now: Millis, out: &mut Vec<Event>) {
        for player in 0..self.players.len() {
            let Player { leaving, .. } = self.players[player];
            if leaving && self.players[player].is_in() && self.players_in() > 1 {
                self.leave(now, player, out);
            }
        }
    }

    fn leave(&mut self, now: Millis, leaver: usize, out: &mut Vec<Event>) {
        for heir in self.opponents(leaver).into_iter().cycle() {
            let Some((card, _)) = self.players[leaver].give() else {
                break;
            };
            self.players[heir].down.push_back(card);
        }
        self.players[leaver].out_among = Some(self.players_in());
        self.forget_moved_flip();
        self.live_from = now;
        // The turn may have changed hands, and its new holder gets their full time.
        if self.turn.opens_at <= now {
            self.turn = Turn::new(self.turn.from, now, 0);
        }
        out.push(Event::WentOut(self.players[leaver].seat));
    }

    fn rank(&self, player: &Player) -> u8 {
        // Higher is better. Those still in have no `out_among`, and a later exit has a lower one.
        let merit = |player: &Player| (std::cmp::Reverse(player.out_among), player.cards());
        let better = self.players.iter().filter(|p| merit(p) > merit(player));
        better.fold(1, |rank, _| rank + 1)
    }

    pub(super) fn outcome(&self, finish: Finish) -> Outcome {
        let mut standings: Vec<Standing> = Vec::new();
        for player in &self.players {
            let rank = self.rank(player);
            let standing = Standing {
                seat: player.seat,
                rank,
                cards: player.cards(),
                right_rings: player.right_rings,
                wrong_rings: player.wrong_rings,
                fastest: player.reactions.iter().copied().min(),
                has_left: player.leaving && !player.is_in(),
            };
            let place = standings.partition_point(|other| other.rank <= rank);
            standings.insert(place, standing);
        }
        Outcome { finish, standings }
    }

    pub(super) fn summarise(&self) -> Summary {
        let summarise = |player: &Player| SeatSummary {
            seat: player.seat,
            rank: self.rank(player),
            score: player.cards().try_into().unwrap_or(u32::MAX),
            counters: [
                (RIGHT_RINGS.to_owned(), player.right_rings),
                (WRONG_RINGS.to_owned(), player.wrong_rings),
            ]
            .into(),
            histograms: [(
                REACTION_MS.to_owned(),
                player.reactions.iter().copied().collect(),
            )]
            .into(),
        };
        Summary::of_rivals(self.players.iter().map(summarise).collect())
    }
}
