//! The pause menu, and the countdown that follows it.

use gloo::timers::callback::Interval;
use judge::halli::View;
use leptos::prelude::*;

use super::guide::GuideButton;
use super::sounds;
use crate::device::audio;
use crate::i18n::texts;
use crate::play::{Names, PauseChoice, PauseMenu};
use crate::ui;

texts! {
    ASK_FINISH: "Finish now? Whoever has most cards wins.", "지금 끝낼까요? 카드가 가장 많은 사람이 이겨요.";
    ASK_LEAVE: "{0} leaves, and their cards go to the others?", "{0} 자리를 비우고 카드를 나눠 줄까요?";
}

const COUNT_FROM: u8 = 3;
const COUNT_STEP_MS: u32 = 700;

#[component]
pub fn Paused(
    view: RwSignal<View>,
    names: Names,
    taps: Signal<bool>,
    on_choose: Callback<PauseChoice>,
) -> impl IntoView {
    let playing = Signal::derive(move || {
        let view = view.read();
        let still_in = view.seats.iter().filter(|it| !it.is_out && !it.is_leaving);
        still_in.map(|it| it.seat).collect()
    });
    view! {
        <PauseMenu playing names ask_finish=ASK_FINISH ask_leave=ASK_LEAVE on_choose>
            <GuideButton target=Signal::derive(move || view.read().target) taps />
        </PauseMenu>
    }
}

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
