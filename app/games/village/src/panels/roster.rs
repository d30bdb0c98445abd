//! Sending villagers away, and inviting them back.

use judge::village::{MOST_KNOWN, MOST_PRESENT, RosterRefusal, VillagerId};
use kit::i18n::texts;
use kit::ui::{Icon, dynamic};
use leptos::prelude::*;

use super::maker::{MAKE, maker};
use crate::art::icon;
use crate::game::Game;
use crate::parts::{Picture, button, group, picture, text};
use crate::words;

texts! {
    SEND_AWAY: "Send away", "여행 보내기";
    ASK_SEND_AWAY: "Send {0} away on a trip? You can invite them back at any time.",
        "{0:을/를} 여행 보낼까요? 언제든 다시 부를 수 있어요.";
    INVITE: "Invite back", "다시 부르기";
    OF_WHOM: "{0}: {1}", "{0} {1}";
    NO_NAME: "Give your neighbour a name.", "이름을 지어 주세요.";
    NOT_YOURS: "Only the family who live here can change that.", "이 마을에 사는 가족만 바꿀 수 있어요.";
    FULL: "The village has room for {0}. Send someone away first.", "마을에는 {0}명까지 살 수 있어요. 먼저 누군가를 여행 보내요.";
    TOO_MANY: "A village can have only {0} neighbours in all.", "이웃은 모두 {0}명까지만 만들 수 있어요.";
}

pub fn explain(refusal: RosterRefusal) -> String {
    match refusal {
        RosterRefusal::NoName | RosterRefusal::NoSuchVillager => NO_NAME.get(),
        RosterRefusal::Visitor => NOT_YOURS.get(),
        RosterRefusal::Full => FULL.with(&[&MOST_PRESENT]),
        RosterRefusal::TooManyKnown => TOO_MANY.with(&[&MOST_KNOWN]),
    }
}

pub fn roster(game: Game) -> AnyView {
    if game.peek(judge::village::World::is_visitor) {
        return text("note", || NOT_YOURS.get());
    }
    let (is_making, refusal) = (RwSignal::new(false), RwSignal::new(None));
    let everyone = game.watch(|world| {
        let all = world.village().roster.all().iter();
        all.map(|one| (one.id, one.is_present()))
            .collect::<Vec<_>>()
    });
    let set_present = move |id: VillagerId, is_present| {
        refusal.try_set(game.change(|world| world.set_present(id, is_present)).err());
        game.save();
    };
    let row = move |(id, is_present): (VillagerId, bool)| {
        let name = move || game.peek(|world| words::villager(world, id));
        let ask = move || {
            game.within(|| {
                game.questions.ask(ASK_SEND_AWAY.with(&[&name()]), move || {
                    set_present(id, false);
                });
            });
        };
        let (button, sign, words) = if is_present {
            (button("button", "send-away", ask), "suitcase", SEND_AWAY)
        } else {
            (
                button("button sunny", "invite", move || set_present(id, true)),
                "village",
                INVITE,
            )
        };
        let button = button.labelled(move || OF_WHOM.with(&[&name(), &words.get()]));
        group(
            if is_present { "entry" } else { "entry away" },
            [
                Picture::Face(id).view(game),
                group("words", [text("heading name", name)]),
                button.showing([picture(icon(sign)), text("caption", move || words.get())]),
            ],
        )
    };
    let make = button("button primary", "make-villager", move || {
        is_making.set(true);
    });
    let problem = view! { <p class="chosen" role="alert">{move || refusal.get().map(explain).unwrap_or_default()}</p> };
    group(
        "stack",
        [
            make.showing([
                view! { <Icon name="plus" /> }.into_any(),
                text("caption", || MAKE.get()),
            ]),
            dynamic(move || everyone.get().into_iter().rev().map(row)),
            problem.into_any(),
            dynamic(move || is_making.get().then(|| untrack(|| maker(game, is_making)))),
        ],
    )
}
