//! A card game on this device alone.

use judge::Game;
use judge::Seat;
use judge::turns::{Action, Turns};
use leptos::prelude::*;

use super::result::ResultScreen;
use super::table::{CardTable, Hands, Screen};
use super::{CardGame, options, sounds};
use crate::i18n::{Text, texts};
use crate::local::{LocalGame, Session};
use crate::play::{Choices, lessons_button};

texts! {
    PHONES_NOTE:
        "With phones? Open a room: this screen is the table, and the phones are the hands.",
        "휴대폰이 있으면 방을 만들어요. 이 화면은 테이블, 휴대폰은 내 카드가 돼요.";
    ASK_FINISH: "Finish now? The highest score wins.", "지금 끝낼까요? 점수가 가장 높은 사람이 이겨요.";
    ASK_LEAVE: "{0} leaves, and the others play on?", "{0} 자리를 비우고 나머지끼리 계속할까요?";
}

impl<G: CardGame> LocalGame for Turns<G> {
    const NAME: Text = G::NAME;
    const ROOM_NOTE: Text = PHONES_NOTE;
    const ASK_FINISH: Text = ASK_FINISH;
    const ASK_LEAVE: Text = ASK_LEAVE;
    const BEGINS_ALONE: bool = true;

    fn prepare_sounds() {
        sounds::prepare::<G>();
    }

    fn cover() -> AnyView {
        G::cover()
    }

    fn guide_button() -> AnyView {
        lessons_button(G::ID, G::guide)
    }

    fn options(choices: Choices<G::Config>) -> AnyView {
        options::draw::<G>(choices)
    }

    fn score(&self, seat: Seat) -> String {
        let score = self.view(None).place(seat).map_or(0, |it| it.score);
        score.to_string()
    }

    fn table(session: Session<Self>) -> AnyView {
        let Session { host, names, .. } = session;
        let (view, is_shared) = (Memo::new(move |_| host.view.get()), session.is_shared());
        let hands = Some(Hands {
            views: session.own_views.into(),
            is_shared,
            send: Callback::new(move |(seat, chosen)| host.send(seat, Action::Move(chosen))),
            on_pause: Some(Callback::new(move |()| session.pause())),
        });
        let result = move |status, buttons: AnyView| {
            view! {
                <ResultScreen view=view.get_untracked() names status>
                    {buttons}
                </ResultScreen>
            }
            .into_any()
        };
        view! {
            <CardTable
                view=view.into()
                notices=host.notices
                names
                screen=if is_shared { Screen::Table } else { Screen::Both }
                hands
                now=Callback::new(move |()| host.now())
                is_paused=session.is_paused.into()
            >
                {session.overlays(result)}
            </CardTable>
        }
        .into_any()
    }
}
