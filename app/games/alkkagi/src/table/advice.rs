//! One line for each player: what to do now, or what is going on.

use judge::Seat;
use judge::alkkagi::numbers::QUIET_TURNS;
use judge::alkkagi::{Card, Stage, Turn, other};
use kit::i18n::texts;
use leptos::prelude::*;

use super::controls::Controls;
use super::state::{Company, TableState};
use crate::cards::print;

texts! {
    SET_OUT: "Tap the board, drag a stone, or pick a shape.", "판을 눌러 알을 놓거나, 모양을 골라요.";
    IS_PLACING: "{0} is setting out stones…", "{0:이/가} 알을 놓고 있어요…";
    IS_CHOOSING: "{0} is choosing cards…", "{0:이/가} 카드를 고르고 있어요…";
    LOOK: "Here are both sides!", "짜잔! 서로의 알을 살펴봐요.";
    PULL: "Pull a stone back, and let go!", "알을 뒤로 당겼다가 놓아요!";
    FLICK: "Flick a stone forward!", "내 알을 앞으로 튕겨요!";
    TAP_TARGET: "Now tap where it should go.", "이제 보낼 곳을 눌러요.";
    PULL_ANY: "Shoot either side's stones, and try any card.", "어느 쪽 알이든 쏘고, 카드도 마음껏 써 봐요.";
    ONCE_MORE: "One more shot!", "한 번 더 쏴요!";
    LET_GO: "Let go to shoot. Slide back to cancel.", "손을 떼면 발사! 안 쏘려면 제자리로 돌아와요.";
    KEYS: "← → turn, ↑ ↓ power, Enter shoots.", "← → 방향, ↑ ↓ 세기, Enter로 쏘기";
    PUT_IT: "Move it where you want it, then tap the tick.", "놓을 곳으로 옮기고 ‘쓰기’를 눌러요.";
    UNMOVABLE: "Their stones are invincible this turn.", "이번에는 상대 알이 꿈쩍도 안 해요.";
    TURN_OF: "{0} is aiming…", "{0} 차례예요";
    PLAYED: "{0} played {1}!", "{0:이/가} {1} 카드를 썼어요!";
    COUNTED_SOON: "Turns left to knock a stone off, before they are counted: {0}", "{0}차례 안에 알이 안 떨어지면 알이 많은 쪽이 이겨요.";
}

/// How many turns ahead the counting of stones is announced.
const WARNING: u8 = 8;

pub fn advise(table: TableState, controls: Controls, seat: Seat) -> String {
    if let Some((_, why)) = controls
        .refusal
        .get()
        .filter(|&(refused, _)| refused == seat)
    {
        return why.get();
    }
    if let Some(play) = controls.held_by(seat) {
        let ghost = controls.ghost().filter(|(held, _)| held.seat == seat);
        return ghost.map_or(print(play.card()).effect, |_| PUT_IT).get();
    }
    let view = table.view.read();
    let awaited = if view.side(seat).is_awaited {
        seat
    } else {
        other(seat)
    };
    match view.stage {
        _ if table.company == Company::Practice && seat != table.bottom => String::new(),
        Stage::Placing if controls.doing(Stage::Placing) == Some(seat) => SET_OUT.get(),
        Stage::Placing => IS_PLACING.with(&[&table
            .names
            .in_sentence(table.secret_keeper().unwrap_or(awaited))]),
        Stage::Choosing if controls.doing(Stage::Choosing) == Some(seat) => String::new(),
        Stage::Choosing => IS_CHOOSING.with(&[&table.names.in_sentence(awaited)]),
        Stage::Reveal => LOOK.get(),
        Stage::Aiming if !table.projector.is_running() => match (table.turn_of(seat), view.turn) {
            (Some(turn), _) => for_the_shooter(table, controls, turn),
            (
                None,
                Turn {
                    card: Some(card),
                    seat,
                    ..
                },
            ) => PLAYED.with(&[&table.names.in_sentence(seat), &print(card).name.get()]),
            (None, turn) => TURN_OF.with(&[&table.names.in_sentence(turn.seat)]),
        },
        _ => String::new(),
    }
}

fn for_the_shooter(table: TableState, controls: Controls, turn: Turn) -> String {
    let turns_left = QUIET_TURNS.saturating_sub(turn.quiet_before);
    match controls.gripped.get() {
        Some(_) if controls.is_by_keys.get() => KEYS.get(),
        Some(_) => LET_GO.get(),
        None if controls.tapped.get().is_some() => TAP_TARGET.get(),
        None if turn.card == Some(Card::Agile) && turn.shots_taken > 0 => ONCE_MORE.get(),
        None if table.company == Company::Practice => PULL_ANY.get(),
        None if turn.invincible.is_some() => UNMOVABLE.get(),
        None if turns_left <= WARNING => COUNTED_SOON.with(&[&turns_left]),
        None if table.flicks_forward(turn.seat) => FLICK.get(),
        None => PULL.get(),
    }
}
