use kit::i18n::{Text, t, texts};
use kit::ui::Art;
use leptos::prelude::*;
use room::{Said, Speech};

use crate::online::people;

texts! {
    HELLO: "Hello!", "안녕!";
    YAY: "Yay!", "야호!";
    WELL_DONE: "Well done!", "잘했어!";
    LOVE: "Love it!", "좋아!";
    OOPS: "Oops!", "앗!";
    HURRY: "Your go!", "빨리빨리!";
}

pub const REACTIONS: [(&str, Text); room::REACTIONS as usize] = [
    ("say-hello", HELLO),
    ("say-yay", YAY),
    ("trophy", WELL_DONE),
    ("heart", LOVE),
    ("say-oops", OOPS),
    ("say-hurry", HURRY),
];

#[component]
pub fn Line(said: Said, is_own: bool, #[prop(optional)] is_unsent: bool) -> impl IntoView {
    let Said {
        profile, speech, ..
    } = said;
    let words = match speech {
        Speech::Text(words) => view! { <bdi>{words}</bdi> }.into_any(),
        Speech::Reaction(number) => {
            let (art, label) = REACTIONS[usize::from(number) % REACTIONS.len()];
            view! {
                <bdi>
                    <Art name=art />
                    {t(label)}
                </bdi>
            }
            .into_any()
        }
    };
    view! {
        <div class="said" data-own=is_own data-unsent=is_unsent>
            <Art name=people::mascot(&profile).id />
            <small class="name">{move || people::name(&profile)}</small>
            {words}
        </div>
    }
}
