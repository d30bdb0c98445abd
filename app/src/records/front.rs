//! The book's first page: the latest evening, everyone's stickers, standings, history and tools.

use kit::i18n::t;
use kit::page::RECORD_BOOK;
use kit::ui::{Art, Icon, Mascots, erased};
use leptos::prelude::*;
use play::book::Pager;
use store::{Evening, History};

use super::evening::EveningPanel;
use super::history::EntryList;
use super::notice::{Notice, NoticeLine, Warning, WarningLine};
use super::standings::{Ranked, Standings};
use super::stickers::Collectors;
use super::tools::Tools;
use super::{Frame, link, text};
use crate::door::Doorbell;
use crate::islands::ReloadOnDelivery;

#[derive(Clone)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each shows a part of its own"
)]
pub struct Front {
    pub notice: Option<Notice>,
    /// The merges that an import did not make, in a line.
    pub conflicts: String,
    pub warning: Option<Warning>,
    pub is_empty: bool,
    pub has_deleted_games: bool,
    pub is_public: bool,
    /// The game that the page is filtered by.
    pub game: Option<&'static str>,
    /// The player that the page is filtered by.
    pub player: Option<String>,
    /// The names that the filter offers.
    pub players: Vec<String>,
    pub leaders: Vec<Ranked>,
    pub has_more_players: bool,
    pub history: History,
    /// The latest evening. A page that is filtered, or further down the list, has none.
    pub evening: Option<Evening>,
    /// Whose stickers are offered.
    pub collectors: Vec<String>,
}

#[component]
pub fn FrontPage(front: Front) -> impl IntoView {
    let (is_public, has_deleted_games) = (front.is_public, front.has_deleted_games);
    let notice = front
        .notice
        .clone()
        .map(|notice| view! { <NoticeLine notice conflicts=front.conflicts.clone() /> });
    let warning = front
        .warning
        .clone()
        .map(|warning| view! { <WarningLine warning /> });
    let content = if front.is_empty {
        // Stickers outlast their games.
        let names = front.collectors;
        let collectors = (!names.is_empty()).then(|| view! { <Collectors names /> });
        (Invitation(), collectors).into_any()
    } else {
        let shortcut = |href: &'static str, icon: &'static str, label| {
            view! {
                <a class="button" href=href>
                    <Icon name=icon />
                    {t(label)}
                </a>
            }
        };
        let album = front.evening.clone().map(|evening| {
            view! {
                <EveningPanel evening />
                <Collectors names=front.collectors.clone() />
            }
        });
        view! {
            {album}
            <div class="button-row">
                {is_public.then(|| shortcut("#sharing", "plus", text::SHARE))}
                {shortcut("#copies", "download", text::KEEP_A_COPY)}
            </div>
            <Contents front />
        }
        .into_any()
    };
    view! {
        <Frame title=RECORD_BOOK>
            {warning}
            {notice}
            {content}
            <Tools is_public has_deleted_games />
            {(!is_public).then(Doorbell)}
            <ReloadOnDelivery />
        </Frame>
    }
}

#[component]
fn Invitation() -> impl IntoView {
    let game = |(info, _): (&play::GameInfo, _)| {
        view! {
            <a class="button primary large" href=format!("/{}", info.id)>
                <Icon name="play" />
                {t(info.name)}
            </a>
        }
    };
    view! {
        <section class="panel book-empty">
            <div class="mascot-row">
                <Mascots />
            </div>
            <h2>{t(text::EMPTY)}</h2>
            <p>{t(text::EMPTY_DETAIL)}</p>
            <div class="button-row">{erased(super::chapters().map(game))}</div>
        </section>
    }
}

#[component]
fn Contents(front: Front) -> impl IntoView {
    let game = front.game;
    let has_figures = front.evening.is_none();
    let everyone = link::with_query(link::STANDINGS, &[("game", game.unwrap_or(""))]);
    let label = if front.has_more_players {
        text::EVERYONE
    } else {
        text::FIGURES
    };
    let has_more = front.has_more_players || !(has_figures || front.leaders.is_empty());
    let more = has_more.then(|| {
        view! {
            <a class="button" data-action="figures" href=everyone>{t(label)}</a>
        }
    });
    let player = front.player.clone().unwrap_or_default();
    let page = |side: &str, mark: Option<store::Bookmark>| {
        let mark = mark?.to_string();
        let query = [
            ("game", game.unwrap_or("")),
            ("player", &player),
            (side, &mark),
        ];
        Some(link::with_query(link::FRONT, &query) + "#history")
    };
    let History {
        entries,
        newer,
        older,
    } = front.history;
    let (newer, older) = (page("after", newer), page("before", older));
    view! {
        <section class="panel">
            <h2>
                <Art name="trophy" />
                {t(text::STANDINGS)}
            </h2>
            <Standings ranked=front.leaders game has_figures />
            {more}
        </section>
        <section class="panel" id="history">
            <h2>
                <Art name="bell" />
                {t(text::HISTORY)}
            </h2>
            <Filters game player=front.player players=front.players />
            <EntryList entries />
            <Pager back=(text::NEWER, newer) forward=(text::OLDER, older) />
        </section>
    }
}

#[component]
fn Filters(
    game: Option<&'static str>,
    player: Option<String>,
    players: Vec<String>,
) -> impl IntoView {
    let game_option = |(info, _): (&play::GameInfo, _)| {
        view! {
            <option value=info.id selected=game == Some(info.id)>
                {t(info.name)}
            </option>
        }
    };
    let unlisted = player.clone().filter(|name| !players.contains(name));
    let player_option = |name: String| {
        view! {
            <option value=name.clone() selected=player.as_ref() == Some(&name)>
                {name.clone()}
            </option>
        }
    };
    view! {
        <form class="book-form" action="/records#history">
            <select class="field" name="game" aria-label=t(text::GAME)>
                <option value="">{t(text::ALL_GAMES)}</option>
                {erased(super::chapters().map(game_option))}
            </select>
            <select class="field" name="player" aria-label=t(text::PLAYER)>
                <option value="">{t(text::EVERYONE)}</option>
                {erased(unlisted.into_iter().chain(players).map(player_option))}
            </select>
            <button class="button" data-action="filter">{t(text::SHOW)}</button>
        </form>
    }
}
