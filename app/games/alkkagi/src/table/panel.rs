//! One player's side of the table: who they are, how they stand, and their cards.

use judge::Seat;
use judge::alkkagi::Stage;
use judge::alkkagi::numbers::{STONES, TIME_OUTS};
use kit::figures::Mood;
use kit::i18n::{t, texts};
use kit::ui::{Art, Icon, dynamic, erased};
use leptos::prelude::*;
use play::help::WhyNot;

use super::advice::advise;
use super::controls::Controls;
use super::countdown::Countdown;
use super::film::Film;
use super::refusals::depict;
use super::state::{Company, TableState};
use super::tray::Tray;
use crate::text::STONES_LEFT;

texts! {
    FIRST: "1st", "먼저";
    TIMED_OUT: "Out of time: {0} of {1}", "시간 넘김 {1}번 중 {0}번";
}

#[component]
pub fn Panel(
    table: TableState,
    controls: Controls,
    seat: Seat,
    #[prop(optional_no_strip)] badge: Option<Callback<Seat, AnyView>>,
) -> impl IntoView {
    let (names, is_near) = (table.names, seat == table.bottom);
    let side = Memo::new(move |_| table.view.read().side(seat));
    let has_turn = move || match table.stage.get() {
        _ if table.company == Company::Practice => false,
        Stage::Aiming | Stage::Sliding(_) => table.view.read().turn.seat == seat,
        _ => false,
    };
    let stones = move || match table.stage.get() {
        Stage::Placing => STONES,
        Stage::Toss if table.view.read().board.stones.is_empty() => STONES,
        _ => table.view.read().board.stones_of(seat).count(),
    };
    // While there is a limit: whether its last seconds are heard.
    let limit = Memo::new(move |_| {
        let is_counted = side.get().is_awaited || (is_near && table.stage.get() == Stage::Reveal);
        let is_timed = table.view.read().until.is_some() && !table.projector.is_running();
        (is_counted && is_timed).then(|| table.stage.get() == Stage::Aiming && table.is_own(seat))
    });
    let countdown = move |is_heard| view! { <Countdown table is_heard /> };
    let time_outs = move || {
        let count = side.get().time_outs;
        (count > 0).then(|| {
            view! {
                <span class="time-outs" role="img" aria-label=TIMED_OUT.with(&[&count, &TIME_OUTS])>
                    <Icon name="clock" />
                    {format!("{count}/{TIME_OUTS}")}
                </span>
            }
        })
    };
    // The toss is soon over, and whoever missed it still needs to know how it fell.
    let is_first = Memo::new(move |_| {
        let is_before_play = matches!(
            table.stage.get(),
            Stage::Placing | Stage::Reveal | Stage::Choosing
        );
        is_before_play && table.view.read().first == seat
    });
    let first = || view! { <span class="goes-first">{t(FIRST)}</span> };
    let mood = Memo::new(move |_| {
        let fall = table.projector.now(Film::last_fall).flatten();
        let reaction = fall.map(|(_, stone)| {
            if stone.owner == seat {
                Mood::Sulking
            } else {
                Mood::Gloating
            }
        });
        reaction.or(side.get().is_awaited.then_some(Mood::Thinking))
    });
    let is_advised = is_near || table.company != Company::Alone;
    let advice = is_advised.then(|| {
        let refusal = move || Some(controls.refusal.get().filter(|&(own, _)| own == seat)?.1);
        let why_not = move |why| view! { <WhyNot picture=depict(why, seat, names) /> };
        view! {
            <p class="alkkagi-advice" role="status" data-refused=move || refusal().is_some()>
                {move || advise(table, controls, seat)}
            </p>
            {dynamic(move || refusal().map(why_not))}
        }
    });
    view! {
        <section
            class="alkkagi-side"
            aria-label=move || names.of(seat)
            data-seat=seat.0
            data-sitter=move || names.sitter(seat)
            data-owner=seat.0
            data-near=is_near
            data-away=table.faces_away(seat)
            data-turn=has_turn
            data-stones=move || stones().to_string()
        >
            <div class="alkkagi-plate" data-mood=move || mood.get().map(Mood::id)>
                {names.portrait(seat)}
                <span class="name">{move || names.of(seat)}</span>
                {erased(badge.map(|badge| badge.run(seat)))}
                {dynamic(move || is_first.get().then(first))}
                {dynamic(move || (side.get().head_start > 0).then(|| view! { <Art name="gift" /> }))}
                {dynamic(time_outs)}
                <span class="pebbles" data-count=move || Some(stones().to_string())>
                    <i class="pebble" data-owner=seat.0></i>
                    <span class="unseen">{t(STONES_LEFT)}</span>
                    {move || stones().to_string()}
                </span>
                {dynamic(move || limit.get().map(countdown))}
            </div>
            {erased(advice)}
            <Tray table controls seat />
        </section>
    }
}
