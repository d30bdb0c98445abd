//! What the player knows, and what they are told.

use serde::Serialize;

use super::{
    Action, Asset, Bill, Deal, Direction, Finish, Gauge, Handling, Member, Office, Outcome, Paper,
    Refusal, Reprimand, Story, Tier, TrayItem, VOTES_TO_IMPEACH, WEEKS,
};

/// With more votes against than this, the council chooses the bill itself.
const MOST_VOTES_TO_CHOOSE: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub office: Office,
    pub stage: Stage,
    /// How many papers the deck has yet to send this week.
    pub deck_turns: u8,
    /// What the tray has yet to send this week.
    pub waiting: Vec<TrayItem>,
    /// Every event so far.
    pub chronicle: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Stage {
    Desk(&'static Paper),
    /// The council has met. These are the interventions so far.
    Lobbying(Vec<Deal>),
    Voted(Vote),
    Closed(Closing),
    Over(Finish),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Vote {
    pub reprimand: Reprimand,
    pub ballots: Vec<Ballot>,
    /// Two, or none if this vote ends the run.
    pub bills: Vec<Bill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ballot {
    pub member: Member,
    pub tier: Tier,
    pub roll: u8,
}

/// What a council leaves behind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Closing {
    pub bill: Bill,
    pub asset: Option<Asset>,
    /// What has joined the tray.
    pub contamination: Vec<&'static Paper>,
    /// The gauges that have fallen by 1.
    pub eased: Vec<Gauge>,
}

/// One finished paper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Turn {
    pub paper: &'static Paper,
    pub handling: Handling,
    /// The places on the shelf of the assets that fired, in order.
    pub fired: Vec<u8>,
    pub new_asset: Option<Asset>,
    /// The story tag, and how many times it has now been given.
    pub story: Option<(Story, i8)>,
    pub new_phase: Option<u8>,
    /// The gauge for which the Deputy took the blame.
    pub blamed: Option<Gauge>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Event {
    WeekBegan(u8),
    Decided(Turn),
    Intervened(Deal),
    Voted(Vote),
    Closed(Closing),
    Ended(Finish),
}

impl Ballot {
    pub fn is_against(self) -> bool {
        self.roll <= self.tier.faces_against()
    }
}

impl Vote {
    pub fn against(&self) -> u8 {
        let ballots = self.ballots.iter();
        ballots.map(|ballot| u8::from(ballot.is_against())).sum()
    }

    pub fn impeaches(&self) -> bool {
        self.against() >= VOTES_TO_IMPEACH
    }

    /// The bills that the director may pass.
    pub fn choices(&self) -> &[Bill] {
        let most = 1 + usize::from(self.against() <= MOST_VOTES_TO_CHOOSE);
        &self.bills[..most.min(self.bills.len())]
    }
}

impl Turn {
    pub fn is_chain_reaction(&self) -> bool {
        self.fired.len() >= 2
    }
}

impl View {
    pub fn paper(&self) -> Option<&'static Paper> {
        match self.stage {
            Stage::Desk(paper) => Some(paper),
            _ => None,
        }
    }

    pub fn finish(&self) -> Option<Finish> {
        match self.stage {
            Stage::Over(finish) => Some(finish),
            _ => None,
        }
    }

    /// What an action would do to the paper on the desk.
    pub fn preview(&self, action: Action) -> Result<Outcome, Refusal> {
        self.office
            .after(self.paper().ok_or(Refusal::NotNow)?, action)
    }

    /// How many papers come after this one before the council. News would add to them.
    pub fn papers_left(&self) -> usize {
        usize::from(self.deck_turns) + self.waiting.len()
    }

    pub fn is_last_week(&self) -> bool {
        self.office.week == WEEKS
    }

    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.chronicle.iter().filter_map(|event| match event {
            Event::Decided(turn) => Some(turn),
            _ => None,
        })
    }

    /// Every action that would be accepted, but for resigning.
    pub fn actions(&self) -> Vec<Action> {
        let office = &self.office;
        match &self.stage {
            Stage::Desk(paper) => {
                let uses = (0..=u8::MAX).take(office.assets.len()).map(Action::Use);
                let all = Direction::ALL.map(Action::Swipe).into_iter().chain(uses);
                all.filter(|&action| office.after(paper, action).is_ok())
                    .collect()
            }
            Stage::Lobbying(done) => {
                let mut deals = vec![Deal::CookRisk];
                deals.extend(super::Token::ALL.map(Deal::CookDebt));
                for one in office.members() {
                    deals.push(Deal::Bribe(one));
                    let others = office.members().filter(|&other| other > one);
                    deals.extend(others.map(|other| Deal::Audit(one, other)));
                }
                deals.retain(|&deal| office.after_deal(done, deal).is_ok());
                let deals = deals.into_iter().map(Action::Intervene);
                [Action::Vote].into_iter().chain(deals).collect()
            }
            Stage::Voted(vote) if !vote.bills.is_empty() => {
                vote.choices().iter().copied().map(Action::Pass).collect()
            }
            Stage::Voted(_) | Stage::Closed(_) => vec![Action::Continue],
            Stage::Over(_) => Vec::new(),
        }
    }
}
