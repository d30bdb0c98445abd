//! A recorded match, on the real board.

use judge::Playback;
use judge::alkkagi::Alkkagi;
use leptos::prelude::*;

use super::table::{Clock, Company, Hands, Table};
use super::{result, sounds};
use crate::play::Names;
use crate::replay::{Controls, Moment, Replay, once_loaded};
use crate::ui;

#[component]
pub fn Recording(record: String, moments: Vec<Moment>) -> impl IntoView {
    ui::on_mount(sounds::prepare);
    once_loaded(record, move |playback, names| {
        view! { <Viewer playback names moments=moments.clone() /> }.into_any()
    })
}

#[component]
fn Viewer(playback: Playback<Alkkagi>, names: Names, moments: Vec<Moment>) -> impl IntoView {
    let Replay {
        view,
        notices,
        transport,
    } = Replay::new(playback);
    let hands = Hands {
        views: Signal::default(),
        company: Company::Alone,
        send: Callback::new(drop),
    };
    let clock = Clock {
        now: Callback::new(move |()| transport.time.get_untracked()),
        pace: Signal::derive(move || transport.pace()),
        is_paused: false.into(),
    };
    view! {
        <div class="replay-screen" data-still=move || !transport.is_lifelike()>
            <Table view=view.into() notices names hands clock />
        </div>
        <p class="replay-caption">{move || result::headline(&view.read(), names)}</p>
        <Controls transport moments />
    }
}
