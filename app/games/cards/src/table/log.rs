use judge::turns::Event;
use leptos::prelude::*;

use super::Scene;
use crate::{CardGame, Deed, text};
use kit::ui::dynamic;

const LINES: usize = 2;

/// What has just happened, newest first.
pub fn lines<G: CardGame>(scene: Scene<G>) -> Vec<String> {
    let names = scene.names;
    let line = |event: &Event<Deed<G>>| match event {
        Event::Did(deed) => G::tell(deed, names),
        Event::TimedOut(seat) => Some(text::TIMED_OUT.with(&[&names.of(*seat)])),
        Event::Left(seat) => Some(text::HAS_LEFT.with(&[&names.of(*seat)])),
        _ => None,
    };
    let view = scene.view.read();
    view.log.iter().rev().filter_map(line).take(LINES).collect()
}

#[component]
pub fn Log<G: CardGame>(scene: Scene<G>) -> impl IntoView {
    let lines = Memo::new(move |_| lines(scene));
    let latest = move || lines.read().first().cloned().unwrap_or_default();
    let earlier = move || {
        lines
            .get()
            .into_iter()
            .skip(1)
            .map(|it| view! { <p>{it}</p> })
    };
    view! {
        <div class="card-log">
            {dynamic(earlier)}
            <p role="status">{latest}</p>
        </div>
    }
}
