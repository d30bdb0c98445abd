//! A table with chosen piles, and shorthand for playing on it.

use crate::halli::player::FaceUp;
use crate::halli::{Action, Card, Config, Event, Halli, Phase, Refusal, SEATS, SeatView};
use crate::halli::{Outcome, Verdict, View, timing};
use crate::{Game, Input, Millis, Seat, Seed};

/// Cards as words such as `k2`: the initial of kitty, pudding, melody or cinna, then the count.
pub fn cards(words: &str) -> Vec<Card> {
    let card = |word: &str| Card {
        character: "kpmc".find(&word[..1]).unwrap().try_into().unwrap(),
        count: word[1..].parse().unwrap(),
    };
    words.split_whitespace().map(card).collect()
}

pub struct Table {
    pub game: Halli,
    pub now: Millis,
    pub events: Vec<Event>,
}

impl Table {
    /// One `"face-down, top first / face-up, bottom first"` for each seat. Seat 1 may flip.
    pub fn new(piles: &[&str]) -> Self {
        Self::with(Config::default(), 0, piles)
    }

    pub fn with(config: Config, seed: u64, piles: &[&str]) -> Self {
        let mut table = Self::dealt(config, seed, piles.len());
        table.game.turn.from = 0;
        for (player, piles) in table.game.players.iter_mut().zip(piles) {
            let (down, up) = piles.split_once('/').unwrap();
            let showing = |card| FaceUp { card, shows_at: 0 };
            player.down = cards(down).into();
            player.up = cards(up).into_iter().map(showing).collect();
        }
        table.wait(timing::DEAL);
        table
    }

    /// An honest deal, at time zero.
    pub fn dealt(config: Config, seed: u64, players: usize) -> Self {
        Self {
            game: Halli::new(&SEATS[..players], &config, Seed::from(seed)).unwrap(),
            now: 0,
            events: Vec::new(),
        }
    }

    pub fn wait(&mut self, duration: Millis) {
        self.now += duration;
        while self.game.deadline().is_some_and(|due| due <= self.now) {
            self.game.expire(&mut self.events);
        }
    }

    pub fn input(&mut self, input: &Input<Action>) -> Result<(), Refusal> {
        self.game.apply(self.now, input, &mut self.events)?;
        self.wait(0);
        Ok(())
    }

    pub fn act(&mut self, seat: u8, action: Action) -> Result<(), Refusal> {
        let seat = Seat(seat);
        self.input(&Input::Act { seat, action })
    }

    pub fn flip(&mut self, seat: u8) -> Result<(), Refusal> {
        self.act(seat, Action::Flip { at: self.now })
    }

    pub fn touch(&mut self, seat: u8) -> Result<(), Refusal> {
        self.touch_stamped(seat, self.now)
    }

    pub fn touch_stamped(&mut self, seat: u8, at: Millis) -> Result<(), Refusal> {
        self.act(seat, Action::Ring { at })
    }

    /// Waits for the open bell's verdict, and then for that to end.
    pub fn settle(&mut self) -> Verdict {
        while matches!(self.view().phase, Phase::Bell { .. }) {
            self.wait(1);
        }
        let verdict = self.view().verdict().unwrap().clone();
        self.wait(timing::VERDICT);
        verdict
    }

    pub fn ring(&mut self, seat: u8) -> Verdict {
        self.touch(seat).unwrap();
        self.settle()
    }

    /// Waits for the next turn, and takes it.
    pub fn flip_next(&mut self) {
        while self.turn().is_none() {
            self.wait(100);
        }
        self.flip(self.turn().unwrap()).unwrap();
    }

    pub fn view(&self) -> View {
        self.game.view(None)
    }

    pub fn seat(&self, seat: u8) -> SeatView {
        *self.view().seat(Seat(seat)).unwrap()
    }

    pub fn turn(&self) -> Option<u8> {
        let seats = self.view().seats;
        seats.iter().find(|seat| seat.may_flip).map(|s| s.seat.0)
    }

    /// Each seat's face-down and face-up pile sizes.
    pub fn sizes(&self) -> Vec<(usize, usize)> {
        let seats = self.view().seats;
        seats.iter().map(|seat| (seat.down, seat.up)).collect()
    }

    pub fn outcome(&self) -> Outcome {
        self.view().outcome().unwrap().clone()
    }

    /// Each seat's rank, in seat order.
    pub fn ranks(&self) -> Vec<u8> {
        let summary = self.game.summary().unwrap();
        summary.seats.iter().map(|seat| seat.rank).collect()
    }
}
