//! One player's side of the table: who they are, how they stand, and their cards.

use judge::Seat;
use judge::alkkagi::Stage;
use judge::alkkagi::numbers::{STONES, TIME_OUTS};
use leptos::prelude::*;

use super::advice::advise;
use super::controls::Controls;
use super::countdown::Countdown;
use super::scene::{Company, Scene};
use super::tray::Tray;
use crate::text::STONES_LEFT;
use kit::i18n::{t, texts};
use kit::ui::{Art, Icon, dynamic, erased};

texts! {
    TIMED_OUT: "Out of time: {0} of {1}", "시간 초과 {1}번 중 {0}번";
}

#[component]
pub fn Panel(
    scene: Scene,
    controls: Controls,
    seat: Seat,
    #[prop(optional_no_strip)] badge: Option<Callback<Seat, AnyView>>,
) -> impl IntoView {
    let (names, is_near) = (scene.names, seat == scene.bottom);
    let side = Memo::new(move |_| scene.view.read().side(seat));
    let has_turn = move || match scene.stage.get() {
        _ if scene.company == Company::Practice => false,
        Stage::Aiming | Stage::Sliding(_) => scene.view.read().turn.seat == seat,
        _ => false,
    };
    let stones = move || match scene.stage.get() {
        Stage::Toss | Stage::Placing => STONES,
        _ => scene.view.read().board.stones_of(seat).count(),
    };
    // While there is a limit: whether its last seconds are heard.
    let limit = Memo::new(move |_| {
        let is_counted = side.get().is_awaited || (is_near && scene.stage.get() == Stage::Reveal);
        let is_timed = scene.view.read().until.is_some() && !scene.projector.is_running();
        (is_counted && is_timed).then(|| scene.stage.get() == Stage::Aiming && scene.is_own(seat))
    });
    let countdown = move |is_heard| view! { <Countdown scene is_heard /> };
    let time_outs = move || {
        let count = side.get().time_outs;
        (count > 0).then(|| {
            view! {
                <span class="time-outs" role="img" aria-label=TIMED_OUT.with(&[&count, &TIME_OUTS])>
                    <Icon name="clock" />
                    {format!("{count}/{TIME_OUTS}")}
                </span>
            }
        })
    };
    let is_advised = is_near || scene.company != Company::Alone;
    let advice = is_advised.then(|| {
        let is_hint = move || controls.hint.get().is_some_and(|it| it.0 == seat);
        view! {
            <p class="alkkagi-advice" role="status" data-hint=is_hint>
                {move || advise(scene, controls, seat)}
            </p>
        }
    });
    view! {
        <section
            class="alkkagi-side"
            aria-label=move || names.of(seat)
            data-seat=seat.0
            data-owner=seat.0
            data-near=is_near
            data-away=scene.faces_away(seat)
            data-turn=has_turn
            data-stones=move || stones().to_string()
        >
            <div class="alkkagi-plate">
                <Art name=names.picture(seat) />
                <span class="name">{move || names.of(seat)}</span>
                {erased(badge.map(|badge| badge.run(seat)))}
                {dynamic(time_outs)}
                <span class="pebbles" data-count=move || Some(stones().to_string())>
                    <i class="pebble" data-owner=seat.0></i>
                    <span class="unseen">{t(STONES_LEFT)}</span>
                    {move || stones().to_string()}
                </span>
                {dynamic(move || limit.get().map(countdown))}
            </div>
            {erased(advice)}
            <Tray scene controls seat />
        </section>
    }
}
