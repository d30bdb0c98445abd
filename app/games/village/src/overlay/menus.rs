//! The pause menu, and the choice of games at the gate.

use judge::village::ID;
use kit::i18n::{t, texts};
use kit::page::MENU;
use kit::settings::{SettingsButton, Volume};
use kit::ui::{Dialog, Icon, Switch, dynamic};
use leptos::prelude::*;
use play::text::RESUME;

use crate::game::{Game, Leaving};

texts! {
    PAUSED: "Paused", "잠깐 멈춤";
    MUSIC: "Music", "음악";
    CALM: "Long, calm days", "하루가 천천히 가요";
    CHANGE_PLAYER: "Change player", "사람 바꾸기";
}

pub fn pause_menu(game: Game) -> AnyView {
    let resume = Callback::new(move |()| game.is_paused.set(false));
    let has_music = Signal::derive(move || !game.preferences.read().is_music_off);
    let set_music =
        Callback::new(move |is_on: bool| game.preferences.write().is_music_off = !is_on);
    let is_calm = Signal::derive(move || game.read(|world| world.village().clock.is_calm));
    let set_calm = Callback::new(move |is_calm| {
        game.change(|world| world.set_calm(is_calm));
        game.save();
    });
    let change_player = move |_| {
        game.save();
        game.leave.run(Leaving::ByChoice);
    };
    let menu = move || {
        view! {
            <Dialog title=PAUSED class="pause-menu" on_close=resume insistent=true>
                <button class="button primary large" data-action="resume" on:click=move |_| resume.run(())>
                    <Icon name="play" />
                    {t(RESUME)}
                </button>
                <div class="button-row">
                    <button class="button" data-action="set-up" on:click=change_player>
                        <Icon name="person" />
                        {t(CHANGE_PLAYER)}
                    </button>
                    <a class="button" data-action="menu" href="/">
                        <Icon name="home" />
                        {t(MENU)}
                    </a>
                </div>
                <Volume />
                <Switch label=MUSIC icon="sparkle" checked=has_music on_change=set_music />
                <Switch label=CALM icon="snail" checked=is_calm on_change=set_calm />
                <SettingsButton />
            </Dialog>
        }
    };
    dynamic(move || game.is_paused.get().then(|| untrack(menu)))
}

/// `games` is the [list of games](play::write_games).
pub fn gate(game: Game, games: String) -> AnyView {
    let others = games.split('\n').filter(|line| !line.starts_with(ID));
    let others = others.collect::<Vec<_>>().join("\n");
    dynamic(move || {
        game.is_at_gate
            .get()
            .then(|| play::links_to_games(&others, game.is_at_gate))
    })
}
