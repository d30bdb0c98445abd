use super::Token;
use crate::listed::listed;

listed! {
    /// Three for each power, in the order of the tokens that they take in.
    Asset {
        Club = "club",
        Copier = "copier",
        Teapot = "teapot",
        Drawer = "drawer",
        Rope = "rope",
        Music = "music",
        Stove = "stove",
        Shredder = "shredder",
        Light = "light",
        Pen = "pen",
        Badge = "badge",
        Stamp = "stamp",
    }
}

listed! {
    Power {
        Convert = "convert",
        Quarantine = "quarantine",
        Incinerate = "incinerate",
        Override = "override",
    }
}

impl Asset {
    pub fn power(self) -> Power {
        Power::ALL[self as usize / Token::ALL.len()]
    }

    /// The token that makes it fire.
    pub fn input(self) -> Token {
        Token::ALL[self as usize % Token::ALL.len()]
    }

    /// The token that it then gives.
    pub fn output(self) -> Token {
        Token::ALL[(self as usize + 1) % Token::ALL.len()]
    }
}
