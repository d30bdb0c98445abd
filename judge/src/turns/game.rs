use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::bot::TurnBot;
use super::{Action, Circle, Event, Finish, Next, Place, Refusal, Rules, View};
use crate::random::Random;
use crate::simulation::Simulated;
use crate::{
    Bot, Game, Input, Level, Measure, Millis, Online, Seat, Seed, StepRange, Steps, Summary,
};

/// The limits that may be set on a turn, in seconds.
pub const TIME_LIMITS: RangeInclusive<u16> = 10..=300;
/// How long the deal, and someone's leaving, are shown.
const PAUSE: Millis = 1_200;
/// After this many forced moves in a row nobody is there, and some games would never end.
const MOST_TIME_OUTS: u8 = 20;
const LOG_LENGTH: usize = 8;

/// A game of turns by the rules `R`.
#[derive(Clone, Debug, PartialEq)]
pub struct Turns<R: Rules> {
    pub(crate) position: R,
    random: Random,
    limit: Option<Millis>,
    head_starts: Steps,
    /// Everyone who began, clockwise.
    pub(super) seats: Vec<Seat>,
    pub(super) circle: Circle,
    pub(super) stage: Stage,
    actor: Option<Seat>,
    time_outs: u8,
    step: u32,
    log: Vec<Event<R::Deed>>,
    pub(super) counters: BTreeMap<(Seat, &'static str), u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Showing { until: Millis },
    Asking(Seat, Option<(Millis, Millis)>),
    Over(Finish),
}

type Events<R> = Vec<Event<<R as Rules>::Deed>>;

impl<R: Rules> Game for Turns<R> {
    const ID: &'static str = R::ID;
    const RULES: u32 = R::RULES;
    const MEASURES: &[Measure] = R::MEASURES;
    const STEPS: StepRange = R::STEPS;

    type Config = R::Config;
    type Action = Action<R::Move>;
    type View = View<R>;
    type Event = Event<R::Deed>;
    type Refusal = Refusal<R::Foul>;

    fn with_rules(
        rules: u32,
        seats: &[Seat],
        config: &R::Config,
        seed: Seed,
    ) -> Result<Self, Self::Refusal> {
        let are_known = seats.iter().all(|seat| R::SEATING.contains(seat));
        if seats.len() < 2 || !are_known || !seats.is_sorted_by(|a, b| a < b) {
            return Err(Refusal::Seating);
        }
        let limit = R::time_limit(config);
        if limit.is_some_and(|seconds| !TIME_LIMITS.contains(&seconds)) {
            return Err(Refusal::TimeLimit);
        }
        let head_starts = Self::steps(config, seats);
        if head_starts.highest() > R::STEPS.most {
            return Err(Refusal::HeadStart);
        }
        let (circle, mut random) = (Circle::of(seats), Random::new(seed));
        Ok(Self {
            position: R::deal(rules, circle, config, &mut random),
            random,
            limit: limit.map(|seconds| Millis::from(seconds) * 1_000),
            head_starts,
            seats: seats.to_vec(),
            circle,
            stage: Stage::Showing { until: PAUSE },
            actor: None,
            time_outs: 0,
            step: 0,
            log: Vec::new(),
            counters: BTreeMap::new(),
        })
    }

    fn apply(
        &mut self,
        now: Millis,
        input: &Input<Self::Action>,
        out: &mut Events<R>,
    ) -> Result<(), Self::Refusal> {
        // The winning deed may still be on show.
        if self.is_over() || self.position.next() == Next::Over {
            return Err(Refusal::GameOver);
        }
        match *input {
            Input::Act { seat, .. } | Input::Left(seat) if !self.circle.contains(seat) => {
                return Err(Refusal::NotPlaying);
            }
            Input::Act { seat, ref action } => match action {
                Action::Move(chosen) => {
                    self.make(now, seat, chosen, out)?;
                    self.time_outs = 0;
                }
                Action::FinishNow => self.finish(Finish::Called, out),
            },
            Input::Left(seat) => self.let_go(now, seat, out),
            Input::Latency { .. } | Input::Resumed => {}
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        match self.stage {
            Stage::Showing { until } | Stage::Asking(_, Some((_, until))) => Some(until),
            _ => None,
        }
    }

    fn expire(&mut self, out: &mut Events<R>) {
        match self.stage {
            Stage::Showing { until } => self.go_on(until, out),
            Stage::Asking(_, Some(_)) if self.time_outs == MOST_TIME_OUTS => {
                self.finish(Finish::Called, out);
            }
            Stage::Asking(seat, Some((_, until))) => {
                self.time_outs += 1;
                self.tell(Event::TimedOut(seat), out);
                if self
                    .make(until, seat, &self.position.forced(), out)
                    .is_err()
                {
                    // Never, but a deadline must not stay behind.
                    self.finish(Finish::Called, out);
                }
            }
            _ => {}
        }
    }

    fn view(&self, seat: Option<Seat>) -> View<R> {
        let seat = seat.filter(|seat| self.seats.contains(seat));
        let place = |&seat: &Seat| Place {
            seat,
            cards: self.position.hand(seat).len(),
            score: self.position.score(seat),
            has_left: !self.circle.contains(seat),
            head_start: self.head_starts.of(seat),
            rank: self.is_over().then(|| self.rank(seat)),
        };
        let (asked, limit, finish) = match self.stage {
            Stage::Showing { .. } => (None, None, None),
            Stage::Asking(seat, limit) => (Some(seat), limit, None),
            Stage::Over(finish) => (None, None, Some(finish)),
        };
        View {
            seat,
            hand: seat
                .map(|seat| self.position.hand(seat))
                .unwrap_or_default(),
            board: self.position.board(),
            deck: self.position.deck_size(),
            places: self.seats.iter().map(place).collect(),
            asked,
            next: asked.or_else(|| self.next_to_be_asked()),
            actor: self.actor,
            limit,
            step: self.step,
            log: self.log.clone(),
            finish,
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    fn summary(&self) -> Option<Summary> {
        self.is_over().then(|| self.summarise())
    }

    fn was_given_up(view: &Self::View) -> bool {
        view.places.iter().any(|place| place.has_left)
    }

    fn was_finished_early(&self) -> bool {
        matches!(self.stage, Stage::Over(Finish::Called))
    }

    fn is_move(action: &Self::Action) -> bool {
        matches!(action, Action::Move(_))
    }

    fn may_take_back(action: &Self::Action) -> bool {
        Self::is_move(action)
    }

    fn hint(view: &View<R>, seat: Seat) -> Option<Self::Action> {
        let bot = TurnBot::<R>::new(Level::Hard, seat, Seed::from(u64::from(view.step)));
        crate::bot::choice_of(bot, view)
    }

    fn give_steps(config: &mut R::Config, _seats: &[Seat], steps: Steps) {
        *R::head_starts(config) = steps;
    }

    fn steps(config: &R::Config, _seats: &[Seat]) -> Steps {
        *R::head_starts(&mut { *config })
    }

    fn bot(
        level: Level,
        seat: Seat,
        _config: &R::Config,
        seed: Seed,
    ) -> Option<Box<dyn Bot<Self> + Send>> {
        Some(Box::new(TurnBot::<R>::new(level, seat, seed)))
    }
}

impl<R: Rules> Turns<R> {
    fn make(
        &mut self,
        now: Millis,
        seat: Seat,
        chosen: &R::Move,
        out: &mut Events<R>,
    ) -> Result<(), Refusal<R::Foul>> {
        match self.stage {
            Stage::Asking(asked, _) if asked == seat => {}
            _ if self.next_to_be_asked() == Some(seat) => return Err(Refusal::TooSoon),
            _ => return Err(Refusal::NotYourTurn),
        }
        let deed = self.position.play(chosen).map_err(Refusal::Foul)?;
        self.show(now, deed, out);
        Ok(())
    }

    fn go_on(&mut self, now: Millis, out: &mut Events<R>) {
        match self.position.next() {
            Next::Step => {
                let deed = self.position.step(&mut self.random);
                self.show(now, deed, out);
            }
            Next::Choice(seat) => {
                let limit = self.limit.map(|limit| self.position.choice_limit(limit));
                self.stage = Stage::Asking(seat, limit.map(|limit| (now, now + limit)));
                self.actor = Some(seat);
                self.tell(Event::Asked(seat), out);
            }
            Next::Over => self.finish(Finish::ByTheRules, out),
        }
    }

    fn show(&mut self, now: Millis, deed: R::Deed, out: &mut Events<R>) {
        for (seat, counter, amount) in R::count(&deed) {
            *self.counters.entry((seat, counter)).or_default() += amount;
        }
        let until = now + R::showing_time(&deed);
        self.stage = Stage::Showing { until };
        self.tell(Event::Did(deed), out);
    }

    fn let_go(&mut self, now: Millis, seat: Seat, out: &mut Events<R>) {
        self.circle.remove(seat);
        self.tell(Event::Left(seat), out);
        if self.circle.size() < 2 {
            self.finish(Finish::OneLeft, out);
        } else {
            self.position.remove(seat);
            self.stage = Stage::Showing { until: now + PAUSE };
        }
    }

    fn finish(&mut self, finish: Finish, out: &mut Events<R>) {
        self.stage = Stage::Over(finish);
        self.tell(Event::Over, out);
    }

    fn tell(&mut self, event: Event<R::Deed>, out: &mut Events<R>) {
        self.step += 1;
        if !matches!(event, Event::Asked(_)) {
            self.log
                .drain(..self.log.len().saturating_sub(LOG_LENGTH - 1));
            self.log.push(event.clone());
        }
        out.push(event);
    }

    /// Who will be asked next. `None` while that hangs on cards that nobody has seen yet.
    fn next_to_be_asked(&self) -> Option<Seat> {
        let (mut position, mut random) = (self.position.clone(), Random::new(Seed::from(0)));
        while !self.is_over() && !position.is_in_suspense() {
            match position.next() {
                Next::Choice(seat) => return Some(seat),
                Next::Step => position.step(&mut random),
                Next::Over => break,
            };
        }
        None
    }
}

impl<R: Rules> Online for Turns<R> {
    const SEATING: &[Seat] = R::SEATING;

    fn may_send(action: &Self::Action) -> bool {
        matches!(action, Action::Move(_))
    }

    fn handicap(config: &mut R::Config, seat: Seat) -> Option<&mut u32> {
        R::head_starts(config).of_mut(seat)
    }

    fn awaits(&self, seat: Seat) -> bool {
        matches!(self.stage, Stage::Asking(asked, _) if asked == seat)
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.circle.contains(seat)
    }

    fn early_finish(&self) -> Option<Input<Self::Action>> {
        let (seat, action) = (self.circle.seats().next()?, Action::FinishNow);
        Some(Input::Act { seat, action })
    }
}

impl<R: Rules> Simulated for Turns<R> {}
