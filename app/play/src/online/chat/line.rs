use kit::i18n::{Text, t, texts};
use kit::ui::{Art, dynamic};
use leptos::prelude::*;
use room::{Said, Speech};

use crate::online::{RoomClient, people};

texts! {
    HELLO: "Hello!", "안녕!";
    YAY: "Yay!", "야호!";
    WELL_DONE: "Well done!", "잘했어!";
    LOVE: "Love it!", "좋아!";
    OOPS: "Oops!", "앗!";
    HURRY: "Your go!", "네 차례야!";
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
pub fn Line(
    room: RoomClient,
    said: Said,
    is_own: bool,
    #[prop(optional)] is_unsent: bool,
) -> impl IntoView {
    let Said {
        member,
        profile,
        speech,
    } = said;
    // Whoever plays at the device, under the name that they have now.
    let profile = Memo::new(move |_| {
        let players = people::players_at(&room.lobby.read(), member);
        players
            .into_iter()
            .next()
            .unwrap_or_else(|| profile.clone())
    });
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
            {dynamic(move || [people::portrait(room, &profile.get())])}
            <small class="name">{move || people::name(&profile.read())}</small>
            {words}
        </div>
    }
}
