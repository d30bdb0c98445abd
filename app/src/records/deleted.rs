//! Deleted games, for as long as they can be brought back.

use kit::i18n::t;
use kit::ui::{Icon, erased};
use leptos::prelude::*;
use play::book::{NEXT, PREVIOUS, Pager};
use store::{DAYS_KEPT, DeletedGame};

use super::history::EntryFace;
use super::{Frame, Time, link, text};

/// Pages count from 1.
#[component]
pub fn DeletedPage(games: Vec<DeletedGame>, page: u16, has_more: bool) -> impl IntoView {
    let note = if games.is_empty() {
        text::NONE_DELETED.get()
    } else {
        text::DELETED_DETAIL.with(&[&DAYS_KEPT])
    };
    let item = |DeletedGame { entry, kept_until }| {
        let id = entry.id.clone();
        view! {
            <li class="entry" data-record=id.clone()>
                <EntryFace entry />
                <div class="book-form">
                    <p class="note">
                        {t(text::KEPT_UNTIL)} " " <Time millis=kept_until day_only=true />
                    </p>
                    <BringBack id=id.clone() />
                </div>
            </li>
        }
    };
    let to = |page: u16| link::with_query(link::DELETED, &[("page", &page.to_string())]);
    let back = (page > 1).then(|| to(page - 1));
    let forward = has_more.then(|| to(page.saturating_add(1)));
    view! {
        <Frame title=text::DELETED_GAMES>
            <section class="panel">
                <p class="note">{note}</p>
                <ol class="entries">{erased(games.into_iter().map(item))}</ol>
                <Pager back=(PREVIOUS, back) forward=(NEXT, forward) />
            </section>
        </Frame>
    }
}

#[component]
pub fn BringBack(id: String) -> impl IntoView {
    view! {
        <form method="post" action=format!("{}/restore", link::game(&id))>
            <button class="button" data-action="restore">
                <Icon name="again" />
                {t(text::BRING_BACK)}
            </button>
        </form>
    }
}
