//! One player: their figures, how those have changed, and their names.

use judge::Seat;
use judge::record::MAX_NAME_CHARS;
use kit::i18n::{Text, t};
use kit::ui::{Art, Icon, erased};
use leptos::prelude::*;
use play::book::{Axis, Chart, Figure, Line, Trend};
use store::{Player, StoredGame, Tally};

use super::history::EntryList;
use super::names::PlayerFace;
use super::stickers::STICKERS;
use super::{Frame, Time, link, text};

const LISTED_GAMES: usize = 5;

#[derive(Clone)]
pub struct Profile {
    pub player: Player,
    /// Their latest games of each kind, newest first.
    pub latest: Vec<StoredGame>,
    /// Who they could be merged with.
    pub others: Vec<String>,
}

#[component]
pub fn PlayerPage(profile: Profile) -> impl IntoView {
    let Profile {
        player,
        latest,
        others,
    } = profile;
    let games = player.tallies.iter().map(|(id, tally)| {
        let of_kind = latest.iter().rev().filter(|entry| entry.game == *id);
        let own = |entry: &StoredGame| {
            let is_own = |stored: &&store::StoredSeat| stored.player.as_ref() == Some(&player.name);
            let stored_seat = entry.seats.iter().find(is_own)?;
            Some((entry.started_at, entry.tally(stored_seat)))
        };
        game_panel(id, tally, &of_kind.filter_map(own).collect::<Vec<_>>())
    });
    let games = erased(games);
    let every_game = link::with_query(link::FRONT, &[("player", &player.name)]) + "#history";
    let name = player.name.clone();
    view! {
        <Frame title=text::PLAYER>
            <h2 class="book-player">
                <PlayerFace name=name.clone() />
                <bdi>{name.clone()}</bdi>
            </h2>
            <div class="button-row">
                <a class="button sunny" data-action="stickers" href=link::stickers(&name)>
                    <Art name="star" />
                    {t(STICKERS)}
                </a>
            </div>
            {games}
            <section class="panel">
                <h2>{t(text::LATEST)}</h2>
                <EntryList entries=latest.into_iter().take(LISTED_GAMES).collect() />
                <a class="button" href=every_game>{t(text::ALL_THEIR_GAMES)}</a>
            </section>
            <Names player others />
        </Frame>
    }
}

fn game_panel(id: &str, total: &Tally, games: &[(i64, Tally)]) -> Option<AnyView> {
    let (game, chapter) = super::chapter(id)?;
    let tile = |label: Text, value: String| {
        view! {
            <div>
                <dt>{t(label)}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    let figure = |figure: &Figure| tile(figure.label, figure.show(total));
    let unranked =
        (total.unranked_games > 0).then(|| tile(text::UNRANKED, total.unranked_games.to_string()));
    let panel = view! {
        <section class="panel">
            <h2>{t(game.name)}</h2>
            <dl class="tiles">
                {tile(text::GAMES, total.games.to_string())}
                {tile(text::WINS, total.wins.to_string())}
                {unranked}
                {erased(chapter.figures.iter().map(figure))}
            </dl>
            {chapter.trend.as_ref().map(|trend| trend_chart(trend, games))}
        </section>
    };
    Some(panel.into_any())
}

/// One step to a game, oldest on the left.
fn trend_chart(trend: &Trend, games: &[(i64, Tally)]) -> AnyView {
    let is_timed = |(_, tally): &&(i64, Tally)| tally.median(trend.histogram).is_some();
    let timed: Vec<_> = games.iter().filter(is_timed).collect();
    let Some((first, last)) = timed.first().zip(timed.last()) else {
        return view! { <p class="note">{t(text::NO_TIMES)}</p> }.into_any();
    };
    let gaps = f64::from(u32::try_from(timed.len() - 1).unwrap_or(u32::MAX));
    let x = |step: u32| {
        if gaps > 0.0 {
            f64::from(step) / gaps
        } else {
            0.5
        }
    };
    let line = |label: Text, owner: u8, read: fn(&Tally, &str) -> Option<u32>| {
        let point = |(step, (_, tally)): (u32, &&(i64, Tally))| {
            Some((x(step), read(tally, trend.histogram)?))
        };
        Line {
            label: label.get().into_any(),
            owner: Seat(owner),
            points: (0..).zip(&timed).filter_map(point).collect(),
        }
    };
    let lines = vec![
        line(text::MEDIAN, 1, Tally::median),
        line(text::BEST, 2, Tally::best),
    ];
    let day = |millis| view! { <Time millis day_only=true /> }.into_any();
    view! {
        <h3>{t(trend.label)}</h3>
        <Chart
            label=trend.label.get()
            lines
            axis=Axis(day(first.0), day(last.0))
            dotted=true
            in_seconds=true
        />
        <p class="note">{t(text::TREND_NOTE)}</p>
    }
    .into_any()
}

#[component]
fn Names(player: Player, others: Vec<String>) -> impl IntoView {
    let name = player.name;
    let who = || view! { <input type="hidden" name="name" value=name.clone() /> };
    let option = |other: String| view! { <option value=other.clone()>{other.clone()}</option> };
    let merge = (!others.is_empty()).then(|| {
        view! {
            <form class="book-form" action="/records/merge">
                {who()}
                <label for="into">{t(text::SAME_PERSON_AS)}</label>
                <select class="field" id="into" name="into" required>
                    <option value="">{t(text::PICK)}</option>
                    {erased(others.into_iter().map(option))}
                </select>
                <button class="button" data-action="merge">{t(text::MERGE)}</button>
            </form>
        }
    });
    let other_name = |other: String| {
        view! {
            <form class="book-form" method="post" action="/records/separate">
                <input type="hidden" name="name" value=other.clone() />
                <p>{t(text::ALSO_CALLED)} " " <bdi>{other.clone()}</bdi></p>
                <button class="button" data-action="separate">
                    <Icon name="cross" />
                    {t(text::SEPARATE)}
                </button>
            </form>
        }
    };
    view! {
        <section class="panel">
            <h2>{t(text::NAMES)}</h2>
            <form class="book-form" method="post" action="/records/rename">
                {who()}
                <label for="to">{t(text::NEW_NAME)}</label>
                <input
                    class="field"
                    id="to"
                    name="to"
                    required
                    autocomplete="off"
                    maxlength=MAX_NAME_CHARS
                    value=name.clone()
                />
                <button class="button" data-action="rename">{t(text::RENAME)}</button>
            </form>
            {merge}
            {erased(player.other_names.into_iter().map(other_name))}
        </section>
    }
}
