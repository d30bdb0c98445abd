//! Choosing seats and rules. The defaults need no reading and one tap.

mod choices;
mod fairness;
mod head_starts;
mod options;
mod seats;
mod text;

use judge::halli::{Deck, Halli, Refusal};
use judge::{Game, Match, Record};
use leptos::prelude::*;

pub use choices::Choices;
pub use options::Options;
use seats::SeatPicker;

use super::cast::{self, Names};
use super::guide::GuideButton;
use super::text::{DRILL, NAME, RESUME};
use super::{new_record, saved};
use crate::i18n::t;
use crate::page::TopBar;
use crate::room::OpenRoomButton;
use crate::settings::use_settings;
use crate::ui::{self, Art, Icon, all, live};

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
        Err(Refusal::Seating) => Some(text::TOO_FEW),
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
    let saved_game = move || {
        let playing = hydrated.get().then(saved::load)??;
        Some(view! { <SavedGame playing on_resume /> })
    };
    view! {
        <div class="screen set-up">
            <TopBar title=NAME>
                <DrillLink choices />
                <GuideButton />
            </TopBar>
            <main>
                {live(saved_game)}
                // Whatever was tapped or typed before hydration would be lost.
                <fieldset class="set-up-form" disabled=move || !hydrated.get()>
                    <SeatPicker choices />
                    <Options choices />
                    <div class="start-bar">
                        <button
                            class="button primary large"
                            data-action="start"
                            disabled=move || !hydrated.get() || obstacle().is_some()
                            on:click=start
                        >
                            <Icon name="play" />
                            {move || obstacle().unwrap_or(text::START).get()}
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
fn SavedGame(playing: Match<Halli>, on_resume: Callback<Record<Halli>>) -> impl IntoView {
    let record = playing.record().clone();
    let names = Names::new(record.seats.clone());
    let holdings = playing.game().view(None).seats.into_iter().map(|it| {
        view! {
            <li>
                <Art name=cast::emblem(it.seat).id />
                <span class="name">{move || names.of(it.seat)}</span>
                <b>{(it.down + it.up).to_string()}</b>
            </li>
        }
    });
    view! {
        <section class="panel saved-game">
            <h2>{t(text::SAVED_GAME)}</h2>
            <ul>{all(holdings)}</ul>
            <button
                class="button sunny"
                data-action="resume"
                on:click=move |_| on_resume.run(record.clone())
            >
                <Icon name="play" />
                {t(RESUME)}
            </button>
        </section>
    }
}
