use std::error::Error;
use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Bot, Level, Measure, Seat, Seed, StepRange, Steps, Summary};

/// Game time: milliseconds since the game began, pauses left out.
pub type Millis = u32;

/// The latest game time (24 days). Rules can add to any time up to this without overflow.
pub const LATEST: Millis = Millis::MAX / 2;

/// A finite match: a deterministic state machine over timed inputs.
///
/// Hosts drive it through [`Match`](crate::Match), which calls these methods in time order.
pub trait Game: Sized {
    /// The game's name in records and routes.
    const ID: &'static str;
    /// The latest version of the rules, counted from 1. Raise it for any change that would alter
    /// the replay of an existing record, and keep every earlier version playing as it did.
    const RULES: u32;
    /// What the summary tells of each seat, besides rank and score.
    const MEASURES: &[Measure] = &[];
    /// The head starts that it can give.
    const STEPS: StepRange = StepRange::NONE;

    type Config: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    type Action: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// What one seat may know.
    type View;
    /// Something that happened, which everyone may know.
    type Event;
    type Refusal: Error;

    /// Sets up a game for `seats`, given in clockwise order, to be played to its end under version
    /// `rules`. That is the record's version, from 1 to [`RULES`](Self::RULES).
    ///
    /// Bots and screens see only the view, so put there whatever they need of the version.
    fn with_rules(
        rules: u32,
        seats: &[Seat],
        config: &Self::Config,
        seed: Seed,
    ) -> Result<Self, Self::Refusal>;

    /// Sets up a game under the latest rules.
    fn new(seats: &[Seat], config: &Self::Config, seed: Seed) -> Result<Self, Self::Refusal> {
        Self::with_rules(Self::RULES, seats, config, seed)
    }

    /// Takes an input, or refuses it and stays unchanged. A bad move that the rules punish is
    /// not a refusal.
    fn apply(
        &mut self,
        now: Millis,
        input: &Input<Self::Action>,
        out: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// When the game next changes by itself.
    fn deadline(&self) -> Option<Millis>;

    /// Makes the change that is due at [`deadline`](Self::deadline).
    fn expire(&mut self, out: &mut Vec<Self::Event>);

    /// What `seat` may know. `None` is the shared table or a spectator.
    fn view(&self, seat: Option<Seat>) -> Self::View;

    fn is_over(&self) -> bool;

    /// The result, once the game is over.
    fn summary(&self) -> Option<Summary>;

    /// Whether the game was stopped before its natural end, and decided by the scores so far.
    fn was_finished_early(&self) -> bool {
        false
    }

    /// Whether someone left before the end, so that the result says nothing of who plays better.
    fn was_given_up(_view: &Self::View) -> bool {
        false
    }

    /// A computer player for `seat`, if the game has them.
    fn bot(
        _level: Level,
        _seat: Seat,
        _config: &Self::Config,
        _seed: Seed,
    ) -> Option<Box<dyn Bot<Self> + Send>> {
        None
    }

    /// A good move for `seat` just now, if it has one to make. It is given only that seat's view,
    /// and the same view always gets the same answer.
    fn hint(_view: &Self::View, _seat: Seat) -> Option<Self::Action> {
        None
    }

    /// Whether a move like this may be [taken back](crate::Match::take_back).
    fn may_take_back(_action: &Self::Action) -> bool {
        false
    }

    /// Replaces the head starts in `config` with these, for a game between `seats`.
    fn give_steps(_config: &mut Self::Config, _seats: &[Seat], _steps: Steps) {}

    /// The head starts that `config` gives.
    fn steps(_config: &Self::Config, _seats: &[Seat]) -> Steps {
        Steps::NONE
    }

    /// Whether these settings favour some seats over others.
    fn gives_head_starts(config: &Self::Config) -> bool {
        !Self::steps(config, &[]).are_none()
    }

    /// Whether these settings are for learning, so that nobody is ranked by them.
    fn is_gentle(_config: &Self::Config) -> bool {
        false
    }

    /// Whether this action plays the game. One that only stops it does not.
    fn is_move(_action: &Self::Action) -> bool {
        true
    }
}

/// Anything from outside that a game reacts to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Input<A> {
    Act {
        seat: Seat,
        action: A,
    },
    /// How long this seat's actions may take to arrive, from now on.
    Latency {
        seat: Seat,
        allowance: Millis,
    },
    /// Play goes on after a pause.
    Resumed,
    /// A player leaves for good.
    Left(Seat),
}
