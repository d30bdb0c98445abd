//! The bell window: who touched first, whatever order the touches arrive in.

use super::game::Stage;
use super::{Card, Event, Halli, Refusal, Sum, card, timing};
use crate::{Millis, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Touch {
    pub player: usize,
    pub at: Millis,
    /// `at` plus the seat's delay. The lowest rings.
    pub rank: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Window {
    /// Each player's earliest touch, best first. Never empty.
    touches: Vec<Touch>,
    /// A lot for each player, which settles equal ranks. It is drawn as the window opens, so that
    /// neither the draw nor any later shuffle depends on the order of delivery.
    lots: Vec<usize>,
    first_arrival: Millis,
}

impl Window {
    pub fn touches(&self) -> &[Touch] {
        &self.touches
    }

    pub fn leader(&self) -> Touch {
        self.touches[0]
    }

    /// The stamp of the earliest real touch.
    pub fn opened_at(&self) -> Millis {
        let stamps = self.touches.iter().map(|touch| touch.at);
        stamps.min().unwrap_or(self.first_arrival)
    }

    /// `allowance` is the largest at the table, in a room.
    pub fn closes_at(&self, allowance: Option<Millis>) -> Millis {
        let rank = self.leader().rank;
        match allowance {
            Some(allowance) => rank + allowance.max(timing::BELL_WINDOW),
            // From arrival too: when a busy device delivers one touch late, the others are late.
            None => rank.max(self.first_arrival) + timing::BELL_WINDOW,
        }
    }

    /// The same touches in the order in which they were made, with nobody slowed.
    pub fn unslowed(&self) -> Self {
        let mut window = Self {
            touches: Vec::new(),
            ..self.clone()
        };
        for &touch in &self.touches {
            let rank = touch.at;
            // Refused only for a player's second touch.
            let _ = window.add(Touch { rank, ..touch });
        }
        window
    }

    fn add(&mut self, touch: Touch) -> Result<(), Refusal> {
        let is_earlier = |other: &Touch| other.player == touch.player && other.at <= touch.at;
        if self.touches.iter().any(is_earlier) {
            return Err(Refusal::AlreadyRang);
        }
        self.touches.retain(|other| other.player != touch.player);
        let order = |touch: &Touch| (touch.rank, self.lots[touch.player]);
        let place = self
            .touches
            .partition_point(|other| order(other) < order(&touch));
        self.touches.insert(place, touch);
        Ok(())
    }
}

impl Halli {
    pub(super) fn touch_bell(
        &mut self,
        now: Millis,
        player: usize,
        at: Millis,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if at < self.live_from || self.showing_at(at).next().is_none() {
            return Err(Refusal::BellNotLive);
        }
        let is_open = matches!(self.stage, Stage::Play | Stage::Bell(_));
        if self.config.gentle && is_open && self.forgives(at) {
            return Err(Refusal::Forgiven);
        }
        let seat = self.players[player].seat;
        let rank = at + self.config.delays[seat.index()];
        let touch = Touch { player, at, rank };
        match &mut self.stage {
            Stage::Bell(window) => {
                window.add(touch)?;
                let is_apart = now > window.first_arrival + timing::BELL_WINDOW;
                out.extend(is_apart.then_some(Event::RangToo(seat)));
            }
            Stage::Play => {
                let mut lots: Vec<usize> = (0..self.players.len()).collect();
                self.random.shuffle(&mut lots);
                self.stage = Stage::Bell(Window {
                    touches: vec![touch],
                    lots,
                    first_arrival: now,
                });
                out.push(Event::Rang(seat));
            }
            _ => return Err(Refusal::BellNotLive),
        }
        // In a room its card has been sent to every device, and cannot be face down again.
        if self.largest_allowance().is_none() {
            self.take_back_flip_after(at, out);
        }
        Ok(())
    }

    pub(super) fn showing_at(&self, time: Millis) -> impl Iterator<Item = (Seat, Card)> {
        let players = self.players.iter();
        players.filter_map(move |player| Some((player.seat, player.showing_at(time)?)))
    }

    pub(super) fn sums_at(&self, time: Millis) -> Vec<Sum> {
        let cards = self.showing_at(time).map(|(_, card)| card);
        card::sums(cards, self.config.target)
    }

    pub(super) fn is_five_at(&self, time: Millis) -> bool {
        self.sums_at(time).iter().any(|sum| sum.on_target)
    }

    /// How long a five had been showing at `time`. `None` if there was none, or if a verdict or a
    /// pause came in between, which would make the figure meaningless.
    pub(super) fn reaction_at(&self, time: Millis) -> Option<Millis> {
        let mut since = None;
        let mut before = time + 1;
        while let Some(reveal) = self
            .last_reveal_before(before)
            .filter(|&at| self.is_five_at(at))
        {
            since = Some(reveal);
            before = reveal;
        }
        let since = since.filter(|&since| since >= self.live_from)?;
        Some(time - since)
    }

    pub(super) fn last_reveal_before(&self, time: Millis) -> Option<Millis> {
        let cards = self.players.iter().flat_map(|player| &player.up);
        cards.map(|up| up.shows_at).filter(|&at| at < time).max()
    }
}
