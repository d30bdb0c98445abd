//! One deck in the list, with what can be done with it.

use judge::halli::design::{Character, Design};
use kit::i18n::{Text, t};
use kit::ui::{Art, Icon, Questions, erased};
use leptos::prelude::*;

use super::album::delete_spare_photos;
use super::naming::is_same_deck;
use super::shelves::Shelves;
use super::{copies, text};
use crate::own_decks;
use crate::setup::SetUp;
use crate::skin;
use crate::text::RING_ON;

#[component]
fn Faces(design: Design) -> impl IntoView {
    let face = |character: &Character| {
        let picture = if character.has_photo() {
            view! { <img src=character.picture.clone() alt="" /> }.into_any()
        } else {
            view! { <Art name=skin::art(0, character) /> }.into_any()
        };
        view! { <li style=format!("background:{}", character.colour)>{picture}</li> }
    };
    let target = design.target;
    let characters = design.characters.iter();
    let faces = characters.filter(|character| character.is_well_formed());
    view! {
        <h2 class="name">{design.name.clone()}</h2>
        <p class="note">{move || RING_ON.with(&[&target])}</p>
        <ul class="deck-faces" aria-hidden="true">{erased(faces.map(face))}</ul>
    }
}

#[component]
pub fn OwnDeck(design: Design, shelves: Shelves, on_edit: Callback<Design>) -> impl IntoView {
    let design = StoredValue::new(design);
    let is_kept = move || {
        let in_book = shelves.in_book.read();
        in_book
            .iter()
            .any(|kept| is_same_deck(kept, &design.read_value()))
    };
    let questions = Questions::new();
    let send = move || shelves.ask_book(copies::keep_deck(design.get_value()));
    let keep = move |_| {
        let id = design.read_value().id.clone();
        // Another device may have kept its own version.
        let in_book = shelves.in_book.get_untracked();
        if in_book.iter().any(|kept| kept.id == id) {
            questions.ask(text::ASK_REPLACE.get_untracked(), send);
        } else {
            send();
        }
    };
    let play = move |_| {
        let mut set_up = SetUp::remembered().unwrap_or_default();
        set_up.use_design(&design.read_value());
        set_up.remember();
    };
    let delete = Callback::new(move |()| {
        own_decks::delete(&design.read_value());
        delete_spare_photos(&design.read_value());
        shelves.on_device.set(own_decks::all());
    });
    view! {
        <section class="panel deck" data-deck="own">
            <Faces design=design.get_value() />
            <div class="button-row">
                <a class="button primary" data-action="play" href="/halli" on:click=play>
                    <Icon name="play" />
                    {t(text::PLAY)}
                </a>
                <button
                    class="button"
                    data-action="edit"
                    on:click=move |_| on_edit.run(design.get_value())
                >
                    {t(text::EDIT)}
                </button>
                <button
                    class="button"
                    data-action="keep"
                    disabled=is_kept
                    on:click=keep
                >
                    <Icon name="book" />
                    {move || if is_kept() { text::KEPT } else { text::KEEP }.get()}
                </button>
                <DeleteButton question=text::ASK_DELETE on_delete=delete />
                {questions.view()}
            </div>
        </section>
    }
}

/// A deck that only the record book has, or has in another form.
#[component]
pub fn KeptDeck(design: Design, shelves: Shelves) -> impl IntoView {
    let design = StoredValue::new(design);
    let fetch = move |_| {
        if let Err(why) = shelves.add(vec![design.get_value()]) {
            shelves.say(why);
        }
    };
    let forget =
        Callback::new(move |()| shelves.ask_book(copies::forget_deck(design.get_value().id)));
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
    let questions = Questions::new();
    view! {
        <button
            class="round-button"
            data-action="delete"
            data-grown-ups
            aria-label=t(text::DELETE)
            on:click=move |_| questions.ask(question.get_untracked(), move || on_delete.run(()))
        >
            <Icon name="bin" />
        </button>
        {questions.view()}
    }
}
