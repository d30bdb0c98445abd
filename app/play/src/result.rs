//! The end of a game: the winner, toward every side, and how everyone did.

use judge::Seat;
use kit::bedtime::GoodNight;
use kit::figures::Mood;
use kit::i18n::{Text, t, texts};
use kit::ui::{self, Art, MASCOTS, Mascots, erased};
use kit::voice::use_voice;
use leptos::html;
use leptos::prelude::*;

use crate::{Names, Screens};

texts! {
    PLAYER: "Ranking", "등수";
    LEFT: "Left", "그만함";
}

const CONFETTI: usize = 24;

/// What a game says on its result screen.
pub struct Results {
    pub headline: Signal<String>,
    /// Why the game ended.
    pub detail: Signal<String>,
    /// Those who are celebrated.
    pub cheered: Vec<Seat>,
    /// Whoever is ranked next, best first. Two of them stand beside the winners.
    pub runners_up: Vec<Seat>,
    /// As a rule, a [`Ranking`].
    pub standings: AnyView,
    /// Whether the game ended without warning. The buttons then wait twice as long.
    pub is_sudden: bool,
    /// A story's own picture of how it ended, which takes the place of the celebration.
    pub picture: Option<AnyView>,
}

impl Results {
    /// Announces and celebrates the winners.
    pub fn new<S: Screens>(
        winners: Vec<Seat>,
        names: Names,
        detail: Signal<String>,
        standings: AnyView,
    ) -> Self {
        Self {
            cheered: winners.clone(),
            runners_up: Vec::new(),
            headline: Signal::derive(move || S::headline(&winners, names)),
            detail,
            standings,
            is_sudden: false,
            picture: None,
        }
    }
}

/// Draws the result. `status` says whether the game is saved.
pub fn result_screen(results: Results, names: Names, status: AnyView, buttons: AnyView) -> AnyView {
    let Results {
        headline,
        detail,
        cheered,
        runners_up,
        standings,
        is_sudden,
        picture,
    } = results;
    let headline = move || headline.get();
    let cheer = |mascot: &'static str| {
        let pictures = erased(cheered.iter().map(|&seat| names.portrait(seat)));
        view! {
            <div class="cheer" aria-hidden="true">
                <Art name=mascot />
                <p>{pictures} <span class="name">{headline}</span></p>
            </div>
        }
    };
    // Not the button: the Enter that someone is still pressing must not start another game.
    let panel = NodeRef::<html::Section>::new();
    ui::on_mount(move || panel.get_untracked().map(|panel| panel.focus()));
    // A grown-up may have set the last game on another device meanwhile.
    ui::on_mount(kit::sync::now);
    let voice = use_voice();
    ui::on_mount(move || voice.say(&headline()));
    let is_settled = ui::use_delay(ui::HANDS_OFF_MS * if is_sudden { 2 } else { 1 });
    let emblem = match cheered[..] {
        [winner] => names.portrait(winner),
        _ => view! { <Art name="trophy" /> }.into_any(),
    };
    let mut celebration = Vec::new();
    let picture = picture.unwrap_or_else(|| {
        let confetti = erased([(); CONFETTI].map(|()| view! { <i></i> }));
        celebration.push(view! { <div class="confetti">{confetti}</div> }.into_any());
        celebration.extend(MASCOTS.map(|(_, cheering)| cheer(cheering).into_any()));
        podium(&cheered, &runners_up, names)
    });
    view! {
        <div class="result">
            {celebration}
            <section class="panel" tabindex="-1" aria-label=headline node_ref=panel>
                {picture}
                <header data-mood=Mood::Gloating.id()>
                    {emblem}
                    <h2>{headline}</h2>
                    <p class="note">{move || detail.get()}</p>
                </header>
                {standings}
                <div class="button-row" inert=move || !is_settled.get()>
                    <GoodNight />
                    {buttons}
                </div>
                <div inert=move || !is_settled.get()>{status}</div>
            </section>
        </div>
    }
    .into_any()
}

/// The mascots cheer on either side. A game's style sheet may put its own cast in their place.
fn podium(winners: &[Seat], runners_up: &[Seat], names: Names) -> AnyView {
    let step = |seats: &[Seat], mood: Mood| {
        let faces = erased(seats.iter().map(|&seat| names.portrait(seat)));
        view! { <div class="podium-step" data-mood=mood.id()>{faces}</div> }
    };
    let lower = runners_up
        .chunks(1)
        .take(2)
        .map(|seat| step(seat, Mood::Sulking));
    let steps = erased([step(winners, Mood::Gloating)].into_iter().chain(lower));
    view! {
        <div class="podium" aria-hidden="true">
            <Mascots cheering=true />
            {steps}
        </div>
    }
    .into_any()
}

pub struct Ranked {
    pub seat: Seat,
    pub rank: u8,
    /// One for each heading.
    pub cells: Vec<AnyView>,
}

impl Ranked {
    /// `rows` are in the order of their ranks.
    pub fn runners_up(rows: &[Self]) -> Vec<Seat> {
        let others = rows.iter().filter(|row| row.rank > 1);
        others.map(|row| row.seat).collect()
    }
}

#[component]
pub fn Ranking(headings: Vec<Text>, rows: Vec<Ranked>, names: Names) -> impl IntoView {
    let row = move |Ranked { seat, rank, cells }| {
        view! {
            <tr data-owner=seat.0 data-rank=rank>
                <th scope="row">
                    <div>
                        <span class="medal">{rank.to_string()}</span>
                        {names.portrait(seat)}
                        <span class="name">{move || names.of(seat)}</span>
                    </div>
                </th>
                {erased(cells.into_iter().map(|cell| view! { <td>{cell}</td> }))}
            </tr>
        }
    };
    let heading = |label: Text| view! { <th scope="col">{t(label)}</th> };
    view! {
        <table class="ranking">
            <thead>
                <tr>{erased([PLAYER].into_iter().chain(headings).map(heading))}</tr>
            </thead>
            <tbody>{erased(rows.into_iter().map(row))}</tbody>
        </table>
    }
}
