//! What computer players are called, in any game.

use judge::Level;
use judge::record::Occupant;

use crate::figures::emblem;
use crate::i18n::{Text, texts};

texts! {
    EASY: "Easy", "꼬마";
    NORMAL: "Normal", "보통";
    HARD: "Hard", "똑똑이";
    EXPERT: "Expert", "천재";
    NAME: "{0} bot", "{0} 로봇";
}

pub fn level_name(level: Level) -> Text {
    match level {
        Level::Easy => EASY,
        Level::Normal => NORMAL,
        Level::Hard => HARD,
        Level::Expert => EXPERT,
    }
}

/// A bot's name, in the page's language. Call it inside a reactive closure.
pub fn name(level: Level) -> String {
    NAME.with(&[&level_name(level).get()])
}

/// A bot's name, or `None` for a person. Bots of the same level go by their seats' emblems.
pub fn name_among<'a>(own: &Occupant, table: impl Iterator<Item = &'a Occupant>) -> Option<String> {
    let level = own.bot?;
    Some(
        match table.filter(|other| other.bot == Some(level)).count() {
            1 => name(level),
            _ => NAME.with(&[&emblem(own.seat).name.get()]),
        },
    )
}
