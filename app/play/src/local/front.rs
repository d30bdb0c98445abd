//! What every game's front page has: the saved game, Start, and the button that opens a room.

use judge::Game;
use kit::bedtime::{GoodNight, use_bedtime};
use kit::device::storage;
use kit::i18n::Text;
use kit::page::TopBar;
use kit::sync;
use kit::ui::{self, Icon, dynamic, erased};
use leptos::prelude::*;

use super::{Opener, saved, saved_game};
use crate::Screens;
use crate::online::OpenRoomButton;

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
    /// The words on Start, or why no game can start.
    start: Signal<Result<Text, Text>>,
    on_start: Callback<()>,
    /// Gives the config that a room begins with, as JSON. `None` if the game has no rooms.
    room_config: Option<Callback<(), String>>,
    /// The seats and the options.
    children: Children,
) -> impl IntoView {
    let hydrated = ui::use_hydrated();
    let saved = RwSignal::new(Vec::new());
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
    // Over a saved game, Resume is the big button.
    let start_class = move || {
        if saved.read().iter().any(|(_, record)| record.is_ok()) {
            "button large"
        } else {
            "button primary large"
        }
    };
    let open_room = |config| view! { <OpenRoomButton game=S::Game::ID config /> };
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
                    <div class="start-bar">
                        <button
                            class=start_class
                            data-action="start"
                            disabled=move || !hydrated.get() || start.get().is_err()
                            on:click=move |_| on_start.run(())
                        >
                            <Icon name="play" />
                            {move || start.get().unwrap_or_else(|obstacle| obstacle).get()}
                        </button>
                        {erased(room_config.map(open_room))}
                    </div>
                </fieldset>
            </main>
        </div>
    }
}
