//! What lies beside the hand: energy, the piles and the oven.

use judge::peak::{HeldCard, Hero, Refusal, Verb};
use kit::i18n::{t, texts};
use kit::ui::{dynamic, icon, picture};
use leptos::prelude::*;

use super::{Field, Spot, moves};
use crate::describe;
use crate::parts::{control, count, group};
use crate::table::{DISCARDS, PILE, Sheet};

texts! {
    ENERGY: "Each dot on a card costs one", "카드에 있는 점 하나에 기운 하나가 들어요";
    OVEN: "The oven. The card in it comes back 3 stronger. Drop another card here to swap them.",
        "오븐이에요. 여기 있는 카드는 3만큼 세져서 돌아와요. 다른 카드로 바꿔도 돼요.";
}

pub fn energy(field: Field) -> AnyView {
    let table = field.table;
    let energy = Memo::new(move |_| {
        table.fighter(|_, fighter| fighter.energy) * u16::from(field.shows_hand.get())
    });
    let label =
        move || describe::sentences([describe::amount(Verb::Energy, energy.get()), ENERGY.get()]);
    view! {
        <div
            class="energy"
            data-energy=move || energy.get().to_string()
            data-lacking=move || table.refusal.get() == Some(Refusal::NoEnergy)
        >
            {dynamic(move || [count("energy", energy.get())])}
            {control("energy", label, move || table.tell(label))}
        </div>
    }
    .into_any()
}

pub fn pile(field: Field, action: &'static str, sheet: Sheet) -> AnyView {
    let table = field.table;
    let (id, name) = if sheet == Sheet::Pile {
        ("deck", PILE)
    } else {
        ("discards", DISCARDS)
    };
    let cards = Memo::new(move |before: Option<&usize>| match before {
        Some(&before) if !field.shows_hand.get() => before,
        _ => table.fighter(|_, fighter| {
            if sheet == Sheet::Pile {
                fighter.pile.len()
            } else {
                fighter.discards.len()
            }
        }),
    });
    let open = move || table.sheet.set(Some(sheet));
    group(
        "pile",
        [
            dynamic(move || [count(id, cards.get())]),
            control(action, t(name), open),
        ],
    )
}

pub fn oven(field: Field) -> AnyView {
    let table = field.table;
    let has_oven = Memo::new(move |_| table.hero() == Hero::Cinna);
    let inside = Memo::new(move |before: Option<&Option<HeldCard>>| match before {
        Some(&before) if !field.shows_hand.get() => before,
        _ => table.fighter(|fight, fighter| fighter.to_bake(fight.edition())),
    });
    let on_tap = move || {
        if !moves::put_held(table, Spot::Oven) {
            table.tell(|| OVEN.get());
        }
    };
    let oven = move || {
        view! {
            <div
                class="oven"
                data-oven
                data-lit=move || field.is_lit(Spot::Oven)
                data-aimed=move || field.is_aimed(Spot::Oven)
            >
                {icon("oven")}
                {dynamic(move || inside.get().map(|held| picture("cards", held.card.id.name())))}
                {control("oven", t(OVEN), on_tap)}
            </div>
        }
    };
    dynamic(move || has_oven.get().then(oven))
}
