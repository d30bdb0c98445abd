//! The table: a bar over the map, a fight or a room.

pub mod bar;
mod explain;
mod focus;
mod hint;
mod sheets;
mod show;
mod state;

use judge::Game;
use judge::peak::{Peak, Stage};
use kit::touch;
use kit::ui::{dynamic, preload};
use leptos::prelude::*;
use play::{Hosting, winners_attribute};

use crate::parts::keyed;
use crate::screens::PeakScreens;
use crate::timeline::Sight;
use crate::{fight, map, music, notes, offers, result};

pub use sheets::{DISCARDS, PILE};
pub use state::{Sheet, Table};

fn stage_id(stage: Stage) -> &'static str {
    match stage {
        Stage::Map => "map",
        Stage::Fight => "fight",
        Stage::Defeat => "defeat",
        Stage::Reward(_) => "reward",
        Stage::Chest => "chest",
        Stage::Rest => "rest",
        Stage::Shop => "shop",
        Stage::Event(_) => "event",
        Stage::Over(_) => "over",
    }
}

pub fn draw(hosting: Hosting<Peak>, overlay: AnyView) -> AnyView {
    let table = Table::new(hosting);
    show::follow(table);
    focus::follow(table);
    notes::follow(table);
    music::follow(table);
    let (suggested, explanation) = (hint::follow(table), explain::follow(table));
    let sheet = Memo::new(move |_| table.sheet.get());
    let is_over = move || matches!(table.stage.get(), Stage::Over(_));
    let phase = move || match table.stage.get() {
        _ if hosting.time.is_paused.get() => "paused",
        Stage::Fight if table.moment.read().shows(Sight::MonstersTurn) => "monsters",
        stage => stage_id(stage),
    };
    let winners = move || is_over().then(|| winners_attribute::<PeakScreens>(&table.run.read()))?;

    // Another for each screen, so that each is drawn afresh.
    let screen = Memo::new(move |_| {
        let run = table.run.read();
        (table.stage.get(), run.act, run.trail.len(), run.retries)
    });
    let screens_shown = Memo::new(move |before: Option<&u32>| {
        screen.with(|_| ());
        before.map_or(0, |count| count + 1)
    });
    // In a room, the others can move on while a sheet is open, and it shows how things were.
    Effect::watch(
        move || screens_shown.get(),
        move |_, _, _| table.sheet.set(None),
        false,
    );
    let draw_screen = move |_| match table.stage.get() {
        Stage::Fight => fight::draw(table, suggested),
        Stage::Map => map::draw(table),
        Stage::Defeat => result::defeat(table),
        Stage::Over(_) => result::still(table),
        stage => offers::draw(table, stage),
    };
    // Not as the page opens, since reading every picture would hold up a resumed run.
    let cleared_at_first = table.run.read_untracked().rooms_cleared;
    let wants_art = Memo::new(move |_| {
        table.run.read().rooms_cleared > cleared_at_first && hosting.send.is_some()
    });
    view! {
        <div
            class="peak"
            data-table=Peak::ID
            data-phase=phase
            data-winners=winners
            data-act=move || table.run.read().act.to_string()
            data-step=move || table.run.read().changes.to_string()
            data-fast=table.run.read_untracked().is_fast
        >
            <div
                class="scene"
                data-stage=move || stage_id(table.stage.get())
                data-heroes=move || table.run.read().members().count().to_string()
                data-dragging=move || table.is_dragging.get()
                data-refusal=move || table.refusal.get().is_some()
                inert=is_over
                on:touchstart=|event| touch::keep_from_browser(&event)
                on:contextmenu=|event| touch::keep_from_browser(&event)
            >
                {bar::bar(table)}
                {keyed(move || vec![screens_shown.get()], draw_screen)}
                {offers::gain(table)}
                {explain::bubble(explanation)}
            </div>
            {dynamic(move || sheet.get().map(|sheet| untrack(|| sheets::draw(table, sheet))))}
            {preload(wants_art)}
            {overlay}
        </div>
    }
    .into_any()
}
