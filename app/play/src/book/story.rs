//! Parts for the story that a game's chapter tells.

use judge::people::Face;
use judge::record::Occupant;
use judge::{Game, Json, Millis, Playback, Record, Seat};
use kit::Island;
use kit::figures::emblem;
use kit::i18n::{Text, t, texts};
use kit::ui::{Icon, erased, minutes_and_seconds};
use leptos::prelude::*;

use super::{Axis, Chart, Likeness, Line, one_page};
use crate::Names;
use crate::replay::{Moment, ReplayProps, names_with};

texts! {
    REPLAY: "Replay", "다시 보기";
    HIGHLIGHTS: "Highlights", "멋진 장면";
    NO_HIGHLIGHTS: "Nobody scored in this game.", "이 판에는 아무도 점수를 못 냈어요.";
    WATCH: "Watch the move at {0}", "{0} 장면 다시 보기";
}

/// A chart has no more pixels across than this, so further scores would not show.
const MOST_CHARTED_SCORES: usize = 800;
/// A longer record is fetched separately, since escaping doubles its size inside a page.
const MOST_INPUTS_IN_A_PAGE: usize = 2_000;

/// Each seat's score, at the start, after each change, and at the end.
pub type Scores = Vec<(Millis, Vec<(Seat, u32)>)>;

/// What the book gives to a chapter, to tell the story of one game.
pub struct StorySource<'a> {
    pub record: &'a str,
    /// What the book calls each seat today.
    pub name: &'a dyn Fn(Seat) -> String,
    pub face: &'a dyn Fn(Seat) -> Option<Face>,
    pub replay: Option<Island>,
    /// The moment that the replay plays as soon as it has loaded.
    pub opening: Option<Moment>,
    /// Draws what the book puts under the replay.
    pub below_replay: &'a dyn Fn() -> AnyView,
}

pub struct Highlight {
    pub moment: Moment,
    pub words: String,
}

/// One stored game, in its own types.
pub struct Story<G: Game> {
    pub record: Record<G>,
    pub names: Names,
    faces: Vec<(Seat, Face)>,
    replay: Option<Island>,
    opening: Option<Moment>,
    below_replay: AnyView,
}

impl<G: Game + Clone> Story<G> {
    pub fn read(source: &StorySource) -> Option<Self> {
        let mut record = Record::<G>::from_json(source.record).ok()?;
        for occupant in &mut record.seats {
            *occupant = Occupant::new(occupant.seat, &(source.name)(occupant.seat));
        }
        let seats = record.seats.iter().map(|occupant| occupant.seat);
        let faces: Vec<_> = seats
            .filter_map(|seat| Some((seat, (source.face)(seat)?)))
            .collect();
        Some(Self {
            names: names_with(record.seats.clone(), faces.clone()),
            record,
            faces,
            replay: source.replay,
            opening: source.opening,
            below_replay: (source.below_replay)(),
        })
    }

    /// Plays the game through. `hear` is told each event, and `read_scores` follows each change.
    pub fn walk(
        &self,
        read_scores: impl Fn(&G::View) -> Vec<(Seat, u32)>,
        mut hear: impl FnMut(Millis, G::Event),
    ) -> Option<Scores> {
        let mut playback = Playback::new(self.record.clone()).ok()?;
        let (mut scores, mut next) = (Scores::new(), Some(0));
        while let Some(time) = next {
            let mut events = Vec::new();
            playback.seek(time, &mut events);
            for event in events {
                hear(time, event);
            }
            next = playback.next_change();
            let now = read_scores(&playback.game().view(None));
            if next.is_none() || scores.last().is_none_or(|(_, before)| *before != now) {
                scores.push((time, now));
            }
        }
        Some(scores)
    }

    /// The replay. A button of the page with `data-seek="N"` plays the Nth of `moments`.
    pub fn replay(mut self, moments: Vec<Moment>) -> AnyView {
        let Some(island) = self.replay else {
            return self.below_replay;
        };
        // The browser then fetches them.
        if self.record.inputs.len() > MOST_INPUTS_IN_A_PAGE {
            self.record.inputs.clear();
        }
        let props = Json::of(&ReplayProps {
            record: Json::of(&self.record),
            faces: self.faces,
            moments,
            opening: self.opening,
        });
        view! {
            <section id="replay" class="panel replay" aria-label=t(REPLAY)>
                {island.view(props.text())}
            </section>
            {self.below_replay}
        }
        .into_any()
    }

    /// The usual story: the replay, a chart of the scores, and buttons for the best moments.
    pub fn tell(self, score: Text, scores: Scores, highlights: Vec<Highlight>) -> AnyView {
        let names = self.names;
        let (highlights, pager) = one_page(highlights);
        let moments = highlights
            .iter()
            .map(|highlight| highlight.moment)
            .collect();
        let note = highlights
            .is_empty()
            .then(|| view! { <p class="note">{t(NO_HIGHLIGHTS)}</p> });
        view! {
            {self.replay(moments)}
            <Progress title=score scores names />
            <section class="panel" id="moments">
                <h2>{t(HIGHLIGHTS)}</h2>
                {note}
                <ol class="highlights">{erased((0..).zip(highlights).map(highlight_item))}</ol>
                {pager}
            </section>
        }
        .into_any()
    }
}

fn highlight_item((index, Highlight { moment, words }): (usize, Highlight)) -> AnyView {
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
    .into_any()
}

#[component]
pub fn Progress(title: Text, scores: Scores, names: Names) -> impl IntoView {
    let &(end, _) = scores.last()?;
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
    let [start, end] = [0, end / 1_000].map(|seconds| minutes_and_seconds(seconds).into_any());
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
        <Likeness face=names.face(seat) or=emblem(seat).id />
        <bdi class="name">{names.of(seat)}</bdi>
    }
}
