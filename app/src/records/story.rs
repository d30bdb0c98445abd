//! Parts for the story that a game's chapter tells.

use judge::record::Occupant;
use judge::{Game, Millis, Record, Seat};
use leptos::prelude::*;

use super::{Axis, Chart, Line};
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
        <section class="panel">
            <h2>{t(HIGHLIGHTS)}</h2>
            {note}
            <ol class="highlights">{all(highlights.into_iter().enumerate().map(item))}</ol>
        </section>
    }
    .into_any()
}

#[component]
pub fn Progress(title: Text, scores: Scores, end: Millis, names: Names) -> impl IntoView {
    let line = |(index, &(seat, _)): (usize, &(Seat, u32))| {
        let mut points: Vec<(f64, u32)> = Vec::new();
        for (time, held) in &scores {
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
