//! What the screen says of company: how many there are, who is knocking, and a lost link.

use judge::village::{Member, World};
use kit::i18n::{Text, t, texts};
use kit::ui::{Icon, dynamic};
use leptos::prelude::*;

use super::Status;
use crate::art::{Figure, GATE, icon};
use crate::canvas::walkers::BUSY;
use crate::game::Game;
use crate::panels::Panel;
use crate::parts::{button, face_of, figure, group, picture, text};
use crate::reactions::read_aloud;
use crate::words;
use room::village::protocol::Request;

texts! {
    COUNT: "Together: {0} playing", "같이 놀기: {0}명";
    KNOCKING: "{0} is knocking.", "{0:이/가} 문을 두드려요.";
    LET_IN: "Let in", "열어 주기";
    TURN_AWAY: "Not now", "다음에";
    CUT: "The link to the others is lost. Trying again…", "연결이 끊겨서 다시 연결하고 있어요…";
    CUT_FAR: "The link is lost. If it does not come back, ask for a new one.",
        "연결이 끊겼어요. 계속 안 되면 새 링크를 받아 주세요.";
    HOST_AWAY: "Your friend has stepped away. Wait a moment.", "친구가 잠깐 자리를 비웠어요. 조금만 기다려요.";
    AT_DOOR: "Knock, knock! Waiting to be let in…", "똑똑! 문을 열어 주기를 기다려요…";
    GO_BACK: "Go back", "돌아가기";
}

pub fn count(game: Game) -> AnyView {
    let count = game.watch(|world| 1 + world.friends().len());
    button("clock", "friends", move || Panel::Friends.toggle(game))
        .labelled(move || COUNT.with(&[&count.get()]))
        .showing([
            picture(icon("friends")),
            text("players", move || count.get().to_string()),
        ])
}

pub fn announce(knocker: &Member) {
    read_aloud(&KNOCKING.with(&[&words::player(knocker)]));
}

pub fn notices(game: Game) -> AnyView {
    let together = game.together;
    let trouble = Memo::new(move |_| match together.status.get() {
        Status::Cut if kit::tunnel::is_far_away() => Some(CUT_FAR),
        Status::Cut => Some(CUT),
        Status::In if game.peek(World::is_visitor) => {
            let members = &together.company.read().members;
            let is_deserted = !members.is_empty() && members.iter().all(|one| !one.is_resident);
            is_deserted.then_some(HOST_AWAY)
        }
        _ => None,
    });
    let notice = |words| view! { <p class="notice" data-link-trouble>{t(words)}</p> };
    dynamic(move || trouble.get().map(notice))
}

/// The pause menu covers everything else, so it has a copy of its own.
pub fn knocks(game: Game, is_in_pause_menu: bool) -> AnyView {
    let knocker = Memo::new(move |_| {
        let first = game.together.company.read().knocking.first().cloned();
        first.filter(|_| game.is_paused.get() == is_in_pause_menu)
    });
    dynamic(move || knocker.get().map(|knocker| knock(game, knocker)))
}

fn knock(game: Game, knocker: Member) -> AnyView {
    let (id, face) = (knocker.id, face_of(&knocker));
    let answer = |class, action, sign, words: Text, is_let_in| {
        let send = move || game.together.send(&Request::Admit(id, is_let_in));
        let sign = view! { <Icon name=sign /> }.into_any();
        button(class, action, send).showing([sign, text("caption", move || words.get())])
    };
    let answers = [
        answer("button", "turn-away", "cross", TURN_AWAY, false),
        answer("button primary", "let-in", "tick", LET_IN, true),
    ];
    let words = text("words", move || KNOCKING.with(&[&words::player(&knocker)]));
    group("knock", [face, words, group("button-row", answers)])
}

/// Covers the player's own village, until they are let into the other.
pub fn door(game: Game) -> AnyView {
    let door = move || {
        let caller = figure(game.peek(|world| Figure::of_player(world.player())), BUSY);
        view! {
            <section class="door" role="status">
                {group("caller", [caller, picture(GATE)])}
                <p>{t(AT_DOOR)}</p>
                <button class="button" data-action="go-back" on:click=move |_| game.go_out()>
                    {t(GO_BACK)}
                </button>
            </section>
        }
    };
    dynamic(move || game.together.is_at_door.get().then(door))
}
