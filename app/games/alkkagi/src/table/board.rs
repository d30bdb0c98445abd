//! The board, and everything that lies on it.

use judge::alkkagi::{Card, Point, Stage, Stone, check_place};
use leptos::html::Div;
use leptos::prelude::*;

use super::controls::Controls;
use super::film::{Burst, Drawn, Film};
use super::input::Input;
use super::marks::{Arrow, Forbidden, Ghost, PullLesson, place};
use super::scene::{Company, Scene};
use kit::i18n::texts;
use kit::ui;

texts! {
    STONE: "Stone of {0}: {1} across, {2} down", "{0}의 알: 가로 {1}, 세로 {2}";
}

#[component]
pub fn Board(scene: Scene, controls: Controls) -> impl IntoView {
    let board = NodeRef::<Div>::new();
    let input = Input::new(scene, controls, board);
    ui::on_mount(move || {
        ui::listen(&document(), "keydown", move |it| {
            untrack(|| input.key(it));
        })
    });

    let at_rest = Memo::new(move |_| at_rest(scene, controls));
    let stones = Memo::new(move |_| {
        let resting = || {
            at_rest
                .read()
                .iter()
                .map(|&stone| Drawn { stone, fall: 0.0 })
                .collect()
        };
        scene.projector.now(Film::stones).unwrap_or_else(resting)
    });
    let keys = Memo::new(move |_| {
        let mut keys: Vec<_> = stones
            .read()
            .iter()
            .map(|it| (it.stone.id, it.stone.owner, it.stone.is_reinforcement))
            .collect();
        keys.sort_unstable();
        keys
    });
    let piece = move |(id, _, _)| view! { <Piece scene controls input stones at_rest id /> };
    let rocks = move || {
        scene
            .view
            .read()
            .board
            .rocks
            .iter()
            .map(|&it| place(it))
            .collect::<Vec<_>>()
    };
    let rock = |style: String| view! { <i class="rock" style=style></i> };
    view! {
        <div
            class="alkkagi-middle"
            on:pointerdown=move |event| input.press(&event)
            on:pointermove=move |event| input.drag(&event)
            on:pointerup=move |event| input.lift(&event)
            on:pointercancel=move |event| input.lose(&event)
            on:contextmenu=|event| event.prevent_default()
        >
            <div class="goban" node_ref=board>
                <Forbidden scene controls />
                <For each=rocks key=Clone::clone children=rock />
                <For each=move || keys.get() key=|key| *key children=piece />
                <Bursts scene />
                <Ghost scene controls />
                <Arrow scene controls />
                <PullLesson scene controls />
            </div>
        </div>
    }
}

fn at_rest(scene: Scene, controls: Controls) -> Vec<Stone> {
    if let Some((seat, layout)) = controls.draft() {
        return Stone::of_layout(seat, &layout).collect();
    }
    match scene.stage.get() {
        Stage::Placing if scene.company == Company::Alone => scene
            .own(scene.bottom, |it| it.board.stones.clone())
            .unwrap_or_default(),
        Stage::Placing => Vec::new(),
        _ => scene.view.read().board.stones.clone(),
    }
}

#[component]
fn Piece(
    scene: Scene,
    controls: Controls,
    input: Input,
    stones: Memo<Vec<Drawn>>,
    at_rest: Memo<Vec<Stone>>,
    id: u8,
) -> impl IntoView {
    let drawn = Memo::new(move |_| stones.read().iter().copied().find(|it| it.stone.id == id));
    let first = drawn.get_untracked()?.stone;
    let owner = first.owner;
    let style = move || {
        drawn
            .get()
            .map(|it| format!("{};--fall:{}", place(it.stone.at), it.fall))
    };
    let label = move || {
        let resting = at_rest.read().iter().find(|it| it.id == id).map(|it| it.at);
        let Point { x, y } = resting.unwrap_or_default();
        STONE.with(&[&scene.names.of(owner), &x.round(), &y.round()])
    };
    let may_be_shot = move || controls.undecided().is_none() && controls.shooter(id).is_ok();
    let is_live = move || controls.draft().is_some() || may_be_shot();
    let state = move || match controls.draft() {
        Some((seat, layout)) if check_place(seat, &layout, id.into()).is_err() => Some("misplaced"),
        Some(_) => (controls.carried.get() == Some(id.into())).then_some("carried"),
        None => (controls.gripped.get() == Some(id)).then_some("gripped"),
    };
    Some(view! {
        <button
            class="stone"
            style=move || style().unwrap_or_default()
            data-stone=id.to_string()
            data-owner=owner.0
            data-state=state
            data-power=move || power(scene, first)
            data-reinforcement=first.is_reinforcement
            disabled=move || !is_live()
            aria-label=label
            on:click=move |_| input.activate(id)
            on:focus=move |_| input.focus(id)
        >
            <i class="pebble" data-owner=owner.0></i>
        </button>
    })
}

/// What a card has done to a stone.
fn power(scene: Scene, stone: Stone) -> Option<&'static str> {
    let (turn, shot) = (scene.view.read().turn, scene.projector.shot());
    let is_shooter = turn.seat == stone.owner && shot.is_none_or(|it| it.stone == stone.id);
    match turn.card {
        _ if scene.view.read().ending().is_some() => None,
        _ if turn.invincible == Some(stone.owner) => Some("invincible"),
        _ if turn.newcomer == Some(stone.id) => Some("newcomer"),
        Some(Card::Invincible) if turn.seat == stone.owner => Some("invincible"),
        Some(Card::Shockwave) if is_shooter => Some("shockwave"),
        Some(Card::Agile) if is_shooter => Some("agile"),
        _ => None,
    }
}

#[component]
fn Bursts(scene: Scene) -> impl IntoView {
    let bursts = Memo::new(move |_| scene.projector.now(Film::bursts).unwrap_or_default());
    let burst = move |Burst {
                          number, kind, at, ..
                      }| {
        let age = move || {
            bursts
                .read()
                .iter()
                .find(|it| it.number == number)
                .map(|it| it.age)
        };
        let style = move || format!("{};--age:{}", place(at), age().unwrap_or(1.0));
        view! { <i class="burst" data-kind=kind style=style></i> }
    };
    view! { <For each=move || bursts.get() key=|it| it.number children=burst /> }
}
