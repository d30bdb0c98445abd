//! Taking the book elsewhere: files, and other devices.

use kit::i18n::t;
use kit::ui::Icon;
use leptos::prelude::*;

use super::{link, text};

#[component]
pub fn Tools(is_public: bool, has_deleted_games: bool) -> impl IntoView {
    let who_can_open = if is_public {
        text::PRIVATE_DETAIL
    } else {
        text::HOUSEHOLD_DETAIL
    };
    let deleted = has_deleted_games.then(|| {
        view! {
            <a class="button" data-action="deleted" href=link::DELETED>
                <Icon name="again" />
                {t(text::DELETED_GAMES)}
            </a>
        }
    });
    view! {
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
                {deleted}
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
        <section class="panel" id="sharing">
            <h2>{t(text::PRIVATE)}</h2>
            <p class="note">{t(who_can_open)}</p>
            <div class="book-form">
                <a class="button" data-action="share" href=link::SHARE>
                    <Icon name="plus" />
                    {t(text::SHARE)}
                </a>
                <a class="button" data-action="new-link" href=link::NEW_LINK>
                    <Icon name="lock" />
                    {t(text::NEW_LINK)}
                </a>
                <a class="button" data-action="erase" href=link::ERASE>
                    <Icon name="bin" />
                    {t(text::ERASE)}
                </a>
            </div>
        </section>
    }
}
