//! Small parts of many screens. `style/games/peak/_pictures.scss` maps pictures' names to files.

use judge::peak::{Hero, Thrown};
use kit::ui::{icon, picture};
use leptos::prelude::*;

pub fn hero_picture(hero: Hero) -> AnyView {
    picture("heroes", hero.id())
}

pub fn thrown_picture(thrown: Thrown) -> AnyView {
    match thrown {
        Thrown::Card(card) => picture("cards", card.id.name()),
        Thrown::Potion(potion) => picture("potions", potion.name()),
    }
}

pub fn group(class: &'static str, parts: impl IntoIterator<Item = AnyView>) -> AnyView {
    let parts: Vec<AnyView> = parts.into_iter().collect();
    view! { <span class=class>{parts}</span> }.into_any()
}

pub fn text(class: &'static str, words: String) -> AnyView {
    group(class, [words.into_any()])
}

/// An icon and a number. It is silent, so a control's label must say it.
pub fn count(id: &str, number: impl ToString) -> AnyView {
    let (kind, parts) = (
        id.to_owned(),
        vec![icon(id), text("number", number.to_string())],
    );
    view! { <span class="count" data-count=kind aria-hidden="true">{parts}</span> }.into_any()
}

/// An unseen button over its parent. Holding it shows its label, which explains the parent.
pub fn control(
    action: &'static str,
    label: impl Fn() -> String + Send + 'static,
    on_tap: impl Fn() + 'static,
) -> AnyView {
    boxed_control(action, Box::new(label), Box::new(on_tap))
}

fn boxed_control(
    action: &'static str,
    label: Box<dyn Fn() -> String + Send>,
    on_tap: Box<dyn Fn()>,
) -> AnyView {
    view! {
        <button
            type="button"
            class="control"
            data-action=action
            aria-label=label
            on:click=move |_| untrack(&on_tap)
        ></button>
    }
    .into_any()
}

/// Draws a view for each key, and keeps it for as long as its key stays.
pub fn keyed(
    keys: impl Fn() -> Vec<u32> + Send + Sync + 'static,
    draw: impl Fn(u32) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    boxed_keyed(Signal::derive(keys), Callback::new(draw))
}

fn boxed_keyed(keys: Signal<Vec<u32>>, draw: Callback<u32, AnyView>) -> AnyView {
    let draw = move |key| untrack(|| draw.run(key));
    view! { <For each=move || keys.get() key=|key| *key children=draw /> }.into_any()
}
