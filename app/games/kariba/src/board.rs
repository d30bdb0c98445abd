//! The water hole and its eight piles.

use judge::Seat;
use judge::kariba::{Animal, HERD, OPEN_CARDS, Phase, Position};
use judge::turns::{Kind, View};
use leptos::prelude::*;

use crate::KaribaScreens;

use super::{moves, text};
use cards::{Back, CardGame, Deck, Face, PlayingCard, Scene, Spot, Target};
use kit::i18n::texts;
use kit::ui::{dynamic, erased};

texts! {
    WATER_HOLE: "The water hole", "물웅덩이";
    PILE: "{0}{1}: {2} on the pile", "{0}{1}: {2}장";
    NO_CARD: "No card", "빈자리";
}

#[component]
pub fn WaterHole(scene: Scene<KaribaScreens>) -> impl IntoView {
    let board = scene.view.read_untracked().board;
    let open = (0..).take(if board.is_expert { OPEN_CARDS } else { 0 });
    let chooser = move || scene.stance().read().as_ref().map(|it| it.seat.0);
    let game = move || {
        let (game, games) = scene.view.read().board.game;
        text::GAME_OF.with(&[&game, &games])
    };
    view! {
        <div class="water-hole" data-expert=board.is_expert data-owner=chooser>
            <Target scene spot=Spot::Middle class="pond" label=|| WATER_HOLE.get()>
                ""
            </Target>
            <div class="island">
                <Deck scene />
                {erased(open.map(|place| view! { <OpenCard scene place /> }))}
            </div>
            {erased(Animal::ALL.iter().map(|&animal| view! { <Pile scene animal /> }))}
        </div>
        {erased((board.game.1 > 1).then(|| view! { <p class="board-note">{game}</p> }))}
    }
}

pub fn pile_of(animal: Animal) -> Spot {
    Spot::Place(animal.strength() - 1)
}

#[component]
fn Pile(scene: Scene<KaribaScreens>, animal: Animal) -> impl IntoView {
    let face = KaribaScreens::face(animal);
    let count = Memo::new(move |_| scene.resting(|view| view.board.piles[animal]));
    let (coming, prize) = (
        Memo::new(move |_| {
            let stance = scene.stance().read();
            let picked = stance.iter().flat_map(|it| &it.picked);
            picked.filter(|&&it| it == animal).count()
        }),
        Memo::new(move |_| {
            let catch = moves::preview(scene.stance().read().as_ref()?)?;
            (catch.prey == animal).then_some(catch.count)
        }),
    );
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
        let prize = prize.get().map(|it| format!(" +{it}")).unwrap_or_default();
        PILE.with(&[&face.label(), &prize, &count.get()])
    };
    let prize = move || {
        prize
            .get()
            .map(|it| view! { <b class="prize">{format!("+{it}")}</b> })
    };
    view! {
        <Target scene spot=pile_of(animal) class="animal-pile" label>
            <span
                class="animal-pile-face"
                data-animal=face.id
                data-count=move || count.get().to_string()
                data-chased=move || scene.view.read().board.phase == Phase::Take(animal)
            >
                <PlayingCard face />
                <span class="herd">{dynamic(dots)}</span>
                {dynamic(prize)}
            </span>
        </Target>
    }
}

#[component]
fn OpenCard(scene: Scene<KaribaScreens>, place: u8) -> impl IntoView {
    let card = move |view: &View<Position>| view.board.open[usize::from(place)];
    let face = Memo::new(move |_| {
        let has_landed = card(&scene.landed.read()).is_some();
        card(&scene.view.read())
            .filter(|_| has_landed)
            .map(KaribaScreens::face)
    });
    view! {
        <Target
            scene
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
pub fn Catches(scene: Scene<KaribaScreens>, seat: Seat) -> impl IntoView {
    const CARDS_PER_LAYER: u32 = 4;
    const MOST_LAYERS: u32 = 8;
    let layers = Memo::new(move |_| {
        let score = scene.landed.read().place(seat).map_or(0, |it| it.score);
        score.div_ceil(CARDS_PER_LAYER).min(MOST_LAYERS)
    });
    view! { <span class="catches">{dynamic(move || (0..layers.get()).map(|_| Back()))}</span> }
}

pub fn score_bar(view: &View<Position>, seat: Seat) -> AnyView {
    let highest = view.places.iter().map(|it| it.score).max().unwrap_or(0);
    let score = view.place(seat).map_or(0, |it| it.score);
    let style = format!("width: {}%", score * 100 / highest.max(1));
    view! {
        <span class="score-bar">
            <i style=style></i>
        </span>
    }
    .into_any()
}
