//! A match, from the toss to the result.

use serde::{Deserialize, Serialize};

use super::bot::{self, AlkkagiBot};
use super::numbers::{DEALT, TOSS_TIME};
use super::result::{MEASURES, Tally};
use super::{
    Action, Board, Card, Event, Formation, Layout, Reason, Refusal, Side, Stage, Stone, Turn, View,
};
use crate::random::Random;
use crate::simulation::Simulated;
use crate::{
    Bot, Game, Input, Level, Measure, Millis, Online, Seat, Seed, StepRange, Steps, Summary,
};

/// The bottom of the board, and the top.
pub const SEATS: [Seat; 2] = [Seat(1), Seat(3)];

pub fn other(seat: Seat) -> Seat {
    SEATS[usize::from(seat == SEATS[0])]
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    /// Whether choosing cards and taking a turn have time limits.
    #[serde(rename = "timed")]
    pub is_timed: bool,
    /// The stones begin in two lines, and there are no cards.
    #[serde(rename = "plain", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_plain: bool,
    /// Each step is more stones.
    #[serde(default, skip_serializing_if = "Steps::are_none")]
    pub head_starts: Steps,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Alkkagi {
    pub(super) config: Config,
    pub(super) first: Seat,
    pub(super) players: [Player; 2],
    pub(super) board: Board,
    /// The board as the shot under way will leave it.
    pub(super) landing: Board,
    pub(super) fallen: Vec<Stone>,
    pub(super) turn: Turn,
    pub(super) stage: Stage,
    since: Millis,
    until: Option<Millis>,
    step: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Player {
    pub layout: Option<Layout>,
    pub dealt: Vec<Card>,
    /// The cards kept and not yet played. `None` until the player has chosen.
    pub hand: Option<Vec<Card>>,
    pub time_outs: u8,
    pub tally: Tally,
}

impl Game for Alkkagi {
    const ID: &'static str = "alkkagi";
    const RULES: u32 = 1;
    const MEASURES: &[Measure] = MEASURES;
    const STEPS: StepRange = super::head_start::STEPS;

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
        if seats != SEATS {
            return Err(Refusal::Seating);
        }
        if config.head_starts.highest() > Self::STEPS.most {
            return Err(Refusal::HeadStart);
        }
        let (mut random, mut cards) = (Random::new(seed), Card::ALL);
        let first = SEATS[random.below(SEATS.len())];
        random.shuffle(&mut cards);
        let (firsts, seconds) = cards.split_at(DEALT[0]);
        let player = |seat| Player {
            dealt: if seat == first { firsts } else { seconds }.to_vec(),
            ..Player::default()
        };
        let mut game = Self {
            config: *config,
            first,
            players: SEATS.map(player),
            board: Board::default(),
            landing: Board::default(),
            fallen: Vec::new(),
            turn: Turn::first(first),
            stage: Stage::Toss,
            since: 0,
            until: Some(TOSS_TIME),
            step: 0,
        };
        if config.is_plain {
            for seat in SEATS {
                let player = game.player_mut(seat);
                (player.layout, player.hand) =
                    (Some(Formation::Line.layout(seat)), Some(Vec::new()));
            }
            game.set_board();
        }
        Ok(game)
    }

    fn apply(
        &mut self,
        now: Millis,
        input: &Input<Action>,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        // The deciding shot may still be sliding.
        if self.is_over() || self.is_decided() {
            return Err(Refusal::GameOver);
        }
        match *input {
            Input::Act { seat, .. } | Input::Left(seat) if !SEATS.contains(&seat) => {
                return Err(Refusal::NotPlaying);
            }
            Input::Act { seat, ref action } => match *action {
                Action::Place(ref layout) => self.place(now, seat, layout, out)?,
                Action::Keep(ref cards) => self.keep(now, seat, cards, out)?,
                Action::Play(play) => self.play(seat, play, out)?,
                Action::Shoot { stone, velocity } => self.shoot(now, seat, stone, velocity, out)?,
                Action::FinishNow => {
                    self.land();
                    self.count_stones(now, Reason::Called, out);
                }
            },
            Input::Left(seat) => {
                self.land();
                self.end(now, Some(other(seat)), Reason::GaveUp, out);
            }
            Input::Latency { .. } | Input::Resumed => {}
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        self.until
    }

    fn expire(&mut self, out: &mut Vec<Event>) {
        let Some(now) = self.until else { return };
        match self.stage {
            Stage::Toss if self.config.is_plain => self.ask(now, out),
            Stage::Toss => self.enter(now, Stage::Placing, None, Event::Tossed, out),
            Stage::Reveal => self.deal(now, out),
            Stage::Choosing => self.keep_for_the_slow(now, out),
            Stage::Aiming => self.time_out(now, out),
            Stage::Sliding(_) => self.rest(now, out),
            Stage::Placing | Stage::Over(_) => {}
        }
    }

    fn view(&self, seat: Option<Seat>) -> View {
        let seat = seat.filter(|seat| SEATS.contains(seat));
        let own = seat.map(|seat| self.player(seat));
        let side = |seat| Side {
            seat,
            is_awaited: self.awaits(seat),
            cards: self.player(seat).hand.as_ref().map_or(0, Vec::len),
            time_outs: self.player(seat).time_outs,
            head_start: self.config.head_starts.of(seat),
        };
        let is_choosing = |player: &&Player| self.stage == Stage::Choosing && player.hand.is_none();
        let dealt = own.filter(is_choosing).map(|player| player.dealt.clone());
        View {
            seat,
            stage: self.stage,
            since: self.since,
            until: self.until,
            first: self.first,
            board: match self.stage {
                Stage::Placing => self.laid_out(seat),
                _ => self.board.clone(),
            },
            sides: SEATS.map(side),
            turn: self.turn,
            dealt: dealt.unwrap_or_default(),
            hand: own
                .and_then(|player| player.hand.clone())
                .unwrap_or_default(),
            step: self.step,
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over(_))
    }

    fn summary(&self) -> Option<Summary> {
        self.summarise()
    }

    fn is_move(action: &Action) -> bool {
        *action != Action::FinishNow
    }

    fn was_given_up(view: &View) -> bool {
        let ending = view.ending();
        ending.is_some_and(|ending| matches!(ending.reason, Reason::GaveUp | Reason::TimeOuts))
    }

    fn was_finished_early(&self) -> bool {
        matches!(self.stage, Stage::Over(ending) if ending.reason == Reason::Called)
    }

    /// Not the secret steps, since the other side's would have been seen.
    fn may_take_back(action: &Action) -> bool {
        matches!(action, Action::Play(_) | Action::Shoot { .. })
    }

    fn hint(view: &View, seat: Seat) -> Option<Action> {
        bot::hint(view, seat)
    }

    fn give_steps(config: &mut Config, _seats: &[Seat], steps: Steps) {
        config.head_starts = steps;
    }

    fn steps(config: &Config, _seats: &[Seat]) -> Steps {
        config.head_starts
    }

    fn bot(
        level: Level,
        seat: Seat,
        _config: &Config,
        seed: Seed,
    ) -> Option<Box<dyn Bot<Self> + Send>> {
        Some(Box::new(AlkkagiBot::new(level, seat, seed)))
    }
}

impl Alkkagi {
    pub(super) fn player(&self, seat: Seat) -> &Player {
        &self.players[usize::from(seat != SEATS[0])]
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[usize::from(seat != SEATS[0])]
    }

    pub(super) fn limit(&self, time: Millis) -> Option<Millis> {
        self.config.is_timed.then_some(time)
    }

    pub(super) fn enter(
        &mut self,
        now: Millis,
        stage: Stage,
        lasting: Option<Millis>,
        event: Event,
        out: &mut Vec<Event>,
    ) {
        (self.stage, self.since, self.until) = (stage, now, lasting.map(|time| now + time));
        self.tell(event, out);
    }

    pub(super) fn tell(&mut self, event: Event, out: &mut Vec<Event>) {
        self.step += 1;
        out.push(event);
    }
}

impl Online for Alkkagi {
    const SEATING: &[Seat] = &SEATS;
    const WAITS_FOR_EVERYONE: bool = true;

    fn may_send(action: &Action) -> bool {
        *action != Action::FinishNow
    }

    fn handicap(config: &mut Config, seat: Seat) -> Option<&mut u32> {
        config.head_starts.of_mut(seat)
    }

    fn awaits(&self, seat: Seat) -> bool {
        match self.stage {
            _ if !SEATS.contains(&seat) => false,
            Stage::Placing => self.player(seat).layout.is_none(),
            Stage::Choosing => self.player(seat).hand.is_none(),
            Stage::Aiming => self.turn.seat == seat,
            _ => false,
        }
    }

    fn is_playing(&self, seat: Seat) -> bool {
        match self.stage {
            Stage::Over(ending) if ending.reason == Reason::GaveUp => ending.winner == Some(seat),
            _ => SEATS.contains(&seat),
        }
    }

    fn early_finish(&self) -> Option<Input<Action>> {
        let (seat, action) = (self.first, Action::FinishNow);
        Some(Input::Act { seat, action })
    }
}

impl Simulated for Alkkagi {
    fn seats_for(players: usize) -> Vec<Seat> {
        SEATS.into_iter().cycle().take(players).collect()
    }

    fn starter(&self) -> Option<Seat> {
        Some(self.first)
    }
}
