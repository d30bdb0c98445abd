//! The members of the Shadow Council, and what each thinks of the director.

use super::{Disposition, Gauge, Office, Tag, Token};
use crate::listed::listed;

listed! {
    /// The board first, in pairs that like the same disposition, and then the branch chiefs.
    Member {
        Tiger = "tiger",
        Reaper = "reaper",
        Snail = "snail",
        Granny = "granny",
        Goblin = "goblin",
        Fox = "fox",
        Post = "post",
        Turtle = "turtle",
        Subway = "subway",
        Clock = "clock",
        Pole = "pole",
        Volcano = "volcano",
        Market = "market",
        Pyramid = "pyramid",
        Library = "library",
        Seabed = "seabed",
        Castle = "castle",
        Lighthouse = "lighthouse",
        Museum = "museum",
        Spa = "spa",
    }
}

listed! {
    Tier {
        Ally = "ally",
        Friendly = "friendly",
        Neutral = "neutral",
        Hostile = "hostile",
        Rupture = "rupture",
    }
}

impl Member {
    pub const BOARD: &[Self] = Self::ALL.split_at(8).0;
    pub const CHIEFS: &[Self] = Self::ALL.split_at(8).1;

    /// `None` for a branch chief.
    pub fn liking(self) -> Option<Disposition> {
        Disposition::ALL.get(self as usize / 2).copied()
    }

    pub fn score(self, office: &Office) -> i32 {
        let gauge = |gauge: Gauge| i32::from(office.gauges[gauge]);
        let token = |token: Token| i32::from(office.tokens[token]);
        let tag = |tag: Tag| i32::from(office.tags[tag]);
        let count = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
        match self {
            Self::Subway => 2 - gauge(Gauge::Resistance),
            Self::Clock => 2 - gauge(Gauge::Entropy),
            Self::Pole => 2 - gauge(Gauge::Panic),
            Self::Volcano => gauge(Gauge::Risk) - 3,
            Self::Market => token(Token::Budget) - 3,
            Self::Pyramid => token(Token::Staff) - 3,
            Self::Library => token(Token::Intel) - gauge(Gauge::Risk),
            Self::Seabed => tag(Tag::Wealth) - i32::from(office.bankruptcies) - 1,
            Self::Castle => tag(Tag::Force) - tag(Tag::Wealth),
            Self::Lighthouse => tag(Tag::Surveillance) - 1,
            Self::Museum => count(office.assets.len()) - 2,
            Self::Spa => 2 - count(office.contamination().count()),
            board => {
                let patience = i32::from(office.edition().patience) + board as i32 % 2;
                let strain = i32::from(office.week) + gauge(Gauge::Risk);
                let holds = |what: Option<Disposition>| what.is_some_and(|what| office.holds(what));
                let fondness = i32::from(holds(board.liking()))
                    - i32::from(holds(board.liking().map(Disposition::opposite)));
                patience - strain - i32::from(office.is_in_debt()) + 2 * fondness
            }
        }
    }
}

impl Tier {
    pub(super) fn of(score: i32) -> Self {
        match score {
            2.. => Self::Ally,
            1 => Self::Friendly,
            0 => Self::Neutral,
            -1 => Self::Hostile,
            _ => Self::Rupture,
        }
    }

    /// A member votes against the director on a roll of this or less.
    pub fn faces_against(self) -> u8 {
        [0, 1, 3, 5, 6][self as usize]
    }

    pub(super) fn raised(self) -> Self {
        Self::ALL[(self as usize).saturating_sub(1)]
    }
}
