//! One game on this device, from the deal to the result: its clock, pauses and record.

use gloo::timers::callback::{Interval, Timeout};
use judge::halli::{Action, Event, Halli, Phase};
use judge::{Input, Match, Record, Seat};
use leptos::prelude::*;

use super::pause::{Countdown, Paused};
use super::result::ResultScreen;
use super::setup::Choices;
use super::speeds::Speeds;
use super::table::{Gesture, Hands, Move, Table};
use super::time_left::seconds_left;
use super::{skin, text};
use crate::device::{awake, network};
use crate::host::{LocalHost, Notice, saved, when_unseen};
use crate::i18n::t;
use crate::outbox::{SaveStatus, use_outbox};
use crate::play::{Names, NextSteps, PauseChoice};
use crate::settings::use_settings;
use crate::ui::{self, all, live};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Deal,
    /// A saved game goes on.
    CountDown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flow {
    Running,
    Paused,
    CountingDown,
}

#[component]
pub fn Session(
    playing: Match<Halli>,
    choices: Choices,
    opening: Opening,
    on_again: Callback<()>,
    on_resume: Callback<Record<Halli>>,
    on_set_up: Callback<()>,
) -> impl IntoView {
    let settings = use_settings();
    let names = Names::new(playing.record().seats.clone());
    let id = playing.record().id.to_string();
    let config = playing.record().config;
    let host = LocalHost::new(playing);
    let view = host.view;
    let outcome = Memo::new(move |_| view.read().outcome().cloned());
    let flow = RwSignal::new(match opening {
        Opening::Deal => Flow::Running,
        Opening::CountDown => Flow::CountingDown,
    });
    keep_record(host);
    hurry_when_only_bots_are_left(host, names, flow);
    let design = choices.design_for(&config);
    let game_taps = choices.tap_to_flip;
    let taps = Signal::derive(move || game_taps || settings.preferences.read().tap_to_flip);
    let style = design.map(|design| skin::wear(Signal::stored(design.characters)));
    let pause = pause_when_unseen(host, flow);
    if opening == Opening::Deal {
        ui::on_mount(move || {
            host.run();
            host.with_record(saved::keep);
        });
    }

    let send = Callback::new(move |Gesture { seat, kind, stamp }| {
        host.act(seat, stamp, |at| match kind {
            Move::Flip => Action::Flip { at },
            Move::Ring => Action::Ring { at },
        });
    });
    // The pause menu offers only what the rules allow, so there are no refusals to show.
    let choose = Callback::new(move |choice| match choice {
        PauseChoice::Resume => {
            if let Some(further) = host.with_record(saved::further_than) {
                return on_resume.run(further);
            }
            settings.enter_play();
            flow.set(Flow::CountingDown);
        }
        PauseChoice::Restart => on_again.run(()),
        PauseChoice::Leave(seat) => drop(host.submit(Input::Left(seat))),
        PauseChoice::Finish => drop(host.submit(finish_now(host))),
    });
    let go_on = Callback::new(move |()| {
        let _ = host.submit(Input::Resumed);
        host.run();
        flow.set(Flow::Running);
    });

    Effect::new(move || {
        if let Some(outcome) = &*outcome.read() {
            let mut speeds = Speeds::load();
            host.with_record(|record| speeds.note_game(record, outcome));
            speeds.save();
        }
    });

    let shown = Memo::new(move |_| outcome.read().is_none().then(|| flow.get()));
    let overlay = move || match shown.get()? {
        Flow::Running => None,
        Flow::Paused => Some(view! { <Paused view names taps on_choose=choose /> }.into_any()),
        Flow::CountingDown => Some(view! { <Countdown on_done=go_on /> }.into_any()),
    };
    Effect::new(move |_| (shown.get() == Some(Flow::Running)).then(network::keep_server_awake));
    let result = move || {
        let (outcome, id) = (outcome.get()?, id.clone());
        let status = view! { <SaveStatus id /> }.into_any();
        Some(view! {
            <ResultScreen outcome names is_gentle=config.gentle status>
                <NextSteps on_again on_set_up />
            </ResultScreen>
        })
    };
    let hands = Some(Hands {
        send,
        seats: [true; 4],
        paused: Signal::derive(move || shown.get().is_some_and(|flow| flow != Flow::Running)),
        tap_to_flip: taps,
        on_pause: Some(pause),
    });
    let seconds_left = seconds_left(view.read_untracked().ends_at, move || host.now());
    view! {
        <main>
            {all(style)}
            <h1 class="unseen">{t(text::NAME)}</h1>
            <Table view notices=host.notices hands names seconds_left>
                {live(overlay)}
                {live(result)}
            </Table>
        </main>
    }
}

/// The table as a whole asks to finish; the first seat that is still in speaks for it.
fn finish_now(host: LocalHost<Halli>) -> Input<Action> {
    let view = host.view.read_untracked();
    let speaker = view.seats.iter().find(|seat| !seat.is_out);
    Input::Act {
        seat: speaker.map_or(Seat(1), |speaker| speaker.seat),
        action: Action::FinishNow,
    }
}

/// Nobody wants to watch bots for ten minutes. Each step is longer, so any game ends in seconds.
fn hurry_when_only_bots_are_left(host: LocalHost<Halli>, names: Names, flow: RwSignal<Flow>) {
    const STEP_MS: u32 = 150;
    const LONGEST_SKIP: u32 = 10 * 60_000;
    const GIVE_UP_AT: u32 = 4 * 60 * 60_000;
    let is_time = Memo::new(move |_| {
        let view = host.view.read();
        let are_bots = view
            .seats
            .iter()
            .all(|it| it.is_out || names.is_bot(it.seat));
        are_bots && view.outcome().is_none() && flow.get() == Flow::Running
    });
    Effect::new(move |_| {
        let mut skip = 10;
        let step = move || {
            host.skip(skip);
            skip = LONGEST_SKIP.min(skip * 3 / 2);
            // With some decks, equal bots would go on almost for ever.
            if host.now() > GIVE_UP_AT {
                let _ = host.submit(finish_now(host));
            }
        };
        is_time.get().then(|| Interval::new(STEP_MS, step))
    });
}

/// Saves the game after each change to the piles, and hands it to the outbox when it ends.
fn keep_record(host: LocalHost<Halli>) {
    let outbox = use_outbox();
    // In a task of its own: a long game takes a while to write, and these events have much to draw.
    let saving = StoredValue::new_local(None);
    host.notices.listen(move |notice| match notice {
        Notice::Happened(
            Event::Landed(_) | Event::Judged(_) | Event::WentOut(_) | Event::TurnedOver,
        ) => saving.set_value(Some(Timeout::new(0, move || host.with_record(saved::keep)))),
        Notice::Happened(Event::Over) => {
            saving.set_value(None);
            // In this order, so that full storage has room for it.
            host.with_record(saved::forget);
            host.with_record(|record| outbox.post(record));
            awake::release();
        }
        _ => {}
    });
}

/// Returns the way to pause, and uses it whenever the page is hidden or left.
fn pause_when_unseen(host: LocalHost<Halli>, flow: RwSignal<Flow>) -> Callback<()> {
    let is_over = move || matches!(host.view.read_untracked().phase, Phase::Over(_));
    // A paused game was saved as it paused. Saving it again could undo another tab's progress.
    let save_if_running = move || {
        if flow.get_untracked() == Flow::Running && !is_over() {
            host.with_record(saved::keep);
        }
    };
    let pause = move || {
        host.stop();
        save_if_running();
        flow.set(Flow::Paused);
        awake::release();
    };
    when_unseen(pause);
    on_cleanup(save_if_running);
    Callback::new(move |()| pause())
}
