//! The pause menu, and the countdown that follows it.

use gloo::timers::callback::Interval;
use judge::Seat;
use judge::halli::View;
use leptos::prelude::*;

use super::cast::{self, Names};
use super::{sounds, text};
use crate::device::audio;
use crate::i18n::{Text, t, texts};
use crate::settings::{SettingsButton, Volume};
use crate::ui::{self, Art, Dialog, Icon, Questions, all};

texts! {
    PAUSED: "Paused", "잠깐 멈춤";
    RESTART: "Restart", "처음부터";
    FINISH: "Finish now", "지금 끝내기";
    LEAVING: "Is someone leaving? Tap their name.", "그만할 사람이 있으면 이름을 눌러요";
    LEAVES: "{0} leaves", "{0} 나가기";
    ASK_RESTART: "Drop this game and deal again?", "이 판을 그만두고 카드를 다시 나눌까요?";
    ASK_FINISH: "Finish now? Whoever has most cards wins.", "지금 끝낼까요? 카드가 가장 많은 사람이 이겨요.";
    ASK_LEAVE: "{0} leaves, and their cards go to the others?", "{0} 자리를 비우고 카드를 나눠 줄까요?";
}

const COUNT_FROM: u8 = 3;
const COUNT_STEP_MS: u32 = 700;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PauseChoice {
    Resume,
    Restart,
    Finish,
    Leave(Seat),
}

#[component]
pub fn PauseMenu(
    #[prop(into)] view: Signal<View>,
    names: Names,
    on_choose: Callback<PauseChoice>,
) -> impl IntoView {
    let questions = Questions::new();
    let confirm =
        move |question: String, choice| questions.ask(question, move || on_choose.run(choice));
    let resume = Callback::new(move |()| on_choose.run(PauseChoice::Resume));
    let ask =
        move |action: &'static str, icon: &'static str, label: Text, question: Text, choice| {
            view! {
                <button
                    class="button"
                    data-action=action
                    on:click=move |_| confirm(question.get_untracked(), choice)
                >
                    <Icon name=icon />
                    {t(label)}
                </button>
            }
        };
    let leaver = move |seat: Seat| {
        let question = move || ASK_LEAVE.with(&[&names.of(seat)]);
        view! {
            <button
                class="button"
                data-action="leave"
                data-owner=seat.0
                aria-label=move || LEAVES.with(&[&names.of(seat)])
                on:click=move |_| confirm(untrack(question), PauseChoice::Leave(seat))
            >
                <Art name=cast::emblem(seat).id />
                <span class="name">{move || names.of(seat)}</span>
            </button>
        }
    };
    let leavers = move || {
        let view = view.read();
        let still_in = view.seats.iter().filter(|it| !it.is_out && !it.is_leaving);
        all(still_in.map(|it| leaver(it.seat)))
    };
    view! {
        <Dialog title=PAUSED class="pause-menu" on_close=resume insistent=true>
            <button
                class="button primary large"
                data-action="resume"
                on:click=move |_| resume.run(())
            >
                <Icon name="play" />
                {t(text::RESUME)}
            </button>
            <div class="button-row">
                {ask("restart", "again", RESTART, ASK_RESTART, PauseChoice::Restart)}
                {ask("finish", "flag", FINISH, ASK_FINISH, PauseChoice::Finish)}
                <a class="button" data-action="menu" href="/">
                    <Icon name="home" />
                    {t(text::MENU)}
                </a>
            </div>
            <Volume />
            <h3>{t(LEAVING)}</h3>
            <div class="button-row leavers">{leavers}</div>
            <SettingsButton />
        </Dialog>
        {questions.view()}
    }
}

#[component]
pub fn Countdown(on_done: Callback<()>) -> impl IntoView {
    let count = RwSignal::new(COUNT_FROM);
    ui::on_mount(move || {
        audio::play(&sounds::COUNT);
        Interval::new(COUNT_STEP_MS, move || match count.get_untracked() {
            1 => on_done.run(()),
            more => {
                count.set(more - 1);
                audio::play(&sounds::COUNT);
            }
        })
    });
    view! {
        <div class="countdown" role="timer" aria-live="assertive">
            {move || count.get().to_string()}
        </div>
    }
}
