//! What shows in place of a room that this device is not in.

use kit::i18n::{t, texts};
use kit::links::use_links;
use kit::page::{MENU, RELOAD};
use kit::ui::{self, Art, Icon};
use leptos::prelude::*;
use room::Reason;

use super::text::{self, JOIN};

texts! {
    PLAY_HERE: "Play here instead", "여기서 계속하기";
    TAKE_OUT: "Take it out again", "다시 꺼내기";
    TRY_AGAIN: "Try again", "다시 해 보기";
}

#[component]
pub fn Shut(reason: Reason) -> impl IntoView {
    let retry = match reason {
        Reason::Outdated => Some(RELOAD),
        Reason::TakenOver => Some(PLAY_HERE),
        Reason::PutAway => Some(TAKE_OUT),
        Reason::Locked
        | Reason::Removed
        | Reason::TooManyRooms
        | Reason::RoomFull
        | Reason::TooManyConnections
        | Reason::TooManyGuesses => Some(TRY_AGAIN),
        _ => None,
    };
    if reason == Reason::Left {
        let links = use_links();
        ui::on_mount(move || links.replace_page("/"));
    }
    let (action, address, icon) = match retry {
        // An empty address is this page's own.
        Some(TAKE_OUT) => ("rejoin", "", "again"),
        Some(_) => ("reload", "", "again"),
        None => ("join-another", "/join", "phones"),
    };
    view! {
        <main class="screen dead-end" data-shut>
            <Art name="cinna" />
            <h1>{t(text::explain(&reason))}</h1>
            <div class="button-row">
                <a class="button primary" data-action=action href=address>
                    <Icon name=icon />
                    {t(retry.unwrap_or(JOIN))}
                </a>
                <a class="button" data-action="menu" href="/">
                    <Icon name="home" />
                    {t(MENU)}
                </a>
            </div>
        </main>
    }
}
