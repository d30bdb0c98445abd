use judge::Millis;
use kit::i18n::{Text, t, texts};
use kit::ui::{self, Choice, Icon, dynamic, erased, minutes_and_seconds};
use leptos::html::Div;
use leptos::prelude::*;

use super::Moment;
use super::transport::{REAL_SPEED, Transport, next_moment, previous_moment};

texts! {
    PLAY: "Play", "재생";
    PAUSE: "Pause", "멈춤";
    PREVIOUS: "Watch the last moment again", "앞 장면 다시 보기";
    NEXT: "Watch the next moment", "다음 장면 보기";
    POSITION: "Time in the game", "게임 시간";
    SPEED: "Speed", "빠르기";
}

const KEY_STEP_MS: u32 = 500;
const SPEEDS: [(u16, &str); 5] = [
    (10, "0.1×"),
    (50, "0.5×"),
    (REAL_SPEED, "1×"),
    (200, "2×"),
    (800, "8×"),
];

/// Play, pause, speed and a scrubber. Any button of the page with `data-seek="N"` plays the Nth of
/// `moments`, counting from 0.
#[component]
pub fn Controls(transport: Transport, moments: Vec<Moment>, children: Children) -> impl IntoView {
    let Transport {
        end,
        time,
        is_playing,
        speed,
        seek,
        ..
    } = transport;
    let (bar, moments) = (NodeRef::<Div>::new(), StoredValue::new(moments));
    ui::on_mount(move || {
        ui::on_click_of("[data-seek]", move |button| {
            let index = button
                .get_attribute("data-seek")
                .and_then(|index| index.parse::<usize>().ok());
            if let Some(moment) = index.and_then(|index| moments.read_value().get(index).copied()) {
                transport.watch(moment);
                bar.get_untracked()
                    .inspect(|bar| bar.scroll_into_view_with_bool(false));
            }
        })
    });
    let skip = move |action: &'static str,
                     label: Text,
                     find: fn(&[Moment], Millis) -> Option<&Moment>| {
        let found = move || find(&moments.read_value(), time.get()).copied();
        view! {
            <button
                class="round-button"
                data-action=action
                data-repeats
                aria-label=t(label)
                disabled=move || found().is_none()
                on:click=move |_| untrack(found).into_iter().for_each(|moment| transport.watch(moment))
            >
                <Icon name=action />
            </button>
        }
    };
    let toggle = move |_| {
        if is_playing.get_untracked() {
            is_playing.set(false);
        } else {
            transport.play();
        }
    };
    let scrub = move |event| {
        is_playing.set(false);
        seek.run(event_target_value(&event).parse().unwrap_or(0));
    };
    // The slider's own step is one millisecond.
    let step = move |event: web_sys::KeyboardEvent| {
        let target = match event.key().as_str() {
            "ArrowLeft" => time.get_untracked().saturating_sub(KEY_STEP_MS),
            "ArrowRight" => time.get_untracked() + KEY_STEP_MS,
            _ => return,
        };
        event.prevent_default();
        seek.run(target);
    };
    let second = Memo::new(move |_| time.get() / 1_000);
    let clock = move || {
        let [now, end] = [second.get(), end / 1_000].map(minutes_and_seconds);
        format!("{now} / {end}")
    };
    let icon = move || if is_playing.get() { "pause" } else { "play" };
    view! {
        <div class="replay-controls" node_ref=bar>
            {skip("previous", PREVIOUS, previous_moment)}
            <button
                class="round-button"
                data-action="replay"
                aria-label=move || if is_playing.get() { PAUSE } else { PLAY }.get()
                on:click=toggle
            >
                {dynamic(move || [view! { <Icon name=icon() /> }])}
            </button>
            {skip("next", NEXT, next_moment)}
            <input
                class="slider"
                type="range"
                name="position"
                max=end.to_string()
                aria-label=t(POSITION)
                aria-valuetext=clock
                prop:value=move || time.get().to_string()
                on:input=scrub
                on:keydown=step
            />
            <span class="replay-clock">{clock}</span>
            <Speeds speed />
            {children()}
        </div>
    }
}

#[component]
fn Speeds(speed: RwSignal<u16>) -> impl IntoView {
    let choice = move |(percent, label): (u16, &str)| {
        let label = label.to_owned();
        view! {
            <Choice
                group="speed"
                value=percent.to_string()
                checked=Signal::derive(move || speed.get() == percent)
                on_pick=Callback::new(move |()| speed.set(percent))
            >
                {label}
            </Choice>
        }
    };
    view! {
        <div class="choices" role="radiogroup" aria-label=t(SPEED)>
            {erased(SPEEDS.map(choice))}
        </div>
    }
}
