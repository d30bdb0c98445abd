//! The front page: every game that can be played.

use kit::i18n::{Lang, language, t, texts};
use kit::page::{Page, RECORD_BOOK};
use kit::settings::SettingsButton;
use kit::ui::{Icon, Mascots, erased};
use leptos::prelude::*;
use play::GameInfo;
use play::online::text::JOIN;
use play::people::FAMILY;

use crate::islands::MenuNews;
use crate::unfinished::{GameLabel, UnfinishedGames};
use crate::{GAMES, about, check, people};

texts! {
    TAGLINE: "Game night on one tablet", "태블릿 하나로 즐기는 가족 보드게임";
    PLAYERS: "{0}–{1} players", "{0}~{1}명";
    SO_MANY_PLAYERS: "{0} players", "{0}명";
    ONE_PLAYER: "1 player", "1명";
    OPEN_TABLE: "Play", "놀러 가기";
    MINUTES: "{0}–{1} min", "{0}~{1}분";
    ENDLESS: "Any time", "언제든지";
}

#[component]
pub fn Menu() -> impl IntoView {
    let games = GAMES.iter().copied().map(GameLabel::from).collect();
    view! {
        <Page title=TAGLINE>
            <div class="screen menu">
                <header class="menu-header">
                    <SettingsButton />
                    <h1 lang="en">"Table" <span>"Game"</span></h1>
                    <p>{t(TAGLINE)}</p>
                </header>
                <main>
                    <div class="menu-mascots">
                        <Mascots />
                    </div>
                    <ul class="games">
                        {erased(GAMES.iter().map(|game| view! { <GameCard game /> }))}
                    </ul>
                    <div class="button-row menu-more">
                        <a class="button sunny" href="/join">
                            <Icon name="phones" />
                            {t(JOIN)}
                        </a>
                        <a class="button sunny" href="/records">
                            <Icon name="book" />
                            {t(RECORD_BOOK)}
                        </a>
                        <a class="button sunny" href=people::PATH>
                            <Icon name="heart" />
                            {t(FAMILY)}
                        </a>
                    </div>
                    <UnfinishedGames games />
                    <MenuNews />
                </main>
                <Footer />
            </div>
        </Page>
    }
}

#[component]
fn GameCard(game: &'static GameInfo) -> impl IntoView {
    let (fewest, most) = game.players;
    let length = move || match game.minutes {
        Some((shortest, longest)) => MINUTES.with(&[&shortest, &longest]),
        None => ENDLESS.get(),
    };
    let players = match most {
        1 => ONE_PLAYER,
        _ if fewest == most => SO_MANY_PLAYERS,
        _ => PLAYERS,
    };
    view! {
        <li>
            <a class="game-card" data-game=game.id href=format!("/{}", game.id)>
                <div class="game-card-art" style=game.badge.style()></div>
                <div class="game-card-text">
                    <h2>{t(game.name)}</h2>
                    <p class="game-card-pitch">{t(game.pitch)}</p>
                    <p class="game-card-whom">{t(game.for_whom)}</p>
                    <p class="game-card-facts">
                        <span>
                            <Icon name="person" />
                            {move || players.with(&[&fewest, &most])}
                        </span>
                        <span>
                            <Icon name="clock" />
                            {length}
                        </span>
                    </p>
                    <span class="button primary">
                        <Icon name="play" />
                        {t(OPEN_TABLE)}
                    </span>
                </div>
            </a>
        </li>
    }
}

#[component]
fn Footer() -> impl IntoView {
    let other = match language().get() {
        Lang::En => Lang::Ko,
        Lang::Ko => Lang::En,
    };
    view! {
        <footer class="menu-footer">
            <a href="/check">{t(check::TITLE)}</a>
            <a href="/about">{t(about::TITLE)}</a>
            <a href=format!("/?lang={}", other.code()) lang=other.code()>{other.name()}</a>
        </footer>
    }
}
