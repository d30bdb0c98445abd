//! Who this device is, and what part it takes.

use kit::i18n::{Text, t, texts};
use kit::settings::use_settings;
use kit::ui::{Choice, Icon, erased};
use leptos::prelude::*;
use room::Profile;
use room::protocol::Request;

use crate::online::keys::Keys;
use crate::online::people::ProfileFields;
use crate::online::{RoomClient, text};

texts! {
    PART: "What this screen does", "이 화면의 역할";
    PLAY: "Play too", "같이 하기";
    TABLE: "Be the table", "테이블 화면";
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
    let settings = use_settings();
    // Kept here, so that a change does not undo one that is still on its way.
    let profile = RwSignal::new(untrack(|| room.member().profile));
    let change = move |edit: &dyn Fn(&mut Profile)| {
        edit(&mut profile.write());
        let profile = profile.get_untracked();
        room.send(&Request::Introduce {
            seat: None,
            profile,
        });
    };
    let on_name = Callback::new(move |name: String| {
        change(&|profile| profile.name = Some(name.clone()));
        settings.set_nickname(name);
    });
    let on_mascot = Callback::new(move |mascot| {
        change(&|profile| profile.mascot = mascot);
        Keys::change(|keys| keys.mascot = Some(mascot));
    });

    let part = move || {
        let is_seated = room
            .lobby
            .read()
            .chairs_of(room.me.get())
            .any(|chair| !chair.is_companion);
        match (is_seated, room.member().is_table) {
            (true, _) => Part::Player,
            (false, true) => Part::Table,
            (false, false) => Part::Spectator,
        }
    };
    let choice = move |(offered, value, icon, label): (Part, &str, &'static str, Text)| {
        let pick = move |()| {
            room.send(&match offered {
                Part::Player => Request::Sit(None),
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
