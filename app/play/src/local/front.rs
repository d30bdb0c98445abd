//! What every game's front page has: the saved game, Start, and the button that opens a room.

use judge::Game;
use kit::device::storage;
use kit::i18n::Text;
use kit::page::TopBar;
use kit::ui::{self, Icon, dynamic, erased};
use leptos::prelude::*;

use super::{Opener, saved, saved_game};
use crate::Screens;
use crate::online::OpenRoomButton;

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
    let saved = RwSignal::new(Ok(None));
    let refresh = Callback::new(move |()| {
        let fresh = saved::unfinished::<S::Game>().load();
        if *saved.read_untracked() != fresh {
            saved.set(fresh);
        }
    });
    ui::on_mount(move || {
        refresh.run(());
        storage::watch(move || refresh.run(()))
    });
    let was_taken = use_context().map_or_else(Signal::default, |WasTaken(was_taken)| was_taken);
    let offer = move || saved_game::offer(saved.get(), opener, refresh);
    // Over a saved game, Resume is the big button.
    let start_class = move || match *saved.read() {
        Ok(Some(_)) => "button large",
        _ => "button primary large",
    };
    let open_room = |config| view! { <OpenRoomButton game=S::Game::ID config /> };
    view! {
        <div class="screen set-up" data-game=S::Game::ID>
            <TopBar title=S::NAME>{tools}</TopBar>
            <main>
                {dynamic(move || was_taken.get().then(saved_game::taken))}
                {dynamic(offer)}
                // Whatever was tapped or typed before hydration would be lost.
                <fieldset class="set-up-form" disabled=move || !hydrated.get()>
                    {children()}
                    <div class="start-bar">
                        <button
                            class=start_class
                            data-action="start"
                            disabled=move || !hydrated.get() || start.get().is_err()
                            on:click=move |_| opener.ask_before_replacing(None, move || on_start.run(()))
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
