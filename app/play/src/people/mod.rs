//! Choosing people by their faces, and making new ones.

mod form;

use judge::people::{MAX_PEOPLE, Person};
use kit::i18n::{t, texts};
use kit::people::{Portrait, use_people};
use kit::ui::{Dialog, Icon, dynamic};
use leptos::prelude::*;

pub use form::PersonForm;

texts! {
    ADD: "Add a person", "사람 추가";
    FAMILY: "Family", "우리 가족";
}

// Not seen on a first visit: scripts/assets/fonts.mjs reads as far as this line.

/// Everyone's face, to tap, and the button that makes someone new, who is then picked.
#[component]
pub fn PersonPicker(
    /// Takes a person's name.
    is_chosen: Callback<String, bool>,
    on_pick: Callback<Person>,
) -> impl IntoView {
    let (people, is_adding) = (use_people(), RwSignal::new(false));
    let face = move |person: Person| {
        let (name, face) = (person.name.clone(), person.face.clone());
        let key = name.clone();
        view! {
            <button
                type="button"
                class="person-face"
                data-person=name.clone()
                aria-pressed=move || is_chosen.run(key.clone()).to_string()
                on:click=move |_| on_pick.run(person.clone())
            >
                <Portrait face />
                <Icon name="tick" />
                <span class="name">{name.clone()}</span>
            </button>
        }
    };
    let on_close = Callback::new(move |()| is_adding.set(false));
    let on_saved = Callback::new(move |person: Person| {
        is_adding.set(false);
        if !untrack(|| is_chosen.run(person.name.clone())) {
            on_pick.run(person);
        }
    });
    let dialog = move || {
        view! {
            <Dialog title=ADD class="person-dialog" on_close>
                <PersonForm on_saved />
            </Dialog>
        }
    };
    view! {
        <div class="person-picker" role="group" aria-label=t(FAMILY)>
            {dynamic(move || people.all().into_iter().map(face))}
            <button
                type="button"
                class="person-face"
                data-action="add-person"
                hidden=move || { people.all().len() >= MAX_PEOPLE }
                on:click=move |_| is_adding.set(true)
            >
                <span class="new-face">
                    <Icon name="plus" />
                </span>
                <span>{t(ADD)}</span>
            </button>
        </div>
        {dynamic(move || is_adding.get().then(|| untrack(dialog)))}
    }
}

/// A [`PersonPicker`], except on a guest's device, which knows nobody and needs nobody.
pub fn picker_for_family(is_chosen: Callback<String, bool>, on_pick: Callback<Person>) -> AnyView {
    let people = use_people();
    let knows_people = Memo::new(move |_| !people.all().is_empty());
    let picker = move || view! { <PersonPicker is_chosen on_pick /> };
    dynamic(move || knows_people.get().then(|| untrack(picker)))
}
