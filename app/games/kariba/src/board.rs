//! The water hole and its eight piles.

use cards::{Back, CardGame, Deck, Face, PlayingCard, Spot, TableState, Target, actor};
use judge::Seat;
use judge::kariba::{Animal, HERD, OPEN_CARDS, Phase, Position};
use judge::turns::{Kind, View};
use kit::i18n::texts;
use kit::ui::{dynamic, erased};
use leptos::prelude::*;

use super::{moves, text};
use crate::KaribaScreens;

texts! {
    WATER_HOLE: "The water hole", "물웅덩이";
    PILE: "{0}{1}: {2} on the pile", "{0}{1}: {2}장";
    NO_CARD: "No card", "빈자리";
}

#[component]
pub fn WaterHole(table: TableState<KaribaScreens>) -> impl IntoView {
    let board = table.view.read_untracked().board;
    let open = (0..).take(if board.is_expert { OPEN_CARDS } else { 0 });
    let chooser = move || table.stance().read().as_ref().map(|stance| stance.seat.0);
    let game = move || {
        let (game, games) = table.view.read().board.game;
        text::GAME_OF.with(&[&game, &games])
    };
    view! {
        <div class="water-hole" data-expert=board.is_expert data-owner=chooser>
            <Target table spot=Spot::Middle class="pond" label=|| WATER_HOLE.get()>
                ""
            </Target>
            <div class="island">
                <Deck table />
                {erased(open.map(|place| view! { <OpenCard table place /> }))}
            </div>
            {erased(Animal::ALL.iter().map(|&animal| view! { <Pile table animal /> }))}
        </div>
        {erased((board.game.1 > 1).then(|| view! { <p class="board-note">{game}</p> }))}
    }
}

pub fn pile_of(animal: Animal) -> Spot {
    Spot::Place(animal.strength() - 1)
}

#[component]
fn Pile(table: TableState<KaribaScreens>, animal: Animal) -> impl IntoView {
    let face = KaribaScreens::face(animal);
    let count = Memo::new(move |_| table.resting(|view| view.board.piles[animal]));
    let coming = Memo::new(move |_| {
        let stance = table.stance().read();
        let picked = stance.iter().flat_map(|stance| &stance.picked);
        picked.filter(|&&card| card == animal).count()
    });
    let prize = Memo::new(move |_| {
        let catch = moves::preview(table.stance().read().as_ref()?)?;
        (catch.prey == animal).then_some(catch.count)
    });
    // Always a herd's worth, so that a child sees how many more it takes.
    let dots = move || {
        let (count, coming) = (usize::from(count.get()), coming.get());
        (0..usize::from(HERD).max(count + coming)).map(move |dot| {
            let state = match dot {
                _ if dot < count => "here",
                _ if dot < count + coming => "coming",
                _ => "wanted",
            };
            view! { <i data-dot=state></i> }
        })
    };
    let label = move || {
        let prize = prize.get().map(|cards| format!(" +{cards}"));
        PILE.with(&[&face.label(), &prize.unwrap_or_default(), &count.get()])
    };
    let strength = animal.strength().to_string();
    let badge = |cards: u8| view! { <b class="prize">{format!("+{cards}")}</b> };
    view! {
        <Target table spot=pile_of(animal) class="animal-pile" label>
            <span
                class="animal-pile-face"
                data-animal=face.id
                data-card=face.id
                data-count=move || count.get().to_string()
                data-chased=move || table.view.read().board.phase == Phase::Take(animal)
            >
                <span class="drinkers">{erased((0..HERD).map(|_| actor(face.id)))}</span>
                <b class="strength" data-number=strength.clone()>{strength.clone()}</b>
                <span class="herd">{dynamic(dots)}</span>
                {dynamic(move || prize.get().map(badge))}
            </span>
        </Target>
    }
}

#[component]
fn OpenCard(table: TableState<KaribaScreens>, place: u8) -> impl IntoView {
    let card = move |view: &View<Position>| view.board.open[usize::from(place)];
    let face = Memo::new(move |_| {
        let has_landed = card(&table.landed.read()).is_some();
        card(&table.view.read())
            .filter(|_| has_landed)
            .map(KaribaScreens::face)
    });
    view! {
        <Target
            table
            spot=Spot::Piece(place)
            class="open-card"
            label=move || face.get().map_or_else(|| NO_CARD.get(), Face::label)
        >
            <span class="card-space" data-empty=move || face.read().is_none()>
                {dynamic(move || face.get().map(|face| view! { <PlayingCard face /> }))}
            </span>
        </Target>
    }
}

/// A heap that grows with the score.
#[component]
pub fn Catches(table: TableState<KaribaScreens>, seat: Seat) -> impl IntoView {
    const CARDS_PER_LAYER: u32 = 4;
    const MOST_LAYERS: u32 = 8;
    let layers = Memo::new(move |_| {
        let score = table.landed_score(seat);
        score.div_ceil(CARDS_PER_LAYER).min(MOST_LAYERS)
    });
    view! { <span class="catches">{dynamic(move || (0..layers.get()).map(|_| Back()))}</span> }
}

pub fn score_bar(view: &View<Position>, seat: Seat) -> AnyView {
    let scores = view.places.iter().map(|place| place.score);
    let highest = scores.max().unwrap_or(0);
    let score = view.place(seat).map_or(0, |place| place.score);
    let style = format!("width: {}%", score * 100 / highest.max(1));
    view! {
        <span class="score-bar">
            <i style=style></i>
        </span>
    }
    .into_any()
}
