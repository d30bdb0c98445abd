//! Pages that ask before a change, or say why there was none.

use leptos::prelude::*;
use store::Entry;

use super::history::EntryFace;
use super::{Frame, link, text};
use crate::i18n::{Text, t};
use crate::page::RECORD_BOOK;
use crate::ui::{Art, Icon};

#[component]
fn Question(title: Text, action: String, cancel: String, children: Children) -> impl IntoView {
    let (kind, icon) = if title == text::DELETE {
        ("danger", "bin")
    } else {
        ("primary", "tick")
    };
    view! {
        <Frame title>
            <form class="panel book-question" method="post" action=action>
                {children()}
                <div class="button-row">
                    <a class="button" data-action="cancel" href=cancel>
                        <Icon name="cross" />
                        {t(text::CANCEL)}
                    </a>
                    <button class=format!("button {kind}") data-action="confirm">
                        <Icon name=icon />
                        {t(title)}
                    </button>
                </div>
            </form>
        </Frame>
    }
}

#[component]
pub fn DeletePage(entry: Entry) -> impl IntoView {
    let game = link::game(&entry.id);
    view! {
        <Question title=text::DELETE action=format!("{game}/delete") cancel=game>
            <div class="entry">
                <EntryFace entry />
            </div>
            <p>{t(text::ASK_DELETE)}</p>
        </Question>
    }
}

#[component]
pub fn MergePage(name: String, into: String) -> impl IntoView {
    view! {
        <Question title=text::MERGE action="/records/merge".to_owned() cancel=link::player(&name)>
            <h2>{text::ASK_MERGE.with(&[&name, &into])}</h2>
            <p>{text::MERGE_DETAIL.with(&[&into])}</p>
            <input type="hidden" name="name" value=name.clone() />
            <input type="hidden" name="into" value=into.clone() />
        </Question>
    }
}

#[component]
pub fn JoinPage(
    key: String,
    /// The names in the book to be joined, so that people can tell whose it is.
    players: Vec<String>,
    has_own_games: bool,
) -> impl IntoView {
    let whose = (!players.is_empty()).then(|| text::JOIN_PLAYERS.with(&[&players.join(", ")]));
    // Neither is chosen for them: one shares their games, and the other leaves them behind.
    let choice = |value: &'static str, label: Text| {
        view! {
            <label class="choice">
                <input type="radio" name="bring" value=value required />
                <span class="choice-face">{t(label)}</span>
            </label>
        }
    };
    let bring = has_own_games.then(|| {
        view! {
            <fieldset class="choice-group">
                <legend>{t(text::OWN_GAMES)}</legend>
                <div class="choices">
                    {choice("true", text::BRING_GAMES)}
                    {choice("false", text::LEAVE_GAMES)}
                </div>
                <p class="note">
                    <a href="/records/share">{t(text::KEEP_OLD_LINK)}</a>
                </p>
            </fieldset>
        }
    });
    view! {
        <Question title=text::JOIN action="/records/join".to_owned() cancel=link::FRONT.to_owned()>
            <h2>{t(text::ASK_JOIN)}</h2>
            <p>{t(text::JOIN_DETAIL)}</p>
            {whose.map(|whose| view! { <p>{whose}</p> })}
            {bring}
            <input type="hidden" name="key" value=key />
        </Question>
    }
}

#[derive(Clone, Debug)]
pub enum Problem {
    NoSuchGame,
    NoSuchPlayer,
    BadName,
    BadLink,
    BadRequest,
    OtherSite,
    /// With the limit, in megabytes.
    FileTooLarge(usize),
    /// With the cause, in English.
    BadFile(String),
    TooManyUploads,
    Unavailable,
}

#[component]
pub fn ProblemPage(problem: Problem) -> impl IntoView {
    let message = match &problem {
        Problem::NoSuchGame => text::NO_SUCH_GAME.get(),
        Problem::NoSuchPlayer => text::NO_SUCH_PLAYER.get(),
        Problem::BadName => text::BAD_NAME.with(&[&judge::record::MAX_NAME_CHARS]),
        Problem::BadLink => text::BAD_LINK.get(),
        Problem::BadRequest => text::BAD_REQUEST.get(),
        Problem::OtherSite => text::OTHER_SITE.get(),
        Problem::FileTooLarge(limit) => text::FILE_TOO_LARGE.with(&[limit]),
        Problem::BadFile(_) => text::BAD_FILE.get(),
        Problem::TooManyUploads => text::TOO_MANY_UPLOADS.get(),
        Problem::Unavailable => text::UNAVAILABLE.get(),
    };
    let cause = match problem {
        Problem::BadFile(cause) => Some(view! { <p class="note" lang="en">{cause}</p> }),
        _ => None,
    };
    view! {
        <Frame title=text::SORRY>
            <section class="panel book-question" role="alert">
                <Art name="cinna" />
                <h2>{message}</h2>
                {cause}
                <a class="button primary" href=link::FRONT>
                    <Icon name="book" />
                    {t(RECORD_BOOK)}
                </a>
            </section>
        </Frame>
    }
}
