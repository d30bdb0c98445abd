//! What every game's front page has: the saved game, Start, and the button that opens a room.

use judge::Game;
use kit::i18n::Text;
use kit::page::TopBar;
use kit::ui::{self, Icon, dynamic, erased};
use leptos::prelude::*;

use super::saved_game::SavedGame;
use super::{Opener, saved};
use crate::online::OpenRoomButton;
use crate::{Names, Screens};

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
    let open_room = |config| view! { <OpenRoomButton game=S::Game::ID config /> };
    view! {
        <div class="screen set-up" data-game=S::Game::ID>
            <TopBar title=S::NAME>{tools}</TopBar>
            <main>
                {dynamic(move || hydrated.get().then(|| saved_game(opener))?)}
                // Whatever was tapped or typed before hydration would be lost.
                <fieldset class="set-up-form" disabled=move || !hydrated.get()>
                    {children()}
                    <div class="start-bar">
                        <button
                            class="button primary large"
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

fn saved_game<S: Screens>(opener: Opener<S>) -> Option<AnyView> {
    let playing = saved::load::<S::Game>()?;
    let view = playing.game().view(None);
    let record = playing.into_record();
    let seats = record.seats.iter().map(|occupant| occupant.seat);
    let scores = seats.map(|seat| (seat, S::score(&view, seat))).collect();
    let names = Names::new(record.seats.clone());
    let on_resume = Callback::new(move |()| opener.resume(record.clone()));
    Some(view! { <SavedGame names scores on_resume /> }.into_any())
}
