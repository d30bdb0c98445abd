//! Dragging a card or a potion.

use judge::peak::{Aim, Item};
use kit::device::vibration;
use kit::touch::{Draggable, Finger, Pixel};
use leptos::prelude::*;

use super::drop::{Area, Layout};
use super::{Spot, moves};
use crate::table::Table;

#[derive(Clone, Copy)]
pub struct Dragging {
    table: Table,
    /// How far the held card is from its place.
    offset: RwSignal<Pixel>,
    layout: StoredValue<Layout>,
    is_playable: StoredValue<bool>,
}

fn area(selector: &str) -> Option<Area> {
    let bounds = document()
        .query_selector(selector)
        .ok()??
        .get_bounding_client_rect();
    Some(Area {
        from: (bounds.left(), bounds.top()),
        to: (bounds.right(), bounds.bottom()),
    })
}

impl Dragging {
    pub fn new(table: Table, offset: RwSignal<Pixel>) -> Self {
        let dragging = Self {
            table,
            offset,
            layout: StoredValue::default(),
            is_playable: StoredValue::default(),
        };
        // The fight may end under the finger.
        on_cleanup(move || _ = table.is_dragging.try_set(false));
        // A friend may beat a monster while this card is in the air.
        Effect::new(move || {
            table.run.track();
            if let Some(item) = table
                .held
                .get_untracked()
                .filter(|_| table.is_dragging.get_untracked())
            {
                untrack(|| dragging.measure(item));
            }
        });
        dragging
    }

    /// Once for a drag, and not at each move of the finger.
    fn measure(self, item: Item) {
        let table = self.table;
        let is_attack = table.fighter(|fight, fighter| {
            fighter
                .thrown(item)
                .is_some_and(|thrown| thrown.is_attack(fight.edition()))
        });
        let mut layout = Layout {
            height: window()
                .inner_height()
                .ok()
                .and_then(|height| height.as_f64())
                .unwrap_or(0.0),
            hand: area(".hand").unwrap_or_default(),
            is_attack,
            ..Layout::default()
        };
        for place in table.fighter(|fight, _| fight.living().collect::<Vec<_>>()) {
            let centre = area(&format!("[data-place='{place}']")).map(Area::centre);
            layout.monsters.extend(centre.map(|centre| (place, centre)));
        }
        for spot in moves::spots(table, item) {
            match spot {
                Spot::Oven => layout.oven = area("[data-oven]"),
                Spot::Play(Aim::Friend(seat)) => {
                    let area = area(&format!("[data-fighter='{seat}']"));
                    layout.friends.extend(area.map(|area| (seat, area)));
                }
                Spot::Play(_) => {}
            }
        }
        self.layout.set_value(layout);
        self.is_playable
            .set_value(moves::obstacle(table, item).is_none());
    }
}

impl Draggable for Dragging {
    type Hold = Item;

    const SLACK: f64 = 10.0;

    fn start(self, finger: Finger<Item>) -> bool {
        let (table, item) = (self.table, finger.hold);
        let is_there =
            table.fighter(|_, fighter| fighter.can_act() && fighter.thrown(item).is_some());
        let can_drag =
            is_there && table.is_own(table.seat.get()) && table.run.read().live_fight().is_some();
        if can_drag {
            self.measure(item);
            table.held.set(Some(item));
            table.is_dragging.set(true);
        }
        can_drag
    }

    fn pull(self, finger: Finger<Item>) -> bool {
        let table = self.table;
        // Escape has put it back.
        if table.held.get() != Some(finger.hold) {
            return false;
        }
        self.offset.set(finger.offset());
        let spot = self.layout.read_value().spot_at(finger.at);
        let spot = spot.filter(|&spot| spot == Spot::Oven || self.is_playable.get_value());
        if table.spot.get() != spot {
            table.spot.set(spot);
            spot.inspect(|_| vibration::buzz(&[8]));
        }
        true
    }

    fn release(self, finger: Finger<Item>) {
        let (table, item) = (self.table, finger.hold);
        if !finger.has_moved {
            return;
        }
        let spot = self.layout.read_value().spot_at(finger.at);
        self.table.put_back();
        match (spot, moves::obstacle(table, item)) {
            (None, _) if finger.is_slip() => moves::pick(table, item),
            (None, _) => {}
            (Some(Spot::Play(_)), Some(refusal)) => table.refuse(refusal),
            (Some(spot), _) => moves::put(table, item, spot),
        }
    }

    fn cancel(self, finger: Finger<Item>) {
        if finger.has_moved {
            self.table.put_back();
        }
    }
}
