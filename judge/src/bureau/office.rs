//! All that a director has built up, and what finishing a paper does to it.

use serde::Serialize;

use super::values::Counts;
use super::{
    Action, Asset, Cause, Direction, Disposition, Edition, Effects, Finish, Gauge, Handling, Kind,
    Member, Paper, Power, Refusal, Story, Tag, Token,
};

pub const WEEKS: u8 = 4;
/// At this count, the next council raises every gauge.
pub const MOST_BANKRUPTCIES: u8 = 5;
/// How many different story tags begin phase 2, and phase 3.
const PHASE_STORIES: [usize; 2] = [3, 6];

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Office {
    pub rules: u32,
    pub week: u8,
    pub gauges: Counts<4>,
    pub tokens: Counts<3>,
    pub tags: Counts<3>,
    /// Steps toward each disposition. Opposites always have opposite numbers.
    pub leanings: Counts<4>,
    /// How often each story tag has been given.
    pub stories: Counts<10>,
    /// Oldest first.
    pub assets: Vec<Asset>,
    pub tray: Vec<TrayItem>,
    pub has_deputy: bool,
    pub has_quarantined: bool,
    pub bankruptcies: u8,
    /// Whether the last council warned of debt.
    pub is_warned: bool,
    /// How far along the Big Picture's order the run has come.
    pub(super) families_seen: u8,
    pub chiefs: [Member; 5],
    pub chair: Member,
    pub chairs_tag: Tag,
}

/// Something that comes to the desk every week.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum TrayItem {
    Contamination(&'static Paper),
    /// It deals a fresh Routine.
    Converted,
}

/// What finishing a paper in one way does. Only which asset it gives is left to chance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub office: Office,
    pub handling: Handling,
    pub effects: Effects,
    /// The places on the shelf of the assets that fire, in order.
    pub fired: Vec<u8>,
    /// The gauge for which the Deputy takes the blame.
    pub blamed: Option<Gauge>,
    pub finish: Option<Finish>,
}

impl Office {
    pub fn edition(&self) -> &'static Edition {
        Edition::of(self.rules)
    }

    pub fn is_in_debt(&self) -> bool {
        self.tokens.0.iter().any(|&count| count < 0)
    }

    pub fn holds(&self, disposition: Disposition) -> bool {
        self.leanings[disposition] >= 2
    }

    pub fn story_tags(&self) -> impl Iterator<Item = Story> {
        Story::ALL.into_iter().filter(|&tag| self.stories[tag] > 0)
    }

    /// From 1 to 3.
    pub fn phase(&self) -> u8 {
        let count = self.story_tags().count();
        1 + u8::from(count >= PHASE_STORIES[0]) + u8::from(count >= PHASE_STORIES[1])
    }

    pub fn contamination(&self) -> impl Iterator<Item = &'static Paper> {
        self.tray.iter().filter_map(|item| match *item {
            TrayItem::Contamination(paper) => Some(paper),
            TrayItem::Converted => None,
        })
    }

    /// How many tenths of a pixel the finger must move for the paper to move one.
    pub fn friction(&self, paper: &Paper) -> i8 {
        let grade = paper.stain().map_or(0, |(_, grade)| grade.level());
        (8 + self.gauges[Gauge::Risk] - 1 + grade).min(15)
    }

    /// What `action` would do to `paper`, or why it cannot be done.
    pub fn after(&self, paper: &'static Paper, action: Action) -> Result<Outcome, Refusal> {
        let mut office = self.clone();
        let handling = match action {
            Action::Swipe(Direction::Up) => {
                self.check_up(paper)?;
                Handling::Swiped(Direction::Up)
            }
            Action::Swipe(direction) => Handling::Swiped(direction),
            Action::Use(place) => Handling::Used(office.use_asset(paper, place.into())?),
            _ => return Err(Refusal::NotNow),
        };
        let mut outcome = Outcome {
            office,
            handling,
            effects: Effects::default(),
            fired: Vec::new(),
            blamed: None,
            finish: None,
        };
        if let Some(direction) = handling.direction() {
            outcome.swipe(paper, direction);
        }
        Ok(outcome)
    }

    fn check_up(&self, paper: &Paper) -> Result<(), Refusal> {
        if self.gauges[Gauge::Risk] == Gauge::TOP {
            Err(Refusal::RiskTooHigh)
        } else if self.tags[paper.tag] < paper.authority_needed() {
            Err(Refusal::TagTooLow)
        } else {
            Ok(())
        }
    }

    fn use_asset(&mut self, paper: &'static Paper, place: usize) -> Result<Asset, Refusal> {
        let asset = *self.assets.get(place).ok_or(Refusal::NoSuchAsset)?;
        match (asset.power(), paper.kind()) {
            (Power::Override, _) => match self.check_up(paper) {
                Err(Refusal::TagTooLow) => {}
                Err(other) => return Err(other),
                Ok(()) => return Err(Refusal::OverrideNotNeeded),
            },
            (Power::Quarantine, Kind::Contamination) => {
                if std::mem::replace(&mut self.has_quarantined, true) {
                    return Err(Refusal::AlreadyQuarantined);
                }
                return Ok(asset);
            }
            (Power::Convert, Kind::Contamination) => {
                self.destroy(paper);
                self.tray.push(TrayItem::Converted);
            }
            (Power::Incinerate, Kind::Contamination | Kind::Crisis) => self.destroy(paper),
            _ => return Err(Refusal::WrongPaper),
        }
        Ok(self.assets.remove(place))
    }

    /// Takes one copy of a paper out of the tray, if it is there.
    fn destroy(&mut self, paper: &'static Paper) {
        let item = TrayItem::Contamination(paper);
        if let Some(place) = self.tray.iter().position(|&other| other == item) {
            self.tray.remove(place);
        }
    }

    /// Runs the pipeline from one kind of token that a swipe gave.
    fn fire(&mut self, mut token: Token, fired: &mut Vec<u8>) {
        while let Some((place, asset)) = (0..=u8::MAX)
            .zip(&self.assets)
            .find(|(place, asset)| asset.input() == token && !fired.contains(place))
        {
            fired.push(place);
            token = asset.output();
            self.tokens.add(token, 1);
        }
    }

    /// Checks each gauge, now that it has risen from `before`. Gives the gauge that the Deputy took
    /// the blame for, and the one that collapses.
    pub(super) fn check_collapse(&mut self, before: Counts<4>) -> (Option<Gauge>, Option<Gauge>) {
        let mut blamed = None;
        for gauge in Gauge::FATAL {
            let from = before[gauge];
            if self.gauges[gauge] < Gauge::TOP {
                continue;
            }
            if !self.has_deputy || from < 3 {
                return (blamed, Some(gauge));
            }
            (self.gauges[gauge], self.has_deputy, blamed) = (1, false, Some(gauge));
        }
        (blamed, None)
    }
}

impl Outcome {
    fn swipe(&mut self, paper: &'static Paper, direction: Direction) {
        let (office, effects) = (&mut self.office, paper.effects(direction));
        let gauges_before = office.gauges;
        for gauge in Gauge::ALL {
            office.gauges.add(gauge, effects.gauges[gauge]);
        }
        for token in Token::ALL {
            office.tokens.add(token, effects.tokens[token]);
        }
        office.tags.add(paper.tag, effects.tag);
        if let Some(leaning) = effects.leaning {
            office.leanings.add(leaning, 1);
            office.leanings.add(leaning.opposite(), -1);
        }
        if direction == Direction::Up {
            office.destroy(paper);
        }
        for token in Token::ALL {
            if effects.tokens[token] > 0 {
                office.fire(token, &mut self.fired);
            }
        }
        if let Some(story) = effects.story {
            office.stories.add(story, 1);
        }
        office.bankruptcies += u8::from(office.is_in_debt());
        let (blamed, collapsed) = office.check_collapse(gauges_before);
        self.blamed = blamed;
        self.finish = collapsed.map(|gauge| {
            let from = gauges_before[gauge];
            office.finish(Cause::Collapse { gauge, from })
        });
        self.effects = effects;
    }
}
