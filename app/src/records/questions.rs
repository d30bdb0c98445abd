//! Pages that ask before a change.

use kit::i18n::{Text, t};
use kit::ui::Icon;
use leptos::prelude::*;
use store::StoredGame;

use super::history::EntryFace;
use super::{Frame, link, text};
use crate::islands::Gate;

#[component]
pub(super) fn Question(
    title: Text,
    action: String,
    #[prop(default = link::FRONT.to_owned())] cancel: String,
    /// A bin also makes the button red, and puts it behind the grown-ups' gate.
    #[prop(default = "tick")]
    icon: &'static str,
    children: Children,
) -> impl IntoView {
    let deletes = icon == "bin";
    let kind = if deletes { "danger" } else { "primary" };
    view! {
        <Frame title>
            <form class="panel book-question" method="post" action=action>
                {children()}
                <div class="button-row">
                    <a class="button" data-action="cancel" href=cancel>
                        <Icon name="cross" />
                        {t(text::CANCEL)}
                    </a>
                    <button
                        class=format!("button {kind}")
                        data-action="confirm"
                        data-grown-ups=deletes
                    >
                        <Icon name=icon />
                        {t(title)}
                    </button>
                </div>
            </form>
            {deletes.then(Gate)}
        </Frame>
    }
}

#[component]
pub fn DeletePage(entry: StoredGame) -> impl IntoView {
    let game = link::game(&entry.id);
    view! {
        <Question title=text::DELETE action=format!("{game}/delete") cancel=game icon="bin">
            <div class="entry">
                <EntryFace entry />
            </div>
            <p>{text::ASK_DELETE.with(&[&store::DAYS_KEPT])}</p>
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
