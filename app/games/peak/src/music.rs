//! A tune for each act, played phrase by phrase behind the game.

use gloo::timers::callback::Interval;
use kit::device::audio::{self, Sound};
use kit::device::is_hidden;
use kit::i18n::{t, texts};
use kit::people::{People, use_people};
use kit::ui::icon;
use leptos::prelude::*;
use play::music::{PHRASE_MS, REST, phrase};

use crate::table::Table;

texts! {
    MUSIC: "Music", "음악";
}

/// The device's own note, which is 1 while the music is off.
const QUIET: &str = "peak.quiet";

/// A stroll, a bubbling hop, and a lullaby.
static TUNES: [[Sound; 4]; 3] = [
    [
        Sound(&phrase([12, 16, 19, 16, 21, 19, 16, REST], [0, -3], 1.0)),
        Sound(&phrase([17, 21, 19, 16, 14, 16, 14, REST], [-7, -5], 1.0)),
        Sound(&phrase([12, 16, 19, 24, 21, REST, 19, 21], [0, -7], 1.0)),
        Sound(&phrase(
            [19, 16, 14, 19, 12, REST, REST, REST],
            [-5, 0],
            1.4,
        )),
    ],
    [
        Sound(&phrase([17, 24, 21, REST, 17, 24, 26, 24], [-7, -3], 0.5)),
        Sound(&phrase([22, 26, 22, REST, 19, 24, 19, REST], [-2, 0], 0.5)),
        Sound(&phrase([21, 29, 24, REST, 22, 26, 29, 26], [-7, -2], 0.5)),
        Sound(&phrase([24, 22, 19, 16, 17, REST, 29, REST], [0, -7], 0.6)),
    ],
    [
        Sound(&phrase(
            [21, REST, 28, REST, 26, 24, 23, REST],
            [-3, -5],
            2.0,
        )),
        Sound(&phrase(
            [24, REST, 21, REST, 19, REST, 16, REST],
            [-7, 0],
            2.0,
        )),
        Sound(&phrase([17, 21, 26, REST, 28, REST, 31, 28], [2, 0], 2.0)),
        Sound(&phrase(
            [26, REST, 23, REST, 21, REST, REST, REST],
            [-8, -3],
            2.4,
        )),
    ],
];

fn is_on(people: People) -> bool {
    people.player_note(None, QUIET) != Some(1)
}

pub fn follow(table: Table) {
    let hosting = table.hosting();
    // Beside a shared screen, only that one plays, so that the room hears one tune.
    let is_for_here =
        hosting.send.is_some() && hosting.players.audience != play::hosting::Audience::BesideShared;
    let act = Memo::new(move |_| {
        let run = table.run.read();
        let is_heard = is_for_here && is_on(table.people) && !hosting.time.is_paused.get();
        (is_heard && run.ending().is_none()).then_some(run.act)
    });
    Effect::new(move |_| {
        let tune = TUNES.get(usize::from(act.get()?).checked_sub(1)?)?;
        audio::prepare(&tune.each_ref());
        let mut phrases = tune.iter().cycle();
        let play_next = move || _ = phrases.next().filter(|_| !is_hidden()).map(audio::play);
        Some(Interval::new(PHRASE_MS, play_next))
    });
}

pub fn button() -> AnyView {
    let people = use_people();
    let toggle = move |_| people.set_player_note(None, QUIET, untrack(|| is_on(people)).into());
    view! {
        <button
            class="round-button music"
            data-action="music"
            aria-label=t(MUSIC)
            aria-pressed=move || is_on(people).to_string()
            on:click=toggle
        >
            {icon("note")}
        </button>
    }
    .into_any()
}
