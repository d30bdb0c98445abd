//! Choosing seats and rules. The defaults need no reading and one tap.

mod choices;
mod fairness;
mod head_starts;
mod options;
mod text;

use judge::Game;
use judge::halli::{Deck, Halli, Refusal};
use judge::record::Occupant;
use kit::i18n::t;
use kit::people::use_people;
use kit::settings::use_settings;
use kit::ui::{self, Art, Icon, Mascots};
use leptos::prelude::*;
use play::local::{FrontPage, Opener, SeatPicker};
use play::text::TOO_FEW;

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
    let obstacle = move || match set_up.read().config.check(&set_up.read().seats()).err()? {
        Refusal::Seating => Some(TOO_FEW),
        Refusal::DeckTooSmall => Some(text::DECK_NEEDS_FEWER),
        _ => Some(text::DECK_NEEDS_MORE),
    };
    let occupants = Signal::derive(move || {
        set_up
            .read()
            .occupants(&settings.preferences.read().nickname)
    });
    let begin = move |own: SetUp| {
        Box::new(move || {
            set_up.read_untracked().remember();
            own.begin_game();
        })
    };
    let people = use_people();
    let on_alone = Callback::new(move |name: Option<String>| {
        let is_child = untrack(|| people.is_child(name.as_deref()));
        let own = set_up
            .get_untracked()
            .with_latest_deck()
            .for_playing_alone(is_child);
        opener.start_alone(name.as_deref(), own.config, begin(own));
    });
    let on_start = Callback::new(move |()| {
        // Another tab may have made the deck unfit for these seats. Start then says so.
        set_up.set(set_up.get_untracked().with_latest_deck());
        if untrack(obstacle).is_some() {
            return;
        }
        let (own, seats) = (set_up.get_untracked(), occupants.get_untracked());
        let config = untrack(|| own.config_for(&seats));
        opener.start(seats, config, begin(own));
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
    let (tools, options) = (tools.into_any(), view! { <Options set_up /> }.into_any());
    let obstacle = Signal::derive(obstacle);
    view! {
        <FrontPage opener tools occupants obstacle on_start on_alone options room_config>
            <Seats set_up occupants />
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
fn Seats(set_up: RwSignal<SetUp>, occupants: Signal<Vec<Occupant>>) -> impl IntoView {
    let steps = Memo::new(move |_| {
        let set_up = set_up.read();
        Halli::steps(&set_up.config_for(&occupants.read()), &set_up.seats())
    });
    let plan = Signal::derive(move || set_up.read().plan());
    let on_change = Callback::new(move |plan| set_up.write().seat(&plan));
    view! {
        <SeatPicker plan steps=steps.into() on_change>
            <Mascots />
            <Art name="bell" />
        </SeatPicker>
    }
}
