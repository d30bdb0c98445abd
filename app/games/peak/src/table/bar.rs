//! The top of the table, and the party as it is shown between fights.

use judge::Seat;
use judge::peak::{Stage, Verb};
use kit::i18n::{t, texts};
use kit::ui::{dynamic, erased, icon, picture};
use leptos::prelude::*;
use play::help::HelpButtons;
use play::local::PauseButton;

use super::{Sheet, Table};
use crate::describe::{self, HEARTS};
use crate::parts::{control, count, group, hero_picture, keyed, text};

texts! {
    BAG: "Cards and treasures", "카드와 보물";
    MAP: "Map", "지도";
    HAS_FLAG: "Holds the flag, which settles a tie", "깃발을 들었어요. 서로 다른 길을 골라서 비기면 깃발로 정해요";
}

pub fn bar(table: Table) -> AnyView {
    let relics = Memo::new(move |_| table.member(|member| member.relics.clone()));
    let relic = move |id| {
        let words = move || describe::relic(table.edition(), id);
        let open = move || table.sheet.set(Some(Sheet::Bag(table.seat.get())));
        group(
            "relic",
            [
                picture("relics", judge::peak::RelicId::name(id)),
                control("relic", words, open),
            ],
        )
    };
    let bag = [
        icon("deck"),
        control("bag", t(BAG), move || {
            table.sheet.set(Some(Sheet::Bag(table.seat.get())));
        }),
    ];
    let map = [
        icon("map"),
        control("map", t(MAP), move || table.sheet.set(Some(Sheet::Map))),
    ];
    view! {
        <div class="bar">
            {erased(table.hosting().time.pause.map(|on_pause| view! { <PauseButton on_pause /> }))}
            {group("tool", map)}
            {group("tool", bag)}
            <p class="place">{move || describe::place(&table.run.read())}</p>
            <div class="relics">
                {dynamic(move || relics.get().into_iter().map(relic))}
            </div>
            <HelpButtons coach=table.coach() />
        </div>
    }
    .into_any()
}

/// Shows an own seat's things in place of the present one's, and anyone else's in a sheet.
pub fn turn_to(table: Table, seat: Seat) {
    if table.is_dragging.get_untracked() {
        return;
    }
    if table.is_own(seat) && table.seat.get_untracked() != seat {
        table.seat.set(seat);
    } else {
        table.sheet.set(Some(Sheet::Bag(seat)));
    }
}

/// A player's face and name.
pub fn plate(table: Table, seat: Seat) -> AnyView {
    let (names, badge) = (table.names(), table.hosting().players.badge);
    let name = dynamic(move || [text("name", names.of(seat))]);
    let parts = [names.portrait(seat), name].into_iter();
    group("plate", parts.chain(badge.map(|badge| badge.run(seat))))
}

pub fn seats(table: Table) -> Vec<u32> {
    table
        .run
        .read()
        .members()
        .map(|member| member.seat.0.into())
        .collect()
}

pub fn seat_of(key: u32) -> Seat {
    Seat(key.try_into().unwrap_or(0))
}

pub fn party(table: Table) -> AnyView {
    let members = keyed(move || seats(table), move |key| member(table, seat_of(key)));
    view! { <div class="party">{members}</div> }.into_any()
}

fn member(table: Table, seat: Seat) -> AnyView {
    let (run, is_party) = (table.run, table.is_party());
    let state = Memo::new(move |_| {
        let run = run.read();
        let member = run.member(seat)?;
        let has_flag = is_party && run.flag == seat && run.stage == Stage::Map;
        let marks = [
            (member.is_cosy, "cosy"),
            (has_flag, "flag"),
            (is_party && !run.awaits(seat), "tick"),
        ];
        Some((
            member.hero,
            (run.hearts(member), member.full_hearts),
            member.coins,
            marks,
        ))
    });
    let parts = move || {
        let (hero, (hearts, full), coins, marks) = state.get()?;
        let marks = marks.into_iter().filter(|(is_so, _)| *is_so);
        let hearts = [count("heart", hearts), text("of", format!("/{full}"))];
        Some([
            group(
                "head",
                [
                    hero_picture(hero),
                    group("marks", marks.map(|(_, id)| icon(id))),
                ],
            ),
            group("purse", [group("hearts", hearts), count("coin", coins)]),
        ])
    };
    let label = move || {
        let Some((hero, (hearts, full), coins, [(is_cosy, _), (has_flag, _), _])) = state.get()
        else {
            return String::new();
        };
        let parts = [
            table.names().of(seat),
            describe::hero_name(hero),
            HEARTS.with(&[&format!("{hearts}/{full}")]),
            describe::amount(Verb::Coins, coins),
        ];
        let marks = [
            is_cosy.then(|| describe::COSY.get()),
            has_flag.then(|| HAS_FLAG.get()),
        ];
        describe::sentences(parts.into_iter().chain(marks.into_iter().flatten()))
    };
    view! {
        <div
            class="member"
            data-owner=seat.0
            data-sitter=move || table.names().sitter(seat)
            data-shown=move || is_party && table.seat.get() == seat
        >
            {dynamic(move || parts().into_iter().flatten())}
            {plate(table, seat)}
            {control("hero", label, move || turn_to(table, seat))}
        </div>
    }
    .into_any()
}
