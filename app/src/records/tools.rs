//! Taking the book elsewhere: files, and other devices.

use leptos::prelude::*;

use super::{Frame, text};
use crate::i18n::t;
use crate::qr;
use crate::ui::Icon;

#[component]
pub fn Tools(is_public: bool) -> impl IntoView {
    let sharing = is_public.then(|| {
        view! {
            <section class="panel" id="sharing">
                <h2>{t(text::PRIVATE)}</h2>
                <p class="note">{t(text::PRIVATE_DETAIL)}</p>
                <a class="button" data-action="share" href="/records/share">
                    <Icon name="plus" />
                    {t(text::SHARE)}
                </a>
            </section>
        }
    });
    view! {
        {sharing}
        <section class="panel" id="copies">
            <h2>{t(text::KEEP_A_COPY)}</h2>
            <div class="book-form">
                <a class="button" data-action="export" href="/api/export" download>
                    <Icon name="download" />
                    {t(text::EXPORT_JSON)}
                </a>
                <a class="button" data-action="export-csv" href="/api/export.csv" download>
                    <Icon name="download" />
                    {t(text::EXPORT_CSV)}
                </a>
            </div>
            <form
                class="book-form"
                method="post"
                action="/records/import"
                enctype="multipart/form-data"
            >
                <label for="file">{t(text::IMPORT_FROM)}</label>
                <input id="file" type="file" name="file" accept=".json,application/json" required />
                <button class="button" data-action="import">
                    <Icon name="plus" />
                    {t(text::IMPORT)}
                </button>
            </form>
        </section>
    }
}

#[component]
pub fn SharePage(link: String) -> impl IntoView {
    let picture = qr::svg(&link).map(|svg| {
        view! { <div class="book-qr" role="img" aria-label=t(text::QR_CODE) inner_html=svg></div> }
    });
    view! {
        <Frame title=text::SHARE>
            <section class="panel book-question">
                <p>{t(text::SHARE_HOW)}</p>
                {picture}
                <p class="book-link" data-secret-link>{link.clone()}</p>
                <p class="note">{t(text::SHARE_WARNING)}</p>
            </section>
        </Frame>
    }
}
