//! Halli Galli's screens, as every host asks for them.

use judge::halli::{Config, Event, Halli, View};
use judge::{Game, Record, Seat};
use kit::device::audio;
use kit::i18n::{Text, texts};
use kit::people::use_people;
use kit::ui::Art;
use leptos::prelude::*;
use play::first_round::{Exercise, FirstRound};
use play::local::{LocalHost, Opener};
use play::{Hosting, Names, Results, Screens};

use crate::card::{CardFace, card};
use crate::guide::GuideButton;
use crate::setup::{SetUp, SetUpScreen};
use crate::{first_round, local, replay, result, sounds, text};

texts! {
    ASK_FINISH: "Finish now? Whoever has most cards wins.", "지금 끝낼까요? 카드가 가장 많은 사람이 이겨요.";
    ASK_LEAVE: "{0} leaves, and their cards go to the others?", "{0:은/는} 그만하고, 카드는 남은 사람에게 나눠 줄까요?";
}

pub struct HalliScreens;

impl Screens for HalliScreens {
    type Game = Halli;

    const NAME: Text = text::NAME;
    const ASK_FINISH: Text = ASK_FINISH;
    const ASK_LEAVE: Text = ASK_LEAVE;

    fn prepare_sounds() {
        audio::prepare(&sounds::ALL);
    }

    fn front_page(opener: Opener<Self>) -> AnyView {
        view! { <SetUpScreen opener /> }.into_any()
    }

    fn guide_button(config: Signal<Config>) -> AnyView {
        let taps = Signal::derive(|| SetUp::of_current_game().tap_to_flip);
        view! { <GuideButton config taps /> }.into_any()
    }

    /// Only a replay uses this, since the other hosts must time each touch.
    fn table(hosting: Hosting<Halli>, overlay: AnyView) -> AnyView {
        replay::table(hosting, overlay)
    }

    fn local_table(host: LocalHost<Halli>, hosting: Hosting<Halli>, overlay: AnyView) -> AnyView {
        local::table(host, hosting, overlay)
    }

    fn winners(view: &View) -> Option<Vec<Seat>> {
        Some(view.outcome()?.winners().collect())
    }

    fn results(view: View, config: &Config, names: Names) -> Results {
        result::results(&view, config.gentle, names)
    }

    fn score(view: &View, seat: Seat) -> String {
        let cards = view.seat(seat).map_or(0, |seat| seat.down + seat.up);
        cards.to_string()
    }

    fn caption(view: &View, names: Names) -> String {
        replay::caption(view, names)
    }

    /// Only changes to the piles are saved, so that saving never delays a ring.
    fn is_worth_saving(event: &Event) -> bool {
        matches!(
            event,
            Event::Landed(_) | Event::Judged(_) | Event::WentOut(_) | Event::TurnedOver
        )
    }

    /// Any seat that is still in may leave, even a bot's or the last person's.
    fn may_leave(game: &Halli, _people: &[Seat]) -> Vec<Seat> {
        let seats = game.view(None).seats.into_iter();
        let staying = seats.filter(|seat| !seat.is_out && !seat.is_leaving);
        staying.map(|seat| seat.seat).collect()
    }

    fn rematch_config(record: &Record<Halli>) -> Config {
        untrack(|| SetUp::of_current_game().rematch(record.config, &record.seats, use_people()))
    }
}

impl FirstRound for HalliScreens {
    const EXERCISES: &[Exercise<Event>] = first_round::EXERCISES;
}

/// The picture on the drill's page.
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
