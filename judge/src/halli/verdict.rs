//! Judging a ring, and moving the cards that it wins or costs.

use serde::{Deserialize, Serialize};

use super::bell::Window;
use super::flip::Turn;
use super::game::Stage;
use super::{Card, Ending, Event, Finish, Halli, Sum, timing};
use crate::{Millis, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub ringer: Seat,
    pub is_right: bool,
    /// The cards that showed at the ringer's touch.
    pub showing: Vec<(Seat, Card)>,
    pub sums: Vec<Sum>,
    pub transfers: Vec<Transfer>,
    /// Everyone who touched within the window, the ringer first.
    pub race: Vec<RaceEntry>,
}

/// Cards that go under a face-down pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transfer {
    pub from: Seat,
    pub pile: Pile,
    pub to: Seat,
    pub cards: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pile {
    FaceDown,
    FaceUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceEntry {
    pub seat: Seat,
    /// How far behind the ringer this touch ranked.
    pub behind: Millis,
    /// The time from the five showing to the touch, where that can be told.
    pub reaction: Option<Millis>,
    /// What was added to the touch's time, because its seat is slowed.
    #[serde(default)]
    pub delay: Millis,
}

impl Verdict {
    /// Whether a draw had to pick the ringer.
    pub fn was_tied(&self) -> bool {
        self.race.get(1).is_some_and(|second| second.behind == 0)
    }

    /// How many cards `seat` collected or was paid.
    pub fn received(&self, seat: Seat) -> usize {
        let incoming = self.transfers.iter().filter(|moved| moved.to == seat);
        incoming.map(|moved| moved.cards).sum()
    }

    /// How many cards left `seat`'s piles.
    pub fn given(&self, seat: Seat) -> usize {
        let outgoing = self.transfers.iter().filter(|moved| moved.from == seat);
        outgoing.map(|moved| moved.cards).sum()
    }
}

impl Halli {
    pub(super) fn judge(&mut self, window: &Window, out: &mut Vec<Event>) {
        let leader = window.leader();
        let is_misled = self.config.spares_followers
            && window.opened_at() < leader.at
            && !self.is_five_at(leader.at);
        let unslowed = is_misled.then(|| window.unslowed());
        let window = unslowed.as_ref().unwrap_or(window);
        let ring = window.leader();
        let sums = self.sums_at(ring.at);
        let is_right = sums.iter().any(|sum| sum.on_target);
        let showing = self.showing_at(ring.at).collect();
        let entries = window.touches().iter().map(|touch| RaceEntry {
            seat: self.players[touch.player].seat,
            behind: touch.rank - ring.rank,
            reaction: self.reaction_at(touch.at),
            delay: touch.rank - touch.at,
        });
        let race: Vec<RaceEntry> = entries.collect();

        let transfers = if is_right {
            let ringer = &mut self.players[ring.player];
            ringer.right_rings += 1;
            ringer.reactions.extend(race[0].reaction);
            self.turn.from = ring.player;
            self.collect_piles(ring.player)
        } else {
            self.players[ring.player].wrong_rings += 1;
            self.punish(ring.player)
        };
        self.forget_moved_flip();
        self.turnovers_since_ring = 0;

        let verdict = Verdict {
            ringer: self.players[ring.player].seat,
            is_right,
            showing,
            sums,
            transfers,
            race,
        };
        out.push(Event::Judged(verdict.clone()));
        self.stage = Stage::Verdict {
            verdict,
            rung_at: ring.at,
            until: self.now + timing::VERDICT,
        };
    }

    pub(super) fn end_verdict(&mut self, rung_at: Millis, out: &mut Vec<Event>) {
        let was_final = self.is_final_bell();
        // A card that showed after the touch has not had its time in front of the players.
        let has_fresh_card = self.last_reveal_before(self.now) > Some(rung_at);
        let wait = if has_fresh_card { self.config.pace } else { 0 };
        self.turn = Turn::new(self.turn.from, self.now, wait);
        self.live_from = self.now;
        self.stage = Stage::Play;
        self.verdict_ended = Some(self.now);

        if self.config.gentle {
            self.help_empty_handed(out);
        } else {
            self.drop_empty_handed(out);
        }
        if was_final {
            self.finish(Finish::FinalBell, out);
        } else {
            self.play_on_without_leavers(self.now, out);
        }
    }

    fn is_final_bell(&self) -> bool {
        self.config.ending == Ending::FinalBell && self.players.len() > 2 && self.players_in() == 2
    }

    fn collect_piles(&mut self, taker: usize) -> Vec<Transfer> {
        let to = self.players[taker].seat;
        let mut cards = Vec::new();
        let mut transfers = Vec::new();
        for player in self.players.iter_mut().filter(|p| !p.up.is_empty()) {
            transfers.push(Transfer {
                from: player.seat,
                pile: Pile::FaceUp,
                to,
                cards: player.up.len(),
            });
            cards.extend(player.take_face_up());
        }
        self.random.shuffle(&mut cards);
        self.players[taker].down.extend(cards);
        transfers
    }

    fn punish(&mut self, ringer: usize) -> Vec<Transfer> {
        let opponents = if self.config.gentle {
            self.poorest_opponent(ringer).into_iter().collect()
        } else {
            self.opponents(ringer)
        };
        if self.is_final_bell() {
            return self.collect_piles(opponents[0]);
        }
        let payments = opponents.into_iter().map_while(|opponent| {
            let (card, pile) = self.players[ringer].give()?;
            self.players[opponent].down.push_back(card);
            Some(Transfer {
                from: self.players[ringer].seat,
                pile,
                to: self.players[opponent].seat,
                cards: 1,
            })
        });
        payments.collect()
    }
}
