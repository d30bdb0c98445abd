//! What every page has: a title and the top bar.

use leptos::prelude::*;

use crate::i18n::{Text, language, t, texts};
use crate::links::NO_SERVER;
use crate::settings::SettingsButton;
use crate::ui::{self, Art, Icon, erased};

texts! {
    MENU: "Menu", "메뉴";
    RECORD_BOOK: "Record book", "기록장";
    NOT_FOUND: "Nothing here", "여기엔 아무것도 없어요";
    NOT_FOUND_DETAIL:
        "We looked under every card, but this page does not exist.",
        "카드를 다 뒤집어 봐도 못 찾았어요.";
    NO_SERVER_DETAIL: "The record book and rooms need it. You can still play on this screen.",
        "기록장과 방은 서버가 있어야 열려요. 이 화면에서 노는 건 지금도 돼요.";
    RELOAD: "Reload", "새로 고침";
    TO_MENU: "Back to the menu", "메뉴로 돌아가기";
}

/// Wraps a page's content. Inside an island, it follows a change of language without a reload.
#[component]
pub fn Page(title: Text, children: Children) -> impl IntoView {
    let language = language();
    ui::on_mount(move || language.switch_in_place());
    let title = t(title);
    let title = move || format!("{} · TableGame", title());
    // `<Title>` draws nothing in the body, so the browser can do without its code.
    #[cfg(not(target_family = "wasm"))]
    let _ = view! { <leptos_meta::Title text=title() /> }.to_html();
    Effect::new(move |_| document().set_title(&title()));
    children()
}

/// The way back to the menu, the page's heading, and the settings.
#[component]
pub fn TopBar(title: Text, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <header class="top-bar">
            <a class="round-button" href="/" aria-label=t(MENU)>
                <Icon name="home" />
            </a>
            <h1>{t(title)}</h1>
            {erased(children.map(|children| children()))}
            <SettingsButton />
        </header>
    }
}

#[component]
pub fn NotFound() -> impl IntoView {
    #[cfg(not(target_family = "wasm"))]
    if let Some(response) = use_context::<leptos_axum::ResponseOptions>() {
        response.set_status(axum::http::StatusCode::NOT_FOUND);
    }
    view! {
        <Page title=NOT_FOUND>
            <main class="screen dead-end">
                <Art name="cinna" />
                <h1>{t(NOT_FOUND)}</h1>
                <p>{t(NOT_FOUND_DETAIL)}</p>
                <a class="button primary" href="/">
                    <Icon name="home" />
                    {t(TO_MENU)}
                </a>
            </main>
        </Page>
    }
}

#[component]
pub fn NoServer() -> impl IntoView {
    view! {
        <Page title=NO_SERVER>
            <main class="screen dead-end" data-offline>
                <Art name="pudding" />
                <h1>{t(NO_SERVER)}</h1>
                <p>{t(NO_SERVER_DETAIL)}</p>
                <div class="button-row">
                    // An empty address is the one that was asked for.
                    <a class="button primary" data-action="reload" href="">
                        <Icon name="again" />
                        {t(RELOAD)}
                    </a>
                    <a class="button" data-action="menu" href="/">
                        <Icon name="home" />
                        {t(TO_MENU)}
                    </a>
                </div>
            </main>
        </Page>
    }
}
