//! The button that opens a room, for a game's front page.

use kit::device::network::post;
use kit::i18n::{Text, t, texts};
use kit::people::{last_seated, use_people};
use kit::settings::use_settings;
use kit::ui::{Dialog, Icon, dynamic};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::text::{GUEST, OTHER_SITE, TOO_BUSY};

texts! {
    OPEN_ROOM: "Open a room", "방 만들기";
}

// Not seen on a first visit: scripts/assets/fonts.mjs reads as far as this line.
texts! {
    NEEDS_SERVER:
        "A room needs the server, which cannot be reached. You can still play on this screen.",
        "방을 만들려면 서버에 연결되어야 해요. 이 화면에서 노는 건 지금도 돼요.";
}

#[component]
pub fn OpenRoomButton(
    game: &'static str,
    /// Gives the game's config, as JSON.
    config: Callback<(), String>,
) -> impl IntoView {
    let (is_opening, failure) = (RwSignal::new(false), RwSignal::new(None));
    let (settings, people) = (use_settings(), use_people());
    let open = move |_| {
        let config = config.run(());
        // The room's page finds their face by the name.
        let mut seated = last_seated().into_iter();
        if let Some(opener) = seated
            .next()
            .and_then(|name| untrack(|| people.called(&name)))
        {
            settings.set_nickname(opener.name);
        }
        is_opening.set(true);
        spawn_local(async move {
            failure.try_set(enter(game, &config).await.err());
            is_opening.try_set(false);
        });
    };
    let dialog = move |why: Text| {
        view! {
            <Dialog
                title=OPEN_ROOM
                class="question"
                on_close=Callback::new(move |()| failure.set(None))
            >
                <p>{t(why)}</p>
            </Dialog>
        }
    };
    view! {
        <button
            class="button sunny"
            data-action="open-room"
            disabled=move || is_opening.get()
            on:click=open
        >
            <Icon name="phones" />
            {t(OPEN_ROOM)}
        </button>
        {dynamic(move || failure.get().map(dialog))}
    }
}

/// Opens a room and goes to it. It uses no JSON types, to keep a first visit small.
async fn enter(game: &str, config: &str) -> Result<(), Text> {
    let opening = format!(r#"{{"game":"{game}","config":{config}}}"#);
    let response = post("/api/rooms", &opening).await.ok_or(NEEDS_SERVER)?;
    let path = match response.status() {
        403 if response.headers().get("www-authenticate").is_some() => return Err(GUEST),
        403 => return Err(OTHER_SITE),
        429 => return Err(TOO_BUSY),
        _ => response
            .headers()
            .get("content-location")
            .ok_or(NEEDS_SERVER)?,
    };
    window().location().assign(&path).map_err(|_| NEEDS_SERVER)
}
