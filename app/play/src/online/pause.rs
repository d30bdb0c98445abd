//! What lies over a table that has gone still.

use kit::i18n::{t, texts};
use kit::settings::use_settings;
use kit::ui::{Art, Icon, dynamic};
use leptos::prelude::*;
use room::protocol::Request;

use super::RoomClient;
use crate::text::RESUME;

texts! {
    RESTING: "Taking a break", "잠깐 쉬고 있어요";
}

#[component]
pub fn Pause(room: RoomClient) -> impl IntoView {
    let settings = use_settings();
    let is_held = Memo::new(move |_| room.lobby.read().is_held());
    let resume = move |_| {
        settings.enter_play();
        room.send(&Request::Pause(false));
    };
    let cover = move || {
        view! {
            <section class="room-break" aria-label=t(RESTING)>
                <Art name="pudding" />
                <h2>{t(RESTING)}</h2>
                <button
                    class="button primary large"
                    data-action="resume"
                    hidden=move || !room.lobby.read().may_pause(room.me.get())
                    on:click=resume
                >
                    <Icon name="play" />
                    {t(RESUME)}
                </button>
            </section>
        }
    };
    view! {
        // For those who cannot read why the table has gone still.
        <div
            class="room-waiting"
            hidden=move || room.round.read().is_none() || !room.is_paused() || is_held.get()
        >
            <Art name="say-hurry" />
        </div>
        {dynamic(move || is_held.get().then(cover))}
    }
}
