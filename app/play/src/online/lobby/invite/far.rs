//! Inviting someone far away: the button, and what it says before it opens the tunnel.

use kit::i18n::{Text, t, texts};
use kit::tunnel::{System, TunnelState};
use kit::ui::{Dialog, Icon, Questions, dynamic, erased};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Tunnel;
use crate::online::text::UNAVAILABLE;

texts! {
    INVITE_FAR: "Invite someone far away", "멀리 있는 사람 초대";
    STOP_FAR: "Close the far link", "초대 링크 닫기";
    ASK_STOP:
        "Close the link? Everyone who is playing from far away will be cut off.",
        "링크를 닫을까요? 멀리서 들어온 사람은 모두 연결이 끊겨요.";
    THROUGH_CLOUDFLARE:
        "This makes a link that works from anywhere. The game then passes through Cloudflare, an \
         internet company. It can see what far guests see: the game, the names and faces in the \
         room, and the chat.",
        "어디서나 들어올 수 있는 링크를 만들어요. 그러면 게임이 Cloudflare(클라우드플레어)라는 인터넷 \
         회사를 거쳐 가요. 이 회사는 멀리 있는 손님이 보는 게임, 이름과 얼굴, 채팅을 볼 수 있어요.";
    ONLY_ROOMS:
        "Anyone with the link can come into this room. The record book stays at home.",
        "링크를 받은 사람은 누구나 이 방에 들어올 수 있어요. 기록장은 볼 수 없어요.";
    MAKE_LINK: "Make the link", "링크 만들기";
    NOT_NOW: "Not now", "다음에 할래요";
    INSTALL:
        "First install cloudflared, a free program, on the computer that runs TableGame.",
        "먼저 TableGame을 켜 둔 컴퓨터에 무료 프로그램 cloudflared를 설치해 주세요.";
    ON_WINDOWS:
        "Open Terminal from the Start menu, type this, and press Enter:",
        "시작 메뉴에서 ‘터미널’을 열고, 아래 글을 입력한 뒤 Enter 키를 눌러요.";
    ON_MACOS:
        "With Homebrew installed, type this in Terminal:",
        "Homebrew를 설치한 다음, 터미널에 아래 글을 입력해요.";
    ON_LINUX:
        "This page has the commands for each kind of Linux:",
        "리눅스 종류에 맞는 설치 명령이 아래 주소에 있어요.";
    INSTALLED: "It is installed", "설치했어요";
    STILL_MISSING:
        "It cannot be found yet. Wait until it has been installed on the server's computer, and tap again.",
        "아직 찾을 수 없어요. 서버 컴퓨터에 설치가 끝나면 다시 눌러 주세요.";
    OWN_ADDRESS:
        "This server has an address of its own, and the room's link already uses it. Just send the \
         link.",
        "이 서버에는 따로 정한 주소가 있고, 방 링크도 그 주소를 써요. 링크를 그대로 보내 주세요.";
}

/// Opens the tunnel or closes it. Only the household's devices have it.
#[component]
pub fn FarButton() -> impl IntoView {
    let (tunnel, questions) = (Tunnel::provided(), Questions::new());
    let is_asking = RwSignal::new(false);
    let is_member = Memo::new(move |_| tunnel.report().is_member);
    let is_running = Memo::new(move |_| tunnel.state().is_running());
    // Another device may have answered first.
    Effect::new(move || {
        if is_running.get() {
            is_asking.set(false);
        } else {
            questions.withdraw();
        }
    });
    let tap = move |_| {
        if is_running.get_untracked() {
            questions.ask(ASK_STOP.get_untracked(), move || tunnel.close());
        } else {
            is_asking.set(true);
        }
    };
    let button = move || {
        let (action, icon, label) = if is_running.get() {
            ("close-far", "cross", STOP_FAR)
        } else {
            ("invite-far", "globe", INVITE_FAR)
        };
        view! {
            <button class="button" data-action=action on:click=tap>
                <Icon name=icon />
                {t(label)}
            </button>
        }
    };
    let dialog = move || {
        let on_close = Callback::new(move |()| is_asking.set(false));
        let content = if untrack(|| tunnel.state()) == TunnelState::NotNeeded {
            view! { <p>{t(OWN_ADDRESS)}</p> }.into_any()
        } else {
            view! { <Offer tunnel on_close /> }.into_any()
        };
        view! {
            <Dialog title=INVITE_FAR class="far-offer" on_close>
                {content}
            </Dialog>
        }
    };
    view! {
        {dynamic(move || is_member.get().then(button))}
        {dynamic(move || is_asking.get().then(dialog))}
        {questions.view()}
    }
}

#[component]
fn Offer(tunnel: Tunnel, on_close: Callback<()>) -> impl IntoView {
    let install_on = Memo::new(move |_| tunnel.report().install_on);
    let problem = RwSignal::new(None::<Text>);
    let confirm = move |_| {
        problem.set(None);
        spawn_local(async move {
            let found = match tunnel.open().await {
                None => UNAVAILABLE,
                Some(report) if report.install_on.is_some() => STILL_MISSING,
                Some(_) => return on_close.try_run(()).unwrap_or_default(),
            };
            problem.try_set(Some(found));
        });
    };
    let install = move || install_on.get().map(|system| view! { <Install system /> });
    let alert = |problem| view! { <p class="notice" role="alert">{t(problem)}</p> };
    let label = move || install_on.get().map_or(MAKE_LINK, |_| INSTALLED).get();
    view! {
        {erased([THROUGH_CLOUDFLARE, tunnel.promise.unwrap_or(ONLY_ROOMS)].map(|words| view! { <p>{t(words)}</p> }))}
        {dynamic(install)}
        {dynamic(move || problem.get().map(alert))}
        <div class="button-row">
            <button class="button" data-action="cancel" on:click=move |_| on_close.run(())>
                {t(NOT_NOW)}
            </button>
            <button class="button primary" data-action="confirm" on:click=confirm>
                <Icon name="tick" />
                {label}
            </button>
        </div>
    }
}

#[component]
fn Install(system: System) -> impl IntoView {
    let (how, what) = match system {
        System::Windows => (ON_WINDOWS, "winget install --id Cloudflare.cloudflared"),
        System::Macos => (ON_MACOS, "brew install cloudflared"),
        System::Linux => (ON_LINUX, "https://pkg.cloudflare.com"),
    };
    view! {
        <div class="far-install">
            <p>{t(INSTALL)}</p>
            <p>{t(how)}</p>
            <code lang="en">{what}</code>
        </div>
    }
}
