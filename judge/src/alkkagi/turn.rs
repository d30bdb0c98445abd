//! A turn: perhaps a card, then a shot.

use super::numbers::{AGILE_SHOTS, QUIET_TURNS, SETTLING_TIME, TIME_OUTS, TURN_TIME};
use super::{
    Alkkagi, Board, Card, Event, Play, Reason, Refusal, SEATS, Slide, Stage, Turn, Velocity, other,
};
use crate::{Millis, Seat};

impl Turn {
    pub(super) fn first(seat: Seat) -> Self {
        Self {
            seat,
            card: None,
            shots_taken: 0,
            newcomer: None,
            invincible: None,
            quiet_before: 0,
            has_lost_a_stone: false,
        }
    }

    /// The other player's, if this one ended now.
    #[must_use]
    pub fn next(self) -> Self {
        Self {
            invincible: (self.card == Some(Card::Invincible)).then_some(self.seat),
            quiet_before: if self.has_lost_a_stone {
                0
            } else {
                self.quiet_before.saturating_add(1)
            },
            ..Self::first(other(self.seat))
        }
    }
}

impl Alkkagi {
    pub(super) fn ask(&mut self, now: Millis, out: &mut Vec<Event>) {
        let (limit, asked) = (self.limit(TURN_TIME), Event::Asked(self.turn.seat));
        self.enter(now, Stage::Aiming, limit, asked, out);
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.stage {
            Stage::Aiming if self.turn.seat == seat => Ok(()),
            Stage::Aiming => Err(Refusal::NotYourTurn),
            _ => Err(Refusal::NotNow),
        }
    }

    pub(super) fn play(
        &mut self,
        seat: Seat,
        play: Play,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        let card = play.card();
        if !self
            .player(seat)
            .hand
            .iter()
            .flatten()
            .any(|&held| held == card)
        {
            return Err(Refusal::NotInHand);
        }
        if !self.turn.may_play_a_card() {
            return Err(Refusal::OneCard);
        }
        self.board.check(play)?;
        match play {
            Play::Reinforcement(spot) => {
                self.turn.newcomer = Some(self.board.add_stone(seat, spot.into(), true));
            }
            Play::Rockfall(spot) => self.board.rocks.push(spot.into()),
            Play::Invincible | Play::Shockwave | Play::Agile => {}
        }
        if let Some(hand) = &mut self.player_mut(seat).hand {
            hand.retain(|&held| held != card);
        }
        self.turn.card = Some(card);
        self.tell(Event::Played(seat, card), out);
        Ok(())
    }

    pub(super) fn shoot(
        &mut self,
        now: Millis,
        seat: Seat,
        stone: u8,
        velocity: Velocity,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check_turn(seat)?;
        self.turn.check_stone(&self.board, stone)?;
        if !velocity.is_legal() {
            return Err(Refusal::Speed);
        }
        let shot = self.turn.shot(stone, velocity);
        let mut slide = Slide::new(&self.board, shot);
        self.landing = slide.finish(&mut |_| {});
        self.turn.shots_taken += 1;
        self.player_mut(seat).time_outs = 0;
        let lasting = Some(slide.time() + SETTLING_TIME);
        self.enter(now, Stage::Sliding(shot), lasting, Event::Shot(seat), out);
        Ok(())
    }

    /// Puts the stones where the shot under way leaves them, if there is one.
    pub(super) fn land(&mut self) -> Option<Event> {
        let Stage::Sliding(_) = self.stage else {
            return None;
        };
        let before = std::mem::replace(&mut self.board, std::mem::take(&mut self.landing));
        let (shooter, mut theirs, mut own) = (self.turn.seat, 0, 0);
        for stone in before.stones {
            if self.board.stone(stone.id).is_none() {
                *(if stone.owner == shooter {
                    &mut own
                } else {
                    &mut theirs
                }) += 1;
                self.turn.has_lost_a_stone = true;
                self.fallen.push(stone);
            }
        }
        self.player_mut(shooter).tally.add(theirs, own);
        Some(Event::Rested {
            shooter,
            theirs,
            own,
        })
    }

    pub(super) fn is_decided(&self) -> bool {
        matches!(self.stage, Stage::Sliding(_)) && survivors(&self.landing).count() < SEATS.len()
    }

    pub(super) fn rest(&mut self, now: Millis, out: &mut Vec<Event>) {
        let is_decided = self.is_decided();
        if let Some(rested) = self.land() {
            self.tell(rested, out);
        }
        if is_decided {
            let winner = survivors(&self.board).next();
            self.end(now, winner, Reason::NoStones, out);
        } else if self.turn.card == Some(Card::Agile) && self.turn.shots_taken < AGILE_SHOTS {
            self.ask(now, out);
        } else {
            self.pass(now, out);
        }
    }

    pub(super) fn time_out(&mut self, now: Millis, out: &mut Vec<Event>) {
        let seat = self.turn.seat;
        self.player_mut(seat).time_outs += 1;
        self.tell(Event::TimedOut(seat), out);
        if self.player(seat).time_outs == TIME_OUTS {
            self.end(now, Some(other(seat)), Reason::TimeOuts, out);
        } else {
            self.pass(now, out);
        }
    }

    fn pass(&mut self, now: Millis, out: &mut Vec<Event>) {
        self.turn = self.turn.next();
        if self.turn.quiet_before >= QUIET_TURNS {
            self.count_stones(now, Reason::Quiet, out);
        } else {
            self.ask(now, out);
        }
    }
}

fn survivors(board: &Board) -> impl Iterator<Item = Seat> {
    let has_stones = |&seat: &Seat| board.stones_of(seat).next().is_some();
    SEATS.into_iter().filter(has_stones)
}
