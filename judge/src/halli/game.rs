use super::bell::Window;
use super::bot::HalliBot;
use super::ending::{REACTION_MS, RIGHT_RINGS, WRONG_RINGS};
use super::flip::{Flip, Turn};
use super::player::Player;
use super::{Action, Config, Event, Finish, Phase, Refusal, Verdict, View, head_start, timing};
use crate::random::Random;
use crate::{Bot, Game, Input, Level, Measure, Millis, Seat, Seed, StepRange, Steps, Summary};

/// A game of Halli Galli. Its rules are spread over the sibling files, one topic each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Halli {
    pub(super) config: Config,
    pub(super) random: Random,
    /// The players, clockwise. Within this module, a "player" is an index into this list.
    pub(super) players: Vec<Player>,
    pub(super) stage: Stage,
    /// The time of the latest change.
    pub(super) now: Millis,
    pub(super) turn: Turn,
    pub(super) flip: Option<Flip>,
    /// Touches stamped before this saw a table that has since been rearranged or hidden.
    pub(super) live_from: Millis,
    pub(super) turnovers_since_ring: u8,
    pub(super) verdict_ended: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Deal,
    Play,
    Bell(Window),
    Verdict {
        verdict: Verdict,
        rung_at: Millis,
        until: Millis,
    },
    Over(Finish),
}

impl Game for Halli {
    const ID: &'static str = "halli";
    const RULES: u32 = 1;
    const MEASURES: &[Measure] = &[
        Measure::Counter(RIGHT_RINGS),
        Measure::Counter(WRONG_RINGS),
        Measure::Histogram(REACTION_MS),
    ];
    const STEPS: StepRange = head_start::STEPS;

    type Config = Config;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    fn with_rules(
        _rules: u32,
        seats: &[Seat],
        config: &Config,
        seed: Seed,
    ) -> Result<Self, Refusal> {
        config.check(seats)?;
        let mut random = Random::new(seed);
        let starter = random.below(seats.len());
        let mut cards = config.deck.cards();
        random.shuffle(&mut cards);

        let mut players: Vec<Player> = seats.iter().copied().map(Player::new).collect();
        for (position, card) in (starter..).zip(cards) {
            players[position % seats.len()].down.push_back(card);
        }
        Ok(Self {
            config: *config,
            random,
            players,
            stage: Stage::Deal,
            now: 0,
            turn: Turn::new(starter, 0, timing::DEAL),
            flip: None,
            live_from: 0,
            turnovers_since_ring: 0,
            verdict_ended: None,
        })
    }

    fn apply(
        &mut self,
        now: Millis,
        input: &Input<Action>,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        match *input {
            Input::Act { seat, action } => self.act(now, seat, action, out)?,
            Input::Left(seat) => self.ask_to_leave(now, self.playing(seat)?, out)?,
            Input::Resumed => self.live_from = now,
            Input::Latency { seat, allowance } => self.allow(self.playing(seat)?, allowance)?,
        }
        self.now = now;
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        self.next_timer().map(|(due, _)| due)
    }

    fn expire(&mut self, out: &mut Vec<Event>) {
        if let Some((due, timer)) = self.next_timer() {
            self.now = due;
            self.fire(timer, out);
        }
    }

    /// Nobody has secrets in Halli Galli, so every seat sees the same.
    fn view(&self, _seat: Option<Seat>) -> View {
        self.table_view()
    }

    fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    fn summary(&self) -> Option<Summary> {
        self.is_over().then(|| self.summarise())
    }

    fn was_given_up(view: &View) -> bool {
        let outcome = view.outcome();
        outcome.is_some_and(|outcome| outcome.standings.iter().any(|standing| standing.has_left))
    }

    fn was_finished_early(&self) -> bool {
        matches!(self.stage, Stage::Over(Finish::Called))
    }

    fn bot(
        level: Level,
        seat: Seat,
        config: &Config,
        seed: Seed,
    ) -> Option<Box<dyn Bot<Self> + Send>> {
        Some(Box::new(HalliBot::new(level, seat, config, seed)))
    }

    /// The action's time means nothing.
    fn hint(view: &View, seat: Seat) -> Option<Action> {
        let own = view.seat(seat).filter(|own| !own.is_out)?;
        let is_live = matches!(view.phase, Phase::Play | Phase::Bell { .. });
        if is_live && view.shows_target() {
            (!own.has_touched).then_some(Action::Ring { at: 0 })
        } else {
            own.may_flip.then_some(Action::Flip { at: 0 })
        }
    }

    fn give_steps(config: &mut Config, seats: &[Seat], steps: Steps) {
        config.slow_by(head_start::delays_for(seats, steps));
    }

    fn steps(config: &Config, seats: &[Seat]) -> Steps {
        head_start::steps_in(seats, config.delays)
    }

    fn gives_head_starts(config: &Config) -> bool {
        config.delays != [0; 4]
    }

    fn is_gentle(config: &Config) -> bool {
        config.gentle
    }

    fn is_move(action: &Action) -> bool {
        *action != Action::FinishNow
    }
}

impl Halli {
    fn act(
        &mut self,
        now: Millis,
        seat: Seat,
        action: Action,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let player = self.playing(seat)?;
        match action {
            Action::Flip { at } | Action::Ring { at } if at > now => Err(Refusal::StampedAhead),
            Action::Flip { at } => self.try_flip(now, player, at, out),
            Action::Ring { at } => self.touch_bell(now, player, at, out),
            Action::FlipNow => self.try_flip(now, player, now, out),
            Action::RingSeen { reveal, after } => {
                let at = self.place_touch(now, player, reveal, after)?;
                self.touch_bell(now, player, at, out)
            }
            Action::FinishNow => {
                self.finish(Finish::Called, out);
                Ok(())
            }
        }
    }

    pub(super) fn playing(&self, seat: Seat) -> Result<usize, Refusal> {
        let is_there = |player: &Player| player.seat == seat && player.is_in();
        let position = self.players.iter().position(is_there);
        position.ok_or(Refusal::NotPlaying)
    }

    /// Every player once, clockwise, beginning with `first`.
    pub(super) fn clockwise_from(&self, first: usize) -> impl Iterator<Item = usize> + use<> {
        let count = self.players.len();
        (first..first + count).map(move |position| position % count)
    }

    /// The others who are still in, clockwise from `player`.
    pub(super) fn opponents(&self, player: usize) -> Vec<usize> {
        let others = self.clockwise_from(player).skip(1);
        others
            .filter(|&other| self.players[other].is_in())
            .collect()
    }

    pub(super) fn players_in(&self) -> usize {
        self.players.iter().filter(|player| player.is_in()).count()
    }
}
