//! What every game's front page has: the saved game, two big buttons, and a few small ones.

use judge::record::Occupant;
use judge::{Game, Online};
use kit::bedtime::{GoodNight, use_bedtime};
use kit::device::storage;
use kit::i18n::{Text, t, texts};
use kit::page::TopBar;
use kit::people::{Portrait, use_people};
use kit::sync;
use kit::ui::{self, Art, Icon, Pointer, dynamic, erased};
use leptos::prelude::*;

use super::{Opener, lone_player, saved, saved_game};
use crate::Screens;
use crate::help::{Learnt, point_when_idle};
use crate::online::OpenRoomButton;
use crate::text::{LEARN, START};

texts! {
    ALONE: "Alone", "혼자";
    TOGETHER: "Together", "같이";
    OPTIONS: "Options", "놀이 설정";
}
// Not seen on a first visit: scripts/assets/fonts.mjs reads as far as this line.

/// The menu has the rest of the saved games.
const MOST_OFFERED: usize = 3;

/// Whether the front page is showing because another tab took the game that this one had.
#[derive(Clone, Copy)]
pub(super) struct WasTaken(pub Signal<bool>);

#[component]
pub fn FrontPage<S: Screens>(
    opener: Opener<S>,
    /// Buttons for the top bar.
    tools: AnyView,
    /// Who is seated, as shown.
    occupants: Signal<Vec<Occupant>>,
    /// Why these seats cannot play, if they cannot.
    obstacle: Signal<Option<Text>>,
    on_start: Callback<()>,
    /// Takes the name of whoever is to play.
    on_alone: Callback<Option<String>>,
    /// What the Options button unfolds.
    options: AnyView,
    /// Gives the config that a room begins with, as JSON. `None` if the game has no rooms.
    room_config: Option<Callback<(), String>>,
    /// The seats.
    children: Children,
) -> impl IntoView {
    let hydrated = ui::use_hydrated();
    let (saved, is_unfolded) = (RwSignal::new(Vec::new()), RwSignal::new(false));
    let refresh = Callback::new(move |()| {
        let fresh = saved::all::<S::Game>();
        if *saved.read_untracked() != fresh {
            saved.set(fresh);
        }
    });
    ui::on_mount(move || storage::watch(move || refresh.run(())));
    Effect::new(move || {
        sync::track_saves();
        refresh.run(());
    });
    let was_taken = use_context().map_or_else(Signal::default, |WasTaken(was_taken)| was_taken);
    let offer = move |unfinished| saved_game::offer(unfinished, opener, refresh);
    let bedtime = use_bedtime();
    let offers = move || {
        let mut open = saved.get();
        open.retain(|(place, _)| place.is_open(S::Game::ID, bedtime));
        open.into_iter().take(MOST_OFFERED).filter_map(offer)
    };
    let has_saved_game = Signal::derive(move || saved.read().iter().any(|(_, game)| game.is_ok()));
    lead_the_way(S::Game::ID, occupants, has_saved_game, is_unfolded);
    let people = use_people();
    // That page knows only who was last seated, who need not be the player that is shown here.
    let note_first_round = move |_| {
        let name = untrack(|| lone_player(&occupants.read(), people));
        Learnt::FirstRound.note(S::Game::ID, name.as_deref(), people);
    };
    let open_room = |config| view! { <OpenRoomButton game=S::Game::ID config /> };
    let start_buttons = if const { S::Game::SEATING.len() == 1 } {
        view! { <SoloStartButton occupants has_saved_game on_start /> }.into_any()
    } else {
        view! { <StartButtons occupants obstacle has_saved_game on_start on_alone /> }.into_any()
    };
    view! {
        <div class="screen set-up" data-game=S::Game::ID>
            <TopBar title=S::NAME>{tools}</TopBar>
            <main>
                {dynamic(move || was_taken.get().then(saved_game::taken))}
                <GoodNight />
                {dynamic(offers)}
                // Whatever was tapped or typed before hydration would be lost.
                <fieldset class="set-up-form" disabled=move || !hydrated.get()>
                    {children()}
                    {start_buttons}
                    <div class="front-more">
                        <a
                            class="button"
                            data-action="learn"
                            href=format!("/{}/learn", S::Game::ID)
                            on:click=note_first_round
                        >
                            <Art name="learn" />
                            {t(LEARN)}
                        </a>
                        {erased(room_config.map(open_room))}
                        <button
                            class="button"
                            data-action="options"
                            aria-expanded=move || is_unfolded.get().to_string()
                            on:click=move |_| is_unfolded.set(!is_unfolded.get_untracked())
                        >
                            <Icon name="sliders" />
                            {t(OPTIONS)}
                        </button>
                    </div>
                    <div class="front-options" hidden=move || !is_unfolded.get()>
                        {options}
                    </div>
                </fieldset>
            </main>
        </div>
    }
}

/// Points a newcomer to the first round, and then a newcomer or a child to a game.
fn lead_the_way(
    game: &'static str,
    occupants: Signal<Vec<Occupant>>,
    has_saved_game: Signal<bool>,
    is_unfolded: RwSignal<bool>,
) {
    let (people, bedtime) = (use_people(), use_bedtime());
    point_when_idle(Signal::derive(move || {
        let name = lone_player(&occupants.read(), people);
        let knows = |what: Learnt| what.is_known(game, name.as_deref(), people);
        let named = occupants
            .read()
            .iter()
            .filter(|one| one.name.is_some())
            .count();
        let action = match (knows(Learnt::WholeGame), knows(Learnt::FirstRound)) {
            _ if bedtime.has_come() || is_unfolded.get() => return None,
            (true, _) if !people.is_child(name.as_deref()) => return None,
            _ if has_saved_game.get() => "resume",
            (false, false) => "learn",
            _ if named > 1 => "start",
            _ => "alone",
        };
        Some(Pointer::at_action(action))
    }));
}

/// The face of whoever would play alone.
fn lone_face(occupants: Signal<Vec<Occupant>>) -> AnyView {
    let people = use_people();
    let person = move || people.called(&lone_player(&occupants.read(), people)?);
    dynamic(move || person().map(|person| view! { <Portrait face=person.face /> }))
}

#[component]
fn StartButtons(
    occupants: Signal<Vec<Occupant>>,
    obstacle: Signal<Option<Text>>,
    has_saved_game: Signal<bool>,
    on_start: Callback<()>,
    on_alone: Callback<Option<String>>,
) -> impl IntoView {
    let people = use_people();
    let player = move || lone_player(&occupants.read(), people);
    let words = move || {
        let bots = occupants
            .read()
            .iter()
            .filter(|one| one.bot.is_some())
            .count();
        let is_company = occupants.read().len() > bots + 1;
        let words = if is_company { TOGETHER } else { START };
        obstacle.get().unwrap_or(words).get()
    };
    view! {
        // Over a saved game, Resume is the brightest button.
        <div class="start-buttons" data-plain=move || has_saved_game.get()>
            <button
                class="button"
                data-action="alone"
                on:click=move |_| on_alone.run(untrack(player))
            >
                <Art name="alone" />
                <span>
                    {lone_face(occupants)}
                    {t(ALONE)}
                </span>
            </button>
            <button
                class="button"
                data-action="start"
                disabled=move || obstacle.get().is_some()
                on:click=move |_| on_start.run(())
            >
                <Art name="together" />
                <span>{words}</span>
            </button>
        </div>
    }
}

/// In a game for one, starting and playing alone are the same, so one button has both names.
#[component]
fn SoloStartButton(
    occupants: Signal<Vec<Occupant>>,
    has_saved_game: Signal<bool>,
    on_start: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="start-buttons" data-solo data-plain=move || has_saved_game.get()>
            <button class="button" data-action="start" on:click=move |_| on_start.run(())>
                <span data-action="alone">
                    {lone_face(occupants)}
                    {t(START)}
                </span>
            </button>
        </div>
    }
}
