use judge::alkkagi::Config;
use judge::alkkagi::numbers::{TIME_OUTS, TURN_TIME};
use kit::i18n::texts;
use kit::ui::{ChoiceGroup, erased};
use leptos::prelude::*;
use play::Choices;
use play::text::{NO_HURRY, NONE, SECONDS, TIME_LIMIT};

texts! {
    LIMITED: "Run out of time and your turn passes. {0} in a row and you lose.", "시간이 지나면 차례가 넘어가고, {0}번 연달아 넘기면 져요.";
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
