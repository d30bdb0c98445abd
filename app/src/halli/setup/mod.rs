//! Choosing seats and rules. The defaults need no reading and one tap.

mod choices;
mod fairness;
mod head_starts;
mod options;
mod text;

use judge::halli::{Deck, Halli, Refusal};
use judge::{Game, Online, Record, Seat};
use leptos::prelude::*;

pub use choices::Choices;
pub use options::Options;

use super::guide::GuideButton;
use super::text::{DRILL, NAME};
use crate::host::{new_record, saved};
use crate::i18n::t;
use crate::page::TopBar;
use crate::play::text::{START, TOO_FEW};
use crate::play::{Names, SavedGame, SeatPicker, Sitter};
use crate::room::OpenRoomButton;
use crate::settings::use_settings;
use crate::ui::{self, Art, Icon, Mascots, live};

#[component]
pub fn SetUpScreen(
    on_start: Callback<(Record<Halli>, Choices)>,
    on_resume: Callback<Record<Halli>>,
    /// False once a game has been played, so that the address does not undo later choices.
    obeys_query: bool,
) -> impl IntoView {
    let (settings, hydrated) = (use_settings(), ui::use_hydrated());
    let query = move |name: &str| ui::query_parameter(name).filter(|_| obeys_query);
    // The first render must not depend on the query: offline, one cached page serves every query.
    let choices = RwSignal::new(Choices::default());
    ui::on_mount(move || choices.set(Choices::remembered().unwrap_or_default().preset(query)));
    let obstacle = move || match choices.read().config.check(&choices.read().seats()) {
        Ok(()) => None,
        Err(Refusal::Seating) => Some(TOO_FEW),
        Err(Refusal::DeckTooSmall) => Some(text::DECK_NEEDS_FEWER),
        Err(_) => Some(text::DECK_NEEDS_MORE),
    };

    let start = move |_| {
        let choices = choices.get_untracked();
        choices.remember();
        let seats = choices.occupants(&settings.preferences.read_untracked().nickname);
        let seed = query("seed").and_then(|seed| seed.parse().ok());
        let config = choices.config_for(&seats);
        on_start.run((new_record(seats, config, seed), choices));
    };
    // Other people will sit there, and their devices do not have this family's photos.
    let for_room = Callback::new(move |()| {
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
    view! {
        <div class="screen set-up">
            <TopBar title=NAME>
                <DrillLink choices />
                <GuideButton
                    target=Signal::derive(move || choices.read().config.target)
                    taps=Signal::derive(move || choices.read().tap_to_flip)
                />
            </TopBar>
            <main>
                {live(move || hydrated.get().then(|| saved_game(on_resume))?)}
                // Whatever was tapped or typed before hydration would be lost.
                <fieldset class="set-up-form" disabled=move || !hydrated.get()>
                    <Seats choices />
                    <Options choices />
                    <div class="start-bar">
                        <button
                            class="button primary large"
                            data-action="start"
                            disabled=move || !hydrated.get() || obstacle().is_some()
                            on:click=start
                        >
                            <Icon name="play" />
                            {move || obstacle().unwrap_or(START).get()}
                        </button>
                        <OpenRoomButton game=Halli::ID config=for_room />
                    </div>
                </fieldset>
            </main>
        </div>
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
            hidden=choices.read_untracked().is_in_room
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
        Sitter {
            is_seated: choices.taken[index],
            name: choices.names[index].clone(),
            bot: choices.bots[index],
        }
    });
    let write = Callback::new(move |(seat, sitter): (Seat, Sitter)| {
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

fn saved_game(on_resume: Callback<Record<Halli>>) -> Option<impl IntoView> {
    let playing = saved::load::<Halli>()?;
    let seats = playing.game().view(None).seats.into_iter();
    let scores = seats
        .map(|it| (it.seat, (it.down + it.up).to_string()))
        .collect();
    let record = playing.into_record();
    let names = Names::new(record.seats.clone());
    let on_resume = Callback::new(move |()| on_resume.run(record.clone()));
    Some(view! { <SavedGame names scores on_resume /> })
}
