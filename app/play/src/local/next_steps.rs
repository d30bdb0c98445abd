use kit::i18n::{t, texts};
use kit::page::MENU;
use kit::ui::Icon;
use leptos::prelude::*;

use crate::text::AGAIN;

texts! {
    SET_UP: "Change set-up", "설정 바꾸기";
}

/// The result screen's buttons.
#[component]
pub fn NextSteps(on_again: Callback<()>, on_set_up: Callback<()>) -> impl IntoView {
    view! {
        <button
            class="button primary large"
            data-action="again"
            on:click=move |_| on_again.run(())
        >
            <Icon name="again" />
            {t(AGAIN)}
        </button>
        <button class="button" data-action="set-up" on:click=move |_| on_set_up.run(())>
            <Icon name="person" />
            {t(SET_UP)}
        </button>
        <a class="button" data-action="menu" href="/">
            <Icon name="home" />
            {t(MENU)}
        </a>
    }
}
