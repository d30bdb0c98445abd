//! A recorded game, on the real table.

use judge::halli::Halli;
use judge::{Playback, Record};
use leptos::prelude::*;

use super::cast::Names;
use super::sounds;
use super::table::Table;
use crate::device::audio;
use crate::replay::{Controls, Replay};
use crate::ui::{self, live};

#[cfg_attr(feature = "halli-extras", island)]
#[cfg_attr(not(feature = "halli-extras"), component)]
pub fn HalliReplay(record: String) -> impl IntoView {
    let hydrated = ui::use_hydrated();
    ui::on_mount(|| audio::prepare(&sounds::ALL));
    live(move || {
        let record = hydrated.get().then(|| Record::from_json(&record))?.ok()?;
        let names = Names::new(record.seats.clone());
        let playback = Playback::new(record).ok()?;
        Some(view! { <Viewer playback names /> })
    })
}

#[component]
fn Viewer(playback: Playback<Halli>, names: Names) -> impl IntoView {
    let Replay {
        view,
        notices,
        transport,
    } = Replay::new(playback);
    let is_lifelike = Memo::new(move |_| transport.is_lifelike());
    // Without its animation, a card in mid-flip is drawn as the rules see it: there or not yet.
    let view = Memo::new(move |_| {
        let mut view = view.get();
        for seat in view.seats.iter_mut().filter(|_| !is_lifelike.get()) {
            seat.turning = None;
        }
        view
    });
    view! {
        <div class="replay-screen" data-still=move || !is_lifelike.get()>
            <Table view notices names hands=None seconds_left=None />
        </div>
        <Controls transport />
    }
}
