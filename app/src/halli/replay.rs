//! A recorded game, on the real table.

use judge::Playback;
use judge::halli::{Halli, RaceEntry, Verdict, View};
use leptos::prelude::*;

use super::sounds;
use super::table::Table;
use super::text::MILLISECONDS;
use crate::device::audio;
use crate::i18n::texts;
use crate::play::Names;
use crate::replay::{Controls, Moment, Replay, once_loaded};
use crate::ui;

texts! {
    RIGHT: "Right", "정답";
    WRONG: "Wrong", "틀림";
    FIRST: "first", "먼저";
    TIED: "tied, lost the draw", "동시, 추첨에서 짐";
    LATER: "+{0} ms", "+{0}ms";
}

#[cfg_attr(feature = "halli-extras", island)]
#[cfg_attr(not(feature = "halli-extras"), component)]
pub fn HalliReplay(record: String, rings: Vec<Moment>) -> impl IntoView {
    ui::on_mount(|| audio::prepare(&sounds::ALL));
    once_loaded(record, move |playback, names| {
        view! { <Viewer playback names rings=rings.clone() /> }.into_any()
    })
}

#[component]
fn Viewer(playback: Playback<Halli>, names: Names, rings: Vec<Moment>) -> impl IntoView {
    let Replay {
        view,
        notices,
        transport,
    } = Replay::new(playback);
    let is_lifelike = Memo::new(move |_| transport.is_lifelike());
    // Without its animation, a card in mid-flip is drawn as the rules see it: there or not yet.
    let view = Memo::new(move |_| {
        let mut view = view.get();
        for seat in view.seats.iter_mut().filter(|_| !is_lifelike.get()) {
            seat.turning = None;
        }
        view
    });
    view! {
        <div class="replay-screen" data-still=move || !is_lifelike.get()>
            <Table view notices names hands=None seconds_left=None />
        </div>
        <p class="replay-caption">{move || caption(&view.read(), names)}</p>
        <Controls transport moments=rings />
    }
}

/// The table's own words face each seat. These face whoever holds the screen.
fn caption(view: &View, names: Names) -> String {
    if let Some(verdict) = view.verdict() {
        let touch = |it: &RaceEntry| format!("{} {}", names.of(it.seat), margin(verdict, it));
        let touches: Vec<String> = verdict.race.iter().map(touch).collect();
        let outcome = if verdict.is_right { RIGHT } else { WRONG };
        return format!("{}: {}", outcome.get(), touches.join(" · "));
    }
    let winners = view
        .outcome()
        .map(|it| names.announce_winners(it.winners()));
    winners.unwrap_or_default()
}

/// The ringer's time, or how far behind it another touch came.
pub fn margin(verdict: &Verdict, entry: &RaceEntry) -> String {
    match (entry.seat == verdict.ringer, entry.behind, entry.reaction) {
        (true, _, Some(reaction)) => MILLISECONDS.with(&[&reaction]),
        (true, _, None) if verdict.race.len() == 1 => String::new(),
        (true, _, None) => FIRST.get(),
        (false, 0, _) => TIED.get(),
        (false, behind, _) => LATER.with(&[&behind]),
    }
}
