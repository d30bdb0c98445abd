//! A recorded game, on the real table.

use judge::halli::{Halli, RaceEntry, Verdict, View};
use kit::i18n::texts;
use leptos::prelude::*;
use play::{Hosting, Names, Screens};

use crate::screens::HalliScreens;
use crate::table::Table;

texts! {
    RIGHT: "Right", "맞혔어요";
    WRONG: "Wrong", "틀렸어요";
    FIRST: "first", "먼저";
    TIED: "tied, lost the draw", "동시에 쳤지만 뽑기에서 졌어요";
    MILLISECONDS: "{0} ms", "{0}ms";
    SLOWED: "{0} ms, slowed by {1} ms", "{0}ms에 {1}ms 늦춤";
    LATER: "+{0} ms", "+{0}ms";
}

pub fn table(mut hosting: Hosting<Halli>, overlay: AnyView) -> AnyView {
    let Hosting { view, time, .. } = hosting;
    // Without its animation, a card in mid-flip is drawn as the rules see it: there or not yet.
    let drawn = Memo::new(move |_| {
        let mut view = view.get();
        for seat in view.seats.iter_mut().filter(|_| time.is_still()) {
            seat.turning = None;
        }
        view
    });
    hosting.view = drawn.into();
    view! { <Table hosting controls=None overlay /> }.into_any()
}

/// The verdict or the result, for whoever holds the screen: the table's words face each seat.
pub fn caption(view: &View, names: Names) -> String {
    if let Some(verdict) = view.verdict() {
        let touch =
            |entry: &RaceEntry| format!("{} {}", names.of(entry.seat), margin(verdict, entry));
        let touches: Vec<String> = verdict.race.iter().map(touch).collect();
        let outcome = if verdict.is_right { RIGHT } else { WRONG };
        return format!("{}: {}", outcome.get(), touches.join(" · "));
    }
    HalliScreens::announce_result(view, names)
}

/// The ringer's time, or how far behind it another touch came.
pub fn margin(verdict: &Verdict, entry: &RaceEntry) -> String {
    match (entry.seat == verdict.ringer, entry.behind, entry.reaction) {
        (true, _, Some(reaction)) if entry.delay > 0 => SLOWED.with(&[&reaction, &entry.delay]),
        (true, _, Some(reaction)) => MILLISECONDS.with(&[&reaction]),
        (true, _, None) if verdict.race.len() == 1 => String::new(),
        (true, _, None) => FIRST.get(),
        (false, 0, _) => TIED.get(),
        (false, behind, _) => LATER.with(&[&behind]),
    }
}
