use kit::i18n::{t, texts};
use kit::page::MENU;
use kit::ui::{Icon, dynamic};
use leptos::prelude::*;

use crate::game_list::{change_game_button, links_to_games};
use crate::text::AGAIN;

texts! {
    SET_UP: "Change set-up", "설정 바꾸기";
}

/// The games that the server has listed for this page.
#[derive(Clone)]
pub struct Games(pub String);

/// The result screen's buttons.
#[component]
pub fn NextSteps(on_again: Callback<()>, on_set_up: Callback<()>) -> impl IntoView {
    let (Games(games), is_choosing) = (expect_context(), RwSignal::new(false));
    let dialog = move || {
        is_choosing
            .get()
            .then(|| links_to_games(&games, is_choosing))
    };
    view! {
        <button
            class="button primary large"
            data-action="again"
            on:click=move |_| on_again.run(())
        >
            <Icon name="again" />
            {t(AGAIN)}
        </button>
        {change_game_button(is_choosing)}
        <button class="button" data-action="set-up" on:click=move |_| on_set_up.run(())>
            <Icon name="person" />
            {t(SET_UP)}
        </button>
        <a class="button" data-action="menu" href="/">
            <Icon name="home" />
            {t(MENU)}
        </a>
        {dynamic(dialog)}
    }
}
