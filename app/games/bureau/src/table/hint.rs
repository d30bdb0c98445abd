//! Where the hand points, to show the move that the expert bot would make.

use judge::Game;
use judge::bureau::{Action, Bureau, Deal, SEAT};
use kit::ui::{Gesture, Pointer};
use leptos::prelude::*;
use play::help::Cue;

use super::{Sheet, Table};
use crate::council::Plan;

/// Reading a paper and weighing it takes a while.
const PATIENCE_MS: u32 = 40_000;

impl Table {
    pub fn hint(self) -> Option<Action> {
        Bureau::hint(&self.view.read(), SEAT)
    }
}

pub fn follow(table: Table) {
    // The guided week teaches the swipe. Otherwise the hand taps the button that does the same.
    let is_swiping =
        move || table.coach().is_guiding() && matches!(table.hint(), Some(Action::Swipe(_)));
    let cue = Signal::derive(move || {
        let is_waiting = table.is_live() && table.view.read().finish().is_none();
        (is_waiting && !table.are_dice_falling()).then(|| Cue {
            decision: table.step.get().try_into().unwrap_or(0),
            progress: table.sheet.read().is_some().into(),
            gesture: if is_swiping() {
                Gesture::Swipe
            } else {
                Gesture::Tap
            },
            patience: PATIENCE_MS,
        })
    });
    let pointer = Signal::derive(move || {
        if is_swiping() {
            let (target, gesture) = ("[data-paper]".to_owned(), Gesture::Swipe);
            return Some(Pointer { target, gesture });
        }
        let plan = table.plan.read().at(table.step.get());
        let target = target(table.hint()?, table.sheet.get(), &plan)?;
        Some(Pointer::tap(target))
    });
    table.coach().watch(SEAT, cue, pointer);
}

/// A selector for the next thing to tap.
fn target(action: Action, sheet: Option<Sheet>, plan: &Plan) -> Option<String> {
    let button = |name: &str| format!("[data-action={name}]");
    Some(match (action, sheet) {
        (Action::Use(place), Some(Sheet::Asset(open))) if open == place => button("use"),
        (_, Some(_)) | (Action::FinishNow, _) => return None,
        (Action::Use(place), _) => format!("[data-shelf-place='{place}']"),
        (Action::Swipe(direction), _) => button(direction.id()),
        (Action::Intervene(deal), _) => match plan.currency {
            None => format!("[data-currency={}]", deal.currency().id()),
            Some(currency) if currency != deal.currency() => button("cancel"),
            Some(_) => next_pick(deal, plan).unwrap_or_else(|| button("pay")),
        },
        (Action::Vote, _) if plan.currency.is_some() => button("cancel"),
        (Action::Vote, _) => button("vote"),
        (Action::Pass(bill), _) => format!("[data-bill={}]", bill.id()),
        (Action::Continue, _) => button("continue"),
    })
}

fn next_pick(deal: Deal, plan: &Plan) -> Option<String> {
    let wanted = match deal {
        Deal::Bribe(member) => vec![member],
        Deal::Audit(one, other) => vec![one, other],
        Deal::CookRisk | Deal::CookDebt(_) => {
            let id = crate::council::cooked_id(deal);
            return (plan.deal() != Some(deal)).then(|| format!("[data-cook={id}]"));
        }
    };
    let missing = wanted
        .iter()
        .find(|member| !plan.members.contains(member))?;
    Some(format!("button[data-member={}]", missing.id()))
}
