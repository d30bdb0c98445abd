//! The guided first round: a few scenes, in each of which the hand shows one move.

use gloo::timers::callback::Timeout;
use judge::{Game, Match, Record, Seat};
use kit::Island;
use kit::device::audio;
use kit::i18n::{Text, t, texts};
use kit::page::Page;
use kit::people::use_people;
use kit::ui::{self, Art, Icon, Pointer, dynamic, erased};
use kit::voice::use_voice;
use leptos::prelude::*;

use crate::help::{Learnt, Pointing};
use crate::hosting::{Drafts, Notice};
use crate::local::{LocalHost, last_lone_player};
use crate::sounds::TUNE;
use crate::text::LEARN;
use crate::{Event, Screens};

texts! {
    SKIP: "Skip", "건너뛰기";
    WELL_DONE: "Well done!", "잘했어요!";
    ONCE_MORE: "Let's try that again. Follow the hand!", "다시 해 볼까요? 손을 따라 해요!";
    READY: "Now you know how. Let's play!", "다 배웠어요. 이제 놀아요!";
    PLAY: "Play", "놀러 가기";
    PROGRESS: "Step {0} of {1}", "{1}개 중 {0}번째";
}

/// How long a move has to bring about its exercise's goal.
const OUTCOME_MS: u32 = 5_000;
/// How long a success is left on the table.
const PRAISE_MS: u32 = 3_000;
/// Long enough for a new page to have loaded its settings and the device's voices.
const SPEECH_WAIT_MS: u32 = 500;
/// After this many misses the round goes on, so that nobody is stuck.
const MOST_MISSES: usize = 2;

/// One thing to learn. Its scene ends where the hint for seat 1 brings about its goal.
pub struct Exercise<Event> {
    /// A record, as JSON.
    pub scene: &'static str,
    pub words: Text,
    /// How many moves that takes.
    pub moves: usize,
    pub is_goal: fn(&Event) -> bool,
}

pub trait FirstRound: Screens {
    const EXERCISES: &[Exercise<Event<Self>>];
}

/// The page at `/GAME/learn`.
pub const fn island<S: FirstRound>() -> Island {
    Island::new(S::Game::ID, "learn", |_| page::<S>())
}

/// Which exercise is on the table, and how often it has been missed.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Attempt {
    exercise: usize,
    misses: usize,
}

impl Attempt {
    fn next(self, has_succeeded: bool) -> Self {
        let Self { exercise, misses } = self;
        let (exercise, misses) = if has_succeeded || misses == MOST_MISSES {
            (exercise + 1, 0)
        } else {
            (exercise, misses + 1)
        };
        Self { exercise, misses }
    }
}

fn page<S: FirstRound>() -> AnyView {
    let (people, voice) = (use_people(), use_voice());
    let (attempt, is_praised) = (RwSignal::new(None), RwSignal::new(false));
    let learner = StoredValue::new(None);
    ui::on_mount(move || {
        S::prepare_sounds();
        people.refresh();
        learner.set_value(last_lone_player(people));
        // At once, since whoever skips it or leaves should not be led here again.
        Learnt::FirstRound.note(S::Game::ID, learner.read_value().as_deref(), people);
        attempt.set(Some(Attempt::default()));
    });
    let done = move || attempt.get().unwrap_or_default().exercise;
    let words = Memo::new(move |_| match (attempt.get(), S::EXERCISES.get(done())) {
        (None, _) => LEARN,
        (_, None) => READY,
        _ if is_praised.get() => WELL_DONE,
        (Some(Attempt { misses: 1.., .. }), _) => ONCE_MORE,
        (_, Some(exercise)) => exercise.words,
    });
    Effect::new(move |_| {
        let words = words.get();
        Timeout::new(SPEECH_WAIT_MS, move || voice.say_text(words))
    });
    let stage = move |own: Attempt| {
        let Some(exercise) = S::EXERCISES.get(own.exercise) else {
            return finish(S::Game::ID);
        };
        let on_end = Callback::new(move |has_succeeded| {
            is_praised.set(false);
            attempt.set(Some(own.next(has_succeeded)));
        });
        erased(table::<S>(
            exercise,
            learner.get_value(),
            is_praised,
            on_end,
        ))
        .into_any()
    };
    let count = S::EXERCISES.len();
    let passed = Signal::derive(move || done() + usize::from(is_praised.get()));
    view! {
        <Page title=LEARN>
            <main class="first-round">
                <h1 class="unseen">{t(LEARN)}</h1>
                <Banner game=S::Game::ID words count passed />
                <div class="first-round-table">
                    <For each=move || attempt.get() key=|attempt| *attempt children=stage />
                    {dynamic(move || is_praised.get().then(praise))}
                </div>
            </main>
        </Page>
    }
    .into_any()
}

fn table<S: FirstRound>(
    exercise: &Exercise<Event<S>>,
    learner: Option<String>,
    is_praised: RwSignal<bool>,
    on_end: Callback<bool>,
) -> Option<AnyView> {
    let mut record = Record::<S::Game>::from_json(exercise.scene).ok()?;
    record.seats.first_mut()?.name = learner;
    let count_moves = |record: &Record<_>| record.movers().filter(|&seat| seat == Seat(1)).count();
    let earlier_moves = count_moves(&record);
    let moves_seen = StoredValue::new(earlier_moves);
    let host = LocalHost::with_sleeping_bots(Match::replay(record).ok()?);
    let mut hosting = host.hosting(false.into());
    hosting.drafts = Drafts::default();
    let pointing = hosting.help.pointing;
    pointing.set(Pointing::Always);
    ui::on_mount(move || host.run());

    let (is_goal, moves_needed) = (exercise.is_goal, exercise.moves);
    let timer = StoredValue::new_local(None);
    let end_in = move |millis, has_succeeded| {
        timer.set_value(Some(Timeout::new(millis, move || {
            on_end.run(has_succeeded);
        })));
    };
    host.notices.listen(move |notice| {
        let Notice::Happened(event) = notice else {
            return;
        };
        let moves = host.with_record(count_moves);
        if moves == earlier_moves || is_praised.get_untracked() {
            return;
        }
        if moves_seen.get_value() != moves {
            moves_seen.set_value(moves);
            host.wake_bots();
            // A move may have a second part, such as choosing a bed, which takes a while.
            if moves < earlier_moves + moves_needed {
                end_in(3 * OUTCOME_MS, false);
            } else if pointing.get_untracked() == Pointing::Always {
                pointing.set(Pointing::Never);
                end_in(OUTCOME_MS, false);
            }
        }
        if is_goal(&event) {
            pointing.set(Pointing::Never);
            is_praised.set(true);
            end_in(PRAISE_MS, true);
        }
    });
    Some(S::local_table(host, hosting, ().into_any()))
}

#[component]
fn Banner(
    game: &'static str,
    words: Memo<Text>,
    count: usize,
    passed: Signal<usize>,
) -> impl IntoView {
    let star = move |index| view! { <i data-passed=move || { index < passed.get() }></i> };
    let progress = move || PROGRESS.with(&[&count.min(passed.get() + 1), &count]);
    view! {
        <header class="first-round-banner">
            <Art name="learn" />
            <div>
                <p role="status">{move || words.get().get()}</p>
                <span class="first-round-stars" role="img" aria-label=progress>
                    {erased((0..count).map(star))}
                </span>
            </div>
            <a class="round-button" data-action="skip" href=format!("/{game}") aria-label=t(SKIP)>
                <Icon name="next" />
            </a>
        </header>
    }
}

fn praise() -> impl IntoView {
    view! {
        <div class="first-round-praise">
            <Art name="star" />
        </div>
    }
}

fn finish(game: &str) -> AnyView {
    audio::play(&TUNE);
    ui::point(Signal::stored(Some(Pointer::at_action("set-up"))));
    view! {
        <div class="first-round-end">
            <Art name="melody-cheer" />
            <a class="button primary large" data-action="set-up" href=format!("/{game}")>
                <Icon name="play" />
                {t(PLAY)}
            </a>
        </div>
    }
    .into_any()
}
