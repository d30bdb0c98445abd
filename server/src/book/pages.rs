//! Reading what each page of the book shows.

use std::cmp::Reverse;

use app::records::{
    self, DeletePage, Front, FrontPage, GamePage, JoinPage, MergePage, Notice, PlayerPage, Problem,
    Profile, Ranked, SharePage, StandingsPage,
};
use axum::Extension;
use axum::extract::{Path, Query, State};
use futures::future::try_join_all;
use leptos::prelude::*;
use serde::Deserialize;
use store::{Book, Entry, Filter, History, Imported, Player, Standing, Start};

use super::changes::{Joining, Merging};
use super::key::BookKey;
use super::reply::{Page, Reply, checked_id};
use crate::hosting::Hosting;
use crate::routes::Shared;

const GAMES_PER_PAGE: u16 = 20;
const LEADERS: usize = 8;
const PLAYERS_PER_PAGE: usize = 25;
/// A longer list to choose from would help nobody. Others are reached through the standings.
const PLAYERS_TO_CHOOSE_FROM: u32 = 100;
const CHARTED_GAMES: u16 = 100;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Browsing {
    game: String,
    player: String,
    name: String,
    page: u16,
    before: Option<String>,
    after: Option<String>,
    /// What the form before did.
    done: String,
    new: usize,
    already: usize,
}

impl Browsing {
    fn game(&self) -> Reply<Option<&'static str>> {
        let game = records::games().find(|id| *id == self.game);
        if game.is_none() && !self.game.is_empty() {
            return Err(Problem::NoSuchGame.into());
        }
        Ok(game)
    }

    fn start(&self) -> Reply<Start> {
        let start = match (&self.before, &self.after) {
            (Some(mark), _) => mark.parse().map(Start::Before),
            (_, Some(mark)) => mark.parse().map(Start::After),
            _ => Ok(Start::Newest),
        };
        Ok(start.map_err(|()| Problem::BadRequest)?)
    }

    fn notice(&self) -> Option<Notice> {
        let (new, already) = (self.new, self.already);
        match self.done.as_str() {
            "import" => Some(Notice::Imported(Imported { new, already })),
            "delete" => Some(Notice::Deleted),
            "join" => Some(Notice::Joined),
            _ => None,
        }
    }
}

pub async fn front(
    State(shared): State<Shared>,
    Extension(book): Extension<Book>,
    Query(query): Query<Browsing>,
) -> Reply {
    let (game, start) = (query.game()?, query.start()?);
    let player = book.player(&query.player).await?;
    let filter = Filter {
        game,
        player: player.as_ref(),
    };
    let history = if player.is_none() && !query.player.trim().is_empty() {
        History::default()
    } else {
        book.history(filter, &start, GAMES_PER_PAGE).await?
    };
    let standings = book.standings(game, 0, PLAYERS_TO_CHOOSE_FROM).await?;
    let front = Front {
        notice: query.notice(),
        is_empty: history.entries.is_empty() && is_empty(&book).await?,
        is_public: matches!(shared.hosting, Hosting::Public(_)),
        game,
        player: player.map(|it| it.name),
        players: names(&standings),
        has_more_players: standings.len() > LEADERS,
        leaders: rank(&book, standings.into_iter().take(LEADERS), 1).await?,
        history,
    };
    Ok(Page::of(|| view! { <FrontPage front /> }))
}

pub async fn standings(Extension(book): Extension<Book>, Query(query): Query<Browsing>) -> Reply {
    let (game, page) = (query.game()?, query.page.max(1));
    let size = u32::try_from(PLAYERS_PER_PAGE).unwrap_or(u32::MAX);
    let skip = u32::from(page - 1) * size;
    let standings = book.standings(game, skip, size + 1).await?;
    let has_more = standings.len() > PLAYERS_PER_PAGE;
    let shown = standings.into_iter().take(PLAYERS_PER_PAGE);
    let ranked = rank(&book, shown, skip + 1).await?;
    Ok(Page::of(
        move || view! { <StandingsPage ranked game page has_more /> },
    ))
}

pub async fn player(Extension(book): Extension<Book>, Query(query): Query<Browsing>) -> Reply {
    let player = find_player(&book, &query.name).await?;
    let mut latest = Vec::new();
    for game in player.tallies.keys() {
        let filter = Filter {
            game: Some(game),
            player: Some(&player),
        };
        let history = book.history(filter, &Start::Newest, CHARTED_GAMES).await?;
        latest.extend(history.entries);
    }
    latest.sort_by_key(|entry| Reverse(entry.started_at));
    let mut others = names(&book.standings(None, 0, PLAYERS_TO_CHOOSE_FROM).await?);
    others.retain(|name| *name != player.name);
    let profile = Profile {
        player,
        latest,
        others,
    };
    Ok(Page::of(|| view! { <PlayerPage profile /> }))
}

pub async fn game(Extension(book): Extension<Book>, Path(id): Path<String>) -> Reply {
    let entry = find_entry(&book, &id).await?;
    let record = book.record(&entry.id).await?.ok_or(Problem::NoSuchGame)?;
    let bundle = records::bundle_for(&entry.game);
    let mut page = Page::of(|| view! { <GamePage entry record /> });
    page.bundle = bundle;
    Ok(page)
}

pub async fn delete(Extension(book): Extension<Book>, Path(id): Path<String>) -> Reply {
    let entry = find_entry(&book, &id).await?;
    Ok(Page::of(|| view! { <DeletePage entry /> }))
}

pub async fn merge(Extension(book): Extension<Book>, Query(query): Query<Merging>) -> Reply {
    let name = find_player(&book, &query.name).await?.name;
    let into = find_player(&book, &query.into).await?.name;
    Ok(Page::of(|| view! { <MergePage name into /> }))
}

pub async fn share(State(shared): State<Shared>, key: Option<Extension<BookKey>>) -> Reply {
    let (site, Extension(key)) = shared.hosting.url().zip(key).ok_or(Problem::BadRequest)?;
    let link = format!("{site}/records/join?key={key}");
    Ok(Page::of(|| view! { <SharePage link /> }))
}

/// Only asks. Were a link enough, another site could have people's games put in its own book.
pub async fn join(
    State(shared): State<Shared>,
    Extension(own): Extension<Book>,
    Query(joining): Query<Joining>,
) -> Reply {
    let (_, key) = joining.checked(&shared)?;
    let players = names(&key.book(&shared.store).standings(None, 0, 6).await?);
    let (key, has_own_games) = (key.to_string(), !is_empty(&own).await?);
    Ok(Page::of(
        move || view! { <JoinPage key players has_own_games /> },
    ))
}

async fn is_empty(book: &Book) -> Reply<bool> {
    let latest = book.history(Filter::default(), &Start::Newest, 1).await?;
    Ok(latest.entries.is_empty())
}

async fn find_entry(book: &Book, id: &str) -> Reply<Entry> {
    let entry = book.entry(&checked_id(id)?).await?;
    Ok(entry.ok_or(Problem::NoSuchGame)?)
}

async fn find_player(book: &Book, name: &str) -> Reply<Player> {
    Ok(book.player(name).await?.ok_or(Problem::NoSuchPlayer)?)
}

fn names(standings: &[Standing]) -> Vec<String> {
    let mut names: Vec<String> = standings.iter().map(|it| it.name.clone()).collect();
    names.sort_by_cached_key(|name| name.to_lowercase());
    names
}

/// Those with the same wins from the same number of games share a place.
async fn rank(
    book: &Book,
    standings: impl Iterator<Item = Standing>,
    first_place: u32,
) -> Reply<Vec<Ranked>> {
    let standings: Vec<Standing> = standings.collect();
    let players = try_join_all(standings.iter().map(|it| book.player(&it.name))).await?;
    let mut ranked: Vec<Ranked> = Vec::new();
    for (place, (standing, player)) in (first_place..).zip(standings.into_iter().zip(players)) {
        let score = |it: &Standing| (it.wins, it.games);
        let equal = ranked
            .last()
            .filter(|it| score(&it.standing) == score(&standing));
        let place = equal.map_or(place, |it| it.place);
        ranked.extend(player.map(|player| Ranked {
            place,
            standing,
            player,
        }));
    }
    Ok(ranked)
}
