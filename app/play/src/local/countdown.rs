//! The count before a race goes on, so that everyone is ready.

use gloo::timers::callback::Interval;
use kit::device::audio;
use kit::ui;
use leptos::prelude::*;

use crate::sounds;

const COUNT_FROM: u8 = 3;
const COUNT_STEP_MS: u32 = 700;

#[component]
pub fn Countdown(on_done: Callback<()>) -> impl IntoView {
    let count = RwSignal::new(COUNT_FROM);
    ui::on_mount(move || {
        audio::play(&sounds::COUNT);
        Interval::new(COUNT_STEP_MS, move || match count.get_untracked() {
            1 => on_done.run(()),
            more => {
                count.set(more - 1);
                audio::play(&sounds::COUNT);
            }
        })
    });
    view! {
        <div class="countdown" role="timer" aria-live="assertive">
            {move || count.get().to_string()}
        </div>
    }
}
