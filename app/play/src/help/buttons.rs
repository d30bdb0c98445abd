use kit::i18n::{t, texts};
use kit::ui::{Icon, erased};
use leptos::prelude::*;

use super::{Coach, TakeBack};

texts! {
    HINT: "Show me a move", "어떻게 할지 알려 줘요";
    HINTS: "Show us how", "손으로 알려 주기";
    UNDO: "Take my move back", "한 번 무르기";
}

/// The buttons that ask for a hint and take a move back.
#[component]
pub fn HelpButtons(coach: Coach) -> impl IntoView {
    let undo = |TakeBack { seat, run }| {
        view! {
            <button
                class="round-button"
                data-action="undo"
                data-owner=move || seat.get().map(|seat| seat.0)
                aria-label=t(UNDO)
                hidden=move || seat.get().is_none()
                on:click=move |_| run.run(())
            >
                <Icon name="undo" />
            </button>
        }
    };
    view! {
        {erased(coach.help.take_back.map(undo))}
        <button
            class="round-button"
            data-action="hint"
            aria-label=t(HINT)
            hidden=coach.seats().next().is_none()
            on:click=move |_| coach.ask()
        >
            <Icon name="bulb" />
        </button>
    }
}

/// For the menu of a race, where the hand then points for everyone.
pub(crate) fn hints_button(on_tap: Callback<()>) -> impl IntoView {
    view! {
        <button class="button" data-action="hint" on:click=move |_| on_tap.run(())>
            <Icon name="finger" />
            {t(HINTS)}
        </button>
    }
}

/// The rule that a refused move broke, as a row of pictures. The words for it are said elsewhere.
#[component]
pub fn WhyNot(picture: Vec<AnyView>) -> impl IntoView {
    view! {
        <div class="why-not" aria-hidden="true">
            <span class="why-not-badge">
                <Icon name="bulb" />
            </span>
            {picture}
        </div>
    }
}
