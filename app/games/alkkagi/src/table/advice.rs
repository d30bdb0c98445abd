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
    SET_OUT: "Drag your stones, or pick a shape.", "알을 끌어서 놓거나, 모양을 골라요.";
    IS_PLACING: "{0} is setting out stones…", "{0} 님이 알을 놓고 있어요…";
    IS_CHOOSING: "{0} is choosing cards…", "{0} 님이 카드를 고르고 있어요…";
    LOOK: "Here are both sides!", "짜잔! 서로의 알을 살펴봐요.";
    PULL: "Pull a stone back, and let go!", "알을 뒤로 당겼다가 놓아요!";
    PULL_ANY: "Shoot either side's stones, and try any card.", "어느 쪽 알이든 쏘고, 카드도 마음껏 써 봐요.";
    ONCE_MORE: "One more shot!", "한 번 더 쏴요!";
    LET_GO: "Let go to shoot. Slide back to cancel.", "손을 떼면 발사! 제자리로 돌아오면 취소돼요.";
    KEYS: "← → turn, ↑ ↓ power, Enter shoots.", "← → 방향, ↑ ↓ 세기, Enter로 쏘기";
    PUT_IT: "Move it where you want it, then tap the tick.", "놓을 곳으로 옮기고 사용을 눌러요.";
    UNMOVABLE: "Their stones are invincible this turn.", "이번 차례에는 상대 알이 무적이에요.";
    TURN_OF: "{0} is aiming…", "{0} 차례예요";
    PLAYED: "{0} played {1}!", "{0}: {1} 카드!";
    COUNTED_SOON: "Turns left to knock a stone off, before they are counted: {0}", "{0}차례 안에 알이 안 떨어지면 남은 알 수로 승부를 가려요.";
}

/// How many turns ahead the counting of stones is announced.
const WARNING: u8 = 8;

pub fn advise(table: TableState, controls: Controls, seat: Seat) -> String {
    if let Some((_, hint)) = controls.hint.get().filter(|&(hinted, _)| hinted == seat) {
        return hint.get();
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
        Stage::Placing => {
            IS_PLACING.with(&[&table.names.of(table.secret_keeper().unwrap_or(awaited))])
        }
        Stage::Choosing if controls.doing(Stage::Choosing) == Some(seat) => String::new(),
        Stage::Choosing => IS_CHOOSING.with(&[&table.names.of(awaited)]),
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
            ) => PLAYED.with(&[&table.names.of(seat), &print(card).name.get()]),
            (None, turn) => TURN_OF.with(&[&table.names.of(turn.seat)]),
        },
        _ => String::new(),
    }
}

fn for_the_shooter(table: TableState, controls: Controls, turn: Turn) -> String {
    let turns_left = QUIET_TURNS.saturating_sub(turn.quiet_before);
    match controls.gripped.get() {
        Some(_) if controls.is_by_keys.get() => KEYS.get(),
        Some(_) => LET_GO.get(),
        None if turn.card == Some(Card::Agile) && turn.shots_taken > 0 => ONCE_MORE.get(),
        None if table.company == Company::Practice => PULL_ANY.get(),
        None if turn.invincible.is_some() => UNMOVABLE.get(),
        None if turns_left <= WARNING => COUNTED_SOON.with(&[&turns_left]),
        None => PULL.get(),
    }
}
