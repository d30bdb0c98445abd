//! The evening's score.

use std::cmp::Reverse;

use kit::i18n::{t, texts};
use kit::ui::{Art, dynamic};
use leptos::prelude::*;
use room::Score;

use super::{RoomClient, people};

texts! {
    TONIGHT: "Wins tonight", "오늘 이긴 횟수";
    WINS: "Won {1} of {0}", "{0}판 중 {1}승";
}

#[component]
pub fn Scores(room: RoomClient) -> impl IntoView {
    let scores = Memo::new(move |_| {
        let mut scores = room.lobby.read().scores.clone();
        scores.sort_by_key(|score| Reverse(score.wins));
        scores
    });
    let row = move |score: Score| {
        let Score {
            profile,
            games,
            wins,
        } = score;
        let (name, portrait) = (people::name(&profile), people::portrait(room, &profile));
        view! {
            <li data-wins=wins>
                {portrait}
                <span class="name">{name.clone()}</span>
                <b aria-hidden="true">{wins.to_string()}</b>
                <span class="unseen">{WINS.with(&[&games, &wins])}</span>
            </li>
        }
    };
    view! {
        <section class="scores" aria-label=t(TONIGHT) hidden=move || scores.read().is_empty()>
            <p>
                <Art name="trophy" />
                {t(TONIGHT)}
            </p>
            <ol>{dynamic(move || scores.get().into_iter().map(row))}</ol>
        </section>
    }
}
