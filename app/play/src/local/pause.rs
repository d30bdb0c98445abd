use judge::Seat;
use kit::i18n::{Text, t, texts};
use kit::page::MENU;
use kit::settings::{MusicSwitch, SettingsButton, Volume};
use kit::ui::{Dialog, Icon, Questions, erased};
use leptos::prelude::*;

use crate::help::hints_button;
use crate::{Names, text};

texts! {
    PAUSE: "Pause", "잠깐 멈추기";
    PAUSED: "Paused", "잠깐 멈춤";
    RESTART: "Restart", "처음부터";
    FINISH: "Finish now", "지금 끝내기";
    LEAVING: "Is someone leaving? Tap their name.", "그만할 사람이 있으면 이름을 눌러요";
    LEAVES: "{0} leaves", "{0} 그만하기";
    ASK_RESTART: "Drop this game and start again?", "이 판을 그만두고 처음부터 할까요?";
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PauseChoice {
    Resume,
    /// Resume, with the hand pointing for everyone.
    Hints,
    Restart,
    Finish,
    Leave(Seat),
}

/// For a game with no race, in which a stray tap costs nothing.
#[component]
pub fn PauseButton(on_pause: Callback<()>) -> impl IntoView {
    view! {
        <button
            class="round-button"
            data-action="pause"
            aria-label=t(PAUSE)
            on:click=move |_| on_pause.run(())
        >
            <Icon name="pause" />
        </button>
    }
}

#[component]
pub fn PauseMenu(
    may_leave: Signal<Vec<Seat>>,
    names: Names,
    ask_finish: Text,
    /// It takes the leaver's name.
    ask_leave: Text,
    /// For a race, whose table has no room or time for a hint button.
    offers_hints: bool,
    on_choose: Callback<PauseChoice>,
    /// What to know before leaving.
    warning: AnyView,
    /// More buttons.
    #[prop(optional)]
    children: Option<Children>,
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
        let question = move || ask_leave.with(&[&names.of(seat)]);
        view! {
            <button
                class="button"
                data-action="leave"
                data-owner=seat.0
                aria-label=move || LEAVES.with(&[&names.of(seat)])
                on:click=move |_| confirm(untrack(question), PauseChoice::Leave(seat))
            >
                {names.portrait(seat)}
                <span class="name">{move || names.of(seat)}</span>
            </button>
        }
    };
    let leavers = move || erased(may_leave.get().into_iter().map(leaver));
    let on_hints = Callback::new(move |()| on_choose.run(PauseChoice::Hints));
    view! {
        <Dialog title=PAUSED class="pause-menu" on_close=resume insistent=true>
            {warning}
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
                {ask("finish", "flag", FINISH, ask_finish, PauseChoice::Finish)}
                <a class="button" data-action="menu" href="/">
                    <Icon name="home" />
                    {t(MENU)}
                </a>
                {erased(offers_hints.then(|| hints_button(on_hints)))}
                {erased(children.map(|children| children()))}
            </div>
            <div class="pause-sound">
                <Volume />
                <MusicSwitch />
            </div>
            <h3 hidden=move || may_leave.read().is_empty()>{t(LEAVING)}</h3>
            <div class="button-row leavers">{leavers}</div>
            <SettingsButton />
        </Dialog>
        {questions.view()}
    }
}
