//! The pause menu, and the choice of games at the gate.

use judge::village::{ID, World};
use kit::i18n::{t, texts};
use kit::page::MENU;
use kit::settings::{MusicSwitch, SettingsButton, Volume};
use kit::ui::{Dialog, Icon, Switch, dynamic, erased};
use leptos::prelude::*;
use play::text::RESUME;
use room::village::protocol::Request;

use crate::game::Game;
use crate::together;

texts! {
    PAUSED: "Paused", "잠깐 멈춤";
    CALM: "Long, calm days", "하루가 천천히 가요";
    END_VISIT: "End the visit", "그만 놀고 가기";
    MODEL_ON: "Let an AI answer for the neighbours", "AI가 이웃 대신 대답하게 하기";
    MODEL_OFF: "Stop the AI answering", "AI 대답 끄기";
    ASK_MODEL: "Whatever anyone in the family types to a neighbour will go to the AI that TableGame is connected to. It can be wrong or odd, and no filter catches everything, so stay near a young child. Switch it on?",
        "가족이 이웃에게 쓴 글을 TableGame에 연결된 AI에게 보내요. AI는 틀리거나 엉뚱한 말을 할 수 있고 나쁜 말을 다 거르지도 못하니, 어린아이 곁에는 어른이 있어 주세요. 켤까요?";
    CHANGE_PLAYER: "Change player", "사람 바꾸기";
}

pub fn pause_menu(game: Game) -> AnyView {
    let resume = Callback::new(move |()| game.is_paused.set(false));
    let is_calm = Signal::derive(move || game.read(|world| world.village().clock.is_calm));
    let set_calm = Callback::new(move |is_calm| {
        game.change(|world| world.set_calm(is_calm));
        game.together.send(&Request::Calm(is_calm));
        game.save();
    });
    let change_player = move |_| game.go_out();
    let is_resident = move || !game.peek(World::is_visitor);
    let calm =
        move || view! { <Switch label=CALM icon="snail" checked=is_calm on_change=set_calm /> };
    let has_model = move || is_resident() && game.model.status.read().has_model;
    let menu = move || {
        view! {
            <Dialog title=PAUSED class="pause-menu" on_close=resume insistent=true>
                {together::knocks(game, true)}
                <button class="button primary large" data-action="resume" on:click=move |_| resume.run(())>
                    <Icon name="play" />
                    {t(RESUME)}
                </button>
                <div class="button-row">
                    <button class="button" data-action="set-up" on:click=change_player>
                        <Icon name="person" />
                        {t(if is_resident() { CHANGE_PLAYER } else { END_VISIT })}
                    </button>
                    <a class="button" data-action="menu" href="/">
                        <Icon name="home" />
                        {t(MENU)}
                    </a>
                </div>
                <Volume />
                <MusicSwitch />
                {erased(is_resident().then(calm))}
                {dynamic(move || has_model().then(|| model_switch(game)))}
                <SettingsButton />
            </Dialog>
        }
    };
    dynamic(move || game.is_paused.get().then(|| untrack(menu)))
}

/// Anyone may switch it off, but only a grown-up on.
fn model_switch(game: Game) -> AnyView {
    let is_on = move || game.read(|world| world.village().is_model_on());
    let set = move |is_on| {
        game.change(|world| world.set_model(is_on));
        game.save();
    };
    let switch = move |_| {
        if game.peek(|world| world.village().is_model_on()) {
            set(false);
        } else {
            game.within(|| game.questions.ask(ASK_MODEL.get(), move || set(true)));
        }
    };
    view! {
        <button class="button" data-action="model" data-grown-ups=move || !is_on() on:click=switch>
            <Icon name="lock" />
            {move || if is_on() { MODEL_OFF } else { MODEL_ON }.get()}
        </button>
    }
    .into_any()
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
