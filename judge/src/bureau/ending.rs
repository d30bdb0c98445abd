//! How a run ends.

use serde::Serialize;

use super::{Gauge, Office, Tag, Token};
use crate::listed::listed;

listed! {
    /// In order of priority: a run gets the first that fits it.
    Ending {
        GoldenParachute = "golden-parachute",
        Doorman = "doorman",
        UnderWatch = "under-watch",
        BigPicture = "big-picture",
        NoReturn = "no-return",
        Coup = "coup",
        HushedDoom = "hushed-doom",
        RunawayMoney = "runaway-money",
        MoonlightFlit = "moonlight-flit",
        Blackout = "blackout",
        AusterityRiot = "austerity-riot",
        Walkout = "walkout",
        Unravelled = "unravelled",
        EveryoneKnows = "everyone-knows",
        Impeached = "impeached",
        NothingToReport = "nothing-to-report",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Cause {
    /// A swipe took a gauge to its top, from the value `from`.
    Collapse {
        gauge: Gauge,
        from: i8,
    },
    /// The bankruptcy count took a gauge to its top.
    Reprimand(Gauge),
    /// The office was in debt at two councils running.
    Hearing,
    Impeached {
        against: u8,
    },
    Served,
    Resigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Finish {
    pub cause: Cause,
    /// `None` after a resignation.
    pub ending: Option<Ending>,
}

impl Ending {
    /// From 1 to 16.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl Gauge {
    /// The tag and the token that colour this gauge's collapse.
    pub fn companions(self) -> (Tag, Token) {
        match self {
            Self::Resistance => (Tag::Force, Token::Staff),
            Self::Entropy => (Tag::Surveillance, Token::Intel),
            Self::Panic | Self::Risk => (Tag::Wealth, Token::Budget),
        }
    }
}

impl Office {
    pub fn finish(&self, cause: Cause) -> Finish {
        let nth_after = |first: Ending, place: usize| Ending::ALL[first as usize + place];
        let ending = match cause {
            Cause::Resigned => {
                return Finish {
                    cause,
                    ending: None,
                };
            }
            Cause::Hearing => Ending::MoonlightFlit,
            Cause::Served => Ending::NothingToReport,
            Cause::Impeached { .. } if self.tags[self.chairs_tag] >= 5 => {
                nth_after(Ending::GoldenParachute, self.chairs_tag as usize)
            }
            _ if self.next_family().is_none() => Ending::BigPicture,
            Cause::Impeached { .. } => Ending::Impeached,
            Cause::Collapse { from: ..=2, .. } => Ending::NoReturn,
            Cause::Collapse { gauge, .. } | Cause::Reprimand(gauge) => {
                let (tag, token) = gauge.companions();
                let first = if self.tags[tag] >= 3 {
                    Ending::Coup
                } else if self.tokens[token] >= 5 {
                    Ending::MoonlightFlit
                } else {
                    Ending::Walkout
                };
                nth_after(first, gauge as usize)
            }
        };
        let ending = Some(ending);
        Finish { cause, ending }
    }

    /// The family of contamination that the Big Picture needs next. `None` once it is complete.
    pub fn next_family(&self) -> Option<Gauge> {
        use Gauge::{Entropy, Panic, Resistance, Risk};
        let order = [Entropy, Resistance, Panic, Risk];
        order.get(usize::from(self.families_seen)).copied()
    }
}
