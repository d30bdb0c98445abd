//! Parts for the story that a game's chapter tells.

use judge::record::Occupant;
use judge::{Game, Millis, Record, Seat};
use leptos::prelude::*;

use super::history::Pager;
use super::{Axis, Chart, Line, text};
use crate::i18n::{Text, t, texts};
use crate::play::Names;
use crate::replay::Moment;
use crate::ui::{Art, Icon, all, minutes_and_seconds};

texts! {
    REPLAY: "Replay", "다시 보기";
    HIGHLIGHTS: "Highlights", "주요 장면";
    NO_HIGHLIGHTS: "Nobody scored in this game.", "이 판에는 점수가 나지 않았어요.";
    WATCH: "Watch the move at {0}", "{0} 장면 다시 보기";
}

/// More than a real game has.
const MOMENTS_PER_PAGE: usize = 100;
/// A chart is no wider than this many pixels.
const MOST_CHARTED_SCORES: usize = 800;
/// Escaping makes a record twice as large inside a page.
const MOST_INPUTS_IN_A_PAGE: usize = 2_000;

/// Which page of a game's moments is wanted, counting from 1.
#[derive(Clone, Copy)]
pub(super) struct MomentsPage(pub u16);

/// Each seat's score, at the start, after each change, and at the end.
pub type Scores = Vec<(Millis, Vec<(Seat, u32)>)>;

/// A stored record, with its seats called what the book calls them today.
pub fn with_names<G: Game>(record: &str, name: &dyn Fn(Seat) -> String) -> Option<Record<G>> {
    let mut record = Record::<G>::from_json(record).ok()?;
    for occupant in &mut record.seats {
        *occupant = Occupant::new(occupant.seat, &name(occupant.seat));
    }
    Some(record)
}

/// What a replay's island is given. It fetches the inputs of a long game itself.
pub fn for_replay<G: Game>(record: &Record<G>) -> Option<String> {
    if record.inputs.len() <= MOST_INPUTS_IN_A_PAGE {
        return record.to_json().ok();
    }
    let (seats, config) = (record.seats.clone(), record.config.clone());
    let set_up = Record::<G>::new(record.id, record.started_at, seats, config, record.seed);
    set_up.to_json().ok()
}

/// The moments of the page that is wanted, and links to the pages on either side.
pub fn one_page<T>(moments: Vec<T>) -> (Vec<T>, AnyView) {
    let last = moments.len().div_ceil(MOMENTS_PER_PAGE).max(1);
    let wanted = use_context::<MomentsPage>().map_or(1, |page| page.0.into());
    let page = wanted.clamp(1, last);
    let to = |page: usize| format!("?page={page}#moments");
    let back = (page > 1).then(|| to(page - 1));
    let forward = (page < last).then(|| to(page + 1));
    let pager = view! { <Pager back=(text::PREVIOUS, back) forward=(text::NEXT, forward) /> };
    let shown = moments.into_iter().skip((page - 1) * MOMENTS_PER_PAGE);
    (shown.take(MOMENTS_PER_PAGE).collect(), pager.into_any())
}

pub struct Highlight {
    pub moment: Moment,
    pub words: String,
}

/// A replay, a chart of the scores, and buttons for the best moments. `replay` draws the island.
pub fn tell_story(
    replay: impl FnOnce(Vec<Moment>) -> AnyView,
    score: Text,
    scores: Scores,
    highlights: Vec<Highlight>,
    names: Names,
) -> AnyView {
    let end = scores.last().map_or(0, |it| it.0);
    let (highlights, pager) = one_page(highlights);
    let replay = replay(highlights.iter().map(|it| it.moment).collect());
    let note = highlights
        .is_empty()
        .then(|| view! { <p class="note">{t(NO_HIGHLIGHTS)}</p> });
    let item = |(index, Highlight { moment, words }): (usize, Highlight)| {
        let clock = minutes_and_seconds(moment.0 / 1_000);
        view! {
            <li>
                <button class="button" data-seek=index aria-label=WATCH.with(&[&clock])>
                    <Icon name="play" />
                    {clock.clone()}
                </button>
                <span>{words}</span>
            </li>
        }
    };
    view! {
        <section id="replay" class="panel replay" aria-label=t(REPLAY)>
            {replay}
        </section>
        <Progress title=score scores end names />
        <section class="panel" id="moments">
            <h2>{t(HIGHLIGHTS)}</h2>
            {note}
            <ol class="highlights">{all(highlights.into_iter().enumerate().map(item))}</ol>
            {pager}
        </section>
    }
    .into_any()
}

#[component]
pub fn Progress(title: Text, scores: Scores, end: Millis, names: Names) -> impl IntoView {
    let stride = scores.len().div_ceil(MOST_CHARTED_SCORES).max(1);
    let line = |(index, &(seat, _)): (usize, &(Seat, u32))| {
        let mut points: Vec<(f64, u32)> = Vec::new();
        for (time, held) in scores.iter().step_by(stride).chain(scores.last()) {
            let x = f64::from(*time) / f64::from(end.max(1));
            // Cards change hands all at once.
            points.extend(points.last().map(|&(_, before)| (x, before)));
            points.push((x, held[index].1));
        }
        Line {
            label: view! { <Who seat names /> }.into_any(),
            owner: seat,
            points,
        }
    };
    let lines = scores.first()?.1.iter().enumerate().map(line).collect();
    let [start, end] = [0, end / 1_000].map(|it| minutes_and_seconds(it).into_any());
    Some(view! {
        <section class="panel">
            <h2>{t(title)}</h2>
            <Chart label=title.get() lines axis=Axis(start, end) />
        </section>
    })
}

#[component]
pub fn Who(seat: Seat, names: Names) -> impl IntoView {
    view! {
        <Art name=names.picture(seat) />
        <bdi class="name">{names.of(seat)}</bdi>
    }
}
