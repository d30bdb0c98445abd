//! The family's own decks: a list, and an editor.

mod character;
mod copies;
mod editor;
mod library;
mod numbers;
mod photo;
mod preview;
mod shelves;
mod text;
mod tile;

use judge::halli::design::Design;
use kit::device::storage;
use kit::page::{Page, TopBar};
use kit::ui::{self, dynamic};
use leptos::prelude::*;

use super::text::OWN_DECKS;
#[cfg(not(target_family = "wasm"))]
pub use copies::FUNCTIONS;
use editor::Editor;
use library::Library;

/// The deck in the editor, so that a reload or a trip to the camera loses nothing.
const DRAFT_KEY: &str = "halli.draft";

#[component]
pub fn DecksPage() -> impl IntoView {
    let (hydrated, editing) = (ui::use_hydrated(), RwSignal::new(None::<Design>));
    ui::on_mount(move || editing.set(storage::read_json(DRAFT_KEY)));
    let on_edit = Callback::new(move |design| editing.set(Some(design)));
    let on_close = Callback::new(move |()| {
        storage::remove(DRAFT_KEY);
        editing.set(None);
    });
    let editor = move || {
        editing
            .get()
            .map(|design| view! { <Editor design on_close /> })
    };
    let library =
        move || (hydrated.get() && editing.read().is_none()).then(|| view! { <Library on_edit /> });
    view! {
        <Page title=OWN_DECKS>
            <div class="screen">
                <TopBar title=OWN_DECKS />
                <main class="decks">
                    {dynamic(editor)}
                    {dynamic(library)}
                </main>
            </div>
        </Page>
    }
}
