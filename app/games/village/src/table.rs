//! The village's screen: the canvas, and all that lies over it.

use gloo::timers::callback::Timeout;
use judge::village::{ID, Point, TILE};
use kit::bedtime::use_bedtime;
use kit::gate::GrownUpsGate;
use kit::i18n::{t, texts};
use kit::touch;
use kit::ui::{Pointer, dynamic};
use kit::voice::use_voice;
use leptos::prelude::*;
use play::help::point_when_idle;

use crate::front::unsaved;
use crate::game::Game;
use crate::runner::{self, Surfaces};
use crate::{NAME, controls, model, music, overlay, panels, stickers, together};

texts! {
    PICTURE: "The village. The buttons and the panels lead to everything in it.",
        "마을 그림이에요. 단추로도 어디든 갈 수 있어요.";
    NEARLY_BEDTIME: "It is nearly bedtime. Time to say good night!", "곧 잘 시간이에요. 이웃들에게 인사해요!";
}

/// The village never ends, so at bedtime it gives this long to finish something.
const GRACE_MS: u32 = 3 * 60_000;

pub fn table(game: Game, is_child: bool, games: String) -> AnyView {
    let surfaces = Surfaces::default();
    let is_drawn = runner::run(game, surfaces);
    let has_been_drawn = Memo::new(move |before| before == Some(&true) || is_drawn.get());
    use_voice().follow_table(Signal::stored(is_child));
    music::follow(game);
    stickers::follow_book(game);
    together::connect(game);
    model::follow(game);
    controls::listen_to_keys(game);
    controls::stop_strolling_at_any_input(game);
    lead_through_story(game);
    let begin_touch = controls::follow_touches(game);
    let fact = |read: fn(&judge::village::World) -> String| move || game.read(read);
    let phase = move || match (game.is_paused.get(), game.talking_to.get()) {
        (true, _) => "paused",
        (false, Some(_)) => "talk",
        (false, None) => "play",
    };
    view! {
        <main
            class="village"
            data-table=ID
            data-phase=phase
            data-sitter=game.keeper.read_value().owner().map(str::to_owned)
            data-players=fact(|world| (1 + world.friends().len()).to_string())
            data-link=move || game.together.status.get().id()
            data-at-door=move || game.together.is_at_door.get()
            data-x=fact(|world| in_tiles(world.player().body.position.point).0)
            data-y=fact(|world| in_tiles(world.player().body.position.point).1)
            data-indoors=move || game.read(|world| world.player().body.position.room).map(judge::village::Building::id)
            data-minute=fact(|world| world.village().clock.minute().to_string())
            data-weather=fact(|world| world.spell().weather.id().to_owned())
            data-season=fact(|world| world.spell().season.id().to_owned())
            data-heading=fact(destinations)
            data-walking=move || game.read(|world| world.player().errand.is_some())
            data-sheet=move || game.panel().is_some() || game.talking_to.get().is_some()
            data-drawn=move || is_drawn.get()
            data-open=move || has_been_drawn.get()
        >
            <h1 class="unseen">{t(NAME)}</h1>
            <div
                class="scene"
                node_ref=surfaces.root
                on:pointerdown=begin_touch
                on:wheel=move |event| controls::zoom_by_wheel(game, &event)
                on:touchstart=move |event| touch::keep_from_browser(&event)
                on:contextmenu=move |event| touch::keep_from_browser(&event)
            >
                <canvas node_ref=surfaces.canvas role="img" aria-label=t(PICTURE)></canvas>
            </div>
            {together::tags(game, surfaces.tags)}
            {overlay::bubbles(game, surfaces.bubbles)}
            <div class="hud">
                <div class="top-left">{overlay::clock(game)} {together::count(game)}</div>
                {overlay::requests(game)}
                {overlay::corner(game, surfaces.minimap)}
                <div class="news" role="status">
                    {dynamic(move || game.is_unsaved.get().then(unsaved))}
                    {bedtime_notice(game)}
                    {together::notices(game)}
                    {overlay::news(game)}
                </div>
                {controls::joystick(game)}
                {controls::buttons(game)}
                {panels::tabs(game)}
            </div>
            {overlay::dialogue(game)}
            {panels::sheet(game)}
            <div class="knocks" role="status">{together::knocks(game, false)}</div>
            {together::door(game)}
            {overlay::pause_menu(game)}
            {overlay::gate(game, games)}
            {game.questions.view()}
            <GrownUpsGate />
        </main>
    }
    .into_any()
}

/// The tile that each villager is heading for.
fn destinations(world: &judge::village::World) -> String {
    let tiles = world.neighbours().map(|one| one.destination.point.tile());
    let tiles: Vec<String> = tiles.map(|tile| format!("{},{}", tile.0, tile.1)).collect();
    tiles.join(" ")
}

fn in_tiles(Point(x, y): Point) -> (String, String) {
    let decimal = |length: i32| format!("{}.{:03}", length / TILE, length % TILE);
    (decimal(x), decimal(y))
}

/// The hand shows a newcomer the banner, and then the way out of the first dialogue.
fn lead_through_story(game: Game) {
    let action = game.watch(|world| {
        let (player, story) = (world.player(), world.player().quest.as_ref()?);
        match (story.done, player.talking_to) {
            _ if player.has_ended_story || player.errand.is_some() => None,
            (0 | 1, None) => Some("quest"),
            (1, Some(_)) => Some("goodbye"),
            _ => None,
        }
    });
    point_when_idle(Signal::derive(move || {
        let is_clear =
            game.panel().is_none() && !game.is_paused.get() && !game.together.is_at_door.get();
        action.get().filter(|_| is_clear).map(Pointer::at_action)
    }));
}

fn bedtime_notice(game: Game) -> AnyView {
    let bedtime = use_bedtime();
    Effect::new(move |_| {
        let go_to_bed = move || game.within(|| game.go_out());
        bedtime
            .has_come()
            .then(|| Timeout::new(GRACE_MS, go_to_bed))
    });
    let notice = || view! { <p class="notice" data-bedtime><kit::ui::Art name="moon" /> {t(NEARLY_BEDTIME)}</p> };
    dynamic(move || bedtime.has_come().then(notice))
}
