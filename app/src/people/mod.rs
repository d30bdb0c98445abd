//! The page for the family's people, and for the time of the last game. It works offline.

mod editor;
mod last_game;

use judge::people::{MAX_PEOPLE, Person};
use kit::gate::GrownUpsGate;
use kit::i18n::{t, texts};
use kit::page::{Page, TopBar};
use kit::people::{Portrait, use_people};
use kit::ui::{self, Icon, dynamic};
use leptos::prelude::*;
use play::people::{ADD, FAMILY};

use editor::Editor;
use last_game::LastGamePanel;

texts! {
    NOBODY: "Add each of you once. In every game, you then tap your face to sit down.",
        "한 사람씩 한 번만 추가해 두면, 어느 게임에서든 얼굴을 눌러서 앉을 수 있어요.";
    HOW: "Tap someone to change their name or their face.", "이름이나 얼굴을 바꾸려면 그 사람을 눌러요.";
}

#[cfg(not(target_family = "wasm"))]
pub const PATH: &str = "/people";

#[island]
pub fn PeoplePage() -> impl IntoView {
    let (people, hydrated) = (use_people(), ui::use_hydrated());
    // The inner `None` is someone new.
    let edited = RwSignal::new(None::<Option<Person>>);
    let face = move |person: Person| {
        let (name, face) = (person.name.clone(), person.face.clone());
        view! {
            <button
                class="person-face"
                data-action="edit-person"
                data-name=name.clone()
                on:click=move |_| edited.set(Some(Some(person.clone())))
            >
                <Portrait face />
                <span class="name">{name.clone()}</span>
            </button>
        }
    };
    let on_close = Callback::new(move |()| edited.set(None));
    let editor = move |person| untrack(|| view! { <Editor person on_close /> }.into_any());
    view! {
        <Page title=FAMILY>
            <div class="screen">
                <TopBar title=FAMILY />
                <main class="family">
                    <section class="panel">
                        <div class="person-picker">
                            {dynamic(move || people.all().into_iter().map(face))}
                            <button
                                class="person-face"
                                data-action="add-person"
                                disabled=move || !hydrated.get()
                                hidden=move || { people.all().len() >= MAX_PEOPLE }
                                on:click=move |_| edited.set(Some(None))
                            >
                                <span class="new-face">
                                    <Icon name="plus" />
                                </span>
                                <span>{t(ADD)}</span>
                            </button>
                        </div>
                        <p class="note">
                            {move || if people.all().is_empty() { NOBODY } else { HOW }.get()}
                        </p>
                    </section>
                    <LastGamePanel />
                </main>
                {dynamic(move || edited.get().map(editor))}
                <GrownUpsGate />
            </div>
        </Page>
    }
}
