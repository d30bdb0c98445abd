//! Sleeping Queens on one screen, and in a room.

// `cargo install` keeps every view's full type, which nests deeply.
#![recursion_limit = "256"]
// Components take their props by value.
#![allow(clippy::needless_pass_by_value)]

mod board;
mod cast;
#[cfg(not(target_family = "wasm"))]
mod chapter;
mod first_round;
mod guide;
mod moves;
mod refusals;
mod scenes;
mod sounds;
mod telling;

use cards::{CardGame, Cards, Face, Flight, Offer, PlayingCard, Spot, Stance, TableState};
use judge::Seat;
use judge::queens::{Card, Config, Deed, Foul, Move, Position, Queen};
use judge::turns::{Event, View};
use kit::Island;
use kit::device::audio::Sound;
use kit::i18n::{Text, texts};
use kit::ui::erased;
use leptos::prelude::*;
use play::first_round::Exercise;
use play::{Badge, Choices, GameInfo, Lesson, Names, local, online, replay};

texts! {
    NAME: "Sleeping Queens", "슬리핑 퀸즈";
    PITCH: "Wake the queens, and watch out for knights and potions.", "잠든 여왕을 깨워요. 기사와 물약을 조심!";
    FOR_WHOM: "Age 6+, learning to add", "6살부터, 덧셈 배우는 아이";
    CREDIT: "Sleeping Queens is by Miranda Evarts.", "슬리핑 퀸즈는 미란다 에바츠가 만들었어요.";
    POINTS: "Points", "점수";
    QUEENS: "Queens", "여왕";
    TWELVE: "12 queens", "12명";
    TWELVE_NOTE: "The usual game.", "기본 게임이에요.";
    SIXTEEN: "16 queens", "16명";
    SIXTEEN_NOTE: "Four more queens. Nobody can take Strawberry from you.", "여왕이 네 명 더 나와요. 딸기 여왕은 아무도 못 데려가요.";
    HEAD_START: "Each present is a golden queen whom nobody can take. A child has one fewer after a win, and one more after a loss.", "선물만큼 황금 여왕을 받고 시작해요. 아무도 못 데려가요. 어린이는 이기면 하나 줄고, 지면 하나 늘어요.";
    ENOUGH_QUEENS: "Gathered enough queens", "여왕을 다 모았어요";
    ENOUGH_POINTS: "Gathered enough points", "점수를 다 모았어요";
    ALL_AWAKE: "Every queen is awake: most points wins", "여왕이 모두 깨어나서 점수로 정했어요";
}

/// A first visit loads only the game on one tablet, so the rest has a bundle of its own.
const EXTRAS: &str = "queens-extras";

pub static LOCAL: Island = local::island::<Cards<QueensScreens>>();
pub static ROOM: Island = online::island::<Cards<QueensScreens>>().in_bundle(EXTRAS);
pub static LEARN: Island = play::first_round::island::<Cards<QueensScreens>>().in_bundle(EXTRAS);
pub static REPLAY: Island = replay::island::<Cards<QueensScreens>>().in_bundle(EXTRAS);

pub static INFO: GameInfo = GameInfo {
    id: "queens",
    name: NAME,
    pitch: PITCH,
    for_whom: FOR_WHOM,
    credit: CREDIT,
    players: (2, 5),
    minutes: Some((10, 20)),
    badge: Badge {
        picture: "queens/cover.svg",
        colours: ["#7868d6", "#c9a7f5"],
    },
    pages: &[("/queens", LOCAL), ("/queens/learn", LEARN)],
    room: Some(ROOM),
    replay: Some(REPLAY),
    #[cfg(not(target_family = "wasm"))]
    chapter: Some(&chapter::CHAPTER),
    #[cfg(not(target_family = "wasm"))]
    album: None,
};

#[derive(Clone, Copy)]
struct QueensScreens;

impl CardGame for QueensScreens {
    type Rules = Position;

    const NAME: Text = NAME;
    const SCORE: Text = POINTS;
    const WINNINGS: Text = QUEENS;
    const SOUNDS: &[&Sound] = sounds::ALL;
    const MUSIC: &[Sound] = &sounds::MUSIC;
    const HEAD_START: Text = HEAD_START;
    const EXERCISES: &[Exercise<Event<Deed>>] = first_round::EXERCISES;

    fn cover() -> AnyView {
        let faces = [
            cast::card(Card::King),
            cast::queen(Queen::Heart),
            cast::card(Card::Dragon),
        ];
        view! {
            <div class="card-cover">{erased(faces.map(|face| view! { <PlayingCard face /> }))}</div>
        }
        .into_any()
    }

    fn guide() -> Vec<Lesson> {
        guide::lessons()
    }

    fn options(choices: Choices<Config>) -> AnyView {
        let sizes = [(TWELVE, TWELVE_NOTE), (SIXTEEN, SIXTEEN_NOTE)];
        choices.either(("sixteen", "crown", QUEENS), sizes, |config| {
            &mut config.has_sixteen_queens
        })
    }

    fn set_time_limit(config: &mut Config, seconds: Option<u16>) {
        config.time_limit = seconds;
    }

    fn face(card: Card) -> Face {
        cast::card(card)
    }

    fn draw_board(table: TableState<Self>) -> AnyView {
        view! { <board::Bedchamber table /> }.into_any()
    }

    fn draw_holdings(table: TableState<Self>, seat: Seat) -> AnyView {
        view! { <board::Throne table seat /> }.into_any()
    }

    fn draw_winnings(view: &View<Position>, seat: Seat) -> AnyView {
        board::portraits(&view.board, seat)
    }

    fn spotlight(view: &View<Position>, names: Names) -> Option<AnyView> {
        scenes::spotlight(view, names)
    }

    fn goes_with(picked: &[Card], card: Card) -> bool {
        card.number().is_some() && picked.iter().all(|other| other.number().is_some())
    }

    fn aim(stance: &Stance<Position>, spot: Spot) -> Result<Move, Text> {
        moves::aim(stance, spot)
    }

    fn advise(stance: &Stance<Position>, names: Names) -> Option<String> {
        moves::advise(stance, &names.of(stance.seat))
    }

    fn offers(stance: &Stance<Position>) -> Vec<Offer> {
        moves::offers(stance)
    }

    fn taps_for(chosen: &Move) -> (Vec<Card>, Spot) {
        moves::taps_for(chosen)
    }

    fn depict(why: Text) -> Vec<AnyView> {
        refusals::depict(why)
    }

    fn explain(foul: Foul) -> Text {
        moves::explain(foul)
    }

    fn tell(deed: &Deed, names: Names) -> Option<String> {
        telling::tell(deed, names)
    }

    fn flights(deed: &Deed, _view: &View<Position>) -> Vec<Flight> {
        telling::flights(deed)
    }

    fn sound(deed: &Deed) -> &'static Sound {
        sounds::of(deed)
    }

    fn ending(view: &View<Position>) -> Text {
        let Some(winner) = view.winners().next() else {
            return ALL_AWAKE;
        };
        let goal = view.board.goal_of(winner);
        match view.board.court(winner) {
            court if court.size() >= goal.queens => ENOUGH_QUEENS,
            court if goal.is_met_by(court) => ENOUGH_POINTS,
            _ => ALL_AWAKE,
        }
    }
}
