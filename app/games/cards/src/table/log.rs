use judge::turns::Event;
use kit::ui::dynamic;
use leptos::prelude::*;

use super::TableState;
use crate::{CardGame, Deed, text};

const LINES: usize = 2;

/// What has just happened, newest first.
pub fn lines<G: CardGame>(table: TableState<G>) -> Vec<String> {
    let names = table.names;
    let line = |event: &Event<Deed<G>>| match event {
        Event::Did(deed) => G::tell(deed, names),
        Event::TimedOut(seat) => Some(text::TIMED_OUT.with(&[&names.in_sentence(*seat)])),
        Event::Left(seat) => Some(text::HAS_LEFT.with(&[&names.in_sentence(*seat)])),
        Event::Asked(_) | Event::Over => None,
    };
    let view = table.view.read();
    view.log.iter().rev().filter_map(line).take(LINES).collect()
}

#[component]
pub fn Log<G: CardGame>(table: TableState<G>) -> impl IntoView {
    let lines = Memo::new(move |_| lines(table));
    let latest = move || lines.read().first().cloned().unwrap_or_default();
    let earlier = move || {
        let older = lines.get().into_iter().skip(1);
        older.map(|line| view! { <p>{line}</p> })
    };
    view! {
        <div class="card-log">
            {dynamic(earlier)}
            <p role="status">{latest}</p>
        </div>
    }
}
