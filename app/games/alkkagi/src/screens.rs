//! Alkkagi's screens, as every host asks for them.

use judge::Seat;
use judge::alkkagi::{Alkkagi, Config, Event, Refusal, View};
use judge::record::Occupant;
use kit::i18n::{Text, t, texts};
use kit::ui::{Art, Icon, erased};
use leptos::prelude::*;
use play::first_round::{Exercise, FirstRound};
use play::local::{Opener, PauseButton, RoomOffer, SeatingPage};
use play::online::{RoomClient, RoomScreens, agreed_choices, head_start_options};
use play::{Choices, Hosting, Names, Results, Screens};

use crate::cards::CardFace;
use crate::flicking::FlickChoices;
use crate::skin::SkinChoices;
use crate::table::{Company, Table};
use crate::{first_round, guide, options, practice, result, sounds, text};

texts! {
    ROOM_NOTE: "Far apart? Open a room, and play on a device each.", "멀리 있는 사람과는 방을 만들어서 해요.";
    ASK_FINISH: "Finish now? Whoever has more stones wins, reinforcements aside.", "지금 끝낼까요? 신병을 빼고 알이 더 많은 사람이 이겨요.";
    ASK_LEAVE: "{0}, give up this match?", "{0}, 이번 판은 그만할까요?";
}

pub struct AlkkagiScreens;

impl Screens for AlkkagiScreens {
    type Game = Alkkagi;

    const NAME: Text = text::NAME;
    const ASK_FINISH: Text = ASK_FINISH;
    const ASK_LEAVE: Text = ASK_LEAVE;
    const OPEN_HAND: Option<fn(&View) -> AnyView> = Some(open_hand);

    fn prepare_sounds() {
        sounds::prepare();
    }

    fn front_page(opener: Opener<Self>) -> AnyView {
        let room = Some(RoomOffer {
            note: ROOM_NOTE,
            adapt: |mut chosen: Config| {
                chosen.is_timed = true;
                chosen
            },
        });
        let first_config = || Config {
            is_plain: true,
            ..Config::default()
        };
        view! {
            <SeatingPage
                opener
                first_config
                head_start_note=text::HEAD_START
                cover=cover()
                options=front_options
                room
            />
        }
        .into_any()
    }

    fn guide_button(_config: Signal<Config>) -> AnyView {
        guide::button()
    }

    fn table(hosting: Hosting<Alkkagi>, overlay: AnyView) -> AnyView {
        let company = Company::of(hosting.players.audience);
        let pause = hosting.time.pause;
        let tools = erased(pause.map(|on_pause| view! { <PauseButton on_pause /> })).into_any();
        view! { <Table hosting company tools overlay /> }.into_any()
    }

    fn winners(view: &View) -> Option<Vec<Seat>> {
        view.ending().map(|_| view.winners().collect())
    }

    fn results(view: View, _config: &Config, names: Names) -> Results {
        result::results(&view, names)
    }

    fn score(view: &View, seat: Seat) -> String {
        match view.board.stones_of(seat).count() {
            0 => String::new(),
            stones => stones.to_string(),
        }
    }
}

impl FirstRound for AlkkagiScreens {
    const EXERCISES: &[Exercise<Event>] = first_round::EXERCISES;
}

impl RoomScreens for AlkkagiScreens {
    fn lobby_options(room: RoomClient) -> AnyView {
        let choices = agreed_choices(room);
        view! {
            <section class="panel options">
                {options::kind(choices)}
                {options::time_limit(choices)}
            </section>
            {head_start_options::<Self>(room, choices, text::HEAD_START)}
        }
        .into_any()
    }

    fn explain(refusal: Refusal) -> Option<Text> {
        Some(text::explain(refusal))
    }
}

pub fn cover() -> AnyView {
    view! {
        <div class="alkkagi-cover">
            <Art name="alkkagi" />
        </div>
    }
    .into_any()
}

fn front_options(choices: Choices<Config>, occupants: Signal<Vec<Occupant>>) -> AnyView {
    view! {
        <section class="panel options">
            {options::kind(choices)}
            <FlickChoices occupants />
            <SkinChoices />
            {options::time_limit(choices)}
            <a class="button" data-action="practice" href=practice::PATH>
                <Icon name="target" />
                {t(text::PRACTICE)}
            </a>
        </section>
    }
    .into_any()
}

/// While a seat is choosing, its hand is all that it was dealt.
fn open_hand(view: &View) -> AnyView {
    let cards = view.dealt.iter().chain(&view.hand);
    erased(cards.map(|&card| view! { <CardFace card /> })).into_any()
}
