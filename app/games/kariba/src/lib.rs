//! Kariba on one screen, and in a room.

// `cargo install` keeps every view's full type, which nests deeply.
#![recursion_limit = "256"]
// Components take their props by value.
#![allow(clippy::needless_pass_by_value)]

mod board;
#[cfg(not(target_family = "wasm"))]
mod chapter;
mod first_round;
mod guide;
mod moves;
mod refusals;
mod sounds;
mod telling;
mod text;

use cards::{CardGame, Cards, Face, Flight, Offer, PlayingCard, Spot, Stance, TableState};
use judge::Seat;
use judge::kariba::{Animal, Config, Deed, Foul, Move, Position};
use judge::turns::{Event, Place, View};
use kit::Island;
use kit::device::audio::Sound;
use kit::i18n::Text;
use kit::ui::erased;
use leptos::prelude::*;
use play::first_round::Exercise;
use play::{Badge, Choices, GameInfo, Lesson, Names, local, online, replay};

/// A first visit loads only the game on one tablet, so the rest has a bundle of its own.
const EXTRAS: &str = "kariba-extras";

pub static LOCAL: Island = local::island::<Cards<KaribaScreens>>();
pub static ROOM: Island = online::island::<Cards<KaribaScreens>>().in_bundle(EXTRAS);
pub static LEARN: Island = play::first_round::island::<Cards<KaribaScreens>>().in_bundle(EXTRAS);
pub static REPLAY: Island = replay::island::<Cards<KaribaScreens>>().in_bundle(EXTRAS);

pub static INFO: GameInfo = GameInfo {
    id: "kariba",
    name: text::NAME,
    pitch: text::PITCH,
    for_whom: text::FOR_WHOM,
    credit: text::CREDIT,
    players: (2, 4),
    minutes: Some((5, 15)),
    badge: Badge {
        picture: "kariba/cover.svg",
        colours: ["#ffa63d", "#ffd866"],
    },
    pages: &[("/kariba", LOCAL), ("/kariba/learn", LEARN)],
    room: Some(ROOM),
    replay: Some(REPLAY),
    #[cfg(not(target_family = "wasm"))]
    chapter: Some(&chapter::CHAPTER),
    #[cfg(not(target_family = "wasm"))]
    album: None,
};

#[derive(Clone, Copy)]
struct KaribaScreens;

impl CardGame for KaribaScreens {
    type Rules = Position;

    const NAME: Text = text::NAME;
    const SCORE: Text = text::SCORE;
    const WINNINGS: Text = text::WINNINGS;
    const SOUNDS: &[&Sound] = sounds::ALL;
    const MUSIC: &[Sound] = &sounds::MUSIC;
    const HEAD_START: Text = text::HEAD_START;
    const EXERCISES: &[Exercise<Event<Deed>>] = first_round::EXERCISES;

    fn cover() -> AnyView {
        let animals = [Animal::Giraffe, Animal::Elephant, Animal::Mouse];
        view! {
            <div class="card-cover">
                {erased(animals.map(|animal| view! { <PlayingCard face=Self::face(animal) /> }))}
            </div>
        }
        .into_any()
    }

    fn guide() -> Vec<Lesson> {
        guide::lessons()
    }

    fn options(choices: Choices<Config>) -> AnyView {
        let lengths = [
            (text::ONE_GAME, text::ONE_GAME_NOTE),
            (text::MATCH, text::MATCH_NOTE),
        ];
        let rules = [
            (text::USUAL, text::USUAL_NOTE),
            (text::EXPERT, text::EXPERT_NOTE),
        ];
        erased([
            choices.either(("match", "flag", text::LENGTH), lengths, |config| {
                &mut config.is_match
            }),
            choices.either(("expert", "cards", text::REFILLING), rules, |config| {
                &mut config.is_expert
            }),
        ])
        .into_any()
    }

    fn set_time_limit(config: &mut Config, seconds: Option<u16>) {
        config.time_limit = seconds;
    }

    fn face(animal: Animal) -> Face {
        let (id, name) = text::id_and_name(animal);
        Face {
            id,
            name,
            number: Some(animal.strength().into()),
            has_dots: false,
        }
    }

    fn draw_board(table: TableState<Self>) -> AnyView {
        view! { <board::WaterHole table /> }.into_any()
    }

    fn draw_holdings(table: TableState<Self>, seat: Seat) -> AnyView {
        view! { <board::Catches table seat /> }.into_any()
    }

    fn draw_winnings(view: &View<Position>, seat: Seat) -> AnyView {
        board::score_bar(view, seat)
    }

    fn spotlight(view: &View<Position>, names: Names) -> Option<AnyView> {
        let deed = *view.showing()?;
        let Deed::Ended(game) = deed else {
            return telling::joke(deed);
        };
        let standing = |place: &Place| {
            view! {
                <span class="spotlight-score">
                    {names.portrait(place.seat)}
                    {place.score.to_string()}
                </span>
            }
        };
        let games = view.board.game.1;
        let standings = view! {
            <p>{text::GAME_OF.with(&[&game, &games])}</p>
            {erased(view.places.iter().map(standing))}
        };
        Some(standings.into_any())
    }

    fn goes_with(picked: &[Animal], card: Animal) -> bool {
        picked.iter().all(|&other| other == card)
    }

    fn aim(stance: &Stance<Position>, spot: Spot) -> Result<Move, Text> {
        moves::aim(stance, spot)
    }

    fn comes_in_runs(chosen: &Move) -> bool {
        matches!(chosen, Move::Draw(_))
    }

    fn advise(stance: &Stance<Position>, _names: Names) -> Option<String> {
        moves::advise(stance)
    }

    fn offers(stance: &Stance<Position>) -> Vec<Offer> {
        moves::offer(stance).into_iter().collect()
    }

    fn taps_for(chosen: &Move) -> (Vec<Animal>, Spot) {
        moves::taps_for(chosen)
    }

    fn depict(why: Text) -> Vec<AnyView> {
        refusals::depict(why)
    }

    fn explain(foul: Foul) -> Text {
        moves::explain(foul)
    }

    fn tell(deed: &Deed, names: Names) -> Option<String> {
        telling::tell(*deed, names)
    }

    fn flights(deed: &Deed, view: &View<Position>) -> Vec<Flight> {
        telling::flights(*deed, view)
    }

    fn sound(deed: &Deed) -> &'static Sound {
        sounds::of(*deed)
    }

    fn ending(_view: &View<Position>) -> Text {
        text::MOST_CARDS
    }
}
