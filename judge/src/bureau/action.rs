use serde::{Deserialize, Serialize};

use super::{Asset, Bill, Member, Token};
use crate::listed::listed;

listed! {
    Direction {
        Left = "left",
        Right = "right",
        Up = "up",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Swipe(Direction),
    /// Finishes the paper with the asset at this place on the shelf. The oldest is 0.
    Use(u8),
    Intervene(Deal),
    /// Ends the interventions, takes the reprimand, and has the council vote.
    Vote,
    Pass(Bill),
    /// Goes on from a vote that has no bill, or from a closed council.
    Continue,
    /// Resigns, which gives no ending.
    FinishNow,
}

/// An intervention before the vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    Bribe(Member),
    Audit(Member, Member),
    CookRisk,
    CookDebt(Token),
}

/// How a paper was finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Handling {
    Swiped(Direction),
    Used(Asset),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
pub enum Refusal {
    #[error("the game has one seat, which is seat 1")]
    NoSuchSeat,
    #[error("that cannot be done just now")]
    NotNow,
    #[error("the paper's tag is too low for a swipe up")]
    TagTooLow,
    #[error("nothing can be swiped up at Risk 5")]
    RiskTooHigh,
    #[error("there is no such asset on the shelf")]
    NoSuchAsset,
    #[error("that asset does not work on this paper")]
    WrongPaper,
    #[error("a paper has already been quarantined this week")]
    AlreadyQuarantined,
    #[error("this paper can be swiped up without an asset")]
    OverrideNotNeeded,
    #[error("each intervention can be made once in a council")]
    AlreadyDone,
    #[error("there are too few tokens to pay for that")]
    CannotPay,
    #[error("that member is absent, or is named twice")]
    WrongMember,
    #[error("a member in Rupture will not listen")]
    InRupture,
    #[error("there is nothing there to cook")]
    NothingToCook,
    #[error("that bill cannot be chosen")]
    WrongBill,
}

impl Deal {
    /// The token that pays for it. Each token pays once in a council.
    pub fn currency(self) -> Token {
        match self {
            Self::Bribe(_) => Token::Budget,
            Self::Audit(..) => Token::Staff,
            Self::CookRisk | Self::CookDebt(_) => Token::Intel,
        }
    }

    pub fn names(self, member: Member) -> bool {
        match self {
            Self::Bribe(one) => one == member,
            Self::Audit(one, other) => one == member || other == member,
            Self::CookRisk | Self::CookDebt(_) => false,
        }
    }
}

impl Handling {
    /// Which way it counts as a swipe, if it does.
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Swiped(direction) => Some(direction),
            Self::Used(asset) => (asset.power() == super::Power::Override).then_some(Direction::Up),
        }
    }
}
