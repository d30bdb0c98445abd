//! Where the hand points.

use gloo::timers::callback::Timeout;
use judge::peak::{Action, Peak, Run};
use judge::{Game, Seat};
use kit::ui::{Gesture, Pointer};
use leptos::prelude::*;
use play::help::Cue;

use super::{Sheet, Table};
use crate::fight::{self, Spot};
use crate::offers;

const PATIENCE_MS: u32 = 7_000;

/// Gives the place that the hand is showing a card the way to.
pub fn follow(table: Table) -> Signal<Option<Spot>> {
    let hint = Memo::new(move |_| Peak::hint(&table.run.read(), table.seat.get()));
    let pointer = move || point_at(table, hint.get().filter(|_| !table.is_dragging.get())?);
    let pointer = Signal::derive(pointer);
    let watch = |seat| {
        let cue = Signal::derive(move || cue(table, &table.run.read(), seat));
        table.coach().watch(seat, cue, pointer)
    };
    let are_shown: Vec<Signal<bool>> = table.coach().seats().map(watch).collect();
    let is_shown = Memo::new(move |_| are_shown.iter().any(Get::get));
    // In a long list of cards, the hand may be out of sight.
    Effect::new(move |_| {
        let pointer = (is_shown.get() && table.sheet.get().is_some()).then(|| pointer.get())??;
        let reveal = move || {
            let target = document().query_selector(&pointer.target).ok().flatten();
            target.inspect(|target| target.scroll_into_view_with_bool(false));
        };
        Some(Timeout::new(0, reveal))
    });
    Signal::derive(move || {
        let is_shown = is_shown.get() && table.held.get().is_none();
        Some(fight::move_of(is_shown.then(|| hint.get())??)?.1)
    })
}

fn cue(table: Table, run: &Run, seat: Seat) -> Option<Cue> {
    let is_covered = table
        .sheet
        .get()
        .is_some_and(|sheet| !matches!(sheet, Sheet::Picks(..)));
    if table.seat.get() != seat || !table.can_act() || is_covered {
        return None;
    }
    let has_card = table.fighter(|fight, fighter| {
        run.live_fight().is_some() && fighter.can_play_a_card(fight.edition())
    });
    Some(Cue {
        decision: decision(table, run),
        progress: u32::from(table.held.get().is_some() || table.chosen.get().is_some()),
        gesture: if has_card {
            Gesture::Swipe
        } else {
            Gesture::Tap
        },
        patience: PATIENCE_MS,
    })
}

/// A number that changes with this seat's own moves, and not with a friend's.
fn decision(table: Table, run: &Run) -> u32 {
    let in_fight = table.fighter(|fight, fighter| {
        let potions = fighter.potions.iter().flatten().map(|_| 1).sum();
        [
            fight.round,
            fighter.plays,
            potions,
            fighter.oven.map_or(0, |number| number + 1),
        ]
    });
    let offers = table.member(|member| {
        member
            .offers
            .iter()
            .map(|offer| u16::from(offer.is_open))
            .sum()
    });
    let parts = in_fight
        .into_iter()
        .chain([offers, run.rooms_cleared, run.retries]);
    parts.fold(0, |mixed: u32, part| {
        mixed.wrapping_mul(61).wrapping_add(part.into())
    })
}

fn point_at(table: Table, hint: Action) -> Option<Pointer> {
    let hinted = fight::move_of(hint);
    // Whoever has picked another card is shown how to play that one.
    if let Some(held) = table.held.get() {
        let spot = hinted
            .filter(|&(item, _)| item == held)
            .map(|(_, spot)| spot);
        let spot = spot.or_else(|| fight::spots(table, held).first().copied())?;
        return Some(Pointer::tap(fight::spot_selector(table, held, spot)));
    }
    if let Some((item, _)) = hinted {
        let (target, gesture) = (fight::item_selector(item), Gesture::Swipe);
        return Some(Pointer { target, gesture });
    }
    Some(match hint {
        Action::Vote(lane) => Pointer::tap(format!("[data-open][data-lane='{lane}']")),
        Action::EndTurn(_) => Pointer::at_action("end-turn"),
        Action::Retry => Pointer::at_action("retry"),
        _ => offers::pointer(table, hint),
    })
}
