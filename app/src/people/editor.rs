//! The dialog that makes, changes or removes one person.

use judge::people::{Face, MAX_PHOTO_CHARS, Person, Photo};
use kit::i18n::{t, texts};
use kit::people::use_people;
use kit::photo::{PhotoButton, PhotoSize};
use kit::ui::{Dialog, Icon, Questions, erased};
use leptos::prelude::*;
use play::PersonForm;
use play::people::ADD;

texts! {
    CHANGE: "Change", "바꾸기";
    NO_PHOTO: "No photo", "사진 빼기";
    PHOTO_NOTE:
        "A photo is kept in the record book, for your own devices. Others in a room see it only if \
         you choose so there.",
        "사진은 기록장에 보관되고 우리 기기에만 보여요. 방에서는 보여 주기를 켜야 다른 사람에게 보여요.";
    REMOVE: "Remove this person", "이 사람 지우기";
    ASK_REMOVE:
        "Remove {0}? Their face and their unfinished games go too. Finished games stay in the \
         record book.",
        "{0:을/를} 지울까요? 얼굴과 하던 게임도 지워져요. 끝난 게임은 기록장에 남아요.";
}

const PHOTO_SIZE: PhotoSize = PhotoSize {
    side: 192,
    most_chars: MAX_PHOTO_CHARS,
};

/// With no `person`, it makes someone new.
#[component]
pub fn Editor(person: Option<Person>, on_close: Callback<()>) -> impl IntoView {
    let (people, questions) = (use_people(), Questions::new());
    let title = if person.is_some() { CHANGE } else { ADD };
    let removal = person.clone().map(|person| {
        let ask = move |_| {
            let (question, person) = (untrack(|| ASK_REMOVE.with(&[&person.name])), person.clone());
            questions.ask(question, move || {
                people.remove(person.clone());
                on_close.run(());
            });
        };
        view! {
            <button class="button" data-action="delete" data-grown-ups on:click=ask>
                <Icon name="bin" />
                {t(REMOVE)}
            </button>
        }
    });
    let on_saved = Callback::new(move |_| on_close.run(()));
    view! {
        <Dialog title class="person-dialog" on_close>
            <PersonForm person photo_tools=photo_tools on_saved />
            {erased(removal)}
        </Dialog>
        {questions.view()}
    }
}

fn photo_tools(face: RwSignal<Face>) -> AnyView {
    let on_photo = Callback::new(move |url: String| face.write().photo = Photo::try_from(url).ok());
    view! {
        <div class="button-row">
            <PhotoButton size=PHOTO_SIZE on_photo />
            <button
                type="button"
                class="button"
                data-action="no-photo"
                hidden=move || face.read().photo.is_none()
                on:click=move |_| face.write().photo = None
            >
                <Icon name="cross" />
                {t(NO_PHOTO)}
            </button>
        </div>
        <p class="note">{t(PHOTO_NOTE)}</p>
    }
    .into_any()
}
