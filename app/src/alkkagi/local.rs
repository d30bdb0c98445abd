//! A match on this device alone.

use judge::alkkagi::{Alkkagi, Config, Stage};
use judge::{Game, Seat};
use leptos::prelude::*;

use super::result::ResultScreen;
use super::skin::SkinChoices;
use super::table::{Clock, Company, Hands, Table};
use super::{PRACTICE_PATH, guide, options, sounds, text};
use crate::i18n::{Text, t, texts};
use crate::local::{LocalGame, Session};
use crate::play::{Choices, PauseButton};
use crate::ui::{Art, Icon};

texts! {
    ROOM_NOTE: "Far apart? Open a room, and play on a device each.", "멀리 있으면 방을 만들어서 각자 기기로 해요.";
    ASK_FINISH: "Finish now? Whoever has more stones wins, reinforcements aside.", "지금 끝낼까요? 신병을 빼고 알이 더 많은 사람이 이겨요.";
    ASK_LEAVE: "{0}, give up this match?", "{0} 님, 기권할까요?";
}

impl LocalGame for Alkkagi {
    const NAME: Text = text::NAME;
    const ROOM_NOTE: Text = ROOM_NOTE;
    const ASK_FINISH: Text = ASK_FINISH;
    const ASK_LEAVE: Text = ASK_LEAVE;
    const BEGINS_ALONE: bool = false;

    fn prepare_sounds() {
        sounds::prepare();
    }

    fn cover() -> AnyView {
        view! {
            <div class="alkkagi-cover">
                <Art name="alkkagi" />
            </div>
        }
        .into_any()
    }

    fn guide_button() -> AnyView {
        guide::button()
    }

    fn options(choices: Choices<Config>) -> AnyView {
        view! {
            <section class="panel options">
                <SkinChoices />
                {options::time_limit(choices)}
                <a class="button" data-action="practice" href=PRACTICE_PATH>
                    <Icon name="target" />
                    {t(text::PRACTICE)}
                </a>
            </section>
        }
        .into_any()
    }

    fn config_for_room(mut chosen: Config) -> Config {
        chosen.is_timed = true;
        chosen
    }

    fn score(&self, seat: Seat) -> String {
        match self.view(None).board.stones_of(seat).count() {
            0 => String::new(),
            stones => stones.to_string(),
        }
    }

    fn table(session: Session<Self>) -> AnyView {
        let (Session { host, names, .. }, is_shared) = (session, session.is_shared());
        // Two people choose their cards one after the other, so one time limit cannot serve both.
        let is_held = Memo::new(move |_| is_shared && host.view.read().stage == Stage::Choosing);
        Effect::new(move || match (is_held.get(), session.is_paused.get()) {
            (true, _) => host.stop(),
            (false, false) => host.run(),
            (false, true) => {}
        });
        let view = Memo::new(move |_| {
            let mut view = host.view.get();
            view.until = view.until.filter(|_| !is_held.get());
            view
        });
        let hands = Hands {
            views: session.own_views.into(),
            company: if is_shared {
                Company::Shared
            } else {
                Company::Alone
            },
            send: Callback::new(move |(seat, action)| host.send(seat, action)),
        };
        let clock = Clock::live(
            Callback::new(move |()| host.now()),
            session.is_paused.into(),
        );
        let on_pause = Callback::new(move |()| session.pause());
        let result = move |status, buttons: AnyView| {
            view! {
                <ResultScreen view=view.get_untracked() names status>
                    {buttons}
                </ResultScreen>
            }
            .into_any()
        };
        view! {
            <Table
                view=view.into()
                notices=host.notices
                names
                hands
                clock
                tools=view! { <PauseButton on_pause /> }.into_any()
            >
                {session.overlays(result)}
            </Table>
        }
        .into_any()
    }
}
