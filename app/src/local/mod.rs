//! A game of turns on this device alone: its front page, and then its table.

mod front;
mod seating;
mod session;

use judge::{Match, Online, Record, Seat};
use leptos::prelude::*;

use front::FrontPage;
pub use session::Session;

use crate::device::network;
use crate::i18n::Text;
use crate::page::Page;
use crate::play::Choices;
use crate::settings::use_settings;
use crate::ui::{self, all, live};

pub trait LocalGame:
    Online<
        Config: Copy + Sync,
        Action: Sync,
        View: Clone + PartialEq + Send + Sync,
        Event: Clone,
        Refusal: Clone,
    > + Clone
    + PartialEq
    + Sync
{
    const NAME: Text;
    /// What a room is good for.
    const ROOM_NOTE: Text;
    const ASK_FINISH: Text;
    /// It takes the leaver's name.
    const ASK_LEAVE: Text;
    /// Whether a first visit seats one person and bots, and not two people.
    const BEGINS_ALONE: bool;

    fn prepare_sounds();
    /// The picture on the front page.
    fn cover() -> AnyView;
    fn guide_button() -> AnyView;
    fn options(choices: Choices<Self::Config>) -> AnyView;
    /// What a room that is opened from the front page begins with.
    fn config_for_room(chosen: Self::Config) -> Self::Config {
        chosen
    }
    /// How a saved game stands.
    fn score(&self, seat: Seat) -> String;
    fn table(session: Session<Self>) -> AnyView;
}

#[expect(non_snake_case, reason = "a component that only a type tells apart")]
pub fn LocalPage<G: LocalGame>() -> impl IntoView {
    ui::on_mount(|| {
        G::prepare_sounds();
        network::let_game_load_first();
    });
    let settings = use_settings();
    let (game, has_played) = (RwSignal::new(None), StoredValue::new(false));
    let on_open = Callback::new(move |record: Record<G>| {
        settings.enter_play();
        has_played.set_value(true);
        game.set(Some(record));
    });
    let on_set_up = Callback::new(move |()| game.set(None));
    // The front page offers only records that replay.
    let table = move |record| {
        let playing = Match::replay(record).ok();
        all(playing.map(|playing| view! { <session::Table playing on_open on_set_up /> }))
    };
    let front = move || {
        let page = || view! { <FrontPage on_open obeys_query=!has_played.get_value() /> };
        game.read().is_none().then(page)
    };
    view! {
        <Page title=G::NAME>
            {live(front)}
            // Keyed by game, so that each gets new elements and its animations start afresh.
            <For each=move || game.get() key=|it| (it.id, it.end) children=table />
        </Page>
    }
}
