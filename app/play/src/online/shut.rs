//! What shows in place of a room that this device is not in.

use kit::i18n::{t, texts};
use kit::links::use_links;
use kit::page::{MENU, RELOAD};
use kit::tunnel;
use kit::ui::{self, Art, Icon};
use leptos::prelude::*;
use room::Reason;

use super::text::{self, JOIN};

texts! {
    PLAY_HERE: "Play here instead", "여기서 계속하기";
    TAKE_OUT: "Take it out again", "다시 꺼내기";
    TRY_AGAIN: "Try again", "다시 해 보기";
    PUT_AWAY_FAR:
        "The room has been put away, and keeps for a week. To play again, ask your host for a new link.",
        "방을 넣어 두었어요. 일주일 안에 새 링크를 받으면 이어서 놀 수 있어요.";
}

#[component]
pub fn Shut(reason: Reason) -> impl IntoView {
    // The tunnel closes with the last room, and then every link from this page leads nowhere.
    if reason == Reason::PutAway && tunnel::is_far_away() {
        return view! {
            <main class="screen dead-end" data-shut>
                <Art name="cinna" />
                <h1>{t(PUT_AWAY_FAR)}</h1>
            </main>
        }
        .into_any();
    }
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
    .into_any()
}
