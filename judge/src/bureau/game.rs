use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bot::{self, Director};
use super::values::Counts;
use super::{
    Action, Asset, Cause, Edition, Ending, Event, Finish, Member, Office, Paper, Refusal, Stage,
    Tag, View,
};
use crate::random::Random;
use crate::{
    Bot, Game, Input, Level, Measure, Millis, Online, PartyResult, Seat, SeatSummary, Seed,
    Simulated, Summary,
};

pub const SEAT: Seat = Seat(1);

/// How many councils' votes the director survived.
pub const COUNCILS: &str = "councils";
/// How many different story tags they collected.
pub const STORIES: &str = "story_tags";
pub const CHAINS: &str = "chain_reactions";
/// The ending's number. Across a player's runs, this counts how often each has come.
pub const ENDINGS: &str = "ending";

/// A run has no options.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bureau {
    pub(super) view: View,
    /// In no order: each paper is drawn when its turn comes.
    pub(super) deck: Vec<&'static Paper>,
    /// The papers that have been neither in the deck nor on the desk.
    pub(super) unused: Vec<&'static Paper>,
    /// Whether a converted slot has yet to deal its first Routine. News comes before that.
    pub(super) is_routine_owed: bool,
    pub(super) random: Random,
}

impl Game for Bureau {
    const ID: &'static str = "bureau";
    const RULES: u32 = 1;
    const MEASURES: &[Measure] = &[
        Measure::Counter(COUNCILS),
        Measure::Counter(STORIES),
        Measure::Counter(CHAINS),
        Measure::Histogram(ENDINGS),
    ];

    type Config = Config;
    type Action = Action;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    fn with_rules(rules: u32, seats: &[Seat], _: &Config, seed: Seed) -> Result<Self, Refusal> {
        if seats != [SEAT] {
            return Err(Refusal::NoSuchSeat);
        }
        let mut random = Random::new(seed);
        let mut game = Self {
            view: View {
                office: first_office(rules, &mut random),
                stage: Stage::Lobbying(Vec::new()),
                deck_turns: 0,
                waiting: Vec::new(),
                chronicle: Vec::new(),
            },
            deck: Vec::new(),
            unused: Edition::of(rules).papers.iter().collect(),
            is_routine_owed: false,
            random,
        };
        game.begin_phase(1);
        game.begin_week(&mut Vec::new());
        Ok(game)
    }

    fn apply(
        &mut self,
        _now: Millis,
        input: &Input<Action>,
        out: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match *input {
            _ if self.is_over() => Err(Refusal::NotNow),
            Input::Act { seat: SEAT, action } => self.act(action, out),
            Input::Left(SEAT) => self.act(Action::FinishNow, out),
            Input::Resumed | Input::Latency { seat: SEAT, .. } => Ok(()),
            _ => Err(Refusal::NoSuchSeat),
        }
    }

    fn deadline(&self) -> Option<Millis> {
        None
    }

    fn expire(&mut self, _out: &mut Vec<Event>) {}

    fn view(&self, _seat: Option<Seat>) -> View {
        self.view.clone()
    }

    fn is_over(&self) -> bool {
        self.view.finish().is_some()
    }

    fn summary(&self) -> Option<Summary> {
        let (view, finish) = (&self.view, self.view.finish()?);
        let count = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
        let is_survived = |event: &&Event| matches!(event, Event::Voted(vote) if !vote.impeaches());
        let chains = view.turns().filter(|turn| turn.is_chain_reaction());
        let counters = [
            (COUNCILS, view.chronicle.iter().filter(is_survived).count()),
            (STORIES, view.office.story_tags().count()),
            (CHAINS, chains.count()),
        ];
        let counters = counters.map(|(name, value)| (name.to_owned(), count(value)));
        let ending = finish.ending.iter().map(|ending| ending.number().into());
        let seat = SeatSummary {
            seat: SEAT,
            rank: 1,
            score: count(view.turns().count()),
            counters: counters.into(),
            histograms: BTreeMap::from([(ENDINGS.to_owned(), ending.collect())]),
        };
        let result = match finish.cause {
            Cause::Served => PartyResult::Won,
            _ => PartyResult::Lost,
        };
        Some(Summary::of_party(result, vec![seat]))
    }

    fn was_finished_early(&self) -> bool {
        Self::was_given_up(&self.view)
    }

    fn was_given_up(view: &View) -> bool {
        view.finish()
            .is_some_and(|end| end.cause == Cause::Resigned)
    }

    fn bot(level: Level, _: Seat, _: &Config, seed: Seed) -> Option<Box<dyn Bot<Self> + Send>> {
        Some(Box::new(Director::new(level, seed)))
    }

    fn hint(view: &View, _seat: Seat) -> Option<Action> {
        bot::safest(view, true)
    }

    fn is_move(action: &Action) -> bool {
        *action != Action::FinishNow
    }
}

impl Online for Bureau {
    const SEATING: &[Seat] = &[SEAT];
    const HAS_ONE_VIEW: bool = true;

    fn awaits(&self, seat: Seat) -> bool {
        seat == SEAT && !self.is_over()
    }

    fn is_playing(&self, seat: Seat) -> bool {
        seat == SEAT
    }

    fn early_finish(&self) -> Option<Input<Action>> {
        let (seat, action) = (SEAT, Action::FinishNow);
        Some(Input::Act { seat, action })
    }
}

impl Simulated for Bureau {
    const USUAL_PLAYERS: usize = 1;

    fn endings() -> Vec<&'static str> {
        Ending::ALL.map(Ending::id).into()
    }

    fn ending(&self) -> Option<&'static str> {
        self.view.finish()?.ending.map(Ending::id)
    }
}

impl Bureau {
    fn act(&mut self, action: Action, out: &mut Vec<Event>) -> Result<(), Refusal> {
        let office = &self.view.office;
        match (self.view.stage.clone(), action) {
            // Resigning after a deciding vote gives that vote's ending.
            (Stage::Voted(vote), Action::Continue | Action::FinishNow)
                if let Some(cause) = vote.verdict() =>
            {
                self.end(office.finish(cause), out);
            }
            (_, Action::FinishNow) => self.end(office.finish(Cause::Resigned), out),
            (Stage::Desk(_), _) => self.decide(action, out)?,
            (Stage::Lobbying(mut deals), Action::Intervene(deal)) => {
                self.view.office = office.after_deal(&deals, deal)?;
                deals.push(deal);
                self.view.stage = Stage::Lobbying(deals);
                self.tell(Event::Intervened(deal), out);
            }
            (Stage::Lobbying(deals), Action::Vote) => self.vote(&deals, out),
            (Stage::Voted(vote), Action::Pass(bill)) if vote.choices().contains(&bill) => {
                self.close(bill, out);
            }
            (Stage::Voted(_), Action::Pass(_)) => return Err(Refusal::WrongBill),
            (Stage::Closed(_), Action::Continue) => self.begin_week(out),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub(super) fn tell(&mut self, event: Event, out: &mut Vec<Event>) {
        self.view.chronicle.push(event.clone());
        out.push(event);
    }

    pub(super) fn end(&mut self, finish: Finish, out: &mut Vec<Event>) {
        self.view.stage = Stage::Over(finish);
        self.tell(Event::Ended(finish), out);
    }
}

fn first_office(rules: u32, random: &mut Random) -> Office {
    let mut chiefs = Member::CHIEFS.to_vec();
    random.shuffle(&mut chiefs);
    let others = Asset::ALL.into_iter().filter(|&asset| asset != Asset::Pen);
    Office {
        rules,
        week: 0,
        gauges: Counts([1; 4]),
        tokens: Counts([Edition::of(rules).starting_tokens; 3]),
        tags: Counts::default(),
        leanings: Counts::default(),
        stories: Counts::default(),
        assets: [Asset::Pen]
            .into_iter()
            .chain(random.pick(others))
            .collect(),
        tray: Vec::new(),
        has_deputy: true,
        has_quarantined: false,
        bankruptcies: 0,
        is_warned: false,
        families_seen: 0,
        chiefs: std::array::from_fn(|place| chiefs[place]),
        chair: Member::BOARD[random.below(Member::BOARD.len())],
        chairs_tag: Tag::ALL[random.below(Tag::ALL.len())],
    }
}
