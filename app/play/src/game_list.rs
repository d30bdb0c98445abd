//! Choosing the next game. A game's bundle has only that game, so the server tells its page of the rest.

use kit::i18n::{Lang, language, t, texts};
use kit::ui::{Dialog, Icon, erased};
use leptos::prelude::*;

use crate::{Badge, GameInfo};

texts! {
    CHANGE_GAME: "Another game", "다른 게임";
    WHICH: "What shall we play?", "어떤 게임을 할까요?";
    SEATS: "Up to {0} players", "{0}명까지";
}

/// What the paths of this build's files begin with. The document round a page provides it.
#[derive(Clone, Default)]
pub struct FileRoot(pub String);

impl Badge {
    /// The `style` attribute that draws it.
    pub fn style(&self) -> String {
        let FileRoot(root) = use_context().unwrap_or_default();
        let (picture, colours) = (self.picture, self.colours.join(","));
        format!("background-image:url({root}/art/{picture}),linear-gradient(135deg,{colours})")
    }
}

/// Writes a list of games as an island's props: a line for each, which takes less code than JSON.
pub fn write_games<'a>(games: impl IntoIterator<Item = &'a GameInfo>) -> String {
    let line = |game: &GameInfo| {
        let [english, korean] = [Lang::En, Lang::Ko].map(|lang| game.name.in_lang(lang));
        let (id, most_players, style) = (game.id, game.players.1, game.badge.style());
        format!("{id}|{english}|{korean}|{most_players}|{style}")
    };
    games.into_iter().map(line).collect::<Vec<_>>().join("\n")
}

pub(crate) fn change_game_button(is_open: RwSignal<bool>) -> AnyView {
    view! {
        <button class="button sunny" data-action="change-game" on:click=move |_| is_open.set(true)>
            <Icon name="cards" />
            <span>{t(CHANGE_GAME)}</span>
        </button>
    }
    .into_any()
}

/// A dialog that leads to each game's page. `games` is from [`write_games`].
pub fn links_to_games(games: &str, is_open: RwSignal<bool>) -> AnyView {
    let link = |id: &str, content: AnyView| {
        view! {
            <a class="game-choice" data-game=id.to_owned() href=format!("/{id}")>
                {content}
            </a>
        }
        .into_any()
    };
    games_dialog(games, is_open, link)
}

/// `games` is from [`write_games`]. `choice` puts a game's picture and name, given its id, into a
/// link or a button with the class `game-choice`.
pub(crate) fn games_dialog(
    games: &str,
    is_open: RwSignal<bool>,
    choice: impl Fn(&str, AnyView) -> AnyView,
) -> AnyView {
    let tile = |line: &str| {
        let mut fields = line.split('|').map(str::to_owned);
        let (id, english, korean) = (fields.next()?, fields.next()?, fields.next()?);
        let (most_players, style) = (fields.next()?, fields.next()?);
        let name = move || match language().get() {
            Lang::En => english.clone(),
            Lang::Ko => korean.clone(),
        };
        let content = view! {
            <span class="game-badge" style=style></span>
            <b>{name}</b>
            <small>{move || SEATS.with(&[&most_players])}</small>
        };
        Some(choice(&id, content.into_any()))
    };
    let tiles = erased(games.split('\n').filter_map(tile));
    let on_close = Callback::new(move |()| is_open.set(false));
    view! {
        <Dialog title=WHICH class="game-picker" on_close>
            <div class="game-choices">{tiles}</div>
        </Dialog>
    }
    .into_any()
}
