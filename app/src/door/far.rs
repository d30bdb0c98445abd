//! What a guest who has come through the tunnel is told. They cannot join the household.

use kit::i18n::t;
use leptos::prelude::*;

use super::text;

#[component]
pub(super) fn FarWelcome() -> impl IntoView {
    view! {
        <section class="panel door guest" data-door="far">
            <h2>{t(text::FAR_GUEST)}</h2>
            <p>{t(text::FAR_HOW)}</p>
        </section>
    }
}

/// Shows in place of any page of the book.
#[cfg(not(target_family = "wasm"))]
#[component]
pub fn HomeOnlyPage() -> impl IntoView {
    use kit::page::{MENU, Page, RECORD_BOOK};
    use kit::ui::{Art, Icon};
    use play::online::text::JOIN;

    kit::i18n::texts! {
        HOME_ONLY: "The record book opens only at home.", "기록장은 집에서만 볼 수 있어요.";
    }
    view! {
        <Page title=RECORD_BOOK>
            <main class="screen dead-end" data-door="far">
                <Art name="cinna" />
                <h1>{t(HOME_ONLY)}</h1>
                <div class="button-row">
                    <a class="button primary" href="/join">
                        <Icon name="phones" />
                        {t(JOIN)}
                    </a>
                    <a class="button" data-action="menu" href="/">
                        <Icon name="home" />
                        {t(MENU)}
                    </a>
                </div>
            </main>
        </Page>
    }
}
