//! Choosing seats and rules. The defaults need no reading and one tap.

mod choices;
mod fairness;
mod head_starts;
mod options;
mod text;

use judge::halli::{Deck, Refusal};

use kit::i18n::t;
use kit::settings::use_settings;
use kit::ui::{self, Art, Icon, Mascots};
use leptos::prelude::*;
use play::local::{FrontPage, Opener, SeatPicker};
use play::text::{START, TOO_FEW};

use crate::HalliScreens;
use crate::guide::GuideButton;
use crate::text::DRILL;
pub use choices::SetUp;
pub use options::Options;

#[component]
pub fn SetUpScreen(opener: Opener<HalliScreens>) -> impl IntoView {
    let (settings, set_up) = (use_settings(), RwSignal::new(SetUp::default()));
    ui::on_mount(move || {
        SetUp::forget_current_game();
        if !opener.has_guests_game() {
            SetUp::drop_photos_of_game();
        }
    });
    SetUp::saved().mirror(set_up, move |remembered| {
        let mut remembered = remembered.unwrap_or_default().with_latest_deck();
        remembered.seat(&remembered.plan().with_last_seating());
        remembered.preset(|name| opener.query(name))
    });
    let taps = Signal::derive(move || set_up.read().taps());
    settings.show_game_taps(taps);
    let start = move || match set_up.read().config.check(&set_up.read().seats()) {
        Ok(()) => Ok(START),
        Err(Refusal::Seating) => Err(TOO_FEW),
        Err(Refusal::DeckTooSmall) => Err(text::DECK_NEEDS_FEWER),
        Err(_) => Err(text::DECK_NEEDS_MORE),
    };
    let on_start = Callback::new(move |()| {
        // Another tab may have made the deck unfit for these seats. Start then says so.
        set_up.set(set_up.get_untracked().with_latest_deck());
        if untrack(start).is_err() {
            return;
        }
        let set_up = set_up.get_untracked();
        let seats = set_up.occupants(&settings.preferences.read_untracked().nickname);
        let config = untrack(|| set_up.config_for(&seats));
        opener.start(seats, config, move || {
            set_up.remember();
            set_up.begin_game();
        });
    });
    // Other people will sit there, and their devices do not have this family's photos.
    let room_config = Callback::new(move |()| {
        let mut set_up = set_up.get_untracked();
        set_up.config.delays = [0; 4];
        if set_up.design.is_some() {
            set_up.use_deck(Deck::STANDARD);
        }
        serde_json::to_string(&set_up.config).unwrap_or_default()
    });
    let room_config = Some(room_config);
    let tools = view! {
        <DrillLink set_up />
        <GuideButton config=Signal::derive(move || set_up.read().config) taps />
    };
    view! {
        <FrontPage opener tools=tools.into_any() start=Signal::derive(start) on_start room_config>
            <Seats set_up />
            <Options set_up />
        </FrontPage>
    }
}

/// The drill offers the people who are seated here.
#[component]
fn DrillLink(set_up: RwSignal<SetUp>) -> impl IntoView {
    view! {
        <a
            class="button guide-button"
            data-action="drill"
            href="/halli/drill"
            on:click=move |_| set_up.read_untracked().remember()
        >
            <Icon name="clock" />
            <span>{t(DRILL)}</span>
        </a>
    }
}

#[component]
fn Seats(set_up: RwSignal<SetUp>) -> impl IntoView {
    let plan = Signal::derive(move || set_up.read().plan());
    let on_change = Callback::new(move |plan| set_up.write().seat(&plan));
    view! {
        <SeatPicker plan on_change>
            <Mascots />
            <Art name="bell" />
        </SeatPicker>
    }
}
