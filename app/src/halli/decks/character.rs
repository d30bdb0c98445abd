//! One character in the editor: its name, colour and picture.

use judge::halli::CHARACTERS;
use leptos::prelude::*;

use super::photo::PhotoButton;
use super::text;
use crate::halli::card::{CardFace, card};
use crate::halli::cast;
use crate::halli::design::{Character, Design, MAX_NAME_CHARS, PICTURES};
use crate::i18n::t;
use crate::ui::{Art, Choice, Icon, all};

const GROUPS: [&str; 6] = [
    "picture-1",
    "picture-2",
    "picture-3",
    "picture-4",
    "picture-5",
    "picture-6",
];

#[component]
pub fn CharacterRow(design: RwSignal<Design>, index: usize) -> impl IntoView {
    // A row may be asked once more after its character has been removed.
    let read = move |field: fn(&Character) -> &String| {
        let design = design.read();
        design
            .characters
            .get(index)
            .map(field)
            .cloned()
            .unwrap_or_default()
    };
    let change =
        move |edit: &dyn Fn(&mut Character)| design.write().characters.get_mut(index).map(edit);
    let pick = move |id: &'static str| {
        change(&|it| {
            // A name that came with the old picture goes with it.
            if it.name == cast::picture_name(&it.picture).get_untracked() {
                it.name = cast::picture_name(id).get_untracked();
            }
            id.clone_into(&mut it.picture);
        });
    };
    let picture = move |id: &'static str| {
        view! {
            <Choice
                group=GROUPS[index % GROUPS.len()]
                value=id.to_owned()
                checked=Signal::derive(move || read(|it| &it.picture) == id)
                on_pick=Callback::new(move |()| pick(id))
            >
                <Art name=id />
                <span class="unseen">{t(cast::picture_name(id))}</span>
            </Choice>
        }
    };
    let on_photo =
        Callback::new(move |photo: String| _ = change(&|it| it.picture.clone_from(&photo)));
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
                    prop:value=move || read(|it| &it.name)
                    on:input=move |event| _ = change(&|it| it.name = event_target_value(&event))
                />
                <input
                    class="field"
                    type="color"
                    aria-label=t(text::COLOUR)
                    prop:value=move || read(|it| &it.colour)
                    on:input=move |event| _ = change(&|it| it.colour = event_target_value(&event))
                />
                <PhotoButton on_photo />
                <button
                    class="round-button"
                    data-action="remove-character"
                    aria-label=t(text::REMOVE_CHARACTER)
                    disabled=move || design.read().deck().characters <= *CHARACTERS.start()
                    on:click=move |_| drop(design.write().characters.remove(index))
                >
                    <Icon name="bin" />
                </button>
            </div>
            <div class="choices" role="radiogroup" aria-label=t(text::PICTURE)>
                {all(PICTURES.map(picture))}
            </div>
        </li>
    }
}
