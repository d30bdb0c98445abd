//! A minute alone at the bell, to find out how quick someone is.

use serde::{Deserialize, Serialize};

use super::{Card, Deck, sums};
use crate::random::Random;
use crate::{Game, Histogram, Input, Millis, PartyResult, Seat, SeatSummary, Seed, Summary};

/// The time from the first cards to the end. Cards that are showing then get their full time.
pub const LENGTH: Millis = 60_000;
/// The time given to a five that was missed, and the longest that cards ever wait.
pub const MISSED: Millis = 4_000;
/// The pause before the first cards, and after a ring or a missed five.
pub const REST: Millis = 900;
const SHORTEST_LOOK: Millis = 1_300;
const TARGET: u8 = 5;
/// A touch sooner than this was meant for the cards before.
const SOONEST: Millis = 150;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    random: Random,
    view: View,
    /// When the cards showed, or the rest began.
    since: Millis,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub cards: Option<[Card; 2]>,
    /// How the last cards went, during a rest.
    pub feedback: Option<Feedback>,
    /// For each five so far, how long the ring took, or `None` if there was none.
    pub times: Vec<Option<Millis>>,
    pub wrong_rings: u32,
    pub is_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Right(Millis),
    Wrong,
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ring {
    pub at: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Shown,
    Judged(Feedback),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bell is not live")]
pub struct NotLive;

impl View {
    /// The median over every five, with a missed one counted as slow. It is what head starts go by.
    pub fn typical(&self) -> Option<Millis> {
        let times = self.times.iter().map(|time| time.unwrap_or(MISSED));
        times.collect::<Histogram>().median()
    }

    pub fn best(&self) -> Option<Millis> {
        self.times.iter().flatten().copied().min()
    }

    /// Whether the times say how quick someone is. Ringing for everything would win them all.
    pub fn is_telling(&self) -> bool {
        let right = self.times.iter().flatten().count();
        right >= 2 && right >= 2 * self.wrong_rings as usize
    }
}

fn is_five(cards: [Card; 2]) -> bool {
    sums(cards, TARGET).iter().any(|sum| sum.on_target)
}

impl Drill {
    /// Deals two new cards. Half of all pairs make five.
    fn deal(&mut self) -> [Card; 2] {
        let (wants_five, mut deck) = (self.random.below(2) == 0, Deck::STANDARD.cards());
        loop {
            self.random.shuffle(&mut deck);
            let cards = [deck[0], deck[1]];
            // Mostly pairs of one character, which have to be added up.
            let is_plain = cards[0].character != cards[1].character && self.random.below(4) > 0;
            if is_five(cards) == wants_five && !is_plain && Some(cards) != self.view.cards {
                return cards;
            }
        }
    }

    /// How long cards show. It follows the player's speed, five or not, so waiting gives nothing
    /// away.
    fn look(&self) -> Millis {
        let typical = self.view.typical().unwrap_or(MISSED * 3 / 8);
        (typical * 2).clamp(SHORTEST_LOOK, MISSED)
    }

    fn rest(&mut self, now: Millis, feedback: Feedback, out: &mut Vec<Event>) {
        match feedback {
            Feedback::Right(time) => self.view.times.push(Some(time)),
            Feedback::Missed => self.view.times.push(None),
            Feedback::Wrong => self.view.wrong_rings += 1,
        }
        (self.since, self.view.feedback) = (now, Some(feedback));
        out.push(Event::Judged(feedback));
    }

    fn live_cards(&self) -> Option<[Card; 2]> {
        let is_live = self.view.feedback.is_none() && !self.view.is_over;
        self.view.cards.filter(|_| is_live)
    }
}

impl Game for Drill {
    const ID: &'static str = "halli-drill";
    const RULES: u32 = 1;

    type Config = ();
    type Action = Ring;
    type View = View;
    type Event = Event;
    type Refusal = NotLive;

    fn with_rules(_rules: u32, _seats: &[Seat], (): &(), seed: Seed) -> Result<Self, NotLive> {
        Ok(Self {
            random: Random::new(seed),
            view: View::default(),
            since: 0,
        })
    }

    fn apply(
        &mut self,
        now: Millis,
        input: &Input<Ring>,
        out: &mut Vec<Event>,
    ) -> Result<(), NotLive> {
        let (&Input::Act { action, .. }, Some(cards)) = (input, self.live_cards()) else {
            return Err(NotLive);
        };
        if !(self.since + SOONEST..=now).contains(&action.at) {
            return Err(NotLive);
        }
        let right = Feedback::Right(action.at - self.since);
        self.rest(
            now,
            if is_five(cards) {
                right
            } else {
                Feedback::Wrong
            },
            out,
        );
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        let wait = self.live_cards().map_or(REST, |_| self.look());
        (!self.view.is_over).then_some(self.since + wait)
    }

    fn expire(&mut self, out: &mut Vec<Event>) {
        let Some(now) = self.deadline() else { return };
        if self.live_cards().is_some_and(is_five) {
            self.rest(now, Feedback::Missed, out);
        } else if now >= REST + LENGTH {
            self.view.is_over = true;
            out.push(Event::Over);
        } else {
            (self.view.cards, self.view.feedback) = (Some(self.deal()), None);
            self.since = now;
            out.push(Event::Shown);
        }
    }

    fn view(&self, _seat: Option<Seat>) -> View {
        self.view.clone()
    }

    fn is_over(&self) -> bool {
        self.view.is_over
    }

    fn summary(&self) -> Option<Summary> {
        let times: Histogram = self.view.times.iter().flatten().copied().collect();
        let seat = SeatSummary {
            seat: Seat(1),
            rank: 1,
            score: times.0.values().sum(),
            counters: [(super::WRONG_RINGS.to_owned(), self.view.wrong_rings)].into(),
            histograms: [(super::REACTION_MS.to_owned(), times)].into(),
        };
        self.is_over()
            .then(|| Summary::of_party(PartyResult::Won, vec![seat]))
    }
}
