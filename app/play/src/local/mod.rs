//! A game on this device alone: its front page, and then its table.

mod clock;
mod countdown;
mod front;
mod host;
mod keeper;
mod next_steps;
mod opener;
mod pause;
mod saved;
mod saved_game;
mod scene;
mod seating;
mod seating_page;
mod seats;
mod session;

use judge::{Game, Match, Record};
use kit::Island;
use kit::device::{awake, network};
use kit::page::Page;
use kit::settings::use_settings;
use kit::ui::{self, Questions, dynamic, erased};
use leptos::prelude::*;

use crate::Screens;
use opener::Opening;

pub use front::FrontPage;
pub use host::{LocalHost, new_record};
pub use opener::Opener;
pub use pause::PauseButton;
pub use scene::SCENE_KEY;
pub use seating_page::{RoomOffer, SeatingPage};
pub use seats::{SeatPicker, SeatSetUp};

/// The page at `/GAME`.
pub const fn island<S: Screens>() -> Island {
    Island::new(S::Game::ID, "local", |_| page::<S>())
}

fn page<S: Screens>() -> AnyView {
    let settings = use_settings();
    let (game, has_played) = (RwSignal::new(None), StoredValue::new(false));
    let was_taken = RwSignal::new(false);
    provide_context(front::WasTaken(was_taken.into()));
    let open = Callback::new(move |(record, opening): (Record<S::Game>, Opening)| {
        settings.enter_play();
        was_taken.set(false);
        has_played.set_value(true);
        game.set(Some((record, opening)));
    });
    let questions = Questions::new();
    let opener = move || Opener::<S>::new(open, !has_played.get_value(), questions);
    ui::on_mount(move || {
        S::prepare_sounds();
        network::let_game_load_first();
        if let Some(record) = scene::take() {
            game.set(Some((record, Opening::AtOnce)));
        }
    });
    let on_set_up = Callback::new(move |()| game.set(None));
    let on_taken = Callback::new(move |()| {
        awake::release();
        questions.withdraw();
        was_taken.set(true);
        game.set(None);
    });
    // The front page offers only records that replay.
    let table = move |(record, opening)| {
        let playing = Match::replay(record).ok();
        erased(
            playing.map(|playing| session::draw(playing, opening, opener(), on_set_up, on_taken)),
        )
    };
    let front = move || {
        game.read()
            .is_none()
            .then(|| untrack(|| S::front_page(opener())))
    };
    view! {
        <Page title=S::NAME>
            {dynamic(front)}
            // Keyed by game, so that each gets new elements and its animations start afresh.
            <For each=move || game.get() key=|(record, _)| record.id children=table />
            {questions.view()}
        </Page>
    }
    .into_any()
}
