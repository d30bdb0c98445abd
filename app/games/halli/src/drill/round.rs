use gloo::timers::callback::Timeout;
use judge::halli::drill::{Drill, Event, Feedback, LENGTH, REST, Ring, View};
use judge::record::{Occupant, RecordId};
use judge::{Match, Record, Seat, Seed};
use kit::device::{self, audio, vibration};
use kit::i18n::t;
use kit::touch;
use kit::ui::{self, Art, erased};
use leptos::prelude::*;
use play::hosting::Notice;
use play::local::LocalHost;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::text;
use crate::card::{CardFace, describe};
use crate::{cast, sounds};

const SEAT: Seat = Seat(1);
/// Hands are still coming down when the minute ends, and must not land on a button.
const HANDS_OFF_MS: u32 = 900;

#[component]
pub fn Round(on_done: Callback<View>) -> impl IntoView {
    let (seats, seed) = (vec![Occupant::new(SEAT, "")], Seed(device::random_bytes()));
    let playing = Match::replay(Record::<Drill>::new(RecordId([0; 16]), 0, seats, (), seed));
    erased(playing.map(|playing| view! { <Bench host=LocalHost::new(playing) on_done /> }))
}

#[component]
fn Bench(host: LocalHost<Drill>, on_done: Callback<View>) -> impl IntoView {
    let view = host.view;
    let ring = move |event: &web_sys::Event| host.act(SEAT, event.time_stamp(), |at| Ring { at });
    host.notices.listen(|notice| match notice {
        Notice::Happened(Event::Shown) => audio::play(&sounds::SWISH),
        Notice::Happened(Event::Judged(Feedback::Right(_))) => {
            audio::play(&audio::BELL);
            vibration::buzz(&[50]);
        }
        Notice::Happened(Event::Judged(Feedback::Wrong)) => audio::play(&sounds::BOO),
        Notice::Happened(Event::Over) => audio::play(&sounds::FANFARE),
        _ => {}
    });
    Effect::new(move |_| {
        let done = move || on_done.run(view.get_untracked());
        view.read()
            .is_over
            .then(|| Timeout::new(HANDS_OFF_MS, done))
    });
    ui::on_mount(move || {
        host.run();
        let on_key = move |event: &web_sys::Event| {
            let key = event.unchecked_ref::<KeyboardEvent>();
            if matches!(key.code().as_str(), "Space" | "Enter" | "KeyX") && !key.repeat() {
                event.prevent_default();
                ring(event);
            }
        };
        let follow_visibility = move |_: &_| {
            if device::is_hidden() {
                host.stop();
            } else {
                host.run();
            }
        };
        [
            ui::listen(&window(), "keydown", on_key),
            ui::listen(&document(), "visibilitychange", follow_visibility),
        ]
    });

    let face = move |place: usize| {
        let card = Signal::derive(move || view.read().cards.map(|cards| cards[place]));
        view! {
            <div
                class="drill-card"
                role="img"
                aria-label=move || describe(card.get())
                data-top=move || card.get().map(cast::card_id)
            >
                <span class="card back"></span>
                <CardFace card />
            </div>
        }
    };
    let state = move || match view.read().feedback {
        None => "idle",
        Some(Feedback::Right(_)) => "correct",
        Some(Feedback::Wrong) => "wrong",
        Some(Feedback::Missed) => "missed",
    };
    let caption = move || match view.read().feedback {
        None => String::new(),
        Some(Feedback::Right(time)) => kit::ui::exact_seconds(time),
        Some(Feedback::Wrong) => text::NOT_FIVE.get(),
        Some(Feedback::Missed) => text::WAS_FIVE.get(),
    };
    view! {
        <section class="drill-table" data-state=move || Some(state())>
            <div class="drill-clock" style=format!("--length:{}ms", LENGTH + REST)>
                <span class="sweep"></span>
            </div>
            <div class="drill-cards">{erased([0, 1].map(face))}</div>
            <p class="drill-caption" role="status">{caption}</p>
            <button
                class="drill-bell"
                data-action="ring"
                data-own-press
                aria-label=t(text::RING)
                on:pointerdown=move |event| ring(&event)
                on:touchstart=|event| touch::keep_from_browser(&event)
            >
                <Art name="bell" />
            </button>
        </section>
    }
}
