//! The board between two panels. It is drawn from views alone, so it serves this device's own
//! match, a room, the practice board and a replay.

mod advice;
mod aim;
mod board;
mod choosing;
mod controls;
mod countdown;
mod film;
mod fingers;
mod hint;
mod keys;
mod marks;
mod overlays;
mod panel;
mod projector;
mod refusals;
mod slow_motion;
mod speech;
mod state;
mod tray;

use judge::alkkagi::{Alkkagi, Stage, numbers, other};
use kit::i18n::{t, texts};
use kit::touch;
use kit::ui::{self, Art, dynamic};
use leptos::prelude::*;
use play::help::HelpButtons;
use play::hosting::Notice;
use play::{Hosting, winners_attribute};

use super::skin::{Skin, SkinButton};
use super::{AlkkagiScreens, sounds};
use board::Board;
use controls::Controls;
use panel::Panel;
pub use state::Company;
use state::TableState;

texts! {
    SKIP: "Show the result", "결과 보기";
}

#[component]
pub fn Table(
    hosting: Hosting<Alkkagi>,
    company: Company,
    /// More buttons for the corner.
    tools: AnyView,
    overlay: AnyView,
) -> impl IntoView {
    let Hosting { notices, time, .. } = hosting;
    let (table, badge) = (TableState::new(hosting, company), hosting.players.badge);
    let (controls, skin) = (Controls::new(table), Skin::remembered());
    notices.listen(move |notice| match notice {
        Notice::Happened(event) => sounds::accompany(event, |seat| table.is_alone_in(seat)),
        Notice::Refused(seat, refusal) => {
            table.projector.withdraw();
            controls.refuse(seat, refusal);
        }
    });
    let is_helped = |&seat: &_| company != Company::Practice || seat == table.bottom;
    for seat in table.coach().seats().filter(is_helped) {
        hint::follow(table, controls, seat);
    }
    speech::follow(table, controls);
    let phase = move || match table.stage.get() {
        Stage::Over(_) => "over",
        _ if time.is_paused.get() => "paused",
        Stage::Toss => "toss",
        Stage::Placing => "place",
        Stage::Reveal => "reveal",
        Stage::Choosing => "choose",
        Stage::Aiming if !table.projector.is_running() => "play",
        Stage::Aiming | Stage::Sliding(_) => "slide",
    };
    let is_idle = move || time.is_paused.get() || table.view.read().ending().is_some();
    play::music::accompany(&hosting, &sounds::MUSIC, move || {
        table.view.read().ending().is_some()
    });
    let slow_motion = table.projector.slow_motion;
    let is_slow = Memo::new(move |_| slow_motion.focus().is_some());
    // The cover stays a little longer, so that a tap meant to skip presses nothing on the result.
    let was_slow = ui::debounced(ui::HANDS_OFF_MS, move || is_slow.get());
    let is_covered = Memo::new(move |_| is_slow.get() || was_slow.get());
    let slow_cover = move || {
        view! {
            <button class="slow-motion" aria-label=t(SKIP) on:click=move |_| slow_motion.stop()>
                <Art name="snail" />
            </button>
        }
    };
    let winners = move || winners_attribute::<AlkkagiScreens>(&table.view.read());
    view! {
        <div
            class="alkkagi"
            style=measures()
            data-table="alkkagi"
            data-company=company.id()
            data-bottom=table.bottom.0
            data-skin=move || Some(skin.id())
            data-phase=move || Some(phase())
            data-slow=move || is_slow.get()
            data-winners=winners
            data-step=move || table.view.read().step.to_string()
        >
            <div
                class="alkkagi-floor"
                data-secret=move || table.names.has_company()
                inert=is_idle
                on:touchstart=|event| touch::keep_from_browser(&event)
                on:contextmenu=|event| touch::keep_from_browser(&event)
            >
                <Panel table controls seat=other(table.bottom) badge />
                <Board table controls />
                <Panel table controls seat=table.bottom badge />
                <overlays::Overlays table controls notices />
                <div class="alkkagi-tools">
                    <HelpButtons coach=table.coach() />
                    <SkinButton skin />
                    {tools}
                </div>
            </div>
            {overlay}
            {dynamic(move || is_covered.get().then(slow_cover))}
        </div>
    }
}

/// The rules' lengths, for the style sheet.
fn measures() -> String {
    use numbers::{BOARD, RADIUS, ROCK_HEIGHT, ROCK_WIDTH, SHOCK_REACH};
    format!(
        "--board:{BOARD};--radius-of-stone:{RADIUS};--rock-width:{ROCK_WIDTH};\
         --rock-height:{ROCK_HEIGHT};--reach:{SHOCK_REACH}"
    )
}
