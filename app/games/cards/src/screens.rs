//! A card game's screens, as every host asks for them.

use std::marker::PhantomData;

use judge::Seat;
use judge::turns::{Refusal, Rules, Turns};
use kit::i18n::{Text, texts};
use kit::ui::erased;
use leptos::prelude::*;
use play::first_round::{Exercise, FirstRound};
use play::local::{Opener, RoomOffer, SeatingPage};
use play::online::{RoomClient, RoomScreens, agreed_choices, head_start_options};
use play::{Event, Hosting, Names, Results, Screens, lessons_button};

use crate::{CardGame, Config, Foul, PlayingCard, View, options, result, sounds, table, text};

texts! {
    PHONES_NOTE:
        "With phones? Open a room: this screen is the table, and the phones are the hands.",
        "휴대폰이 있으면 방을 만들어요. 이 화면은 가운데 놓고, 내 카드는 휴대폰으로 봐요.";
    ASK_FINISH: "Finish now? The highest score wins.", "지금 끝낼까요? 점수가 가장 높은 사람이 이겨요.";
    ASK_LEAVE: "{0} leaves, and the others play on?", "{0:은/는} 그만하고, 남은 사람끼리 계속할까요?";
}

pub struct Cards<G>(PhantomData<G>);

impl<G: CardGame> Screens for Cards<G> {
    type Game = Turns<G::Rules>;

    const NAME: Text = G::NAME;
    const ASK_FINISH: Text = ASK_FINISH;
    const ASK_LEAVE: Text = ASK_LEAVE;
    const SETTLE_MS: u64 = 700;
    const OPEN_HAND: Option<fn(&View<G>) -> AnyView> = Some(open_hand::<G>);

    fn prepare_sounds() {
        sounds::prepare::<G>();
    }

    fn front_page(opener: Opener<Self>) -> AnyView {
        let first_config = Config::<G>::default;
        let options = |choices, _| options::for_front_page::<G>(choices);
        let room = Some(RoomOffer {
            note: PHONES_NOTE,
            adapt: |chosen| chosen,
        });
        view! {
            <SeatingPage
                opener
                first_config
                head_start_note=G::HEAD_START
                cover=G::cover()
                options
                room
            />
        }
        .into_any()
    }

    fn guide_button(_config: Signal<Config<G>>) -> AnyView {
        lessons_button(G::Rules::ID, G::guide)
    }

    fn table(hosting: Hosting<Self::Game>, overlay: AnyView) -> AnyView {
        table::draw::<G>(hosting, overlay).into_any()
    }

    fn winners(view: &View<G>) -> Option<Vec<Seat>> {
        view.finish.map(|_| view.winners().collect())
    }

    fn results(view: View<G>, _config: &Config<G>, names: Names) -> Results {
        result::results::<G>(&view, names)
    }

    fn score(view: &View<G>, seat: Seat) -> String {
        view.place(seat).map_or(0, |place| place.score).to_string()
    }
}

impl<G: CardGame> FirstRound for Cards<G> {
    const EXERCISES: &[Exercise<Event<Self>>] = G::EXERCISES;
}

impl<G: CardGame> RoomScreens for Cards<G> {
    fn lobby_options(room: RoomClient) -> AnyView {
        let choices = agreed_choices(room);
        let head_starts = head_start_options::<Self>(room, choices, G::HEAD_START);
        erased([options::draw::<G>(choices, None), head_starts]).into_any()
    }

    fn explain(refusal: Refusal<Foul<G>>) -> Option<Text> {
        Some(text::explain::<G>(refusal))
    }
}

fn open_hand<G: CardGame>(view: &View<G>) -> AnyView {
    let card = |&card| {
        let face = G::face(card);
        view! {
            <span role="img" aria-label=face.label()>
                <PlayingCard face />
            </span>
        }
    };
    erased(view.hand.iter().map(card)).into_any()
}
