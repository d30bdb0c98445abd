//! One character in the editor: its name, colour and picture.

use judge::halli::CHARACTERS;
use judge::halli::design::{Character, Design, MAX_NAME_CHARS, PICTURES};
use kit::i18n::t;
use kit::photo::{PHOTO, PhotoButton, PhotoSize};
use kit::ui::{Art, Choice, Icon, Questions, dynamic, erased};
use leptos::prelude::*;

use super::album::Album;

use super::text;
use crate::card::{CardFace, card};
use crate::cast;

const GROUPS: [&str; 6] = [
    "picture-1",
    "picture-2",
    "picture-3",
    "picture-4",
    "picture-5",
    "picture-6",
];

const PHOTO_SIZE: PhotoSize = PhotoSize {
    side: 320,
    most_chars: judge::halli::design::MAX_PHOTO_CHARS,
};

#[component]
pub fn CharacterRow(design: RwSignal<Design>, album: Album, index: usize) -> impl IntoView {
    // A row may be asked once more after its character has been removed.
    let read = move |field: fn(&Character) -> &String| {
        let design = design.read();
        let character = design.characters.get(index);
        character.map(field).cloned().unwrap_or_default()
    };
    let change =
        move |edit: &dyn Fn(&mut Character)| design.write().characters.get_mut(index).map(edit);
    let pick = move |picture: &str| {
        change(&|character| {
            // A name that came with a built-in picture goes with the next such picture.
            let name_of = |id| cast::picture_name(id).get_untracked();
            let is_built_in = PICTURES.into_iter().any(|id| name_of(id) == character.name);
            if is_built_in && PICTURES.contains(&picture) {
                character.name = name_of(picture);
            }
            picture.clone_into(&mut character.picture);
        });
    };
    let photos = Memo::new(move |_| album.for_character(index));
    let choice = move |value: &str, picture: String, face: AnyView| {
        let picked = picture.clone();
        view! {
            <Choice
                group=GROUPS[index % GROUPS.len()]
                value=value.to_owned()
                checked=Signal::derive(move || read(|character| &character.picture) == picture)
                on_pick=Callback::new(move |()| pick(&picked))
            >
                {face}
            </Choice>
        }
    };
    let picture = move |id: &'static str| {
        let face = view! {
            <Art name=id />
            <span class="unseen">{t(cast::picture_name(id))}</span>
        };
        choice(id, id.to_owned(), face.into_any())
    };
    let photo_choice = move |photo: String| {
        let face = view! { <img class="art" src=photo.clone() alt=t(PHOTO) /> };
        choice("photo", photo, face.into_any())
    };
    let on_photo = Callback::new(move |photo: String| {
        pick(&photo);
        album.add(photo);
    });
    let set_name = move |name: String| _ = change(&|character| character.name.clone_from(&name));
    let set_colour = move |hex: String| _ = change(&|character| character.colour.clone_from(&hex));
    let number = u8::try_from(index).unwrap_or(0);
    view! {
        <li>
            <div class="deck-card">
                <CardFace card=card(number, 1) />
            </div>
            <div class="character-fields">
                <input
                    class="field"
                    name=format!("character-{}", index + 1)
                    autocomplete="off"
                    maxlength=MAX_NAME_CHARS
                    aria-label=move || text::CHARACTER_NAME.with(&[&(index + 1)])
                    prop:value=move || read(|character| &character.name)
                    on:input=move |event| set_name(event_target_value(&event))
                />
                <input
                    class="field"
                    type="color"
                    aria-label=t(text::COLOUR)
                    prop:value=move || read(|character| &character.colour)
                    on:input=move |event| set_colour(event_target_value(&event))
                />
                <PhotoButton size=PHOTO_SIZE on_photo />
                <RemoveButton design album index />
            </div>
            <div class="choices" role="radiogroup" aria-label=t(text::PICTURE)>
                {dynamic(move || photos.get().into_iter().map(photo_choice))}
                {erased(PICTURES.map(picture))}
            </div>
        </li>
    }
}

/// Removes a character, and asks first if a photo would go too.
#[component]
fn RemoveButton(design: RwSignal<Design>, album: Album, index: usize) -> impl IntoView {
    let questions = Questions::new();
    let drop_it = move || {
        if index < design.read_untracked().characters.len() {
            let removed = design.write().characters.remove(index);
            album.remove(&removed.picture);
        }
    };
    let remove = move |_| {
        let character = design.read_untracked().characters.get(index).cloned();
        if character.is_some_and(|character| character.has_photo()) {
            questions.ask(text::ASK_REMOVE.get_untracked(), drop_it);
        } else {
            drop_it();
        }
    };
    view! {
        <button
            class="round-button"
            data-action="remove-character"
            aria-label=t(text::REMOVE_CHARACTER)
            disabled=move || design.read().deck().characters <= *CHARACTERS.start()
            on:click=remove
        >
            <Icon name="bin" />
        </button>
        {questions.view()}
    }
}
