//! Reading what each page of the book shows.

use std::cmp::Reverse;

use app::records::{
    self, BookError, DeletePage, DeletedPage, EveningPage, Front, FrontPage, GamePage, MergePage,
    Notice, PlayerPage, Profile, Ranked, StandingsPage, StickersPage, Warning, link,
};
use axum::Extension;
use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use futures::future::try_join_all;
use judge::people::Person;
use leptos::prelude::*;
use serde::Deserialize;
use store::{Book, Cause, Collection, Filter, History, Player, Standing, Start, Store, StoredGame};

use super::changes::MergeForm;
use super::reply::{BookHttpError, BookResult, Page, checked_id};
use crate::access::ShutOut;
use crate::deployment::Deployment;
use crate::upkeep::DatabaseHealth;

const GAMES_PER_PAGE: u16 = 20;
const LEADERS: u16 = 8;
const PLAYERS_PER_PAGE: u16 = 25;
/// A longer list to choose from would help nobody. Others are reached through the standings.
const PLAYERS_TO_CHOOSE_FROM: u32 = 100;
const COLLECTORS: usize = 24;
const CHARTED_GAMES: u16 = 100;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PageQuery {
    game: String,
    player: String,
    name: String,
    /// With `player`, the moment that a replay opens at.
    sticker: String,
    page: u16,
    before: Option<String>,
    after: Option<String>,
    /// Which form has just been sent, for the notice.
    done: String,
    new: usize,
    already: usize,
    conflicts: String,
    id: String,
}

impl PageQuery {
    fn game(&self) -> BookResult<Option<&'static str>> {
        let game = records::chapters()
            .map(|(game, _)| game.id)
            .find(|id| *id == self.game);
        if game.is_none() && !self.game.is_empty() {
            return Err(BookError::NoSuchGame.into());
        }
        Ok(game)
    }

    fn start(&self) -> BookResult<Start> {
        let start = match (&self.before, &self.after) {
            (Some(mark), _) => mark.parse().map(Start::Before),
            (_, Some(mark)) => mark.parse().map(Start::After),
            _ => Ok(Start::Newest),
        };
        Ok(start.map_err(|()| BookError::BadRequest)?)
    }

    fn notice(&self) -> Option<Notice> {
        let (new, already) = (self.new, self.already);
        match self.done.as_str() {
            "import" => Some(Notice::Imported { new, already }),
            "delete" => checked_id(&self.id).ok().map(Notice::Deleted),
            "recover" => Some(Notice::Recovered),
            "erase" => Some(Notice::Erased),
            "join" => Some(Notice::Joined),
            _ => None,
        }
    }
}

pub async fn front(
    State(store): State<Store>,
    State(deployment): State<Deployment>,
    State(database_health): State<DatabaseHealth>,
    Extension(book): Extension<Book>,
    shut_out: Option<Extension<ShutOut>>,
    Query(query): Query<PageQuery>,
) -> BookResult {
    let is_public = deployment.is_public();
    // A public site's visitors are not told where its files are.
    let warning = if is_public {
        shut_out.map(|_| Warning::ShutOut)
    } else {
        database_health.warning(&store).await?
    };
    match (
        read_front(book, query, is_public, warning.clone()).await,
        warning,
    ) {
        // The damage is to this very page, which is where a parent learns how to repair it.
        (Err(BookHttpError(BookError::Unavailable(Cause::Damaged))), Some(warning)) => {
            Err(BookError::NeedsRepair(warning).into())
        }
        (page, _) => page,
    }
}

async fn read_front(
    book: Book,
    query: PageQuery,
    is_public: bool,
    warning: Option<Warning>,
) -> BookResult {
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
    let standings = book.standings(game, 0, (LEADERS + 1).into()).await?;
    let (leaders, has_more_players) = with_figures(&book, standings, LEADERS).await?;
    let is_album = game.is_none() && query.player.trim().is_empty() && start == Start::Newest;
    let evening = if is_album {
        book.evening(&start).await?
    } else {
        None
    };
    let people = book.people().await?;
    let players = player_names(&book, PLAYERS_TO_CHOOSE_FROM).await?;
    let front = Front {
        evening,
        collectors: collectors(&people, &players),
        notice: query.notice(),
        is_empty: history.entries.is_empty() && is_empty(&book).await?,
        warning,
        has_deleted_games: !book.deleted_games(0, 1).await?.is_empty(),
        is_public,
        game,
        player: player.map(|player| player.name),
        players,
        conflicts: query.conflicts,
        has_more_players,
        leaders,
        history,
    };
    Ok(Page::among(people, || view! { <FrontPage front /> }))
}

/// The book's people, and then its other players.
fn collectors(people: &[Person], players: &[String]) -> Vec<String> {
    let is_other = |name: &&String| !people.iter().any(|person| person.name == **name);
    let names = people.iter().map(|person| &person.name);
    let names = names.chain(players.iter().filter(is_other));
    names.take(COLLECTORS).cloned().collect()
}

pub async fn evening(
    Extension(book): Extension<Book>,
    Query(query): Query<PageQuery>,
) -> BookResult<Response> {
    // Its games may have been deleted since the link was drawn.
    let Some(evening) = book.evening(&query.start()?).await? else {
        return Ok(Redirect::to(link::FRONT).into_response());
    };
    let draw = || view! { <EveningPage evening /> };
    Ok(Page::among(book.people().await?, draw).into_response())
}

pub async fn stickers(
    Extension(book): Extension<Book>,
    Query(query): Query<PageQuery>,
) -> BookResult {
    let (people, player) = (book.people().await?, book.player(&query.name).await?);
    let has_figures = player
        .as_ref()
        .is_some_and(|player| !player.tallies.is_empty());
    let person = people.iter().find(|person| person.is_called(&query.name));
    let name = person
        .map(|person| person.name.clone())
        .or(player.map(|player| player.name));
    let collection = match (book.stickers(&query.name).await?, name) {
        (Some(collection), None) => collection,
        (earned, Some(name)) => Collection {
            name,
            stickers: earned.map(|earned| earned.stickers).unwrap_or_default(),
        },
        (None, None) => return Err(BookError::NoSuchPlayer.into()),
    };
    let saves = book.saves_of(&query.name).await?;
    Ok(Page::among(
        people,
        move || view! { <StickersPage collection saves has_figures /> },
    ))
}

pub async fn standings(
    Extension(book): Extension<Book>,
    Query(query): Query<PageQuery>,
) -> BookResult {
    let (game, page) = (query.game()?, query.page.max(1));
    let size = u32::from(PLAYERS_PER_PAGE);
    let skip = u32::from(page - 1) * size;
    let standings = book.standings(game, skip, size + 1).await?;
    let (ranked, has_more) = with_figures(&book, standings, PLAYERS_PER_PAGE).await?;
    Ok(Page::among(
        book.people().await?,
        move || view! { <StandingsPage ranked game page has_more /> },
    ))
}

pub async fn player(
    Extension(book): Extension<Book>,
    Query(query): Query<PageQuery>,
) -> BookResult {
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
    let mut others = player_names(&book, PLAYERS_TO_CHOOSE_FROM).await?;
    others.retain(|name| *name != player.name);
    let profile = Profile {
        player,
        latest,
        others,
    };
    Ok(Page::among(
        book.people().await?,
        || view! { <PlayerPage profile /> },
    ))
}

pub async fn game(
    Extension(book): Extension<Book>,
    Path(id): Path<String>,
    Query(query): Query<PageQuery>,
) -> BookResult {
    let entry = find_entry(&book, &id).await?;
    let record = book.record(&entry.id).await?.ok_or(BookError::NoSuchGame)?;
    let files = records::files_for(&entry.game);
    let attendees = book.attendees(std::slice::from_ref(&entry)).await?;
    let player = book.player(&query.player).await?;
    let opening = player.and_then(|player| entry.moment(&player.name, &query.sticker));
    let draw = move || view! { <GamePage entry record page=query.page attendees opening /> };
    let mut page = Page::among(book.people().await?, draw);
    (page.content.files, page.replays_a_game) = (files, true);
    Ok(page)
}

pub async fn delete(
    Extension(book): Extension<Book>,
    Path(id): Path<String>,
) -> BookResult<Response> {
    // Someone has gone back to the question after answering it.
    if book.is_deleted(&checked_id(&id)?).await? {
        return Ok(Redirect::to(link::DELETED).into_response());
    }
    let entry = find_entry(&book, &id).await?;
    Ok(Page::among(book.people().await?, || view! { <DeletePage entry /> }).into_response())
}

pub async fn merge(
    Extension(book): Extension<Book>,
    Query(query): Query<MergeForm>,
) -> BookResult<Response> {
    let name = find_player(&book, &query.name).await?.name;
    let into = find_player(&book, &query.into).await?.name;
    if name == into {
        return Ok(Redirect::to(&link::player(&into)).into_response());
    }
    Ok(Page::of(|| view! { <MergePage name into /> }).into_response())
}

pub async fn deleted(
    Extension(book): Extension<Book>,
    Query(query): Query<PageQuery>,
) -> BookResult {
    let (page, size) = (query.page.max(1), u32::from(GAMES_PER_PAGE));
    let mut games = book
        .deleted_games(u32::from(page - 1) * size, size + 1)
        .await?;
    let has_more = games.len() > GAMES_PER_PAGE.into();
    games.truncate(GAMES_PER_PAGE.into());
    Ok(Page::among(
        book.people().await?,
        move || view! { <DeletedPage games page has_more /> },
    ))
}

pub async fn is_empty(book: &Book) -> BookResult<bool> {
    let latest = book.history(Filter::default(), &Start::Newest, 1).await?;
    Ok(latest.entries.is_empty())
}

async fn find_entry(book: &Book, id: &str) -> BookResult<StoredGame> {
    let entry = book.entry(&checked_id(id)?).await?;
    Ok(entry.ok_or(BookError::NoSuchGame)?)
}

async fn find_player(book: &Book, name: &str) -> BookResult<Player> {
    Ok(book.player(name).await?.ok_or(BookError::NoSuchPlayer)?)
}

/// The names of those who have played most, in alphabetical order.
pub async fn player_names(book: &Book, most: u32) -> BookResult<Vec<String>> {
    let mut names = book.player_names(most).await?;
    names.sort_by_cached_key(|name| name.to_lowercase());
    Ok(names)
}

/// Adds each player's figures to the first `most` standings, and says whether there are more.
async fn with_figures(
    book: &Book,
    mut standings: Vec<Standing>,
    most: u16,
) -> BookResult<(Vec<Ranked>, bool)> {
    let has_more = standings.len() > most.into();
    standings.truncate(most.into());
    let players = try_join_all(standings.iter().map(|row| book.player(&row.name))).await?;
    let ranked = |(standing, player): (_, Option<_>)| {
        Some(Ranked {
            standing,
            player: player?,
        })
    };
    Ok((
        standings
            .into_iter()
            .zip(players)
            .filter_map(ranked)
            .collect(),
        has_more,
    ))
}
