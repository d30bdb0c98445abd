//! Halli Galli on one screen.

mod card;
mod cast;
#[cfg(feature = "ssr")]
mod chapter;
mod decks;
mod design;
mod drill;
mod guide;
mod pause;
mod replay;
mod result;
mod saved;
mod session;
mod setup;
mod skin;
mod sounds;
mod speeds;
mod table;
pub mod text;

use judge::halli::{Config, Halli};
use judge::record::{Occupant, RecordId};
use judge::{Match, Record, Seed};
use leptos::prelude::*;

use card::{CardFace, card};
#[cfg(feature = "ssr")]
pub use chapter::CHAPTER;
pub use design::Design;
use session::{Opening, Session};
use setup::{Choices, SetUpScreen};

use crate::Route;
use crate::device::{self, audio, network};
use crate::page::Page;
use crate::settings::use_settings;
use crate::ui::{self, Art, all, live};

/// Everything but the game itself is in a second bundle, which a first visit need not load.
const EXTRAS: &str = "halli-extras";

pub static ROUTES: [Route; 3] = [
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
    let has_played = StoredValue::new(false);
    let open = move |record, opening| {
        has_played.set_value(true);
        settings.enter_play();
        game.set(Some((record, opening)));
    };
    let deal = Callback::new(move |record| open(record, Opening::Deal));
    let on_resume = Callback::new(move |record| {
        open(
            saved::further_than(&record).unwrap_or(record),
            Opening::CountDown,
        );
    });

    let session = move |(record, opening): (Record<Halli>, Opening)| {
        let (seats, config) = (record.seats.clone(), record.config);
        let on_again = Callback::new(move |()| {
            let config = Choices::remembered()
                .unwrap_or_default()
                .rematch(config, &seats);
            deal.run(new_record(seats.clone(), config, None));
        });
        let on_set_up = Callback::new(move |()| game.set(None));
        // The set-up screen offers only records that replay.
        let playing = Match::replay(record).ok();
        all(playing
            .map(|playing| view! { <Session playing opening on_again on_resume on_set_up /> }))
    };
    let set_up = move || {
        let obeys_query = !has_played.get_value();
        let screen = || view! { <SetUpScreen on_start=deal on_resume obeys_query /> };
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

fn new_record(seats: Vec<Occupant>, config: Config, chosen_seed: Option<u64>) -> Record<Halli> {
    let id = RecordId(device::random_bytes());
    let seed = chosen_seed.map_or_else(|| Seed(device::random_bytes()), Seed::from);
    let mut record = Record::new(id, device::wall_time(), seats, config, seed);
    record.seed_chosen = chosen_seed.is_some();
    record
}

/// The picture on the menu.
pub fn cover() -> AnyView {
    view! {
        <div class="halli-cover">
            <CardFace card=card(0, 2) />
            <CardFace card=card(0, 3) />
            <Art name="bell" />
        </div>
    }
    .into_any()
}
