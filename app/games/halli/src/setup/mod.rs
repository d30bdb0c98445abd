//! Choosing seats and rules. The defaults need no reading and one tap.

mod choices;
mod fairness;
mod head_starts;
mod options;
mod text;

use judge::halli::{Deck, Halli, Refusal};
use judge::{Online, Seat};
use kit::i18n::t;
use kit::settings::use_settings;
use kit::ui::{self, Art, Icon, Mascots};
use leptos::prelude::*;
use play::local::{FrontPage, Opener, SeatPicker, SeatSetUp};
use play::text::{START, TOO_FEW};

pub use choices::Choices;
pub use options::Options;

use crate::HalliScreens;
use crate::guide::GuideButton;
use crate::text::DRILL;

#[component]
pub fn SetUpScreen(opener: Opener<HalliScreens>) -> impl IntoView {
    let (settings, choices) = (use_settings(), RwSignal::new(Choices::default()));
    ui::on_mount(move || {
        let remembered = Choices::remembered().unwrap_or_default();
        choices.set(remembered.preset(|name| opener.query(name)));
    });
    let start = move || match choices.read().config.check(&choices.read().seats()) {
        Ok(()) => Ok(START),
        Err(Refusal::Seating) => Err(TOO_FEW),
        Err(Refusal::DeckTooSmall) => Err(text::DECK_NEEDS_FEWER),
        Err(_) => Err(text::DECK_NEEDS_MORE),
    };
    let on_start = Callback::new(move |()| {
        let choices = choices.get_untracked();
        choices.remember();
        choices.keep_with_game();
        let seats = choices.occupants(&settings.preferences.read_untracked().nickname);
        let config = choices.config_for(&seats);
        opener.start(seats, config);
    });
    // Other people will sit there, and their devices do not have this family's photos.
    let room_config = Callback::new(move |()| {
        let mut choices = choices.get_untracked();
        if settings.preferences.read_untracked().nickname.is_empty() {
            settings.set_nickname(choices.names[0].clone());
        }
        choices.config.delays = [0; 4];
        if choices.design.is_some() {
            choices.use_deck(Deck::STANDARD);
        }
        serde_json::to_string(&choices.config).unwrap_or_default()
    });
    let tools = view! {
        <DrillLink choices />
        <GuideButton
            target=Signal::derive(move || choices.read().config.target)
            taps=Signal::derive(move || choices.read().tap_to_flip)
        />
    };
    view! {
        <FrontPage opener tools=tools.into_any() start=Signal::derive(start) on_start room_config>
            <Seats choices />
            <Options choices />
        </FrontPage>
    }
}

/// The drill offers the people who are seated here.
#[component]
fn DrillLink(choices: RwSignal<Choices>) -> impl IntoView {
    view! {
        <a
            class="button guide-button"
            data-action="drill"
            href="/halli/drill"
            on:click=move |_| choices.read_untracked().remember()
        >
            <Icon name="clock" />
            <span>{t(DRILL)}</span>
        </a>
    }
}

#[component]
fn Seats(choices: RwSignal<Choices>) -> impl IntoView {
    let read = Callback::new(move |seat: Seat| {
        let (choices, index) = (choices.read(), seat.index());
        SeatSetUp {
            is_seated: choices.taken[index],
            name: choices.names[index].clone(),
            bot: choices.bots[index],
        }
    });
    let write = Callback::new(move |(seat, sitter): (Seat, SeatSetUp)| {
        let (mut choices, index) = (choices.write(), seat.index());
        (choices.taken[index], choices.bots[index]) = (sitter.is_seated, sitter.bot);
        choices.names[index] = sitter.name;
    });
    view! {
        <SeatPicker seats=Halli::SEATING read write>
            <Mascots />
            <Art name="bell" />
        </SeatPicker>
    }
}
