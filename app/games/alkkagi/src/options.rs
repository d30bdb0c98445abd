use judge::alkkagi::Config;
use judge::alkkagi::numbers::{TIME_OUTS, TURN_TIME};
use kit::i18n::texts;
use kit::ui::{ChoiceGroup, SECONDS, erased};
use leptos::prelude::*;
use play::Choices;
use play::text::{NO_HURRY, NONE, TIME_LIMIT};

texts! {
    KIND: "Which game", "어떤 게임";
    FULL: "Full game", "카드 알까기";
    FULL_NOTE: "Set out your stones in secret, and choose cards.", "알을 몰래 놓고, 카드도 골라요.";
    PLAIN: "Plain game", "그냥 알까기";
    PLAIN_NOTE: "The stones are set out for you. Just flick!", "알이 놓여 있어요. 바로 튕겨요!";
    LIMITED: "Run out of time and your turn passes. {0} in a row and you lose.", "시간이 지나면 차례가 넘어가요. {0}번 연달아 넘기면 져요.";
}

pub fn kind(choices: Choices<Config>) -> AnyView {
    let kinds = [(FULL, FULL_NOTE), (PLAIN, PLAIN_NOTE)];
    choices.either(("plain", "cards", KIND), kinds, |config| {
        &mut config.is_plain
    })
}

pub fn time_limit(choices: Choices<Config>) -> impl IntoView {
    let choice = move |is_timed: bool| {
        let label = move || {
            if is_timed {
                SECONDS.with(&[&(TURN_TIME / 1_000)])
            } else {
                NONE.get()
            }
        };
        choices.choice("timed", is_timed.to_string(), label, move |config| {
            config.is_timed = is_timed;
        })
    };
    let note = move || {
        if choices.config.read().is_timed {
            LIMITED.with(&[&TIME_OUTS])
        } else {
            NO_HURRY.get()
        }
    };
    view! {
        <ChoiceGroup legend=TIME_LIMIT icon="clock">
            {erased([false, true].map(choice))}
        </ChoiceGroup>
        <p class="note">{note}</p>
    }
}
