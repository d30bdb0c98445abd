//! How to play, in pictures.

mod examples;

use judge::halli::{Card, Config, sums};
use kit::i18n::{Text, texts};
use kit::settings::use_settings;
use kit::ui::{Art, Dialog, erased};
use leptos::prelude::*;
use play::guide_button;
use play::text::HOW_TO_PLAY;

use super::card::{CardFace, Sums};

texts! {
    FLIP: "On your turn, slide a card forward.", "내 차례에 카드를 앞으로 쓱 밀어요.";
    FLIP_BY_TAP: "On your turn, tap your pile.", "내 차례에 카드 더미를 톡 눌러요.";
    RIGHT: "Exactly {0} of one friend? Be first to slap your picture on the bell!", "같은 친구가 딱 {0}일 때 종에 있는 내 그림을 먼저 쳐요!";
    WRONG: "A wrong ring costs a card to everyone.", "잘못 치면 모두에게 한 장씩 줘요.";
    WRONG_GENTLY: "A wrong ring costs just one card.", "잘못 쳐도 한 장만 줘요.";
    WIN: "A right ring takes the open cards. Collect the most!", "맞히면 펼친 카드를 다 가져가요. 많이 모으면 이겨요!";
}

#[component]
pub fn GuideButton(
    config: Signal<Config>,
    /// Whether this game flips by a tap, whatever the device's setting.
    taps: Signal<bool>,
) -> impl IntoView {
    let preferences = use_settings().preferences;
    let guide = move |close| {
        let config = config.get_untracked();
        let taps = taps.get_untracked() || preferences.read_untracked().tap_to_flip;
        view! {
            <Dialog title=HOW_TO_PLAY class="guide" on_close=close>
                <Steps config taps />
            </Dialog>
        }
    };
    guide_button(move |close| guide(close).into_any())
}

#[component]
fn Steps(config: Config, taps: bool) -> impl IntoView {
    let target = config.target;
    let penalty = if config.gentle { WRONG_GENTLY } else { WRONG };
    let (name, caption) = if taps {
        ("tap", FLIP_BY_TAP)
    } else {
        ("flip", FLIP)
    };
    view! {
        <ol class="guide-steps">
            <Step name caption target>
                <div class="card back"></div>
                <div class="card back sliding"></div>
                <Art name="arrow" />
                <Art name="hand" />
            </Step>
            <Step name="five" caption=RIGHT target>
                <Example cards=examples::right(target, 0) target />
                <Art name="bell" />
                <Art name="hand" />
            </Step>
            <Step name="wrong" caption=penalty target>
                <Example cards=examples::wrong(target) target />
                <Art name="bell" />
                <Art name="cross" />
            </Step>
            <Step name="win" caption=WIN target>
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
fn Step(name: &'static str, caption: Text, target: u8, children: Children) -> impl IntoView {
    view! {
        <li>
            <div class="guide-picture" data-step=name aria-hidden="true">
                {children()}
            </div>
            <p>{move || caption.with(&[&examples::in_words(target)])}</p>
        </li>
    }
}

#[component]
fn Example(cards: Vec<Card>, target: u8) -> impl IntoView {
    let faces = erased(
        cards
            .iter()
            .map(|&card| view! { <CardFace card=Some(card) /> }),
    );
    view! {
        <div class="guide-cards" data-cards=cards.len().to_string()>
            {faces}
        </div>
        <Sums sums=sums(cards.iter().copied(), target) />
    }
}
