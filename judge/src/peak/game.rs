use std::collections::BTreeMap;

use super::bot::{self, Climber};
use super::{
    Action, Config, Day, Edition, Ending, Event, Good, HARDEST_STEP, Hero, Length, Map, Member,
    MonsterId, Rank, Refusal, Run, Stage, rooms,
};
use crate::random::Random;
use crate::{
    Bot, Game, Histogram, Input, Level, Measure, Millis, Online, PartyResult, Seat, SeatSummary,
    Seed, Simulated, Summary,
};

pub const ROOMS: &str = "rooms_cleared";
/// How many monsters the party turned into stars.
pub const STARS: &str = "stars";
/// 1 if the seat's hero was Cosy.
pub const COSY: &str = "cosy";
/// How often a fight was tried again, and 1 more for a daily run that had been tried before.
pub const REPEATS: &str = "repeat_tries";
/// The hero's place in [`Hero::ALL`].
pub const HEROES: &str = "hero";
pub const STEP: &str = "step";
/// The [`Day`] of a daily run.
pub const DAILY: &str = "daily";

/// Keeps a daily run's seed apart from those that people choose.
const DAILY_SEEDS: u64 = 1 << 62;

/// Each has random numbers of its own, so that no choice of a player's shifts another.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Map = 1,
    Monsters,
    Offers,
    Draws,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Peak {
    pub(super) run: Run,
    pub(super) seed: Seed,
    /// Each seat's draws in the present fight, by the seat's index.
    pub(super) draws: Vec<Random>,
}

impl Stream {
    /// `place` says which of its kind this is.
    pub(super) fn at(self, seed: Seed, place: [u8; 6]) -> Random {
        // The top byte keeps these apart from the bots' streams.
        let mut number = [self as u8, 0, 0, 0, 0, 0, 0, 0];
        number[2..].copy_from_slice(&place);
        Random::new(seed.branch(u64::from_be_bytes(number)))
    }
}

pub(super) fn draw_map(edition: &Edition, seed: Seed, act: u8) -> Map {
    let mut random = Stream::Map.at(seed, [act, 0, 0, 0, 0, 0]);
    let boss = random.pick_from(&rooms::monsters_of(edition, act, Rank::Boss));
    Map::new(boss.unwrap_or(MonsterId(0)), &mut random)
}

impl Peak {
    pub fn run(&self) -> &Run {
        &self.run
    }

    /// Gives every hero something for nothing, in order to measure what it is worth.
    pub fn give(&mut self, good: Good) {
        for member in &mut self.run.party {
            member.gain(good, None);
        }
    }
}

impl Game for Peak {
    const ID: &'static str = "peak";
    const RULES: u32 = 2;
    const MEASURES: &[Measure] = &[
        Measure::Counter(ROOMS),
        Measure::Counter(STARS),
        Measure::Counter(COSY),
        Measure::Counter(REPEATS),
        Measure::Histogram(HEROES),
        Measure::Histogram(STEP),
        Measure::Histogram(DAILY),
    ];

    type Config = Config;
    type Action = Action;
    type View = Run;
    type Event = Event;
    type Refusal = Refusal;

    fn with_rules(
        rules: u32,
        seats: &[Seat],
        config: &Config,
        seed: Seed,
    ) -> Result<Self, Refusal> {
        let are_known = seats.iter().all(|seat| Self::SEATING.contains(seat));
        let are_sound = are_known && seats.is_sorted_by(|one, next| one < next);
        let &flag = seats
            .first()
            .filter(|_| are_sound)
            .ok_or(Refusal::NoSuchSeat)?;
        let day = config.length.day();
        if config.step > HARDEST_STEP || day.is_some() && config.step > 0 {
            return Err(Refusal::NoSuchStep);
        }
        let seed = day.map_or(seed, |Day(day)| Seed::from(DAILY_SEEDS + u64::from(day)));
        let edition = Edition::of(rules);
        let member = |&seat: &Seat| {
            let (hero, is_cosy) = (config.heroes[seat.index()], config.cosy[seat.index()]);
            Member::new(edition, seat, hero, is_cosy, config.step)
        };
        let run = Run {
            rules,
            acts: config.length.acts(seats.len()),
            step: config.step,
            day,
            is_repeat: false,
            is_fast: config.is_fast,
            party: seats.iter().map(member).collect(),
            flag,
            act: 1,
            map: draw_map(edition, seed, 1),
            trail: Vec::new(),
            stage: Stage::Map,
            fight: None,
            encounters_met: Vec::new(),
            rooms_cleared: 0,
            stars: 0,
            retries: 0,
            changes: 0,
        };
        let draws = Vec::new();
        Ok(Self { run, seed, draws })
    }

    fn apply(
        &mut self,
        _now: Millis,
        input: &Input<Action>,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match *input {
            _ if self.is_over() => return Err(Refusal::NotNow),
            Input::Act { seat, .. } | Input::Left(seat) | Input::Latency { seat, .. }
                if !self.is_playing(seat) =>
            {
                return Err(Refusal::NoSuchSeat);
            }
            Input::Resumed | Input::Latency { .. } => return Ok(()),
            Input::Act { seat, action } => self.act(seat, action, out)?,
            Input::Left(seat) => self.lose_member(seat, out),
        }
        self.go_on(out);
        self.run.changes += 1;
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        None
    }

    fn expire(&mut self, _out: &mut Vec<Event>) {}

    fn view(&self, _seat: Option<Seat>) -> Run {
        self.run.clone()
    }

    fn is_over(&self) -> bool {
        self.run.ending().is_some()
    }

    fn summary(&self) -> Option<Summary> {
        let run = &self.run;
        let result = match run.ending()? {
            Ending::Won => PartyResult::Won,
            Ending::Lost | Ending::GivenUp => PartyResult::Lost,
        };
        let seat = |member: &Member| {
            let counters = [
                (ROOMS, run.rooms_cleared.into()),
                (STARS, run.stars.into()),
                (COSY, member.is_cosy.into()),
                (REPEATS, u32::from(run.retries) + u32::from(run.is_repeat)),
            ];
            let histograms = [
                (HEROES, Some(member.hero as u32)),
                (STEP, Some(run.step.into())),
                (DAILY, run.day.map(|Day(day)| day)),
            ];
            SeatSummary {
                seat: member.seat,
                rank: 1,
                score: run.score(),
                counters: counters
                    .map(|(name, count)| (name.to_owned(), count))
                    .into(),
                histograms: BTreeMap::from(
                    histograms.map(|(name, value)| (name.to_owned(), Histogram::from_iter(value))),
                ),
            }
        };
        Some(Summary::of_party(
            result,
            run.party.iter().map(seat).collect(),
        ))
    }

    fn was_finished_early(&self) -> bool {
        Self::was_given_up(&self.run)
    }

    fn was_given_up(run: &Run) -> bool {
        run.ending() == Some(Ending::GivenUp)
    }

    fn bot(level: Level, seat: Seat, _: &Config, seed: Seed) -> Option<Box<dyn Bot<Self> + Send>> {
        Some(Box::new(Climber::new(level, seat, seed)))
    }

    fn hint(run: &Run, seat: Seat) -> Option<Action> {
        bot::hint(run, seat)
    }

    fn may_take_back(action: &Action) -> bool {
        matches!(
            action,
            Action::Play(..) | Action::Take { .. } | Action::Leave
        )
    }

    fn is_move(action: &Action) -> bool {
        !matches!(
            action,
            Action::FinishNow | Action::Become { .. } | Action::MarkRepeat | Action::Target(_)
        )
    }
}

impl Online for Peak {
    const SEATING: &[Seat] = &[Seat(1), Seat(3), Seat(2), Seat(4)];
    const FEWEST_PLAYERS: u8 = 1;
    const HAS_ONE_VIEW: bool = true;

    fn may_send(action: &Action) -> bool {
        *action != Action::FinishNow
    }

    fn awaits(&self, seat: Seat) -> bool {
        self.run.awaits(seat)
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.run.members().any(|member| member.seat == seat)
    }

    fn early_finish(&self) -> Option<Input<Action>> {
        let (seat, action) = (self.run.members().next()?.seat, Action::FinishNow);
        Some(Input::Act { seat, action })
    }
}

impl Simulated for Peak {
    const USUAL_PLAYERS: usize = 1;

    fn config_for(number: u64) -> Config {
        let mut heroes = Hero::ALL;
        heroes.rotate_left((number % 4) as usize);
        Config {
            length: Length::Full,
            heroes,
            ..Config::default()
        }
    }
}
