//! Whole games between bots, with no clock to wait for.

use serde_json::{Map, Value};

use crate::catalogue::listing;
use crate::record::{Occupant, RecordId};
use crate::{
    Bots, Game, Input, Level, Match, Millis, PartyResult, Record, Seat, Seed, Step, Steps, Summary,
};

/// A game that has lasted a day is taken for one that never ends.
const MAX_DURATION: Millis = 24 * 60 * 60 * 1_000;

/// Above the streams that a game's bots draw from.
const SETTLING_STREAMS: u64 = 1 << 48;

/// How a game is laid out for bots alone.
pub trait Simulated: Game<Config: Default> {
    const USUAL_PLAYERS: usize = 2;

    /// The options for game `number` of a series, before any that the simulation sets.
    fn config_for(_number: u64) -> Self::Config {
        Self::Config::default()
    }
    /// The seats that this many players take. The game may refuse them.
    fn seats_for(players: usize) -> Vec<Seat> {
        (1..=u8::MAX).take(players).map(Seat).collect()
    }
    /// Gives the head starts that set-up would suggest, if each `easy` bot were a child.
    fn even_out(config: &mut Self::Config, occupants: &[Occupant]) {
        let (children, rivals) = children_and_rivals(occupants);
        let give = |steps: Steps, &seat| steps.with(seat, Self::STEPS.suggested);
        if !rivals.is_empty() {
            let seats = [&children[..], &rivals].concat();
            Self::give_steps(config, &seats, children.iter().fold(Steps::NONE, give));
        }
    }
    /// Who began, unless that is whoever acted first.
    fn starter(&self) -> Option<Seat> {
        None
    }
    /// The ids of the ways in which a story can end.
    fn endings() -> Vec<&'static str> {
        Vec::new()
    }
    /// Which of those this game has come to.
    fn ending(&self) -> Option<&'static str> {
        None
    }
}

#[derive(Clone, Debug, Default)]
pub struct Simulation {
    pub bots: Vec<Level>,
    pub head_starts: bool,
    /// A step for each bot, in place of any other head start.
    pub steps: Vec<Step>,
    /// How many games come before the one that counts. The `easy` bots' steps move after each.
    pub settling_games: u32,
    /// Fields of a record's `config`, in place of the defaults.
    pub settings: Map<String, Value>,
}

/// How one game went. Players are counted from 0, in the order of [`Simulation::bots`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub is_finished: bool,
    /// Who came first: nobody if the game did not end, or a party lost it.
    pub winners: Vec<usize>,
    /// How the game ended for a party or a lone player.
    pub party: Option<PartyResult>,
    pub ending: Option<&'static str>,
    pub starter: usize,
    pub duration: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SimulationError {
    #[error("this version of TableGame does not know the game {0:?}")]
    UnknownGame(String),
    #[error("the game cannot be set up like that: {0}")]
    SetUp(String),
}

impl Simulation {
    /// Plays game `number` of the series that `seed` stands for.
    pub fn play(&self, game: &str, seed: u64, number: u64) -> Result<Played, SimulationError> {
        let game = listing(game).ok_or_else(|| SimulationError::UnknownGame(game.to_owned()))?;
        (game.simulate)(self, Seed::from(seed).branch(number), number)
    }

    pub(crate) fn play_as<G: Simulated>(
        &self,
        seed: Seed,
        number: u64,
    ) -> Result<Played, SimulationError> {
        let seats = G::seats_for(self.bots.len());
        let seated = seats.iter().zip(&self.bots);
        let occupants: Vec<_> = seated
            .map(|(&seat, &level)| Occupant::bot(seat, level))
            .collect();
        let mut config = self.config::<G>(number).map_err(|error| refuse(&error))?;
        if self.head_starts {
            G::even_out(&mut config, &occupants);
        }
        if !self.steps.is_empty() {
            G::give_steps(&mut config, &seats, self.steps_of(&seats, G::STEPS.most)?);
        }
        for number in 0..self.settling_games {
            let seed = seed.branch(SETTLING_STREAMS + u64::from(number));
            move_steps(&play_out::<G>(&occupants, &config, seed)?, &mut config);
        }
        let playing = play_out::<G>(&occupants, &config, seed)?;

        let position = |seat: &Seat| seats.iter().position(|other| other == seat);
        let summary = playing.game().summary();
        let winners = summary.as_ref().map(Summary::winners);
        let first_to_act = match playing.record().inputs.first() {
            Some((_, Input::Act { seat, .. })) => Some(*seat),
            _ => None,
        };
        let starter = playing.game().starter().or(first_to_act);
        Ok(Played {
            is_finished: summary.is_some(),
            winners: winners.iter().flatten().filter_map(position).collect(),
            party: summary.and_then(|summary| summary.party),
            ending: playing.game().ending(),
            starter: starter.as_ref().and_then(position).unwrap_or(0),
            duration: playing.now(),
        })
    }

    fn steps_of(&self, seats: &[Seat], most: Step) -> Result<Steps, SimulationError> {
        if self.steps.len() != seats.len() || self.steps.iter().any(|&step| step > most) {
            let cause = format!("each bot needs one step, from 0 to {most}");
            return Err(SimulationError::SetUp(cause));
        }
        let give = |steps: Steps, (&seat, &step)| steps.with(seat, step);
        Ok(seats.iter().zip(&self.steps).fold(Steps::NONE, give))
    }

    fn config<G: Simulated>(&self, number: u64) -> serde_json::Result<G::Config> {
        let mut config = serde_json::to_value(G::config_for(number))?;
        if let Some(fields) = config.as_object_mut() {
            fields.extend(self.settings.clone());
        }
        serde_json::from_value(config)
    }
}

fn refuse(cause: &dyn std::error::Error) -> SimulationError {
    SimulationError::SetUp(cause.to_string())
}

fn play_out<G: Game>(
    occupants: &[Occupant],
    config: &G::Config,
    seed: Seed,
) -> Result<Match<G>, SimulationError> {
    let seats: Vec<Seat> = occupants.iter().map(|occupant| occupant.seat).collect();
    G::new(&seats, config, seed).map_err(|refusal| refuse(&refusal))?;
    let record = Record::new(
        RecordId([0; 16]),
        0,
        occupants.to_vec(),
        config.clone(),
        seed,
    );
    let mut playing = Match::replay(record).map_err(|error| refuse(&error))?;
    let (mut bots, mut events) = (Bots::of(&playing), Vec::new());
    while let Some(due) = bots.deadline(&playing).filter(|&due| due < MAX_DURATION) {
        bots.advance(&mut playing, due, &mut events);
        events.clear();
    }
    Ok(playing)
}

/// The seats of the `easy` bots, and those of the others.
fn children_and_rivals(occupants: &[Occupant]) -> (Vec<Seat>, Vec<Seat>) {
    let seats = |are_easy| {
        let alike = occupants.iter();
        let alike = alike.filter(|occupant| (occupant.bot == Some(Level::Easy)) == are_easy);
        alike.map(|occupant| occupant.seat).collect()
    };
    (seats(true), seats(false))
}

fn move_steps<G: Game>(played: &Match<G>, config: &mut G::Config) {
    let Some(summary) = played.game().summary() else {
        return;
    };
    let (children, rivals) = children_and_rivals(&played.record().seats);
    let seats = [&children[..], &rivals].concat();
    let moved = |steps: Steps, &seat| {
        let step = G::STEPS.after(steps.of(seat), seat, &rivals, &summary.winners());
        steps.with(seat, step)
    };
    let steps = children.iter().fold(G::steps(config, &seats), moved);
    G::give_steps(config, &seats, steps);
}
