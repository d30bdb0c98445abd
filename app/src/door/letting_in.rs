//! The household's side of the door.

use kit::device;
use kit::i18n::t;
use kit::ui::{self, Icon, dynamic};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::protocol::{ANSWER, Answer, Knock};
use super::{Door, Pictures, call, text};

/// A finger that was on its way to something else, or to the knock before, must let nobody in.
const SETTLE_MS: u32 = 600;

/// Shows the waiting knocks one at a time, the earliest first.
#[component]
pub(super) fn Knocks(door: Door) -> impl IntoView {
    let first = Memo::new(move |_| door.knocks.read().first().copied());
    dynamic(move || first.get().map(|knock| view! { <Question door knock /> }))
}

#[component]
fn Question(door: Door, knock: Knock) -> impl IntoView {
    let has_settled = ui::use_delay(SETTLE_MS);
    let is_answered = RwSignal::new(false);
    let is_disabled = move || !has_settled.get() || is_answered.get();
    let others = move || {
        let count = door.knocks.read().len().saturating_sub(1);
        (count > 0).then(|| view! { <p>{text::MORE_WAITING.with(&[&count])}</p> })
    };
    let answer = move |is_let_in| {
        let id = knock.id;
        let body = serde_json::to_string(&Answer { id, is_let_in }).unwrap_or_default();
        is_answered.set(true);
        spawn_local(async move {
            let knocks = call(ANSWER, &body).await;
            // The card stays a moment, so that a double tap does not land on what is under it.
            device::sleep(SETTLE_MS).await;
            if let Some(knocks) = knocks {
                door.knocks.set(knocks);
            }
            is_answered.try_set(false);
        });
    };
    view! {
        <section class="panel door knock" data-door="knock" role="alert">
            <h2>{t(text::SOMEONE_KNOCKS)}</h2>
            <Pictures picture=knock.picture />
            <p>{t(text::CHECK_PICTURE)}</p>
            {dynamic(others)}
            <div class="button-row">
                <button
                    class="button"
                    data-action="turn-away"
                    disabled=is_disabled
                    on:click=move |_| answer(false)
                >
                    <Icon name="cross" />
                    {t(text::TURN_AWAY)}
                </button>
                // Not green: a child who cannot read has learnt that green means play.
                <button
                    class="button"
                    data-action="let-in"
                    disabled=is_disabled
                    on:click=move |_| answer(true)
                >
                    <Icon name="tick" />
                    {t(text::LET_IN)}
                </button>
            </div>
        </section>
    }
}
