//! How to play, in pictures, with a bell to practise on.

mod practice;

use judge::halli::{Card, Config, sums};
use kit::i18n::{Text, t, texts};
use kit::settings::use_settings;
use kit::ui::{Art, Dialog, Icon, dynamic, erased};
use leptos::prelude::*;
use play::guide_button;
use play::text::HOW_TO_PLAY;

use super::card::{CardFace, Sums, card};
use practice::Practice;

texts! {
    OTHER_TARGET: "With this deck, ring on {0} instead of five.", "이 카드 세트는 합이 {0}일 때 종을 쳐요.";
    LOOK_AGAIN: "See the pictures again", "그림 다시 보기";
    FLIP: "On your turn, slide a card forward.", "내 차례에 카드를 앞으로 쓱 밀어요.";
    FLIP_BY_TAP: "On your turn, tap your pile.", "내 차례에 카드 더미를 톡 눌러요.";
    FIVE: "Exactly five of one friend? Hit your own bell first!", "같은 친구가 딱 다섯이면, 내 종을 먼저 쳐요!";
    WRONG: "Not five? A wrong ring costs a card to everyone.", "다섯이 아닌데 치면 모두에게 한 장씩 줘요.";
    WIN: "A right ring takes the open cards. Collect the most!", "맞히면 펼친 카드를 다 가져가요. 많이 모으면 이겨요!";
}

#[component]
pub fn GuideButton(
    target: Signal<u8>,
    /// Whether this game flips by a tap, whatever the device's setting.
    taps: Signal<bool>,
) -> impl IntoView {
    let preferences = use_settings().preferences;
    let guide = move |close| {
        let target = target.get_untracked();
        let taps = taps.get_untracked() || preferences.read_untracked().tap_to_flip;
        let exception = (target != Config::default().target).then(|| {
            view! { <p class="guide-target">{move || OTHER_TARGET.with(&[&target])}</p> }
        });
        // A phone has room for only one of the two.
        let is_practising = RwSignal::new(false);
        view! {
            <Dialog title=HOW_TO_PLAY class="guide" on_close=close>
                {erased(exception)}
                <div class="guide-pages" data-practising=move || is_practising.get()>
                    <Steps taps />
                    <Practice />
                </div>
                <button
                    class="button sunny guide-turn"
                    data-action="turn-page"
                    on:click=move |_| is_practising.set(!is_practising.get_untracked())
                >
                    {dynamic(move || [
                        view! { <Icon name=if is_practising.get() { "eye" } else { "finger" } /> },
                    ])}
                    {move || if is_practising.get() { LOOK_AGAIN } else { practice::TITLE }.get()}
                </button>
            </Dialog>
        }
    };
    guide_button(move |close| guide(close).into_any())
}

#[component]
fn Steps(taps: bool) -> impl IntoView {
    let (name, caption) = if taps {
        ("tap", FLIP_BY_TAP)
    } else {
        ("flip", FLIP)
    };
    view! {
        <ol class="guide-steps">
            <Step name caption>
                <div class="card back"></div>
                <div class="card back sliding"></div>
                <Art name="arrow" />
                <Art name="hand" />
            </Step>
            <Step name="five" caption=FIVE>
                <Example cards=[card(0, 2), card(0, 3)] />
                <Art name="bell" />
                <Art name="hand" />
            </Step>
            <Step name="wrong" caption=WRONG>
                <Example cards=[card(1, 2), card(3, 3)] />
                <Art name="bell" />
                <Art name="cross" />
            </Step>
            <Step name="win" caption=WIN>
                <div class="card back"></div>
                <div class="card back"></div>
                <div class="card back"></div>
                <Art name="melody-cheer" />
                <Art name="trophy" />
            </Step>
        </ol>
    }
}

#[component]
fn Step(name: &'static str, caption: Text, children: Children) -> impl IntoView {
    view! {
        <li>
            <div class="guide-picture" data-step=name aria-hidden="true">
                {children()}
            </div>
            <p>{t(caption)}</p>
        </li>
    }
}

#[component]
fn Example(cards: [Option<Card>; 2]) -> impl IntoView {
    view! {
        {erased(cards.map(|card| view! { <CardFace card /> }))}
        <Sums sums=sums(cards.into_iter().flatten(), Config::default().target) />
    }
}
