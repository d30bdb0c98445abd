//! The end of a game: the winner, toward every side, and how everyone did.

use judge::Seat;
use leptos::html;
use leptos::prelude::*;

use super::Names;
use crate::i18n::{Text, t, texts};
use crate::page::MENU;
use crate::ui::{self, Art, Flash, Icon, MASCOTS, Mascots, all};

texts! {
    PLAYER: "Ranking", "순위";
    LEFT: "Left", "그만둠";
    AGAIN: "Play again", "한 판 더";
    SET_UP: "Change set-up", "설정 바꾸기";
}

const CONFETTI: usize = 24;

#[component]
pub fn Celebration(
    headline: Signal<String>,
    detail: Signal<String>,
    /// The pictures of those who are celebrated.
    cheered: Vec<&'static str>,
    details: AnyView,
    /// Then the buttons wait a moment, for hands that are still playing.
    is_sudden: bool,
    /// Whether the game is saved.
    status: AnyView,
    /// The buttons.
    children: Children,
) -> impl IntoView {
    let headline = move || headline.get();
    let cheer = |mascot: &'static str| {
        let pictures = all(cheered.iter().map(|&name| view! { <Art name /> }));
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
    let too_soon = Flash::new();
    if is_sudden {
        too_soon.show("slap", 1_200);
    }
    view! {
        <div class="result">
            <div class="confetti">{all([(); CONFETTI].map(|()| view! { <i></i> }))}</div>
            {all(MASCOTS.map(|(_, cheering)| cheer(cheering)))}
            <section class="panel" tabindex="-1" aria-label=headline node_ref=panel>
                <div class="mascot-row">
                    <Mascots cheering=true />
                </div>
                <header>
                    <Art name="trophy" />
                    <h2>{headline}</h2>
                    <p class="note">{move || detail.get()}</p>
                </header>
                {details}
                <div class="button-row" inert=move || too_soon.get().is_some()>
                    {children()}
                </div>
                {status}
            </section>
        </div>
    }
}

pub struct Ranked {
    pub seat: Seat,
    pub rank: u8,
    /// One for each heading.
    pub cells: Vec<AnyView>,
}

#[component]
pub fn Ranking(headings: Vec<Text>, rows: Vec<Ranked>, names: Names) -> impl IntoView {
    let row = move |Ranked { seat, rank, cells }| {
        view! {
            <tr data-owner=seat.0 data-rank=rank>
                <th scope="row">
                    <div>
                        <span class="medal">{rank.to_string()}</span>
                        <Art name=names.picture(seat) />
                        <span class="name">{move || names.of(seat)}</span>
                    </div>
                </th>
                {all(cells.into_iter().map(|cell| view! { <td>{cell}</td> }))}
            </tr>
        }
    };
    let heading = |label: Text| view! { <th scope="col">{t(label)}</th> };
    view! {
        <table class="ranking">
            <thead>
                <tr>{all([PLAYER].into_iter().chain(headings).map(heading))}</tr>
            </thead>
            <tbody>{all(rows.into_iter().map(row))}</tbody>
        </table>
    }
}

/// After a game on this device.
#[component]
pub fn NextSteps(on_again: Callback<()>, on_set_up: Callback<()>) -> impl IntoView {
    view! {
        <button
            class="button primary large"
            data-action="again"
            on:click=move |_| on_again.run(())
        >
            <Icon name="again" />
            {t(AGAIN)}
        </button>
        <button class="button" data-action="set-up" on:click=move |_| on_set_up.run(())>
            <Icon name="person" />
            {t(SET_UP)}
        </button>
        <a class="button" data-action="menu" href="/">
            <Icon name="home" />
            {t(MENU)}
        </a>
    }
}
