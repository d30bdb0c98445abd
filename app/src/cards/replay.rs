//! A recorded game, on the real table.

use judge::Playback;
use judge::turns::Turns;
use leptos::prelude::*;

use super::table::{CardTable, Screen};
use super::{CardGame, sounds};
use crate::play::Names;
use crate::replay::{Controls, Moment, Replay, once_loaded};
use crate::ui;

#[expect(non_snake_case, reason = "a component that only a type tells apart")]
pub fn CardReplay<G: CardGame>(record: String, moments: Vec<Moment>) -> impl IntoView {
    ui::on_mount(sounds::prepare::<G>);
    once_loaded::<Turns<G>>(record, move |playback, names| {
        view! { <Viewer playback names moments=moments.clone() /> }.into_any()
    })
}

#[component]
fn Viewer<G: CardGame>(
    playback: Playback<Turns<G>>,
    names: Names,
    moments: Vec<Moment>,
) -> impl IntoView {
    let Replay {
        view,
        notices,
        transport,
    } = Replay::new(playback);
    let is_still = Memo::new(move |_| !transport.is_lifelike() || transport.jump.get().is_some());
    let winners = move || {
        let view = view.read();
        view.finish
            .map(|_| names.announce_winners(view.winners()))
            .unwrap_or_default()
    };
    view! {
        <div class="replay-screen" data-still=move || is_still.get()>
            <CardTable
                view=view.into()
                notices
                names
                screen=Screen::Both
                hands=None
                now=Callback::new(move |()| transport.time.get())
                is_still=is_still.into()
            />
        </div>
        <p class="replay-caption">{winners}</p>
        <Controls transport moments />
    }
}
