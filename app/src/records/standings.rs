use std::cmp::Reverse;

use leptos::prelude::*;
use play::book::{NEXT, PREVIOUS, Pager};
use store::{Player, Standing};

use super::{Frame, link, text};
use crate::islands::ReloadOnDelivery;
use kit::i18n::t;
use kit::ui::erased;

#[derive(Clone)]
pub struct Ranked {
    pub standing: Standing,
    pub player: Player,
}

/// With no game picked, wins count in every game, and the figures are those of the most played.
#[component]
pub fn Standings(ranked: Vec<Ranked>, game: Option<&'static str>) -> impl IntoView {
    let times_played = |id: &str| -> u32 {
        let tallies = ranked.iter().filter_map(|it| it.player.tallies.get(id));
        tallies.map(|it| it.games).sum()
    };
    let chapters = super::chapters().filter(|(entry, _)| game.is_none_or(|id| id == entry.id));
    let shown = chapters.min_by_key(|(entry, _)| Reverse(times_played(entry.id)));
    let Some((entry, chapter)) = shown.filter(|_| !ranked.is_empty()) else {
        return view! { <p class="note">{t(text::NO_NAMES)}</p> }.into_any();
    };
    let row = |mut it: Ranked| {
        let tally = it.player.tallies.remove(entry.id).unwrap_or_default();
        view! {
            <tr data-rank=it.standing.place data-won=it.standing.place == 1 && it.standing.wins != 0>
                <th scope="row">
                    <a href=link::player(&it.standing.name)>
                        <span class="medal">{it.standing.place}</span>
                        <bdi class="name">{it.standing.name.clone()}</bdi>
                    </a>
                </th>
                <td>{it.standing.wins} <small>"/" {it.standing.games}</small></td>
                {chapter.figure_cells(&tally)}
            </tr>
        }
    };
    view! {
        <table class="book-table standings">
            <thead>
                <tr class="column-games">
                    <td></td>
                    <th scope="col">{t(if game.is_some() { entry.name } else { text::ALL_GAMES })}</th>
                    <th scope="colgroup" colspan=chapter.figures.len()>{t(entry.name)}</th>
                </tr>
                <tr>
                    <th scope="col">{t(text::PLAYER)}</th>
                    <th scope="col">{t(text::WINS)}</th>
                    {chapter.figure_headings()}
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
        link::with_query("/records/standings", &query)
    };
    let back = (page > 1).then(|| to(page - 1));
    let forward = has_more.then(|| to(page.saturating_add(1)));
    view! {
        <Frame title=text::STANDINGS>
            <section class="panel">
                <Standings ranked game />
                <Pager back=(PREVIOUS, back) forward=(NEXT, forward) />
            </section>
            <ReloadOnDelivery />
        </Frame>
    }
}
