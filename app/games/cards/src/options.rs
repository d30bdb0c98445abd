//! A card game's options, for its front page and for a lobby.

use judge::turns::Rules;
use kit::i18n::texts;
use kit::settings::OpenHandsSwitch;
use kit::ui::{ChoiceGroup, SECONDS, erased};
use leptos::prelude::*;
use play::Choices;
use play::text::{NO_HURRY, NONE, TIME_LIMIT};

use crate::{CardGame, Config};

texts! {
    LIMITED: "When it runs out, your lowest card is played for you.", "시간이 지나면 제일 작은 카드가 저절로 나가요.";
}

const TIME_LIMITS: [Option<u16>; 4] = [None, Some(15), Some(30), Some(60)];

/// On the front page, the options include this device's choice of open hands.
pub fn for_front_page<G: CardGame>(choices: Choices<Config<G>>) -> AnyView {
    draw::<G>(choices, Some(OpenHandsSwitch().into_any()))
}

pub fn draw<G: CardGame>(choices: Choices<Config<G>>, more: Option<AnyView>) -> AnyView {
    let limit = move |seconds: Option<u16>| {
        let label = move || seconds.map_or_else(|| NONE.get(), |seconds| SECONDS.with(&[&seconds]));
        let value = seconds.unwrap_or(0).to_string();
        choices.choice("limit", value, label, move |config| {
            G::set_time_limit(config, seconds);
        })
    };
    let note = Signal::derive(move || {
        G::Rules::time_limit(&choices.config.get()).map_or(NO_HURRY, |_| LIMITED)
    });
    view! {
        <section class="panel options">
            {G::options(choices)}
            <ChoiceGroup legend=TIME_LIMIT icon="clock" note>
                {erased(TIME_LIMITS.map(limit))}
            </ChoiceGroup>
            {erased(more)}
        </section>
    }
    .into_any()
}
