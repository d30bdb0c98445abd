//! The family's own decks: a list, and an editor.

mod album;
mod character;
mod copies;
mod draft;
mod editor;
mod library;
mod naming;
mod numbers;

mod preview;
mod shelves;
mod text;
mod tile;

use judge::halli::design::Design;
use kit::gate::GrownUpsGate;
use kit::page::{Page, TopBar};
use kit::ui::{self, dynamic};
use leptos::prelude::*;

use super::text::OWN_DECKS;
#[cfg(not(target_family = "wasm"))]
pub use copies::FUNCTIONS;
use draft::Draft;
use editor::Editor;
use library::Library;

#[component]
pub fn DecksPage() -> impl IntoView {
    let (hydrated, editing) = (ui::use_hydrated(), RwSignal::new(None::<Design>));
    let draft = Draft::follow(move |design| editing.set(design));
    let on_edit = Callback::new(move |design| editing.set(Some(design)));
    let on_close = Callback::new(move |()| {
        draft.remove();
        editing.set(None);
    });
    let editor = move || {
        editing
            .get()
            .map(|design| view! { <Editor design draft on_close /> })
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
            <GrownUpsGate />
        </Page>
    }
}
