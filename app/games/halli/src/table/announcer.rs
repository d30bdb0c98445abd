use judge::halli::{Card, Event, Verdict};
use kit::ui::dynamic;
use leptos::prelude::*;
use play::help::Coach;
use play::hosting::Notice;
use play::{Names, Screens};

use super::{TableState, text};
use crate::card::{describe, telling};
use crate::screens::HalliScreens;

/// Says each verdict, each exit and the result to a screen reader, and aloud for a child.
#[component]
pub fn Announcer(table: TableState, coach: Coach) -> impl IntoView {
    // The latest verdict and what followed it: several things can come together.
    let news = RwSignal::new(Vec::new());
    table.notices.listen(move |notice| match notice {
        Notice::Happened(event @ Event::Judged(_)) => news.set(vec![event]),
        Notice::Happened(event @ (Event::WentOut(_) | Event::Over)) => news.write().push(event),
        _ => {}
    });
    let say = move |event: Event| match event {
        Event::Judged(verdict) => say_verdict(&verdict, table.players.names),
        Event::WentOut(seat) => text::SAY_OUT.with(&[&table.players.names.in_sentence(seat)]),
        _ => HalliScreens::announce_result(&table.view.read_untracked(), table.players.names),
    };
    // The result screen says who has won.
    Effect::new(move |_| {
        let latest = news
            .read()
            .last()
            .filter(|&event| *event != Event::Over)
            .cloned();
        latest.map(|event| coach.say(|| say(event)))
    });
    let line = move |event| view! { <p>{say(event)}</p> };
    view! {
        <div class="unseen announcer" aria-live="polite">
            {dynamic(move || news.get().into_iter().map(line))}
        </div>
    }
}

fn say_verdict(verdict: &Verdict, names: Names) -> String {
    let totals = telling(verdict.sums.clone()).into_iter().map(|sum| {
        describe(Some(Card {
            character: sum.character,
            count: sum.total,
        }))
    });
    let totals = totals.collect::<Vec<_>>().join(", ");
    let (wording, cards) = if verdict.is_right {
        (text::SAY_RIGHT, verdict.received(verdict.ringer))
    } else {
        (text::SAY_WRONG, verdict.given(verdict.ringer))
    };
    let sentence = wording.with(&[&names.in_sentence(verdict.ringer), &totals, &cards]);
    if verdict.was_tied() {
        format!("{sentence} {}", text::SAY_TIE.get())
    } else {
        sentence
    }
}
