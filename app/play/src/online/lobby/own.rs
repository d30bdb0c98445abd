//! Who this device is, and what part it takes.

use kit::i18n::{Text, t, texts};
use kit::settings::use_settings;
use kit::ui::{Choice, Icon, erased};
use leptos::prelude::*;
use room::protocol::Request;

use crate::online::page::RoomParts;
use crate::online::people::ProfileFields;
use crate::online::{RoomClient, text};
use crate::people::picker_for_family;

texts! {
    PART: "What this screen does", "이 화면으로 뭘 할까요?";
    PLAY: "Play too", "같이 하기";
    TABLE: "Be the table", "가운데 놓는 판";
    WATCH: "Just watch", "구경하기";
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Player,
    Table,
    Spectator,
}

#[component]
pub fn OwnPanel(room: RoomClient) -> impl IntoView {
    let RoomParts {
        identity, photos, ..
    } = expect_context();
    let (settings, profile) = (use_settings(), identity.profile);
    let on_name = Callback::new(move |name| settings.set_nickname(name));
    let on_mascot = Callback::new(move |mascot| identity.set_mascot(mascot));
    let is_chosen = Callback::new(move |name: String| identity.has(&name));
    let on_pick = Callback::new(move |person| untrack(|| identity.pick(&person)));

    let part = move || {
        let (lobby, me) = (room.lobby.read(), room.me.get());
        let is_seated = lobby.has_own_chair(me) || lobby.is_waiting(me);
        match (is_seated, room.member().is_table) {
            (true, _) => Part::Player,
            (false, true) => Part::Table,
            (false, false) => Part::Spectator,
        }
    };
    let choice = move |(offered, value, icon, label): (Part, &str, &'static str, Text)| {
        let pick = move |()| {
            room.send(&match offered {
                Part::Player => Request::Wait,
                _ => Request::Stand {
                    as_table: offered == Part::Table,
                },
            });
        };
        view! {
            <Choice
                group="part"
                value=value.to_owned()
                checked=Signal::derive(move || part() == offered)
                on_pick=Callback::new(pick)
            >
                <Icon name=icon />
                {t(label)}
            </Choice>
        }
    };
    let parts = [
        (Part::Player, "player", "person", PLAY),
        (Part::Table, "table", "tablet", TABLE),
        (Part::Spectator, "spectator", "eye", WATCH),
    ];
    view! {
        <section class="panel own" aria-label=t(text::YOU)>
            {picker_for_family(is_chosen, on_pick)}
            {photos.switch()}
            <ProfileFields
                name=Signal::derive(move || profile.get().name.unwrap_or_default())
                mascot=Signal::derive(move || Some(profile.read().mascot))
                on_name
                on_mascot
            />
            <fieldset class="choices" aria-label=t(PART)>
                {erased(parts.map(choice))}
            </fieldset>
        </section>
    }
}
