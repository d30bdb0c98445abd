//! Cards crossing the table: the deal, and what a verdict moves. They are only pictures; the piles
//! have already changed.

use judge::halli::{Card, Pile, Verdict};
use kit::ui::{self, erased};
use leptos::prelude::*;

use super::TableState;
use super::geometry::{Point, css};
use super::layout::{Layout, Place};
use super::seat::judged_card;
use crate::card::CardFace;

const DEAL_ROUNDS: usize = 4;
/// When the last dealt card leaves the middle, in milliseconds.
const DEAL_SPAN: u32 = 700;
/// Won cards stay put this long, so that everyone can count them. `_face.scss` has the same times.
const COLLECT_AFTER: u32 = 760;
const PAY_AFTER: u32 = 450;
/// More cards than this from one pile would look no different.
const MOST_FROM_ONE_PILE: usize = 2;

#[derive(Clone, Copy)]
struct Flight {
    from: Spot,
    to: Spot,
    delay: u32,
    /// Face down if `None`.
    card: Option<Card>,
}

#[derive(Clone, Copy)]
struct Spot {
    centre: Point,
    degrees: f64,
    height: f64,
}

impl Spot {
    fn of(place: &Place, pile: Pile) -> Self {
        let rect = match pile {
            Pile::FaceDown => place.pile,
            Pile::FaceUp => place.face,
        };
        Self {
            centre: place.side.to_screen(rect.centre()),
            degrees: place.side.degrees(),
            height: rect.height,
        }
    }
}

#[component]
pub fn Flights(table: TableState, phase: Memo<&'static str>) -> impl IntoView {
    let is_dealing = Memo::new(move |_| phase.get() == "deal");
    move || {
        let flights = match &*table.verdict.read() {
            Some(verdict) => after(verdict, &table.layout.read()),
            None if is_dealing.get() => deal(&table.layout.read()),
            None => Vec::new(),
        };
        // Each is drawn only as it leaves. Drawing them all at once would make that frame long.
        let in_turn = |flight: Flight| ui::delayed(flight.delay, move || draw(flight));
        erased(flights.into_iter().map(in_turn))
    }
}

fn deal(layout: &Layout) -> Vec<Flight> {
    let cards = layout.places.len() * DEAL_ROUNDS;
    let step = DEAL_SPAN / u32::try_from(cards).unwrap_or(u32::MAX);
    let places = layout.places.iter().cycle().take(cards);
    let flight = |(number, place): (u32, &Place)| {
        let to = Spot::of(place, Pile::FaceDown);
        let from = Spot {
            centre: Point::default(),
            degrees: to.degrees - 120.0,
            height: layout.hub,
        };
        Flight {
            from,
            to,
            delay: number * step,
            card: None,
        }
    };
    (0..).zip(places).map(flight).collect()
}

fn after(verdict: &Verdict, layout: &Layout) -> Vec<Flight> {
    let mut flights = Vec::new();
    for (order, transfer) in (0..).zip(&verdict.transfers) {
        let Some((giver, taker)) = layout.place(transfer.from).zip(layout.place(transfer.to))
        else {
            continue;
        };
        let top = judged_card(verdict, transfer.from).filter(|_| verdict.is_right);
        let leaves_at = if verdict.is_right {
            COLLECT_AFTER + u32::from(transfer.from.0) * 50
        } else {
            PAY_AFTER + order * 230
        };
        for depth in (0..).take(transfer.cards.min(MOST_FROM_ONE_PILE)) {
            flights.push(Flight {
                from: Spot::of(&giver, transfer.pile),
                to: Spot::of(&taker, Pile::FaceDown),
                delay: leaves_at + depth * 105,
                card: top.filter(|_| depth == 0),
            });
        }
    }
    flights
}

fn draw(flight: Flight) -> impl IntoView {
    let Flight { from, to, card, .. } = flight;
    let size = from.height.max(to.height);
    let style = css(&[
        ("--size", size, "px"),
        ("--from-x", from.centre.x, "px"),
        ("--from-y", from.centre.y, "px"),
        ("--from-turn", from.degrees, "deg"),
        ("--from-percent", 100.0 * from.height / size, ""),
        ("--to-x", to.centre.x, "px"),
        ("--to-y", to.centre.y, "px"),
        ("--to-turn", to.degrees, "deg"),
        ("--to-percent", 100.0 * to.height / size, ""),
    ]);
    let picture = match card {
        Some(_) => view! { <CardFace card /> }.into_any(),
        None => view! { <div class="card back"></div> }.into_any(),
    };
    view! {
        <div class="flight" style=style>
            {picture}
        </div>
    }
}
