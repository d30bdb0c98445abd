//! Sleeping Queens on one screen, and in a room.

mod board;
mod cast;
#[cfg(feature = "ssr")]
mod chapter;
mod guide;
mod moves;
mod sounds;
mod telling;

use judge::Seat;
use judge::queens::{Card, Config, Deed, Foul, Move, Position, Queen};
use judge::turns::{Turns, View};
use leptos::prelude::*;
use room::Code;

use crate::Route;
use crate::cards::{
    CardGame, CardReplay, CardRoom, Face, Flight, Offer, PlayingCard, Scene, Spot, Stance,
};
use crate::catalogue::{Entry, OPEN_TABLE};
use crate::device::audio::Sound;
use crate::i18n::{Text, texts};
use crate::local::LocalPage;
use crate::play::{Choices, Lesson, Names};
use crate::replay::Moment;
use crate::ui::all;

texts! {
    NAME: "Sleeping Queens", "슬리핑 퀸즈";
    PITCH: "Wake the queens, and watch out for knights and potions.", "잠든 여왕을 깨워요. 기사와 물약을 조심!";
    POINTS: "Points", "점수";
    QUEENS: "Queens", "여왕";
    TWELVE: "12 queens", "12명";
    TWELVE_NOTE: "The usual game.", "기본 게임이에요.";
    SIXTEEN: "16 queens", "16명";
    SIXTEEN_NOTE: "Four more queens. Nobody can take Strawberry from you.", "여왕이 네 명 더 나와요. 딸기 여왕은 아무도 못 데려가요.";
    ENOUGH_QUEENS: "Gathered enough queens", "여왕을 다 모았어요";
    ENOUGH_POINTS: "Gathered enough points", "목표 점수를 채웠어요";
    ALL_AWAKE: "Every queen is awake: most points wins", "여왕이 모두 깨어나서 점수로 정했어요";
}

const BUNDLE: &str = "queens";

pub static ENTRY: Entry = Entry {
    id: "queens",
    name: NAME,
    pitch: PITCH,
    badge: OPEN_TABLE,
    players: (2, 5),
    minutes: (10, 20),
    art: Position::cover,
    routes: &[Route {
        path: "/queens",
        bundle: BUNDLE,
        page: || QueensPage().into_any(),
    }],
    #[cfg(feature = "ssr")]
    room: Some(crate::room::RoomRoute {
        bundle: BUNDLE,
        page: |code| view! { <QueensRoom code /> }.into_any(),
    }),
    #[cfg(feature = "ssr")]
    chapter: Some(&chapter::CHAPTER),
};

#[cfg_attr(feature = "queens", island)]
#[cfg_attr(not(feature = "queens"), component)]
fn QueensPage() -> impl IntoView {
    LocalPage::<Turns<Position>>()
}

#[cfg_attr(feature = "queens", island)]
#[cfg_attr(not(feature = "queens"), component)]
fn QueensRoom(code: Code) -> impl IntoView {
    CardRoom::<Position>(code)
}

#[cfg_attr(feature = "queens", island)]
#[cfg_attr(not(feature = "queens"), component)]
fn QueensReplay(record: String, moments: Vec<Moment>) -> impl IntoView {
    CardReplay::<Position>(record, moments)
}

impl CardGame for Position {
    const NAME: Text = NAME;
    const SCORE: Text = POINTS;
    const WINNINGS: Text = QUEENS;
    const SOUNDS: &[&Sound] = sounds::ALL;

    fn cover() -> AnyView {
        let faces = [
            cast::card(Card::King),
            cast::queen(Queen::Heart),
            cast::card(Card::Dragon),
        ];
        view! {
            <div class="card-cover">{all(faces.map(|face| view! { <PlayingCard face /> }))}</div>
        }
        .into_any()
    }

    fn guide() -> Vec<Lesson> {
        guide::lessons()
    }

    fn options(choices: Choices<Config>) -> AnyView {
        let sizes = [(TWELVE, TWELVE_NOTE), (SIXTEEN, SIXTEEN_NOTE)];
        choices.either(("sixteen", "crown", QUEENS), sizes, |it| {
            &mut it.has_sixteen_queens
        })
    }

    fn set_time_limit(config: &mut Config, seconds: Option<u16>) {
        config.time_limit = seconds;
    }

    fn face(card: Card) -> Face {
        cast::card(card)
    }

    fn draw_board(scene: Scene<Self>) -> AnyView {
        view! { <board::Bedchamber scene /> }.into_any()
    }

    fn draw_holdings(scene: Scene<Self>, seat: Seat) -> AnyView {
        view! { <board::Throne scene seat /> }.into_any()
    }

    fn draw_winnings(view: &View<Self>, seat: Seat) -> AnyView {
        board::portraits(view.board.court(seat))
    }

    fn spotlight(view: &View<Self>, names: Names) -> Option<AnyView> {
        telling::spotlight(view, names)
    }

    fn goes_with(picked: &[Card], card: Card) -> bool {
        picked.iter().chain([&card]).all(|it| it.number().is_some())
    }

    fn aim(stance: &Stance<Self>, spot: Spot) -> Result<Move, Text> {
        moves::aim(stance, spot)
    }

    fn advise(stance: &Stance<Self>) -> String {
        moves::advise(stance)
    }

    fn offers(stance: &Stance<Self>) -> Vec<Offer> {
        moves::offers(stance)
    }

    fn explain(foul: Foul) -> Text {
        moves::explain(foul)
    }

    fn tell(deed: &Deed, names: Names) -> Option<String> {
        telling::tell(deed, names)
    }

    fn flights(deed: &Deed, _view: &View<Self>) -> Vec<Flight> {
        telling::flights(deed)
    }

    fn sound(deed: &Deed) -> &'static Sound {
        sounds::of(deed)
    }

    fn ending(view: &View<Self>) -> Text {
        let (goal, court) = (
            view.board.goal,
            view.winners().next().map(|it| view.board.court(it)),
        );
        match court.unwrap_or_default() {
            court if court.size() >= goal.queens => ENOUGH_QUEENS,
            court if goal.is_met_by(court) => ENOUGH_POINTS,
            _ => ALL_AWAKE,
        }
    }
}
