use std::collections::VecDeque;

use super::{Card, Pile};
use crate::{Millis, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FaceUp {
    pub card: Card,
    pub shows_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Player {
    pub seat: Seat,
    /// Top card first.
    pub down: VecDeque<Card>,
    /// Bottom card first. The last may still be in mid-flip.
    pub up: Vec<FaceUp>,
    /// How many were still in just before they went out, which orders those who are out.
    pub out_among: Option<usize>,
    pub leaving: bool,
    /// How late its touches may arrive, if it plays from another device.
    pub allowance: Option<Millis>,
    pub right_rings: u32,
    pub wrong_rings: u32,
    pub reactions: Vec<Millis>,
}

impl Player {
    pub fn new(seat: Seat) -> Self {
        Self {
            seat,
            down: VecDeque::new(),
            up: Vec::new(),
            out_among: None,
            leaving: false,
            allowance: None,
            right_rings: 0,
            wrong_rings: 0,
            reactions: Vec::new(),
        }
    }

    pub fn is_in(&self) -> bool {
        self.out_among.is_none()
    }

    pub fn cards(&self) -> usize {
        self.down.len() + self.up.len()
    }

    pub fn showing_at(&self, time: Millis) -> Option<Card> {
        let shown = self.up.iter().rev().find(|up| up.shows_at <= time);
        shown.map(|up| up.card)
    }

    pub fn take_face_up(&mut self) -> Vec<Card> {
        self.up.drain(..).map(|up| up.card).collect()
    }

    /// Gives up one card: from the face-down pile, then from the bottom of the face-up pile.
    pub fn give(&mut self) -> Option<(Card, Pile)> {
        match self.down.pop_front() {
            Some(card) => Some((card, Pile::FaceDown)),
            None if self.up.is_empty() => None,
            None => Some((self.up.remove(0).card, Pile::FaceUp)),
        }
    }
}
