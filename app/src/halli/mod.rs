//! Halli Galli on one screen, and in a room.

mod card;
mod cast;
#[cfg(feature = "ssr")]
mod chapter;
mod decks;
mod drill;
mod guide;
mod online;
mod own_decks;
mod pause;
mod replay;
mod result;
mod session;
mod setup;
mod skin;
mod sounds;
mod speeds;
mod table;
pub mod text;
mod time_left;

use judge::halli::Halli;
use judge::{Match, Record};
use leptos::prelude::*;

use card::{CardFace, card};
use session::{Opening, Session};
use setup::{Choices, SetUpScreen};

use crate::Route;
use crate::catalogue::{Entry, OPEN_TABLE};
use crate::device::{audio, network};
use crate::host::{new_record, saved};
use crate::page::Page;
use crate::settings::use_settings;
use crate::ui::{self, Art, all, live};

/// Everything but the game itself is in a second bundle, which a first visit need not load.
const EXTRAS: &str = "halli-extras";

pub static ENTRY: Entry = Entry {
    id: "halli",
    name: text::NAME,
    pitch: text::PITCH,
    badge: OPEN_TABLE,
    players: (2, 4),
    minutes: (10, 25),
    art: cover,
    routes: &ROUTES,
    #[cfg(feature = "ssr")]
    room: Some(online::ROUTE),
    #[cfg(feature = "ssr")]
    chapter: Some(&chapter::CHAPTER),
};

static ROUTES: [Route; 3] = [
    Route {
        path: "/halli",
        bundle: "halli",
        page: || HalliPage().into_any(),
    },
    Route {
        path: "/halli/drill",
        bundle: EXTRAS,
        page: || drill::DrillPage().into_any(),
    },
    Route {
        path: "/halli/decks",
        bundle: EXTRAS,
        page: || decks::DecksPage().into_any(),
    },
];

/// The set-up screen, and then the table.
#[cfg_attr(feature = "halli", island)]
#[cfg_attr(not(feature = "halli"), component)]
pub fn HalliPage() -> impl IntoView {
    ui::on_mount(|| {
        audio::prepare(&sounds::ALL);
        network::let_game_load_first();
    });
    let settings = use_settings();
    let game = RwSignal::new(None::<(Record<Halli>, Opening)>);
    // What the latest game here was set up with.
    let choices = StoredValue::new(None::<Choices>);
    let open = move |record, opening| {
        settings.enter_play();
        game.set(Some((record, opening)));
    };
    let on_start = Callback::new(move |(record, chosen): (_, Choices)| {
        chosen.keep_with_game();
        choices.set_value(Some(chosen));
        open(record, Opening::Deal);
    });
    let on_resume = Callback::new(move |record| {
        choices
            .write_value()
            .get_or_insert_with(Choices::of_saved_game);
        let record = saved::further_than(&record).unwrap_or(record);
        open(record, Opening::CountDown);
    });

    let session = move |(record, opening): (Record<Halli>, Opening)| {
        let (seats, config) = (record.seats.clone(), record.config);
        let choices = choices.get_value().unwrap_or_default();
        let same = choices.clone();
        let on_again = Callback::new(move |()| {
            let record = new_record(seats.clone(), same.rematch(config, &seats), None);
            on_start.run((record, same.clone()));
        });
        let on_set_up = Callback::new(move |()| game.set(None));
        // The set-up screen offers only records that replay.
        all(Match::replay(record).ok().map(|playing| {
            view! { <Session playing choices opening on_again on_resume on_set_up /> }
        }))
    };
    let set_up = move || {
        let obeys_query = choices.read_value().is_none();
        let screen = || view! { <SetUpScreen on_start on_resume obeys_query /> };
        game.read().is_none().then(screen)
    };
    view! {
        <Page title=text::NAME>
            {live(set_up)}
            // Keyed by game, so that each gets new elements and its animations start afresh.
            <For each=move || game.get() key=|(it, _)| (it.id, it.end) children=session />
        </Page>
    }
}

/// The picture on the menu.
fn cover() -> AnyView {
    view! {
        <div class="halli-cover">
            <CardFace card=card(0, 2) />
            <CardFace card=card(0, 3) />
            <Art name="bell" />
        </div>
    }
    .into_any()
}
