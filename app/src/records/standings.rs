use std::cmp::Reverse;

use kit::i18n::t;
use kit::ui::erased;
use leptos::prelude::*;
use play::book::{NEXT, PREVIOUS, Pager};
use store::{Player, Standing};

use super::names::PlayerFace;
use super::{Frame, link, text};
use crate::islands::ReloadOnDelivery;

#[derive(Clone)]
pub struct Ranked {
    pub standing: Standing,
    pub player: Player,
}

/// With no game picked, wins count in every game, and the figures are those of the most played.
#[component]
pub fn Standings(
    ranked: Vec<Ranked>,
    game: Option<&'static str>,
    has_figures: bool,
) -> impl IntoView {
    let times_played = |id: &str| -> u32 {
        let tallies = ranked.iter().filter_map(|row| row.player.tallies.get(id));
        tallies.map(|tally| tally.games).sum()
    };
    let chapters = super::chapters().filter(|(info, _)| game.is_none_or(|id| id == info.id));
    let shown = chapters.min_by_key(|(info, _)| Reverse(times_played(info.id)));
    let Some((info, chapter)) = shown.filter(|_| !ranked.is_empty()) else {
        return view! { <p class="note">{t(text::NO_NAMES)}</p> }.into_any();
    };
    let row = |row: Ranked| {
        let Ranked {
            standing,
            mut player,
        } = row;
        let tally = player.tallies.remove(info.id).unwrap_or_default();
        view! {
            <tr data-rank=standing.place data-won=standing.place == 1 && standing.wins != 0>
                <th scope="row">
                    <a href=link::player(&standing.name)>
                        <span class="medal">{standing.place}</span>
                        <PlayerFace name=standing.name.clone() />
                        <bdi class="name">{standing.name.clone()}</bdi>
                    </a>
                </th>
                <td>{standing.wins} <small>"/" {standing.games}</small></td>
                {has_figures.then(|| chapter.figure_cells(&tally))}
            </tr>
        }
    };
    let column_games = has_figures.then(|| {
        view! {
            <tr class="column-games">
                <td></td>
                <th scope="col">{t(if game.is_some() { info.name } else { text::ALL_GAMES })}</th>
                <th scope="colgroup" colspan=chapter.figures.len()>{t(info.name)}</th>
            </tr>
        }
    });
    view! {
        <table class="book-table standings" data-wins-only=!has_figures>
            <thead>
                {column_games}
                <tr>
                    <th scope="col">{t(text::PLAYER)}</th>
                    <th scope="col">{t(text::WINS)}</th>
                    {has_figures.then(|| chapter.figure_headings())}
                </tr>
            </thead>
            <tbody>{erased(ranked.into_iter().map(row))}</tbody>
        </table>
    }
    .into_any()
}

/// Everyone, for a book with more players than its first page shows. Pages count from 1.
#[component]
pub fn StandingsPage(
    ranked: Vec<Ranked>,
    game: Option<&'static str>,
    page: u16,
    has_more: bool,
) -> impl IntoView {
    let to = |page: u16| {
        let query = [("game", game.unwrap_or("")), ("page", &page.to_string())];
        link::with_query(link::STANDINGS, &query)
    };
    let back = (page > 1).then(|| to(page - 1));
    let forward = has_more.then(|| to(page.saturating_add(1)));
    view! {
        <Frame title=text::STANDINGS>
            <section class="panel">
                <Standings ranked game has_figures=true />
                <Pager back=(PREVIOUS, back) forward=(NEXT, forward) />
            </section>
            <ReloadOnDelivery />
        </Frame>
    }
}
