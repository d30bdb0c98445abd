use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Game, Input, LATEST, Match, Millis, Seat};

/// How well a computer player plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];

    /// The level's name in records, addresses and commands.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(id: &str) -> Result<Self, UnknownLevel> {
        let mut levels = Self::ALL.into_iter();
        levels.find(|level| level.id() == id).ok_or(UnknownLevel)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected easy, normal, hard or expert")]
pub struct UnknownLevel;

/// A computer player. It sees only its seat's view, and its actions are recorded like anyone's, so
/// a replay never runs it.
pub trait Bot<G: Game> {
    fn observe(&mut self, now: Millis, events: &[G::Event], view: &G::View);

    /// Works toward a plan for at most `steps` steps. Once it has one, it gives the same again.
    fn think(&mut self, steps: u32) -> Plan<G::Action>;

    /// Tells the bot that its plan has been carried out, or refused.
    fn acted(&mut self);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan<A> {
    Idle,
    /// Ask again soon.
    Thinking,
    Act {
        at: Millis,
        action: A,
    },
}

/// What a new bot would do on seeing `view`, once it has thought it through.
pub(crate) fn choice_of<G: Game>(mut bot: impl Bot<G>, view: &G::View) -> Option<G::Action> {
    bot.observe(0, &[], view);
    match bot.think(u32::MAX) {
        Plan::Act { action, .. } => Some(action),
        Plan::Idle | Plan::Thinking => None,
    }
}

/// The computer players of one match. A host that has them lets time pass through this.
pub struct Bots<G: Game> {
    seated: Vec<(Seat, Box<dyn Bot<G> + Send>)>,
}

impl<G: Game> Default for Bots<G> {
    fn default() -> Self {
        Self { seated: Vec::new() }
    }
}

impl<G: Game> Bots<G> {
    /// How much thinking may be done at a time, so that a host stays responsive.
    const STEPS: u32 = 1_000;
    /// When a bot that is still thinking is next asked.
    const RETHINK: Millis = 10;

    pub fn of(playing: &Match<G>) -> Self {
        let mut bots = Self::default();
        for occupant in &playing.record().seats {
            bots.seat(playing, occupant.seat, occupant.bot);
        }
        bots
    }

    /// Gives a seat to a new bot, or with `None` takes it from the one that has it.
    /// Each draws from a stream of its own, which tells nothing of the cards.
    pub fn seat(&mut self, playing: &Match<G>, seat: Seat, level: Option<Level>) {
        self.seated.retain(|(taken, _)| *taken != seat);
        let record = playing.record();
        // By the inputs so far too, or a resumed game would repeat its first choices.
        let stream = (record.inputs.len() as u64) << 8 | u64::from(seat.0);
        let make = |level| G::bot(level, seat, &record.config, record.seed.branch(stream));
        if let Some(mut bot) = level.and_then(make) {
            bot.observe(playing.now(), &[], &playing.game().view(Some(seat)));
            self.seated.push((seat, bot));
        }
    }

    /// When to call [`catch_up`](Self::catch_up) next.
    pub fn deadline(&mut self, playing: &Match<G>) -> Option<Millis> {
        let now = playing.now();
        let plans = self
            .seated
            .iter_mut()
            .map(|(_, bot)| bot.think(Self::STEPS));
        let times = plans.filter_map(|plan| match plan {
            Plan::Idle => None,
            Plan::Thinking => Some(now + Self::RETHINK),
            Plan::Act { at, .. } => Some(at.max(now)),
        });
        let soonest = times.chain(playing.deadline()).min();
        soonest.filter(|_| !playing.game().is_over())
    }

    /// Like [`Match::advance`], with each bot acting at its own time however late this is called.
    /// It is for time that nobody watches.
    pub fn advance(&mut self, playing: &mut Match<G>, now: Millis, out: &mut Vec<G::Event>) {
        let now = now.min(LATEST);
        while let Some(due) = self.deadline(playing).filter(|&due| due <= now) {
            self.catch_up(playing, due, out);
        }
        playing.advance(now, out);
    }

    /// Like [`Match::advance`], with whatever the bots are due to do arriving now. A busy device
    /// then delivers their touches as late as a person's, and the earliest stamp still wins.
    pub fn catch_up(&mut self, playing: &mut Match<G>, now: Millis, out: &mut Vec<G::Event>) {
        let now = now.min(LATEST);
        while let Some(due) = playing.deadline().filter(|&due| due <= now) {
            let known = out.len();
            playing.advance(due, out);
            self.observe(playing, &out[known..]);
        }
        playing.advance(now, out);
        for index in 0..self.seated.len() {
            let (seat, bot) = &mut self.seated[index];
            if let Plan::Act { at, action } = bot.think(0)
                && at <= now
            {
                let seat = *seat;
                bot.acted();
                // Like a person, it may have been too late.
                let _ = self.apply(playing, now, Input::Act { seat, action }, out);
            }
        }
    }

    /// Like [`Match::submit`], after catching up.
    pub fn submit(
        &mut self,
        playing: &mut Match<G>,
        now: Millis,
        input: Input<G::Action>,
        out: &mut Vec<G::Event>,
    ) -> Result<(), G::Refusal> {
        self.catch_up(playing, now, out);
        self.apply(playing, now, input, out)
    }

    fn apply(
        &mut self,
        playing: &mut Match<G>,
        now: Millis,
        input: Input<G::Action>,
        out: &mut Vec<G::Event>,
    ) -> Result<(), G::Refusal> {
        let known = out.len();
        let outcome = playing.submit(now, input, out);
        self.observe(playing, &out[known..]);
        outcome
    }

    fn observe(&mut self, playing: &Match<G>, events: &[G::Event]) {
        for (seat, bot) in &mut self.seated {
            bot.observe(playing.now(), events, &playing.game().view(Some(*seat)));
        }
    }
}
