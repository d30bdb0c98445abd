//! The code, the link and its QR code.

use kit::api::is_loopback_name;
use kit::device::clipboard;
use kit::i18n::{Text, t, texts};
use kit::ui::{self, Flash, Icon, dynamic};
use leptos::prelude::*;
use leptos::task::spawn_local;
use room::protocol::Invitation;

use crate::online::text::{OTHER_ADDRESSES, QR_CODE};
use crate::online::{RoomClient, link, text};

texts! {
    HOW: "Point a camera here, or type the code at {0}", "카메라로 찍거나 {0} 에서 번호를 넣어요";
    COPY: "Copy the link", "링크 복사";
    COPIED: "Copied!", "복사했어요!";
    NOT_COPIED: "It cannot be copied", "복사할 수 없어요";
    ONLY_HERE:
        "Only this computer can come in. Is it on the Wi-Fi?",
        "이 컴퓨터에서만 들어올 수 있어요. 와이파이에 연결되어 있나요?";
}

#[component]
pub fn Invite(room: RoomClient) -> impl IntoView {
    let (invitations, shown) = (
        RwSignal::new(Vec::<Invitation>::new()),
        RwSignal::new(0_usize),
    );
    // Again after each reconnection, since the laptop may be on another network.
    let is_online = Memo::new(move |_| room.is_online());
    Effect::new(move || {
        if is_online.get() {
            spawn_local(async move {
                if let Ok(found) = link::find(room.code).await {
                    invitations.try_set(found);
                }
            });
        }
    });
    let invitation = Memo::new(move |_| {
        let invitations = invitations.read();
        invitations
            .get(shown.get().checked_rem(invitations.len())?)
            .cloned()
    });
    let url = move || {
        invitation
            .get()
            .map(|invitation| invitation.url)
            .unwrap_or_default()
    };
    let picture = move |Invitation { url, qr }| {
        view! { <img src=ui::svg_address(&qr) alt=move || QR_CODE.with(&[&url]) /> }
    };
    let how = move || {
        let url = url();
        let site = url.split('/').nth(2).unwrap_or_default();
        let host = site
            .trim_end_matches(|letter: char| letter.is_ascii_digit())
            .strip_suffix(':');
        match site {
            "" => String::new(),
            _ if is_loopback_name(host.unwrap_or(site)) => ONLY_HERE.get(),
            _ => HOW.with(&[&format!("{site}/join")]),
        }
    };
    let copied = Flash::<Text>::default();
    let copy = move |_| {
        let url = untrack(url);
        spawn_local(async move {
            let outcome = if clipboard::copy(url).await {
                COPIED
            } else {
                NOT_COPIED
            };
            copied.show(outcome, 2_000);
        });
    };
    view! {
        <section class="panel invite" aria-label=t(text::CODE)>
            <div class="qr">{dynamic(move || invitation.get().map(picture))}</div>
            <p class="room-code">{room.code.spaced()}</p>
            <p class="note">{how}</p>
            <div class="button-row">
                <button
                    class="button"
                    data-action="copy"
                    data-link=url
                    disabled=move || invitation.read().is_none()
                    on:click=copy
                >
                    <Icon name="cards" />
                    <span role="status">{move || copied.get().unwrap_or(COPY).get()}</span>
                </button>
                <button
                    class="round-button"
                    data-action="other-address"
                    aria-label=t(OTHER_ADDRESSES)
                    title=t(OTHER_ADDRESSES)
                    hidden=move || invitations.read().len() < 2
                    on:click=move |_| *shown.write() += 1
                >
                    <Icon name="globe" />
                </button>
            </div>
        </section>
    }
}
