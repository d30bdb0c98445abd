//! The End turn button, which also shows what ending the turn would cost.

use judge::peak::{Action, Fight};
use kit::i18n::texts;
use kit::ui::{dynamic, icon};
use leptos::prelude::*;

use super::Field;
use crate::describe;
use crate::offers::WAITING;
use crate::parts::{control, count, group, text};
use crate::table::Table;

texts! {
    END_TURN: "End turn", "차례 끝";
    PLAY_ON: "Play on", "더 내기";
    WOULD_LOSE: "Hearts you would lose: {0}", "지금 마치면 하트 {0}개가 줄어요";
    WOULD_BE_SAFE: "You would lose no hearts", "지금 마쳐도 하트가 줄지 않아요";
}

pub fn press(table: Table) {
    let action = table.fighter(|fight, fighter| match fighter.has_ended {
        _ if fighter.vitals.is_napping => None,
        true => Some(Action::PlayOn),
        false => Some(Action::EndTurn(fight.round)),
    });
    action.inspect(|&action| table.act(action));
}

pub fn button(field: Field) -> AnyView {
    let table = field.table;
    let state = Memo::new(move |_| {
        table.fighter(|fight, fighter| match fighter.has_ended {
            _ if !field.shows_hand.get()
                || fighter.vitals.is_napping
                || !table.is_own(fighter.seat) =>
            {
                "off"
            }
            true => "ended",
            false if fighter.can_play_a_card(fight.edition()) => "ready",
            false => "due",
        })
    });
    let loss = Memo::new(move |_| {
        let of = |fight: &Fight| fight.forecast().heroes[table.seat.get().index()].unwrap_or(0);
        let previewed = field.preview.read().as_ref().map(|(fight, _)| of(fight));
        previewed.unwrap_or_else(|| table.fighter(|fight, _| of(fight)))
    });
    let face = move || {
        let (has_ended, loss) = (state.get() == "ended", loss.get());
        let toll = match loss {
            _ if state.get() == "off" => None,
            0 => Some(group("toll safe", [icon("shield"), icon("tick")])),
            _ => Some(group("toll", [count("heart", format!("-{loss}"))])),
        };
        let (id, words) = if has_ended {
            ("retry", PLAY_ON)
        } else {
            ("end-turn", END_TURN)
        };
        [icon(id), text("words", words.get())]
            .into_iter()
            .chain(toll)
    };
    let label = move || {
        describe::sentences(match (state.get(), loss.get()) {
            ("ended", _) => [PLAY_ON.get(), WAITING.get()],
            (_, 0) => [END_TURN.get(), WOULD_BE_SAFE.get()],
            (_, loss) => [END_TURN.get(), WOULD_LOSE.with(&[&loss])],
        })
    };
    view! {
        <div class="end-turn" data-state=move || state.get()>
            <span class="end-face" aria-hidden="true">{dynamic(face)}</span>
            {control("end-turn", label, move || press(table))}
        </div>
    }
    .into_any()
}
