//! The decks on this device and in the record book, and the file that carries them elsewhere.

use judge::halli::design::{Design, DesignError, FORMAT};
use kit::device::{files, storage};
use kit::i18n::{Text, t};
use kit::ui::{self, Dialog, Icon, dynamic, erased};
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};

use super::editor::{explain, new_design};
use super::naming::is_same_deck;
use super::shelves::Shelves;
use super::text;
use super::tile::{KeptDeck, OwnDeck};
use crate::own_decks;
use crate::text::{BACK_TO_GAME, OWN_DECKS};

/// More than a browser's storage holds.
const MAX_FILE_BYTES: f64 = 20e6;

#[derive(Serialize, Deserialize)]
struct DeckFile {
    decks: Vec<Design>,
    format: u32,
}

#[derive(Deserialize)]
struct Version {
    format: u32,
}

fn read_file(text: &str) -> Result<Vec<Design>, Text> {
    let version: Version = serde_json::from_str(text).map_err(|_| text::NOT_A_DECK)?;
    if version.format > FORMAT {
        return Err(explain(DesignError::Newer));
    }
    let file: DeckFile = serde_json::from_str(text).map_err(|_| text::NOT_A_DECK)?;
    file.decks
        .iter()
        .try_for_each(Design::check)
        .map_err(explain)?;
    Some(file.decks)
        .filter(|decks| !decks.is_empty())
        .ok_or(text::NOT_A_DECK)
}

#[component]
pub fn Library(on_edit: Callback<Design>) -> impl IntoView {
    let shelves = Shelves {
        on_device: RwSignal::new(own_decks::all()),
        in_book: RwSignal::default(),
        news: RwSignal::default(),
    };
    ui::on_mount(move || {
        shelves.ask_book(async { Ok(()) });
        storage::watch(move || shelves.look_at_device())
    });
    let import = move |event| {
        let Some(file) = files::picked(&event) else {
            return;
        };
        spawn_local(async move {
            let outcome = if file.size() > MAX_FILE_BYTES {
                Err(text::FILE_TOO_LARGE)
            } else {
                read_file(&files::text(&file).await.unwrap_or_default())
            };
            match outcome.and_then(|decks| shelves.add(decks)) {
                Ok(()) => shelves.say(text::IMPORTED),
                Err(why) => shelves.say(why),
            }
        });
    };
    let export = move |_| {
        let (decks, format) = (shelves.on_device.get_untracked(), FORMAT);
        let json = serde_json::to_string(&DeckFile { decks, format });
        files::download("tablegame-decks.json", &json.unwrap_or_default());
    };
    let own = move || {
        let decks = shelves.on_device.get().into_iter();
        decks.map(move |design| view! { <OwnDeck design shelves on_edit /> })
    };
    let kept = move || {
        let here = shelves.on_device.get();
        let in_book = shelves.in_book.get().into_iter();
        let missing = in_book.filter(move |kept| !here.iter().any(|own| is_same_deck(own, kept)));
        missing.map(move |design| view! { <KeptDeck design shelves /> })
    };
    let news = move || {
        let message = shelves.news.get()?;
        let on_close = Callback::new(move |()| shelves.news.set(None));
        Some(view! {
            <Dialog title=OWN_DECKS class="question" on_close>
                <p role="alert">{t(message)}</p>
            </Dialog>
        })
    };
    view! {
        <section class="panel decks-intro">
            <p>{t(text::INTRO)}</p>
            <div class="button-row">
                <button
                    class="button primary"
                    data-action="new-deck"
                    on:click=move |_| on_edit.run(new_design())
                >
                    <Icon name="plus" />
                    {t(text::NEW)}
                </button>
                <label class="button file-button">
                    {t(text::IMPORT)}
                    <input
                        type="file"
                        name="decks"
                        accept=".json,application/json"
                        on:change=import
                    />
                </label>
                <button
                    class="button"
                    data-action="export"
                    disabled=move || shelves.on_device.read().is_empty()
                    on:click=export
                >
                    <Icon name="download" />
                    {t(text::EXPORT)}
                </button>
                <a class="button" data-action="back" href="/halli">
                    <Icon name="previous" />
                    {t(BACK_TO_GAME)}
                </a>
            </div>
            <p class="note">{t(text::PRIVACY)}</p>
        </section>
        {erased(unreadable_decks())}
        {dynamic(own)}
        {dynamic(kept)}
        {dynamic(news)}
    }
}

fn unreadable_decks() -> Option<impl IntoView> {
    let count = Some(own_decks::count_unreadable()).filter(|&count| count > 0)?;
    Some(view! {
        <p class="notice" data-unreadable>
            {move || text::UNREADABLE.with(&[&count])}
        </p>
    })
}
