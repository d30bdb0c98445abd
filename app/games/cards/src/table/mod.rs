//! The three screens: a table between people, a hand beside such a table, and both in one.
//!
//! They are drawn from views alone, so they serve this device's own game, a room and a replay.

mod cover;
mod drag;
mod flights;
mod hand;
mod hint;
mod log;
mod order;
mod player;
mod seat;
mod speech;
mod state;
mod target;

use judge::Seat;
use judge::turns::{Rules, Turns};
use kit::device::audio;
use kit::touch;
use kit::ui::{self, dynamic, erased};
use leptos::html::Div;
use leptos::prelude::*;
use play::help::HelpButtons;
use play::hosting::{Audience, Notice};
use play::local::PauseButton;
use play::sounds::RIFFLE;
use play::{Hosting, winners_attribute};

use crate::{CardGame, Cards, sounds, text};
use flights::Flights;
use log::Log;
use seat::SeatArea;
pub use state::TableState;
pub use target::{Deck, Target};

/// A smaller screen has no room for a seat on every side, and is passed round instead.
const SMALLEST_TABLE: f64 = 500.0;
/// After so many steps, the art for later scenes is fetched.
const STEPS_BEFORE_PRELOAD: u32 = 2;

pub fn draw<G: CardGame>(hosting: Hosting<Turns<G::Rules>>, overlay: AnyView) -> impl IntoView {
    let (root, time) = (NodeRef::<Div>::new(), hosting.time);
    let table = TableState::<G>::new(hosting, root);
    let size = ui::use_size(root);
    let audience = Memo::new(move |_| audience_for(hosting.players.audience, size.get()));
    hosting.notices.listen(move |notice| match notice {
        Notice::Happened(event) => sounds::accompany(table, audience.get_untracked(), &event),
        Notice::Refused(seat, refusal) => table.player().refused(seat, text::explain::<G>(refusal)),
    });
    if table.view.read_untracked().step == 0 && !untrack(|| time.is_still()) {
        ui::on_mount(|| audio::play(&RIFFLE));
    }

    let has_secrets = speech::has_secrets(table);
    speech::follow(table, has_secrets);
    for seat in table.coach().seats() {
        hint::follow(table, seat);
    }

    let playing = table.player().seat;
    let holder = Memo::new(move |_| playing.get().filter(|_| audience.get() != Audience::Shared));
    cover_again(table, holder);
    let area = move |seat| view! { <SeatArea table seat audience /> };
    let others = move || {
        let view = table.view.read_untracked();
        others_round(holder.get(), view.places.iter().map(|place| place.seat))
    };
    let phase = move || match (table.view.read().finish, table.view.read().asked) {
        (Some(_), _) => "over",
        _ if time.is_paused.get() => "paused",
        (_, Some(_)) => "play",
        _ if table.view.read().step == 0 => "deal",
        _ => "show",
    };
    let is_over = move || table.view.read().finish.is_some();
    play::music::accompany(&hosting, G::MUSIC, is_over);
    let is_under_way = Memo::new(move |_| table.view.read().step >= STEPS_BEFORE_PRELOAD);
    let winners = move || winners_attribute::<Cards<G>>(&table.view.read());
    view! {
        <div
            class="card-table"
            node_ref=root
            data-table=G::Rules::ID
            data-screen=move || Some(screen_name(audience.get()))
            data-phase=move || Some(phase())
            data-winners=winners
            data-step=move || table.view.read().step.to_string()
        >
            <div
                class="card-felt"
                data-secret=move || has_secrets.get()
                inert=is_over
                on:touchstart=|event| touch::keep_from_browser(&event)
                on:contextmenu=|event| touch::keep_from_browser(&event)
            >
                <div class="card-others">
                    <For each=others key=|seat| *seat children=area />
                </div>
                <div class="card-middle">
                    {G::draw_board(table)}
                    <Spotlight table />
                    {erased(time.pause.map(|on_pause| view! { <PauseButton on_pause /> }))}
                </div>
                <Log table />
                <div class="card-help">
                    <HelpButtons coach=table.coach() />
                </div>
                <For each=move || holder.get() key=|seat| *seat children=area />
            </div>
            <Flights table />
            <drag::Ghost table />
            {ui::preload(is_under_way)}
            {overlay}
        </div>
    }
}

/// Covers every hand in a pause. On a screen that is passed round, it also covers the holder's as
/// soon as their move is made, since the screen then goes to someone else.
fn cover_again<G: CardGame>(table: TableState<G>, holder: Memo<Option<Seat>>) {
    let (player, is_paused) = (table.player(), table.hosting().time.is_paused);
    Effect::new(move |before: Option<(Option<Seat>, bool)>| {
        let (seat, is_up) = (holder.get(), player.is_up());
        let (last_seat, was_up) = before.unwrap_or_default();
        if is_paused.get() || seat != last_seat || (seat.is_some() && was_up && !is_up) {
            player.covers.close_all();
        }
        (seat, is_up)
    });
}

/// Every seat but the holder's, clockwise from the holder's left.
fn others_round(holder: Option<Seat>, seats: impl Iterator<Item = Seat>) -> Vec<Seat> {
    let mut others: Vec<Seat> = seats.filter(|&seat| Some(seat) != holder).collect();
    others.sort_by_key(|&seat| Some(seat) < holder);
    others
}

fn audience_for(wanted: Audience, size: Option<(f64, f64)>) -> Audience {
    let is_small = size.is_some_and(|(width, height)| width.min(height) < SMALLEST_TABLE);
    match wanted {
        Audience::Shared if is_small => Audience::Alone,
        _ => wanted,
    }
}

/// The value of `data-screen`.
fn screen_name(audience: Audience) -> &'static str {
    match audience {
        Audience::Shared => "table",
        Audience::BesideShared => "hand",
        Audience::Alone => "both",
    }
}

/// Holds up what has just happened, in two copies: on a shared table one faces the other way.
#[component]
fn Spotlight<G: CardGame>(table: TableState<G>) -> impl IntoView {
    let step = Memo::new(move |_| table.view.read().step);
    let draw = move |_| {
        dynamic(move || {
            let copy = || G::spotlight(&table.view.read_untracked(), table.names);
            let copies = [copy(), copy()].into_iter().flatten();
            copies.map(|copy| view! { <div>{copy}</div> })
        })
    };
    view! {
        <div class="spotlight" aria-hidden="true">
            <For each=move || [step.get()] key=|step| *step children=draw />
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_others_sit_clockwise_from_the_holders_left() {
        let others = |holder| others_round(holder, [1, 2, 3, 5].map(Seat).into_iter());
        assert_eq!(others(Some(Seat(3))), [5, 1, 2].map(Seat));
        assert_eq!(others(Some(Seat(1))), [2, 3, 5].map(Seat));
        assert_eq!(others(None), [1, 2, 3, 5].map(Seat));
    }

    #[test]
    fn a_shared_phone_is_passed_round_and_a_tablet_is_a_table() {
        let screen = |wanted, size| screen_name(audience_for(wanted, size));
        assert_eq!(screen(Audience::Shared, Some((390.0, 844.0))), "both");
        assert_eq!(screen(Audience::Shared, Some((844.0, 390.0))), "both");
        assert_eq!(screen(Audience::Shared, Some((1180.0, 820.0))), "table");
        assert_eq!(screen(Audience::Shared, None), "table");
        assert_eq!(screen(Audience::BesideShared, Some((390.0, 844.0))), "hand");
    }
}
