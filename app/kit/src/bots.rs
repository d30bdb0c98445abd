//! Who the computer players are, in any game.

use judge::record::Occupant;
use judge::{Level, Seat};

use crate::figures::{Figure, figure};
use crate::i18n::{Text, texts};

texts! {
    EASY: "Easy", "꼬마";
    NORMAL: "Normal", "보통";
    HARD: "Hard", "똑똑이";
    EXPERT: "Expert", "천재";
    BLOOP: "Bloop", "뽀롱이";
    TOCK: "Tock", "또각이";
    SPARKY: "Sparky", "반짝이";
    WHIZ: "Whiz", "척척이";
    TOASTY: "Toasty", "바삭이";
    BUBBLES: "Bubbles", "보글이";
    BEEP: "Beep", "삐삐";
    ROLLY: "Rolly", "데굴이";
}

/// They sit in when another bot at the table has the same level.
const COUSINS: [Figure; 4] = [
    figure("bot-toasty", TOASTY),
    figure("bot-bubbles", BUBBLES),
    figure("bot-beep", BEEP),
    figure("bot-rolly", ROLLY),
];

pub fn level_name(level: Level) -> Text {
    match level {
        Level::Easy => EASY,
        Level::Normal => NORMAL,
        Level::Hard => HARD,
        Level::Expert => EXPERT,
    }
}

/// Who sits in `seat`, given every bot at the table. `None` if that is no bot.
pub fn character(seat: Seat, bots: &[(Seat, Level)]) -> Option<Figure> {
    let &(_, level) = bots.iter().find(|bot| bot.0 == seat)?;
    let is_cousin = |&(seat, level): &(Seat, Level)| {
        bots.iter().any(|other| other.0 < seat && other.1 == level)
    };
    if is_cousin(&(seat, level)) {
        let earlier = bots.iter().filter(|bot| bot.0 < seat && is_cousin(bot));
        return Some(COUSINS[earlier.count() % COUSINS.len()]);
    }
    Some(match level {
        Level::Easy => figure("bot-bloop", BLOOP),
        Level::Normal => figure("bot-tock", TOCK),
        Level::Hard => figure("bot-sparky", SPARKY),
        Level::Expert => figure("bot-whiz", WHIZ),
    })
}

pub fn character_among<'a>(
    seat: Seat,
    table: impl Iterator<Item = &'a Occupant>,
) -> Option<Figure> {
    let bots: Vec<_> = table.filter_map(|one| Some((one.seat, one.bot?))).collect();
    character(seat, &bots)
}
