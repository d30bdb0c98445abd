//! What a game gives, in order to be played in a room.

use judge::{Game, Online};
use kit::Island;
use kit::i18n::Text;
use kit::ui::{self, dynamic, erased};
use leptos::prelude::*;

use super::head_starts::follow_result;
use super::page::RoomParts;
use super::page::{GameParts, RoomPage};
use super::rematch::{FiledStatus, RematchButtons};
use super::remote::Received;
use super::{Remote, RoomClient};
use crate::result::result_screen;
use crate::{Config, Refusal, Screens};

pub trait RoomScreens: Screens<Game: Received> {
    /// The game's options, in the lobby. Only the host can use them.
    fn lobby_options(room: RoomClient) -> AnyView;
    /// Why the game refused a move or a start. `None` gives a general message.
    fn explain(refusal: Refusal<Self>) -> Option<Text>;

    fn room_guide_button(config: Signal<Config<Self>>) -> AnyView {
        Self::guide_button(config)
    }

    /// The table in a room, for a game that needs more of that host than its hosting has.
    fn room_table(remote: Remote<Self::Game>, overlay: AnyView) -> AnyView {
        Self::table(remote.hosting, overlay)
    }
}

/// The page at `/room/CODE`. Its props come from [`room_props`](super::room_props).
pub const fn island<S: RoomScreens>() -> Island {
    Island::new(S::Game::ID, "room", page::<S>)
}

fn page<S: RoomScreens>(props: &str) -> AnyView {
    ui::on_mount(S::prepare_sounds);
    let game = GameParts {
        id: S::Game::ID,
        name: S::NAME,
        is_raced: S::Game::IS_RACED,
        guide: |room| S::room_guide_button(Signal::derive(move || room.config())),
        options: S::lobby_options,
        table: |room| erased(untrack(|| table::<S>(room))).into_any(),
        refusal: |json| S::explain(json.parse()?),
    };
    let props = serde_json::from_str(props);
    erased(props.map(|props| view! { <RoomPage props game /> })).into_any()
}

fn table<S: RoomScreens>(room: RoomClient) -> Option<AnyView> {
    let remote = Remote::<S::Game>::new(room)?;
    let (view, names) = (remote.hosting.view, remote.hosting.players.names);
    follow_result::<S>(room, remote.hosting);
    if S::Game::IS_RACED {
        let pointing = Some(remote.hosting.help.pointing);
        expect_context::<RoomParts>().pointing.set_value(pointing);
    }
    let is_lagging = remote.hosting.time.is_lagging;
    let is_over = Memo::new(move |_| S::winners(&view.read()).is_some() && !is_lagging.get());
    let result = move || {
        let results = S::results(view.get(), &remote.config(), names);
        let status = view! { <FiledStatus room /> }.into_any();
        let buttons = view! { <RematchButtons room /> }.into_any();
        result_screen(results, names, status, buttons)
    };
    let overlay = dynamic(move || is_over.get().then(|| untrack(result)));
    Some(S::room_table(remote, overlay))
}
