use gloo::timers::callback::Interval;
use judge::Millis;
use kit::device::audio;
use kit::i18n::texts;
use kit::ui;
use leptos::prelude::*;
use play::sounds::COUNT;

use super::state::TableState;

texts! {
    SECONDS_LEFT: "{0} seconds left", "{0}초 남았어요";
}

const TICK: Millis = 200;
const LAST_CALL: Millis = 900;
/// In seconds.
const HURRY: Millis = 5;

/// The time that the stage has left. Draw it only while there is a limit.
#[component]
pub fn Countdown(
    table: TableState,
    /// Whether the last seconds are heard.
    is_heard: bool,
    /// Called once, while an action can still arrive in time.
    #[prop(optional)]
    on_last_call: Option<Callback<()>>,
) -> impl IntoView {
    let ticks = Trigger::new();
    ui::on_mount(move || Interval::new(TICK, move || ticks.notify()));
    let left = Memo::new(move |_| {
        ticks.track();
        let view = table.view.read();
        let until = view.until.unwrap_or(view.since);
        let left = until.saturating_sub(table.hosting().time.now());
        (
            left,
            f64::from(left) / f64::from((until - view.since).max(1)),
        )
    });
    let seconds = Memo::new(move |_| left.get().0.div_ceil(1_000));
    Effect::new(move || {
        if is_heard && (1..=HURRY).contains(&seconds.get()) {
            audio::play(&COUNT);
        }
    });
    let is_last_call = Memo::new(move |_| left.get().0 <= LAST_CALL);
    Effect::new(move || {
        if let Some(call) = on_last_call.filter(|_| is_last_call.get()) {
            untrack(|| call.run(()));
        }
    });
    view! {
        <span
            class="turn-clock"
            role="timer"
            aria-label=move || SECONDS_LEFT.with(&[&seconds.get()])
            data-hurry=move || is_heard && seconds.get() <= HURRY
            style=move || format!("--left:{:.3}", left.get().1)
        >
            {move || seconds.get().to_string()}
        </span>
    }
}
