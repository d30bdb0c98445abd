//! The board, and everything that lies on it.

use judge::alkkagi::numbers::{BOARD, RADIUS};
use judge::alkkagi::{Card, Point, Stage, Stone, check_place};
use kit::i18n::texts;
use kit::ui;
use leptos::html::Div;
use leptos::prelude::*;

use super::controls::Controls;
use super::film::{Burst, Drawn, Film};
use super::fingers::Fingers;
use super::keys::Keys;
use super::marks::{Arrow, Forbidden, Ghost, HintLine, place};
use super::state::{Company, TableState};

texts! {
    STONE: "Stone of {0}: {1} across, {2} down", "{0}의 알: 가로 {1}, 세로 {2}";
}

#[component]
pub fn Board(table: TableState, controls: Controls) -> impl IntoView {
    let board = NodeRef::<Div>::new();
    let fingers = Fingers::new(table, controls);
    let drag = fingers.drag();
    let press = move |event| {
        let board = board.get().filter(|_| drag.accepts(&event));
        if let Some(hold) = board.and_then(|board| fingers.press(&event, &board)) {
            drag.begin(&event, hold);
        }
    };
    let keyboard = Keys {
        table,
        controls,
        board,
        drag,
    };
    ui::on_mount(move || {
        ui::listen(&document(), "keydown", move |event| {
            untrack(|| keyboard.key(event));
        })
    });

    let at_rest = Memo::new(move |_| at_rest(table, controls));
    let stones = Memo::new(move |_| {
        let resting = || {
            let standing = |stone| Drawn { stone, fall: 0.0 };
            at_rest.get().into_iter().map(standing).collect()
        };
        table.projector.now(Film::stones).unwrap_or_else(resting)
    });
    let keys = Memo::new(move |_| {
        let key = |Drawn { stone, .. }: &Drawn| (stone.id, stone.owner, stone.is_reinforcement);
        let mut keys: Vec<_> = stones.read().iter().map(key).collect();
        keys.sort_unstable();
        keys
    });
    let piece = move |(id, _, _)| view! { <Piece table controls keyboard stones at_rest id /> };
    let rocks = move || {
        let rocks = table.view.read().board.rocks.clone();
        rocks.into_iter().map(place).collect::<Vec<_>>()
    };
    let focus = Memo::new(move |_| table.projector.slow_motion.focus());
    let style = move || {
        let turn = controls
            .hinted
            .get()
            .map_or(0.0, |shot| shot.degrees() + 90.0);
        format!(
            "--way:{turn:.0}deg;{}",
            focus.get().map(place).unwrap_or_default()
        )
    };
    let rock = |style: String| view! { <i class="rock" style=style></i> };
    view! {
        <div class="alkkagi-middle" on:pointerdown=press>
            <div class="goban" node_ref=board style=style>
                <Forbidden table controls />
                <For each=rocks key=Clone::clone children=rock />
                <For each=move || keys.get() key=|key| *key children=piece />
                <Bursts table />
                <Ghost table controls />
                <Arrow table controls />
                <HintLine controls />
            </div>
        </div>
    }
}

fn at_rest(table: TableState, controls: Controls) -> Vec<Stone> {
    if let Some((seat, layout)) = controls.draft() {
        return Stone::of_layout(seat, &layout).collect();
    }
    match table.stage.get() {
        Stage::Placing if table.company == Company::Alone => table
            .own(table.bottom, |view| view.board.stones.clone())
            .unwrap_or_default(),
        Stage::Placing => Vec::new(),
        _ => table.view.read().board.stones.clone(),
    }
}

#[component]
fn Piece(
    table: TableState,
    controls: Controls,
    keyboard: Keys,
    stones: Memo<Vec<Drawn>>,
    at_rest: Memo<Vec<Stone>>,
    id: u8,
) -> impl IntoView {
    let drawn = Memo::new(move |_| {
        let is_this = |drawn: &Drawn| drawn.stone.id == id;
        stones.read().iter().copied().find(is_this)
    });
    let first = drawn.get_untracked()?.stone;
    let owner = first.owner;
    let style = move || {
        drawn
            .get()
            .map(|drawn| format!("{};--fall:{}", place(drawn.stone.at), drawn.fall))
    };
    let label = move || {
        let resting = at_rest.read().iter().copied().find(|stone| stone.id == id);
        let Point { x, y } = resting.map(|stone| stone.at).unwrap_or_default();
        STONE.with(&[&table.names.of(owner), &x.round(), &y.round()])
    };
    let may_be_shot = move || controls.undecided().is_none() && controls.shooter(id).is_ok();
    let is_live = move || controls.draft().is_some() || may_be_shot();
    let state = move || match controls.draft() {
        Some((seat, layout)) if check_place(seat, &layout, id.into()).is_err() => Some("misplaced"),
        Some(_) => (controls.carried.get() == Some(id.into())).then_some("carried"),
        None => (controls.gripped.get().or(controls.tapped.get()) == Some(id)).then_some("gripped"),
    };
    let face = Memo::new(move |_| {
        let drawn = drawn.get()?;
        let in_shot = table.projector.now(|film, time| film.face(time, drawn));
        in_shot.unwrap_or_else(|| resting_face(table, controls, drawn.stone))
    });
    Some(view! {
        <button
            class="stone"
            style=move || style().unwrap_or_default()
            data-stone=id.to_string()
            data-owner=owner.0
            data-state=state
            data-power=move || power(table, first)
            data-reinforcement=first.is_reinforcement
            disabled=move || !is_live()
            aria-label=label
            data-own-press
            // A click with no press behind it comes from a keyboard or a screen reader.
            on:click=move |event| _ = (event.detail() == 0).then(|| keyboard.activate(id))
            on:focus=move |_| keyboard.focus(id)
        >
            <i class="pebble" data-owner=owner.0 data-face=move || face.get()></i>
        </button>
    })
}

fn resting_face(table: TableState, controls: Controls, stone: Stone) -> Option<&'static str> {
    let Point { x, y } = stone.at;
    let is_at_edge = x.min(y).min(BOARD - x.max(y)) < 2.0 * RADIUS;
    let gripped = controls.gripped.get().or(controls.tapped.get());
    let is_waiting =
        table.stage.get() == Stage::Aiming && table.view.read().turn.seat != stone.owner;
    match gripped {
        Some(id) if id == stone.id => Some("determined"),
        Some(_) if is_waiting => Some("scared"),
        _ if is_at_edge => Some("scared"),
        _ => (is_waiting && stone.id.is_multiple_of(3)).then_some("dozing"),
    }
}

/// What a card has done to a stone.
fn power(table: TableState, stone: Stone) -> Option<&'static str> {
    let (turn, shot) = (table.view.read().turn, table.projector.shot());
    let is_shooter = turn.seat == stone.owner && shot.is_none_or(|shot| shot.stone == stone.id);
    match turn.card {
        _ if table.view.read().ending().is_some() => None,
        _ if turn.invincible == Some(stone.owner) => Some("invincible"),
        _ if turn.newcomer == Some(stone.id) => Some("newcomer"),
        Some(Card::Invincible) if turn.seat == stone.owner => Some("invincible"),
        Some(Card::Shockwave) if is_shooter => Some("shockwave"),
        Some(Card::Agile) if is_shooter => Some("agile"),
        _ => None,
    }
}

#[component]
fn Bursts(table: TableState) -> impl IntoView {
    let bursts = Memo::new(move |_| table.projector.now(Film::bursts).unwrap_or_default());
    let burst = move |first: Burst| {
        let (kind, at) = (first.kind, first.at);
        let age = move || {
            let mut bursts = bursts.get().into_iter();
            Some(bursts.find(|burst| burst.number == first.number)?.age)
        };
        let style = move || format!("{};--age:{}", place(at), age().unwrap_or(1.0));
        view! { <i class="burst" data-kind=kind style=style></i> }
    };
    view! { <For each=move || bursts.get() key=|burst| burst.number children=burst /> }
}
