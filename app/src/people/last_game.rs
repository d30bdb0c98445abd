//! Where a grown-up sets the time of the last game.

use kit::bedtime::use_bedtime;
use kit::i18n::{t, texts};
use kit::ui::{self, Art, Dialog, Icon, dynamic};
use leptos::ev::SubmitEvent;
use leptos::html::Input;
use leptos::prelude::*;

texts! {
    TITLE: "Last game", "마지막 판";
    WHAT:
        "After this time, the game being played is the last, and the mascots say good night. It \
         holds on all your devices, until five in the morning.",
        "이 시간이 지나면 하던 판까지만 하고, 친구들이 잘 자라고 인사해요. 새벽 5시까지는 어느 기기에서도 새 게임을 시작할 수 없어요.";
    NO_TIME: "No time is set", "정해 둔 시간이 없어요";
    MORNING: "{0} am", "오전 {0}";
    AFTERNOON: "{0} pm", "오후 {0}";
    OFF_TONIGHT: "Not tonight.", "오늘만 꺼 두었어요.";
    SET: "Set the time", "시간 정하기";
    SKIP: "Not tonight", "오늘만 더 놀기";
    TURN_OFF: "Turn off", "끄기";
    SAVE: "Save", "저장";
}

const USUAL_MINUTE: u16 = 20 * 60 + 30;

#[component]
pub fn LastGamePanel() -> impl IntoView {
    let (bedtime, hydrated, is_open) = (use_bedtime(), ui::use_hydrated(), RwSignal::new(false));
    let time = move || {
        bedtime
            .setting()
            .minute
            .map_or_else(|| NO_TIME.get(), describe)
    };
    let is_put_off = move || hydrated.get() && bedtime.is_put_off();
    let on_close = Callback::new(move |()| is_open.set(false));
    view! {
        <section class="panel last-game" id="last-game">
            <h2>
                <Art name="moon" />
                {t(TITLE)}
            </h2>
            <p class="last-game-time" role="status">
                {time}
                <small hidden=move || !is_put_off()>{t(OFF_TONIGHT)}</small>
            </p>
            <p class="note">{t(WHAT)}</p>
            <div class="button-row">
                <button
                    class="button"
                    data-action="set-last-game"
                    data-grown-ups
                    disabled=move || !hydrated.get()
                    on:click=move |_| is_open.set(true)
                >
                    <Icon name="lock" />
                    {t(SET)}
                </button>
                <button
                    class="button"
                    data-action="not-tonight"
                    data-grown-ups
                    hidden=move || !bedtime.has_come()
                    on:click=move |_| bedtime.skip_tonight()
                >
                    <Icon name="lock" />
                    {t(SKIP)}
                </button>
            </div>
            {dynamic(move || is_open.get().then(|| view! { <TimeDialog on_close /> }))}
        </section>
    }
}

#[component]
fn TimeDialog(on_close: Callback<()>) -> impl IntoView {
    let (bedtime, field) = (use_bedtime(), NodeRef::<Input>::new());
    let current = untrack(|| bedtime.setting().minute);
    let shown = current.unwrap_or(USUAL_MINUTE);
    let set = move |minute| {
        bedtime.set(minute);
        on_close.run(());
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(minute) = field
            .get_untracked()
            .and_then(|field| parse(&field.value()))
        {
            set(Some(minute));
        }
    };
    view! {
        <Dialog title=TITLE class="question" on_close>
            <form class="last-game-form" on:submit=submit>
                <input
                    class="field"
                    type="time"
                    name="last-game"
                    required
                    aria-label=t(TITLE)
                    value=format!("{:02}:{:02}", shown / 60, shown % 60)
                    node_ref=field
                />
                <div class="button-row">
                    <button
                        type="button"
                        class="button"
                        data-action="turn-off"
                        hidden=current.is_none()
                        on:click=move |_| set(None)
                    >
                        <Icon name="cross" />
                        {t(TURN_OFF)}
                    </button>
                    <button class="button primary" data-action="save">
                        <Icon name="tick" />
                        {t(SAVE)}
                    </button>
                </div>
            </form>
        </Dialog>
    }
}

/// Reads a time field's `HH:MM`.
fn parse(time: &str) -> Option<u16> {
    let mut parts = time.split(':').map(|part| part.parse::<u8>().ok());
    Some(u16::from(parts.next()??) * 60 + u16::from(parts.next()??))
}

fn describe(minute: u16) -> String {
    let half = if minute < 12 * 60 { MORNING } else { AFTERNOON };
    half.with(&[&format!(
        "{}:{:02}",
        (minute / 60 + 11) % 12 + 1,
        minute % 60
    )])
}
