//! The computer directors. Each looks one choice ahead, if it looks at all.

use super::{Action, Bill, Bureau, Deal, Event, Gauge, Office, Paper, Stage, Token, View, WEEKS};
use crate::random::Random;
use crate::{Bot, Level, Millis, Plan, Seed};

/// About as long as a person takes over a paper.
const READING_MS: Millis = 15_000;

/// How much a gauge worries a director, at each value from 1.
const GAUGE_DANGER: [i32; 5] = [0, 100, 300, 800, 1_600];
const DEBT_DANGER: i32 = 250;
const DEPUTY_WORTH: i32 = 1_500;
const ASSET_WORTH: i32 = 60;
const STAIN_DANGER: i32 = 25;
const END_OF_RUN: i32 = 100_000;

pub(super) struct Director {
    level: Level,
    random: Random,
    /// How long the chronicle was when the plan was made.
    seen: usize,
    plan: Plan<Action>,
}

impl Director {
    pub fn new(level: Level, seed: Seed) -> Self {
        Self {
            level,
            random: Random::new(seed),
            seen: 0,
            plan: Plan::Idle,
        }
    }

    fn choose(&mut self, view: &View) -> Option<Action> {
        match self.level {
            Level::Normal if self.random.below(2) == 0 => safest(view, false),
            Level::Easy | Level::Normal => self.any(view),
            Level::Hard => safest(view, false),
            Level::Expert => safest(view, true),
        }
    }

    fn any(&mut self, view: &View) -> Option<Action> {
        match view.stage {
            // Nearly all of the actions there are audits, so it would hardly be a fair draw.
            Stage::Lobbying(_) => Some(Action::Vote),
            _ => self.random.pick_from(&view.actions()),
        }
    }
}

impl Bot<Bureau> for Director {
    fn observe(&mut self, now: Millis, _events: &[Event], view: &View) {
        if std::mem::replace(&mut self.seen, view.chronicle.len()) != self.seen {
            let at = now + READING_MS;
            let plan = self.choose(view).map(|action| Plan::Act { at, action });
            self.plan = plan.unwrap_or(Plan::Idle);
        }
    }

    fn think(&mut self, _steps: u32) -> Plan<Action> {
        self.plan.clone()
    }

    fn acted(&mut self) {
        (self.seen, self.plan) = (0, Plan::Idle);
    }
}

/// The first of the actions that leave the least danger.
pub(super) fn safest(view: &View, counts_votes: bool) -> Option<Action> {
    let actions = view.actions().into_iter();
    actions.min_by_key(|&action| danger_after(view, action, counts_votes))
}

fn danger_after(view: &View, action: Action, counts_votes: bool) -> i32 {
    let office = &view.office;
    let weigh = |office: &Office| {
        let foresight = counts_votes.then(|| coming_danger(office, view.papers_left()));
        danger(office) + foresight.unwrap_or(0)
    };
    match (&view.stage, action) {
        (Stage::Desk(_), _) => match view.preview(action) {
            Ok(outcome) if outcome.finish.is_none() => {
                weigh(&outcome.office) - ASSET_WORTH * i32::from(outcome.effects.gives_asset)
            }
            _ => END_OF_RUN,
        },
        (Stage::Lobbying(done), Action::Intervene(deal)) => {
            let after = office.after_deal(done, deal);
            let deals = [done, &[deal][..]].concat();
            after.map_or(END_OF_RUN, |after| {
                vote_danger(&after, &deals, counts_votes)
            })
        }
        (Stage::Lobbying(done), _) => vote_danger(office, done, counts_votes),
        (_, Action::Pass(Bill::Gift)) => weigh(office) - ASSET_WORTH,
        (_, Action::Pass(Bill::Inspection)) => weigh(office) + 300,
        (_, Action::Pass(bill)) => weigh(&office.after_bill(bill)),
        _ => 0,
    }
}

/// How bad an office looks to someone who wants low gauges and no debt.
pub fn danger(office: &Office) -> i32 {
    let of_gauge =
        |gauge: Gauge| GAUGE_DANGER[usize::from(office.gauges[gauge].unsigned_abs()) - 1];
    let of_token = |token: Token| match i32::from(office.tokens[token]) {
        count @ ..0 => DEBT_DANGER * (1 - count),
        count => (9 - count).pow(2) / 4,
    };
    // Risk never collapses, but nothing at the desk lowers it, so it counts twice.
    let gauges: i32 = Gauge::ALL
        .into_iter()
        .chain([Gauge::Risk])
        .map(of_gauge)
        .sum();
    let tokens: i32 = Token::ALL.into_iter().map(of_token).sum();
    let assets = i32::try_from(office.assets.len()).unwrap_or(0);
    // Contamination is a rise in a gauge that has yet to come.
    let stains = office.contamination().filter_map(Paper::stain);
    let tray: i32 = stains.map(|(_, grade)| i32::from(grade.level())).sum();
    let help = DEPUTY_WORTH * i32::from(office.has_deputy) + ASSET_WORTH * assets;
    gauges + tokens + STAIN_DANGER * tray * i32::from(WEEKS - office.week) - help
}

fn vote_danger(office: &Office, deals: &[Deal], counts_votes: bool) -> i32 {
    let forecast = office.forecast(deals);
    if forecast.reprimand.finish.is_some() {
        return END_OF_RUN;
    }
    if !counts_votes {
        return danger(&forecast.office);
    }
    let chance = i32::from(forecast.impeachment_chance());
    if office.week == WEEKS {
        chance
    } else {
        danger(&forecast.office) + 8 * chance
    }
}

/// What an expert also minds: the next vote, and the more so as it comes nearer.
fn coming_danger(office: &Office, papers_left: usize) -> i32 {
    let chance = i32::from(office.forecast(&[]).peril());
    chance * 12 / (2 + i32::try_from(papers_left).unwrap_or(0))
}
