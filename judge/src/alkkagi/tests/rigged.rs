//! Boards and matches laid out by hand.

use crate::alkkagi::*;
use crate::{Game, Input, Millis, Seat, Seed};

pub const ME: Seat = SEATS[0];
pub const YOU: Seat = SEATS[1];

/// Ids count from 0, mine first.
pub fn board(mine: &[(i32, i32)], yours: &[(i32, i32)]) -> Board {
    let mut board = Board::default();
    for (seat, spots) in [(ME, mine), (YOU, yours)] {
        for &(x, y) in spots {
            board.add_stone(seat, Spot(x, y).into(), false);
        }
    }
    board
}

pub fn plain(stone: u8, x: i32, y: i32) -> Shot {
    Turn::first(ME).shot(stone, Velocity(x, y))
}

pub struct Table {
    pub game: Alkkagi,
    pub now: Millis,
    pub events: Vec<Event>,
}

impl Table {
    pub fn new(seed: u64, is_timed: bool) -> Self {
        Self {
            game: Alkkagi::new(
                &SEATS,
                &Config {
                    is_timed,
                    ..Config::default()
                },
                Seed::from(seed),
            )
            .unwrap(),
            now: 0,
            events: Vec::new(),
        }
    }

    /// A timed match at my turn, with every card in both hands.
    pub fn at(board: Board) -> Self {
        let mut table = Self::new(1, true);
        for player in &mut table.game.players {
            player.hand = Some(Card::ALL.into());
        }
        (table.game.board, table.game.turn) = (board, Turn::first(ME));
        table.game.ask(0, &mut Vec::new());
        table
    }

    pub fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let input = Input::Act { seat, action };
        self.game.apply(self.now, &input, &mut self.events)
    }

    /// Lets time pass until the next deadline.
    pub fn wait(&mut self) {
        self.now = self.game.deadline().unwrap();
        self.game.expire(&mut self.events);
    }

    pub fn play(&mut self, play: Play) -> Result<(), Refusal> {
        self.act(self.game.turn.seat, Action::Play(play))
    }

    pub fn try_shot(&mut self, stone: u8, x: i32, y: i32) -> Result<(), Refusal> {
        let velocity = Velocity(x, y);
        self.act(self.game.turn.seat, Action::Shoot { stone, velocity })
    }

    /// Waits for the stones to rest.
    pub fn shoot(&mut self, stone: u8, x: i32, y: i32) {
        self.try_shot(stone, x, y).unwrap();
        self.wait();
    }

    /// The gentlest shot, back and forth, by whoever's turn it is.
    pub fn dawdle(&mut self) {
        let turn = self.game.turn;
        let stone = self.game.board.stones_of(turn.seat).next().unwrap().id;
        self.shoot(stone, if turn.quiet_before % 4 < 2 { 12 } else { -12 }, 0);
    }

    pub fn place(&self, stone: u8) -> Option<Point> {
        self.game.board.stone(stone).map(|stone| stone.at)
    }

    pub fn ending(&self) -> Option<(Option<Seat>, Reason)> {
        self.game
            .view(None)
            .ending()
            .map(|ending| (ending.winner, ending.reason))
    }
}
