//! The cards and potions that a hero holds.

use judge::peak::{HeldCard, Item, MOST_POTIONS, Refusal, Thrown};
use kit::touch::{Drag, Pixel};
use kit::ui::{dynamic, erased, icon};
use leptos::prelude::*;

use super::drag::Dragging;
use super::{Field, moves};
use crate::card;
use crate::parts::{control, group, hero_picture, keyed, thrown_picture};
use crate::table::{Table, bar};

#[derive(Clone, Copy)]
pub struct Hand {
    table: Table,
    is_shown: Memo<bool>,
    drag: Drag<Dragging>,
    offset: RwSignal<Pixel>,
}

impl Hand {
    pub fn new(field: Field) -> Self {
        let (table, is_shown) = (field.table, field.shows_hand);
        let offset = RwSignal::default();
        let drag = Drag::new(Dragging::new(table, offset));
        let is_paused = table.hosting().time.is_paused;
        drag.cancel_on_change(move || {
            let seat = table.seat.get();
            (
                seat,
                table.run.read().awaits(seat),
                is_shown.get(),
                is_paused.get(),
            )
        });
        Self {
            table,
            is_shown,
            drag,
            offset,
        }
    }

    pub fn cards(self) -> AnyView {
        let table = self.table;
        let keys = Memo::new(move |_| {
            let key =
                |held: &HeldCard| u32::from(table.seat.get().0) << 16 | u32::from(held.number);
            let keys = || table.fighter(|_, fighter| fighter.hand.iter().map(key).collect());
            if self.is_shown.get() {
                keys()
            } else {
                Vec::new()
            }
        });
        let card = move |key: u32| self.card((key & 0xffff).try_into().unwrap_or(0));
        view! {
            <div
                class="hand"
                data-owner=move || table.seat.get().0
                data-cards=move || keys.read().len().to_string()
                data-resting=move || !table.is_own(table.seat.get()) || !table.run.read().awaits(table.seat.get())
            >
                {keyed(move || keys.get(), card)}
            </div>
            {erased(table.is_party().then(|| owner(table)))}
        }
        .into_any()
    }

    pub fn potions(self) -> AnyView {
        group(
            "potions",
            (0..).take(MOST_POTIONS).map(|slot| self.potion(slot)),
        )
    }

    /// A card or a potion, which can be tapped and dragged.
    fn item(self, item: Item, thrown: Thrown, face: AnyView) -> AnyView {
        let Self { table, drag, .. } = self;
        let is_dragged =
            Memo::new(move |_| table.is_dragging.get() && table.held.get() == Some(item));
        // Nothing else follows the finger's every move.
        let transform = move || {
            let offset = is_dragged.get().then(|| self.offset.get());
            let translate = |(x, y)| format!("translate({}px, {}px)", whole(x), whole(y));
            offset.map(translate).unwrap_or_default()
        };
        let state = move || match (table.held.get() == Some(item), is_dragged.get()) {
            (_, true) if table.spot.get().is_some() => "aimed",
            (_, true) => "dragged",
            (true, false) => "picked",
            _ if moves::obstacle(table, item).is_some_and(|why| why != Refusal::NotNow) => {
                "unplayable"
            }
            _ => "idle",
        };
        let state = Memo::new(move |_| state());
        let (class, name) = match thrown {
            Thrown::Card(card) => ("card", Some(card.id.name())),
            Thrown::Potion(_) => ("potion", None),
        };
        view! {
            <div
                class=class
                data-item=moves::item_id(item)
                data-hand-card=name
                data-kind=card::kind_of(thrown.is_attack(table.edition()))
                data-state=move || state.get()
                style:transform=transform
                on:pointerdown=move |event| drag.begin(&event, item)
            >
                {face}
                {control("pick", move || moves::words(table, item), move || moves::pick(table, item))}
            </div>
        }
        .into_any()
    }

    fn card(self, number: u16) -> AnyView {
        let (table, item) = (self.table, Item::Card(number));
        let Some(held) = table.fighter(|_, fighter| fighter.held(number)) else {
            return ().into_any();
        };
        let live = Memo::new(move |_| {
            table.fighter(|fight, fighter| {
                let is_baking = fighter
                    .to_bake(fight.edition())
                    .is_some_and(|next| next.number == number);
                let bakes = fighter.held(number).map_or(0, |held| held.bakes);
                (fight.strengths(fighter.seat, item), bakes, is_baking)
            })
        });
        let hero = table.hero();
        let face = move || {
            let (strengths, bakes, is_baking) = live.get();
            let marks = (0..bakes)
                .map(|_| icon("bake"))
                .chain(is_baking.then(|| icon("oven")));
            [
                card::face(table.edition(), hero, held.card, strengths),
                group("baked", marks),
            ]
        };
        self.item(item, Thrown::Card(held.card), dynamic(face))
    }

    fn potion(self, slot: u8) -> AnyView {
        let (table, item) = (self.table, Item::Potion(slot));
        let thrown = Memo::new(move |_| table.fighter(|_, fighter| fighter.thrown(item)));
        dynamic(move || {
            let draw = |thrown| untrack(|| self.item(item, thrown, thrown_picture(thrown)));
            thrown.get().map(draw)
        })
    }
}

/// Says whose hand this is. It is drawn afresh when the hand passes on, and so springs up.
fn owner(table: Table) -> AnyView {
    let draw = move |key| {
        let seat = bar::seat_of(key);
        view! {
            <div class="hand-owner" data-owner=seat.0>
                {hero_picture(table.hero())}
                {table.names().portrait(seat)}
            </div>
        }
        .into_any()
    };
    keyed(move || vec![table.seat.get().0.into()], draw)
}

/// Printing a float would add much to the download.
#[expect(clippy::cast_possible_truncation, reason = "a distance on the screen")]
fn whole(pixels: f64) -> i32 {
    pixels as i32
}
