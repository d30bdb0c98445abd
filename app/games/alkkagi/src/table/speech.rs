//! What the Alkkagi table reads aloud. It names no card until that has been played.

use judge::alkkagi::Event;
use kit::i18n::texts;
use leptos::prelude::*;
use play::hosting::Notice;

use super::advice::PLAYED;
use super::controls::Controls;
use super::overlays::{ONLY_FOR, TIME_IS_UP};
use super::state::{Company, TableState};
use crate::cards::print;

texts! {
    KNOCKED_ONE: "{0} knocked a stone off!", "{0:이/가} 상대 알을 떨어뜨렸어요!";
    KNOCKED_MORE: "{0} knocked {1} stones off!", "{0:이/가} 상대 알을 {1}개 떨어뜨렸어요!";
    LOST_OWN: "Oops! {0}'s own stone fell.", "이런! {0} 알이 떨어졌어요.";
}

pub fn follow(table: TableState, controls: Controls) {
    let (coach, names) = (table.coach(), table.names);
    let name = move |seat| names.in_sentence(seat);
    table.hosting().notices.listen(move |notice| {
        let Notice::Happened(event) = notice else {
            return;
        };
        match event {
            Event::Asked(seat) if table.company != Company::Practice => coach.say_turn(seat),
            Event::Played(seat, card) => {
                coach.say(|| PLAYED.with(&[&name(seat), &print(card).nickname.get()]));
            }
            Event::Rested {
                shooter,
                theirs,
                own,
            } => coach.say(|| match (theirs, own) {
                (0, 0) => String::new(),
                (0, _) => LOST_OWN.with(&[&name(shooter)]),
                (1, _) => KNOCKED_ONE.with(&[&name(shooter)]),
                _ => KNOCKED_MORE.with(&[&name(shooter), &theirs]),
            }),
            Event::TimedOut(_) => coach.say(|| TIME_IS_UP.get()),
            _ => {}
        }
    });
    let veiled = Memo::new(move |_| controls.veiled());
    Effect::new(move |_| {
        veiled
            .get()
            .map(|seat| coach.say(|| ONLY_FOR.with(&[&name(seat)])))
    });
    Effect::new(move |_| {
        controls
            .refusal
            .get()
            .map(|(_, why)| coach.say(|| why.get()))
    });
}
