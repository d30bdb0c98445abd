//! The decks on this device and in the record book, and the file that carries them elsewhere.

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};

use super::editor::{explain, new_design, new_id};
use super::{shelf, text};
use crate::api::{ApiError, Fault};
use crate::device::files;
use crate::halli::design::{Design, FORMAT, Flaw};
use crate::halli::setup::Choices;
use crate::halli::text::NAME;
use crate::i18n::{Text, t};
use crate::ui::{self, Art, Dialog, Icon, all, live};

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

#[derive(Clone, Copy)]
struct Shelves {
    on_device: RwSignal<Vec<Design>>,
    in_book: RwSignal<Vec<Design>>,
    news: RwSignal<Option<Text>>,
}

impl Shelves {
    fn say(self, message: Text) {
        self.news.try_set(Some(message));
    }

    /// Runs a change to the book, and then shows what the book holds.
    fn ask_book(self, change: impl Future<Output = Result<(), ApiError>> + 'static) {
        spawn_local(async move {
            let outcome = change.await;
            if let Ok(decks) = shelf::kept_decks().await {
                self.in_book.try_set(decks);
            }
            if let Err(error) = outcome {
                let is_full = error.fault == Fault::Refused;
                self.say(if is_full {
                    text::BOOK_FULL
                } else {
                    text::NO_SERVER
                });
            }
        });
    }

    /// All or none. A deck that differs from the one here is added beside it.
    fn add(self, decks: Vec<Design>) -> Result<(), Text> {
        let mut added: Vec<Design> = Vec::new();
        for mut deck in decks {
            let here = Design::all();
            let is_same = |it: &Design| {
                *it == Design {
                    id: it.id.clone(),
                    ..deck.clone()
                }
            };
            if here.iter().any(is_same) {
                continue;
            }
            if here.iter().any(|it| it.id == deck.id) {
                deck.id = new_id();
            }
            if !deck.save() {
                added.iter().for_each(Design::delete);
                return Err(text::NO_ROOM);
            }
            added.push(deck);
        }
        self.on_device.set(Design::all());
        Ok(())
    }
}

fn read_file(text: &str) -> Result<Vec<Design>, Text> {
    let version: Version = serde_json::from_str(text).map_err(|_| text::NOT_A_DECK)?;
    if version.format > FORMAT {
        return Err(explain(Flaw::Newer));
    }
    let file: DeckFile = serde_json::from_str(text).map_err(|_| text::NOT_A_DECK)?;
    file.decks
        .iter()
        .try_for_each(Design::check)
        .map_err(explain)?;
    Some(file.decks)
        .filter(|it| !it.is_empty())
        .ok_or(text::NOT_A_DECK)
}

#[component]
pub fn Library(on_edit: Callback<Design>) -> impl IntoView {
    let shelves = Shelves {
        on_device: RwSignal::new(Design::all()),
        in_book: RwSignal::default(),
        news: RwSignal::default(),
    };
    ui::on_mount(move || shelves.ask_book(async { Ok(()) }));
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
        shelves
            .on_device
            .get()
            .into_iter()
            .map(move |design| view! { <OwnDeck design shelves on_edit /> })
    };
    let kept = move || {
        let here = shelves.on_device.get();
        let missing = shelves
            .in_book
            .get()
            .into_iter()
            .filter(move |it| here.iter().all(|own| own.id != it.id));
        missing.map(move |design| view! { <KeptDeck design shelves /> })
    };
    let news = move || {
        let (message, on_close) = (
            shelves.news.get()?,
            Callback::new(move |()| shelves.news.set(None)),
        );
        Some(view! {
            <Dialog title=crate::halli::text::OWN_DECKS class="question" on_close>
                <p role="alert">{t(message)}</p>
            </Dialog>
        })
    };
    view! {
        <section class="panel decks-intro">
            <p>{t(text::INTRO)}</p>
            <div class="button-row">
                <button class="button primary" data-action="new-deck" on:click=move |_| on_edit.run(new_design())>
                    <Icon name="plus" />
                    {t(text::NEW)}
                </button>
                <label class="button file-button">
                    {t(text::IMPORT)}
                    <input type="file" name="decks" accept=".json,application/json" on:change=import />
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
                    <Icon name="cards" />
                    {t(NAME)}
                </a>
            </div>
            <p class="note">{t(text::PRIVACY)}</p>
        </section>
        {live(own)}
        {live(kept)}
        {live(news)}
    }
}

#[component]
fn Faces(design: Design) -> impl IntoView {
    let face = |it: &crate::halli::design::Character| {
        let picture = if it.has_photo() {
            view! { <img src=it.picture.clone() alt="" /> }.into_any()
        } else {
            view! { <Art name=crate::halli::skin::art(0, it) /> }.into_any()
        };
        view! { <li style=format!("background:{}", it.colour)>{picture}</li> }
    };
    let faces = design.characters.iter().filter(|it| it.is_well_formed());
    view! {
        <h2 class="name">{design.name.clone()}</h2>
        <ul class="deck-faces" aria-hidden="true">{all(faces.map(face))}</ul>
    }
}

#[component]
fn OwnDeck(design: Design, shelves: Shelves, on_edit: Callback<Design>) -> impl IntoView {
    let design = StoredValue::new(design);
    let is_kept = move || shelves.in_book.read().contains(&design.read_value());
    let play = move |_| {
        let mut choices = Choices::remembered().unwrap_or_default();
        choices.use_design(&design.read_value());
        choices.remember();
    };
    let delete = Callback::new(move |()| {
        design.read_value().delete();
        shelves.on_device.set(Design::all());
    });
    view! {
        <section class="panel deck" data-deck="own">
            <Faces design=design.get_value() />
            <div class="button-row">
                <a class="button primary" data-action="play" href="/halli" on:click=play>
                    <Icon name="play" />
                    {t(text::PLAY)}
                </a>
                <button class="button" data-action="edit" on:click=move |_| on_edit.run(design.get_value())>
                    {t(text::EDIT)}
                </button>
                <button
                    class="button"
                    data-action="keep"
                    disabled=is_kept
                    on:click=move |_| shelves.ask_book(shelf::keep_deck(design.get_value()))
                >
                    <Icon name="book" />
                    {move || if is_kept() { text::KEPT } else { text::KEEP }.get()}
                </button>
                <DeleteButton question=text::ASK_DELETE on_delete=delete />
            </div>
        </section>
    }
}

/// One that only the book has.
#[component]
fn KeptDeck(design: Design, shelves: Shelves) -> impl IntoView {
    let design = StoredValue::new(design);
    let fetch = move |_| {
        if let Err(why) = shelves.add(vec![design.get_value()]) {
            shelves.say(why);
        }
    };
    let forget =
        Callback::new(move |()| shelves.ask_book(shelf::forget_deck(design.get_value().id)));
    view! {
        <section class="panel deck" data-deck="kept">
            <Faces design=design.get_value() />
            <div class="button-row">
                <button class="button sunny" data-action="fetch" on:click=fetch>
                    <Icon name="book" />
                    {t(text::FETCH)}
                </button>
                <DeleteButton question=text::ASK_FORGET on_delete=forget />
            </div>
        </section>
    }
}

#[component]
fn DeleteButton(question: Text, on_delete: Callback<()>) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let on_answer = Callback::new(move |yes| {
        is_asking.set(false);
        if yes {
            on_delete.run(());
        }
    });
    let ask = move || view! { <ui::Confirm question=Signal::derive(t(question)) on_answer /> };
    view! {
        <button class="round-button" data-action="delete" aria-label=t(text::DELETE) on:click=move |_| is_asking.set(true)>
            <Icon name="bin" />
        </button>
        {live(move || is_asking.get().then(ask))}
    }
}
