//! A game on this device alone: its front page, and then its table.

mod alone;
mod claim;
mod clock;
mod countdown;
mod front;
mod host;
mod keeper;
mod next_steps;
mod opener;
mod pause;
mod progress;
mod saved;
mod saved_game;
mod scene;
mod seat_plan;
mod seating;
mod seating_page;
mod seats;
mod session;
mod solo_page;

use gloo::events::EventListener;
use judge::{Game, Match, Record};
use kit::Island;
use kit::device::{audio, awake, network};
use kit::page::Page;
use kit::people::use_people;
use kit::settings::use_settings;
use kit::ui::{self, Questions, dynamic, erased};
use leptos::prelude::*;

use crate::Screens;
use opener::Opening;

pub use alone::{last_lone_player, lone_player};
pub use front::FrontPage;
pub use host::{LocalHost, new_record};
pub use opener::Opener;
pub use pause::PauseButton;
pub use saved::{Place, guests_in};
pub use scene::SCENE_KEY;
pub use seat_plan::{SeatPlan, SeatSetUp};
pub use seating_page::{RoomOffer, SeatingPage};
pub use seats::SeatPicker;
pub use solo_page::{SoloPage, SoloPicker};

/// The page at `/GAME`. Its props are the [list of games](crate::write_games).
pub const fn island<S: Screens>() -> Island {
    Island::new(S::Game::ID, "local", page::<S>)
}

fn page<S: Screens>(games: &str) -> AnyView {
    provide_context(next_steps::Games(games.to_owned()));
    let (settings, people) = (use_settings(), use_people());
    let (game, has_played) = (RwSignal::new(None), StoredValue::new(false));
    let was_taken = RwSignal::new(false);
    provide_context(front::WasTaken(was_taken.into()));
    let open = Callback::new(move |opening: Opening<Record<S::Game>>| {
        settings.enter_play();
        was_taken.set(false);
        has_played.set_value(true);
        game.set(Some(opening));
    });
    let questions = Questions::new();
    let opener = move || Opener::<S>::new(open, !has_played.get_value(), questions);
    ui::on_mount(move || {
        S::prepare_sounds();
        network::let_game_load_first();
        people.refresh();
        let scene = scene::take().map(|record| Opening::new(record, people));
        if let Some(opening) = scene.or_else(asked_to_resume) {
            game.set(Some(opening));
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
    let table = move |Opening {
                          record,
                          place,
                          is_resumed,
                      }| {
        let draw = |record| {
            let opening = Opening {
                record,
                place,
                is_resumed,
            };
            session::draw(opening, opener(), on_set_up, on_taken)
        };
        erased(Match::replay(record).ok().map(draw))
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
            <For each=move || game.get() key=|opening| opening.record.id children=table />
            {questions.view()}
        </Page>
    }
    .into_any()
}

/// The saved game that a link on the menu has asked for.
fn asked_to_resume<G: Game + 'static>() -> Option<Opening<Record<G>>> {
    let id = ui::query_parameter("resume")?;
    // A reload then waits for a tap, as it does in any game.
    ui::forget_query_parameter("resume");
    let (place, _) = saved::all::<G>()
        .into_iter()
        .find(|(place, _)| place.id() == id)?;
    // Browsers allow these only after a tap on this page.
    let ready_device = |_: &_| {
        audio::unlock();
        awake::keep();
    };
    EventListener::once(&window(), "pointerup", ready_device).forget();
    Opening::resuming(place)
}
