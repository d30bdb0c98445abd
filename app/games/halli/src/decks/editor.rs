use judge::halli::design::{Character, Design, DesignError, FORMAT, MAX_NAME_CHARS, PICTURES};
use judge::halli::{CHARACTERS, Config, Refusal};
use judge::record::RecordId;
use kit::device;
use kit::i18n::{Text, t};
use kit::ui::{Icon, Questions, dynamic};
use leptos::prelude::*;

use super::album::{self, Album};
use super::character::CharacterRow;
use super::draft::Draft;
use super::naming::free_name;
use super::numbers::Numbers;
use super::preview::Preview;
use super::text;
use crate::own_decks;
use crate::{cast, skin};

/// Card colours, the standard deck's first. Each has a lightness of its own.
const COLOURS: [&str; 6] = [
    "#f7706f", "#fff3b8", "#ffc4de", "#74c3f2", "#7fdca4", "#a68bf0",
];

pub fn new_id() -> String {
    RecordId(device::random_bytes()).to_string()
}

/// The standard deck, to start from.
pub fn new_design() -> Design {
    let Config { deck, target, .. } = Config::default();
    let mut design = Design {
        format: FORMAT,
        id: new_id(),
        name: free_name(&text::DEFAULT_NAME.get_untracked(), &own_decks::all()),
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
        .find(|id| characters.iter().all(|used| used.picture != *id));
    let colour = COLOURS
        .into_iter()
        .find(|hex| characters.iter().all(|used| used.colour != *hex));
    let picture = picture.unwrap_or(PICTURES[0]);
    characters.push(Character {
        name: cast::picture_name(picture).get_untracked(),
        colour: colour.unwrap_or(COLOURS[0]).to_owned(),
        picture: picture.to_owned(),
    });
}

pub fn explain(flaw: DesignError) -> Text {
    match flaw {
        DesignError::Newer => text::NEWER,
        DesignError::Unnamed => text::UNNAMED,
        DesignError::Twins => text::TWINS,
        DesignError::Unplayable(Refusal::DeckTooSmall) => text::TOO_FEW_CARDS,
        DesignError::Unplayable(Refusal::TargetOutOfReach) => text::OUT_OF_REACH,
        DesignError::Malformed | DesignError::Unplayable(_) => text::NOT_A_DECK,
    }
}

#[component]
pub fn Editor(design: Design, draft: Draft, on_close: Callback<()>) -> impl IntoView {
    let original = own_decks::load(&design.id).unwrap_or_else(new_design);
    let design = RwSignal::new(design);
    let characters = Memo::new(move |_| design.read().characters.clone());
    let count = Memo::new(move |_| design.read().deck().characters);
    let style = skin::wear(characters.into());
    Effect::new(move || draft.write(&design.read()));
    let album = Album::open(design);

    let has_no_room = RwSignal::new(false);
    let flaw = Memo::new(move |_| design.read().check().err().map(explain));
    let save = move |_| {
        // So that its room can be used.
        draft.remove();
        if own_decks::save(&design.read_untracked()) {
            on_close.run(());
        } else {
            draft.write(&design.read_untracked());
            has_no_room.set(true);
        }
    };
    let questions = Questions::new();
    let discard = move || {
        let design = design.get_untracked();
        if own_decks::load(&design.id).is_none() {
            album::delete_spare_photos(&design);
        }
        on_close.run(());
    };
    let cancel = move |_| {
        if design.read_untracked().is_like(&original) {
            discard();
        } else {
            questions.ask(text::ASK_DISCARD.get_untracked(), discard);
        }
    };
    let forget_photos = move |_| {
        questions.ask(text::ASK_FORGET_PHOTOS.get_untracked(), move || {
            for photo in untrack(|| album.spare()) {
                album.remove(&photo);
            }
        });
    };
    let problem = move || flaw.get().or(has_no_room.get().then_some(text::NO_ROOM));
    let rows = move || {
        (0..count.get().into()).map(move |index| view! { <CharacterRow design album index /> })
    };
    view! {
        {style}
        {questions.view()}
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
            <ol class="characters">{dynamic(rows)}</ol>
            <button
                class="button"
                data-action="add-character"
                disabled=move || { count.get() >= *CHARACTERS.end() }
                on:click=move |_| add_character(&mut design.write().characters)
            >
                <Icon name="plus" />
                {t(text::ADD_CHARACTER)}
            </button>
            <button
                class="button"
                data-action="forget-photos"
                hidden=move || album.spare().is_empty()
                on:click=forget_photos
            >
                <Icon name="bin" />
                {t(text::FORGET_PHOTOS)}
            </button>
        </section>
        <section class="panel">
            <h2>{t(text::NUMBERS)}</h2>
            <Numbers design />
            <Preview design />
        </section>
        <div class="panel editor-bar">
            <p role="alert">{move || problem().map(Text::get).unwrap_or_default()}</p>
            <button class="button" data-action="cancel" on:click=cancel>
                {t(text::CANCEL)}
            </button>
            <button
                class="button primary"
                data-action="save"
                disabled=move || flaw.get().is_some()
                on:click=save
            >
                <Icon name="tick" />
                {t(text::SAVE)}
            </button>
        </div>
    }
}
