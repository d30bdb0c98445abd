//! The table on one tablet, where each touch counts from its own timestamp.

use gloo::timers::callback::Interval;
use judge::Online;
use judge::halli::{Action, Halli};
use kit::people::use_people;
use kit::ui::erased;
use leptos::prelude::*;
use play::Hosting;
use play::help::Pointing;
use play::local::LocalHost;

use crate::setup::SetUp;
use crate::skin;
use crate::speeds::Speeds;
use crate::table::{Controls, Gesture, Move, Table};

pub fn table(host: LocalHost<Halli>, hosting: Hosting<Halli>, overlay: AnyView) -> AnyView {
    let set_up = SetUp::of_game(hosting.drafts, host.with_record(|record| record.config));
    let characters = host.with_record(|record| set_up.characters_for(&record.config));
    let style = characters.map(|characters| skin::wear(Signal::stored(characters)));
    let send = Callback::new(move |Gesture { seat, kind, stamp }| {
        host.act(seat, stamp, |at| match kind {
            Move::Flip => Action::Flip { at },
            Move::Ring => Action::Ring { at },
        });
    });
    // The first round shows the swipe, and takes a tap as well.
    let is_guided = hosting.help.pointing.get_untracked() == Pointing::Always;
    let controls = Some(Controls::new(send, set_up.tap_to_flip || is_guided));
    note_speeds_at_the_end(host);
    hurry_when_only_bots_are_left(host, hosting);
    view! {
        {erased(style)}
        <Table hosting controls overlay />
    }
    .into_any()
}

fn note_speeds_at_the_end(host: LocalHost<Halli>) {
    let people = use_people();
    let outcome = Memo::new(move |_| host.view.read().outcome().cloned());
    Effect::new(move || {
        if let Some(outcome) = &*outcome.read() {
            let mut speeds = Speeds::load(people);
            host.with_record(|record| speeds.note_game(record, outcome));
            speeds.save();
        }
    });
}

/// Nobody wants to watch bots for ten minutes. Each step is longer, so any game ends in seconds.
fn hurry_when_only_bots_are_left(host: LocalHost<Halli>, hosting: Hosting<Halli>) {
    const STEP_MS: u32 = 150;
    const LONGEST_SKIP: u32 = 10 * 60_000;
    const GIVE_UP_AT: u32 = 4 * 60 * 60_000;
    let is_time = Memo::new(move |_| {
        let view = host.view.read();
        let mut still_in = view.seats.iter().filter(|seat| !seat.is_out);
        let has_person = still_in.any(|seat| hosting.players.is_own(seat.seat));
        !has_person && view.outcome().is_none() && !hosting.time.is_paused.get()
    });
    Effect::new(move |_| {
        let mut skip = 10;
        let step = move || {
            host.skip(skip);
            skip = LONGEST_SKIP.min(skip * 3 / 2);
            // With some decks, equal bots would go on almost for ever.
            if host.now() > GIVE_UP_AT
                && let Some(finish) = host.with_game(Halli::early_finish)
            {
                let _ = host.submit(finish);
            }
        };
        is_time.get().then(|| Interval::new(STEP_MS, step))
    });
}
