//! Where the hand points at a card table.

use judge::turns::{Action, Turns};
use judge::{Game, Seat};
use kit::ui::{Gesture, Pointer};
use leptos::prelude::*;
use play::help::Cue;

use super::TableState;
use super::player::Held;
use crate::{Card, CardGame, Spot, Stance};

const PATIENCE_MS: u32 = 5_000;

/// The next thing to touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    Eye,
    Padlock,
    /// A card of the hand, by its number.
    Card(u32),
    Spot(Spot),
}

pub fn follow<G: CardGame>(table: TableState<G>, seat: Seat) {
    let (player, covers) = (table.player(), table.player().covers);
    let has_peeked = move || covers.peekers.read().contains(&seat);
    let stance = move || {
        let is_asked = |stance: &Stance<_>| stance.seat == seat && stance.view.asked == Some(seat);
        player.stance.get().filter(is_asked)
    };
    let step = Memo::new(move |_| table.view.read().step);
    Effect::new(move || {
        step.read();
        covers.peekers.write().clear();
    });
    let next = Memo::new(move |_| {
        let (stance, hand) = (stance()?, player.hand_of(seat));
        let is_picked = |card| player.is_picked(seat, card);
        choose::<G>(&stance, &hand, is_picked, has_peeked())
    });
    let cue = Signal::derive(move || {
        let stance = stance()?;
        Some(Cue {
            // Whoever has looked at their cards gets time to think again.
            decision: 2 * stance.view.step + u32::from(has_peeked()),
            progress: stance.picked_count.try_into().unwrap_or(0),
            gesture: gesture_of(next.get()?),
            patience: PATIENCE_MS,
        })
    });
    let pointer = Signal::derive(move || {
        // A queen can be pointed at only once she has landed, and the buttons follow the bin.
        table.landed.track();
        player.is_discarding.track();
        let next = next.get()?;
        let target = match next {
            Next::Eye => format!("[data-seat='{seat}'] [data-action=peek]"),
            Next::Padlock => format!("[data-seat='{seat}'] [data-action=cover]"),
            Next::Card(number) => format!("[data-card-number='{number}']"),
            Next::Spot(spot) => format!("[data-spot={0}], [data-leads-to={0}]", spot.id()),
        };
        let gesture = gesture_of(next);
        Some(Pointer { target, gesture })
    });
    let is_shown = table.coach().watch(seat, cue, pointer);

    // Cards that the hand has led a child to uncover are covered again after her turn.
    Effect::new(move |was_led: Option<bool>| {
        let (was_led, is_acting) = (was_led == Some(true), stance().is_some());
        if was_led && !is_acting {
            covers.close(seat);
        }
        is_acting && (was_led || (is_shown.get() && next.get() == Some(Next::Padlock)))
    });
}

fn gesture_of(next: Next) -> Gesture {
    match next {
        Next::Eye => Gesture::Hold,
        _ => Gesture::Tap,
    }
}

/// `stance` is as it may be shown, so under a cover the answer cannot depend on any card.
fn choose<G: CardGame>(
    stance: &Stance<G::Rules>,
    hand: &[Held<G>],
    is_picked: impl Fn(Held<G>) -> bool,
    has_peeked: bool,
) -> Option<Next> {
    let Action::Move(chosen) = Turns::hint(&stance.view, stance.seat)? else {
        return None;
    };
    let (cards, spot) = G::taps_for(&chosen);
    let is_on_the_board = cards.is_empty() && !matches!(spot, Spot::Confirm | Spot::Decline);
    Some(match stance.is_covered {
        true if is_on_the_board => Next::Spot(spot),
        true if has_peeked || stance.picked_count > 0 => Next::Padlock,
        true => Next::Eye,
        false if cards.is_empty() => Next::Spot(spot),
        false => next_card::<G>(cards, hand, is_picked).map_or(Next::Spot(spot), Next::Card),
    })
}

/// The card to tap so that the picked cards come closer to `wanted`.
fn next_card<G: CardGame>(
    mut wanted: Vec<Card<G>>,
    hand: &[Held<G>],
    is_picked: impl Fn(Held<G>) -> bool,
) -> Option<u32> {
    let (picked, unpicked): (Vec<_>, Vec<_>) = hand.iter().partition(|&&held| is_picked(held));
    let mut stray = None;
    for &(card, number) in &picked {
        match wanted.iter().position(|&other| other == card) {
            Some(index) => _ = wanted.remove(index),
            None => stray = Some(number),
        }
    }
    let kinds: Vec<_> = picked.iter().map(|&(card, _)| card).collect();
    let missing = unpicked.iter().find(|(card, _)| wanted.contains(card));
    match missing {
        // Picking it puts the stray ones back by itself.
        Some(&(card, number)) if stray.is_none() || !G::goes_with(&kinds, card) => Some(number),
        _ => stray,
    }
}
