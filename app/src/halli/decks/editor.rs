use judge::halli::{CHARACTERS, Config, MAX_COPIES, Refusal};
use judge::record::RecordId;
use leptos::prelude::*;

use super::photo::PhotoButton;
use super::preview::Preview;
use super::{DRAFT_KEY, text};
use crate::device::{self, storage};
use crate::halli::design::{Character, Design, FORMAT, Flaw, MAX_NAME_CHARS, PICTURES};
use crate::halli::{cast, skin};
use crate::i18n::{Text, t};
use crate::ui::{Art, Choice, Icon, all, live};

/// Those of the standard cards first. Each has a lightness of its own.
const COLOURS: [&str; 6] = [
    "#f7706f", "#fff3b8", "#ffc4de", "#74c3f2", "#7fdca4", "#a68bf0",
];
/// Four five-cards.
const MAX_TARGET: u8 = 20;

pub fn new_id() -> String {
    RecordId(device::random_bytes()).to_string()
}

/// The standard deck, to start from.
pub fn new_design() -> Design {
    let Config { deck, target, .. } = Config::default();
    let mut design = Design {
        format: FORMAT,
        id: new_id(),
        name: text::DEFAULT_NAME.get_untracked(),
        characters: Vec::new(),
        copies: deck.copies,
        target,
    };
    (0..deck.characters).for_each(|_| add_character(&mut design.characters));
    design
}

fn add_character(characters: &mut Vec<Character>) {
    let picture = PICTURES
        .into_iter()
        .find(|id| characters.iter().all(|it| it.picture != *id));
    let colour = COLOURS
        .into_iter()
        .find(|hex| characters.iter().all(|it| it.colour != *hex));
    let picture = picture.unwrap_or(PICTURES[0]);
    characters.push(Character {
        name: cast::picture_name(picture).get_untracked(),
        colour: colour.unwrap_or(COLOURS[0]).to_owned(),
        picture: picture.to_owned(),
    });
}

pub fn explain(flaw: Flaw) -> Text {
    match flaw {
        Flaw::Newer => text::NEWER,
        Flaw::Unnamed => text::UNNAMED,
        Flaw::Twins => text::TWINS,
        Flaw::Unplayable(Refusal::DeckTooSmall) => text::TOO_FEW_CARDS,
        Flaw::Unplayable(Refusal::TargetOutOfReach) => text::OUT_OF_REACH,
        Flaw::Malformed | Flaw::Unplayable(_) => text::NOT_A_DECK,
    }
}

#[component]
pub fn Editor(design: Design, on_close: Callback<()>) -> impl IntoView {
    let design = RwSignal::new(design);
    let characters = Memo::new(move |_| design.read().characters.clone());
    let count = Memo::new(move |_| design.read().deck().characters);
    let style = skin::wear(characters.into());
    Effect::new(move |_| storage::write_json(DRAFT_KEY, &*design.read()));

    let has_no_room = RwSignal::new(false);
    let flaw = Memo::new(move |_| design.read().check().err().map(explain));
    let save = move |_| {
        // So that its room can be used.
        storage::remove(DRAFT_KEY);
        if design.read_untracked().save() {
            on_close.run(());
        } else {
            has_no_room.set(true);
        }
    };
    let problem = move || flaw.get().or(has_no_room.get().then_some(text::NO_ROOM));
    let rows =
        move || (0..count.get().into()).map(move |index| view! { <CharacterRow design index /> });
    let copies = move |index: usize| {
        view! {
            <Stepper
                name=format!("copies-{}", index + 1)
                label=Signal::derive(move || text::COPIES.with(&[&(index + 1)]))
                value=Signal::derive(move || design.read().copies[index])
                range=0..=MAX_COPIES
                on_change=Callback::new(move |copies| design.write().copies[index] = copies)
            />
        }
    };
    view! {
        {style}
        <section class="panel">
            <label class="setting">
                <span class="setting-name">{t(text::DECK_NAME)}</span>
                <input
                    class="field"
                    name="deck-name"
                    autocomplete="off"
                    maxlength=MAX_NAME_CHARS
                    value=design.read_untracked().name.clone()
                    on:input=move |event| design.write().name = event_target_value(&event)
                />
            </label>
            <ol class="characters">{live(rows)}</ol>
            <button
                class="button"
                data-action="add-character"
                disabled=move || { count.get() >= *CHARACTERS.end() }
                on:click=move |_| add_character(&mut design.write().characters)
            >
                <Icon name="plus" />
                {t(text::ADD_CHARACTER)}
            </button>
        </section>
        <section class="panel">
            <h2>{t(text::NUMBERS)}</h2>
            <div class="steppers">
                {all((0..5).map(copies))}
                <Stepper
                    name="target".to_owned()
                    label=Signal::derive(t(text::TARGET))
                    value=Signal::derive(move || design.read().target)
                    range=1..=MAX_TARGET
                    on_change=Callback::new(move |target| design.write().target = target)
                />
            </div>
            <Preview design />
        </section>
        <div class="panel editor-bar">
            <p role="alert">{move || problem().map(Text::get).unwrap_or_default()}</p>
            <button class="button" data-action="cancel" on:click=move |_| on_close.run(())>
                {t(text::CANCEL)}
            </button>
            <button class="button primary" data-action="save" disabled=move || flaw.get().is_some() on:click=save>
                <Icon name="tick" />
                {t(text::SAVE)}
            </button>
        </div>
    }
}

#[component]
fn CharacterRow(design: RwSignal<Design>, index: usize) -> impl IntoView {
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
                <crate::halli::card::CardFace card=crate::halli::card::card(number, 1) />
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

const GROUPS: [&str; 6] = [
    "picture-1",
    "picture-2",
    "picture-3",
    "picture-4",
    "picture-5",
    "picture-6",
];

#[component]
fn Stepper(
    name: String,
    label: Signal<String>,
    value: Signal<u8>,
    range: std::ops::RangeInclusive<u8>,
    on_change: Callback<u8>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    let button = move |icon: &'static str, says: Text, step: i8, limit: u8| {
        view! {
            <button
                class="round-button"
                aria-label=t(says)
                disabled=move || value.get() == limit
                on:click=move |_| on_change.run(value.get_untracked().saturating_add_signed(step).clamp(least, most))
            >
                <Icon name=icon />
            </button>
        }
    };
    view! {
        <div class="stepper" role="group" aria-label=move || label.get() data-stepper=name>
            <span>{move || label.get()}</span>
            {button("minus", text::FEWER, -1, least)}
            <output>{move || value.get().to_string()}</output>
            {button("plus", text::MORE, 1, most)}
        </div>
    }
}
