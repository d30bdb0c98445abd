//! Who can open the book: sharing its link, replacing that link, joining, and erasing it.

use kit::i18n::{Text, t};
use kit::page::RECORD_BOOK;
use kit::ui::{Art, Icon};
use leptos::prelude::*;

use super::questions::Question;
use super::{Frame, link, text};
use crate::door::ShutDoor;
use crate::qr;

#[component]
pub fn SharePage(
    /// `None` on a public site, for a browser that has no book yet.
    link: Option<String>,
    is_new: bool,
) -> impl IntoView {
    let Some(link) = link else {
        return view! {
            <Question title=text::SHARE action=link::SHARE.to_owned()>
                <p>{t(text::NO_LINK_YET)}</p>
            </Question>
        }
        .into_any();
    };
    let picture = qr::svg(&link).map(|svg| {
        view! { <div class="book-qr" role="img" aria-label=t(text::QR_CODE) inner_html=svg></div> }
    });
    let notice = is_new.then(|| {
        view! {
            <div class="panel book-notice">
                <p role="status">
                    <Icon name="tick" />
                    {t(text::LINK_REPLACED)}
                </p>
            </div>
        }
    });
    view! {
        <Frame title=text::SHARE>
            {notice}
            <section class="panel book-question">
                <p>{t(text::SHARE_HOW)}</p>
                {picture}
                <p class="book-link" data-secret-link>{link.clone()}</p>
                <p class="note">{t(text::SHARE_WARNING)}</p>
            </section>
        </Frame>
    }
    .into_any()
}

#[component]
pub fn NewLinkPage(
    /// It is in the form, so that a double tap asks for the same key twice.
    key: String,
) -> impl IntoView {
    view! {
        <Question title=text::NEW_LINK action=link::NEW_LINK.to_owned() icon="lock">
            <h2>{t(text::ASK_NEW_LINK)}</h2>
            <p>{t(text::NEW_LINK_DETAIL)}</p>
            <input type="hidden" name="key" value=key />
        </Question>
    }
}

#[component]
pub fn ErasePage() -> impl IntoView {
    view! {
        <Question title=text::ERASE action=link::ERASE.to_owned() icon="bin">
            <h2>{t(text::ASK_ERASE)}</h2>
            <p>{t(text::ERASE_DETAIL)}</p>
            <a class="button" data-action="export" href="/api/export" download>
                <Icon name="download" />
                {t(text::COPY_FIRST)}
            </a>
            <label class="book-consent">
                <input type="checkbox" name="sure" value="true" required />
                {t(text::SURE)}
            </label>
        </Question>
    }
}

#[component]
pub fn JoinPage(
    key: String,
    /// The names in the book to be joined, so that people can tell whose it is.
    players: Vec<String>,
    has_own_games: bool,
    has_own_decks: bool,
) -> impl IntoView {
    let whose = (!players.is_empty()).then(|| text::JOIN_PLAYERS.with(&[&players.join(", ")]));
    let way_back = (has_own_games || has_own_decks).then(|| {
        view! {
            <p class="note">
                <a href=link::SHARE>{t(text::KEEP_OLD_LINK)}</a>
            </p>
        }
    });
    view! {
        <Question title=text::JOIN action="/records/join".to_owned()>
            <h2>{t(text::ASK_JOIN)}</h2>
            <p>{t(text::JOIN_DETAIL)}</p>
            {whose.map(|whose| view! { <p>{whose}</p> })}
            {has_own_games.then(|| bring_or_leave("bring", text::OWN_GAMES))}
            {has_own_decks.then(|| bring_or_leave("bring_decks", text::OWN_DECKS))}
            {way_back}
            <input type="hidden" name="key" value=key />
        </Question>
    }
}

/// Neither is chosen for them: one shares what they have, and the other leaves it behind.
fn bring_or_leave(field: &'static str, legend: Text) -> AnyView {
    let choice = |value: &'static str, label: Text| {
        view! {
            <label class="choice">
                <input type="radio" name=field value=value required />
                <span class="choice-face">{t(label)}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choice-group">
            <legend>{t(legend)}</legend>
            <div class="choices">
                {choice("true", text::BRING)}
                {choice("false", text::LEAVE_BEHIND)}
            </div>
        </fieldset>
    }
    .into_any()
}

/// What a guest sees in place of any page of the book.
#[component]
pub fn GuestPage(has_old_link: bool) -> impl IntoView {
    let why = if has_old_link {
        text::OLD_LINK
    } else {
        text::FAMILY_ONLY
    };
    view! {
        <Frame title=RECORD_BOOK>
            <section class="panel book-question">
                <Art name="cinna" />
                <h2>{t(why)}</h2>
                <noscript>{t(text::SCAN_TO_JOIN)}</noscript>
            </section>
            <ShutDoor />
        </Frame>
    }
}
