//! Kariba on one screen, and in a room.

mod board;
#[cfg(feature = "ssr")]
mod chapter;
mod guide;
mod moves;
mod telling;
mod text;

use judge::Seat;
use judge::kariba::{Animal, Config, Deed, Foul, Move, Position};
use judge::turns::{Place, Turns, View};
use leptos::prelude::*;
use room::Code;

use crate::Route;
use crate::cards::{
    CardGame, CardReplay, CardRoom, Face, Flight, Offer, PlayingCard, Scene, Spot, Stance,
};
use crate::catalogue::{Entry, OPEN_TABLE};
use crate::device::audio::Sound;
use crate::i18n::Text;
use crate::local::LocalPage;
use crate::play::{Choices, Lesson, Names};
use crate::replay::Moment;
use crate::ui::{Art, all};

const BUNDLE: &str = "kariba";

pub static ENTRY: Entry = Entry {
    id: "kariba",
    name: text::NAME,
    pitch: text::PITCH,
    badge: OPEN_TABLE,
    players: (2, 4),
    minutes: (5, 15),
    art: Position::cover,
    routes: &[Route {
        path: "/kariba",
        bundle: BUNDLE,
        page: || KaribaPage().into_any(),
    }],
    #[cfg(feature = "ssr")]
    room: Some(crate::room::RoomRoute {
        bundle: BUNDLE,
        page: |code| view! { <KaribaRoom code /> }.into_any(),
    }),
    #[cfg(feature = "ssr")]
    chapter: Some(&chapter::CHAPTER),
};

#[cfg_attr(feature = "kariba", island)]
#[cfg_attr(not(feature = "kariba"), component)]
fn KaribaPage() -> impl IntoView {
    LocalPage::<Turns<Position>>()
}

#[cfg_attr(feature = "kariba", island)]
#[cfg_attr(not(feature = "kariba"), component)]
fn KaribaRoom(code: Code) -> impl IntoView {
    CardRoom::<Position>(code)
}

#[cfg_attr(feature = "kariba", island)]
#[cfg_attr(not(feature = "kariba"), component)]
fn KaribaReplay(record: String, moments: Vec<Moment>) -> impl IntoView {
    CardReplay::<Position>(record, moments)
}

impl CardGame for Position {
    const NAME: Text = text::NAME;
    const SCORE: Text = text::SCORE;
    const WINNINGS: Text = text::WINNINGS;
    const SOUNDS: &[&Sound] = telling::SOUNDS;

    fn cover() -> AnyView {
        let animals = [Animal::Giraffe, Animal::Elephant, Animal::Mouse];
        view! {
            <div class="card-cover">
                {all(animals.map(|it| view! { <PlayingCard face=Self::face(it) /> }))}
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
        all([
            choices.either(("match", "flag", text::LENGTH), lengths, |it| {
                &mut it.is_match
            }),
            choices.either(("expert", "cards", text::REFILLING), rules, |it| {
                &mut it.is_expert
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

    fn draw_board(scene: Scene<Self>) -> AnyView {
        view! { <board::WaterHole scene /> }.into_any()
    }

    fn draw_holdings(scene: Scene<Self>, seat: Seat) -> AnyView {
        view! { <board::Catches scene seat /> }.into_any()
    }

    fn draw_winnings(view: &View<Self>, seat: Seat) -> AnyView {
        board::score_bar(view, seat)
    }

    fn spotlight(view: &View<Self>, names: Names) -> Option<AnyView> {
        let &Deed::Ended(game) = view.showing()? else {
            return None;
        };
        let standing = |place: &Place| {
            view! {
                <span class="spotlight-score">
                    <Art name=names.picture(place.seat) />
                    {place.score.to_string()}
                </span>
            }
        };
        let games = view.board.game.1;
        let standings = view! {
            <p>{text::GAME_OF.with(&[&game, &games])}</p>
            {all(view.places.iter().map(standing))}
        };
        Some(standings.into_any())
    }

    fn goes_with(picked: &[Animal], card: Animal) -> bool {
        picked.iter().all(|&it| it == card)
    }

    fn aim(stance: &Stance<Self>, spot: Spot) -> Result<Move, Text> {
        moves::aim(stance, spot)
    }

    fn comes_in_runs(chosen: &Move) -> bool {
        matches!(chosen, Move::Draw(_))
    }

    fn advise(stance: &Stance<Self>) -> String {
        moves::advise(stance)
    }

    fn offers(stance: &Stance<Self>) -> Vec<Offer> {
        moves::offer(stance).into_iter().collect()
    }

    fn explain(foul: Foul) -> Text {
        moves::explain(foul)
    }

    fn tell(deed: &Deed, names: Names) -> Option<String> {
        telling::tell(*deed, names)
    }

    fn flights(deed: &Deed, view: &View<Self>) -> Vec<Flight> {
        telling::flights(*deed, view)
    }

    fn sound(deed: &Deed) -> &'static Sound {
        telling::sound(*deed)
    }

    fn ending(_view: &View<Self>) -> Text {
        text::MOST_CARDS
    }
}
