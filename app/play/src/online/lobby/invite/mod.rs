//! The code, the link and its QR code.

mod far;
mod sharing;
mod trouble;
mod tunnel;

use kit::api::is_loopback_name;
use kit::i18n::{Text, t, texts};
use kit::tunnel::TunnelState;
use kit::ui::{self, Flash, Icon, dynamic};
use leptos::prelude::*;
use leptos::task::spawn_local;
use room::Code;
use room::protocol::Invitation;

use crate::online::text::{OTHER_ADDRESSES, QR_CODE};
use crate::online::{link, text};
use far::FarButton;
use sharing::{CopyButton, ShareButton};

pub use trouble::TunnelTrouble;
pub use tunnel::Tunnel;

texts! {
    HOW: "Point a camera here, or type the code at {0}", "카메라로 찍거나 {0} 에서 방 번호를 넣어요";
    OPENING: "Making a link that works far away…", "멀리서 들어올 링크를 만들고 있어요…";
    FROM_ANYWHERE:
        "This link works from anywhere. A new one may need a minute.",
        "어디서나 들어올 수 있는 링크예요. 처음에는 1분쯤 걸릴 수 있어요.";
    ONLY_HERE:
        "Only this computer can come in. Is it on the Wi-Fi?",
        "이 컴퓨터에서만 들어올 수 있어요. 와이파이에 연결되어 있나요?";
}

#[component]
pub fn Invite(
    code: Code,
    /// For a place that covers the strip which tells of trouble, or has none.
    #[prop(optional)]
    tells_of_trouble: bool,
) -> impl IntoView {
    let tunnel = Tunnel::provided();
    let state = Memo::new(move |_| tunnel.state());
    let (invitations, shown) = (
        use_invitations(code, tunnel.is_online, state),
        RwSignal::new(0_usize),
    );
    let place = Memo::new(move |_| shown.get().checked_rem(invitations.read().len()));
    // A new list begins with its likeliest link.
    Effect::new(move || {
        invitations.track();
        shown.set(0);
    });
    // While the tunnel opens there is none, so that nobody sends the home address far away.
    let invitation = Memo::new(move |_| {
        let invitation = invitations.read().get(place.get()?).cloned();
        invitation.filter(|_| state.get() != TunnelState::Opening)
    });
    let link = Memo::new(move |_| invitation.get().map(|invitation| invitation.url));
    let picture = move |Invitation { url, qr }| {
        view! { <img src=ui::svg_address(&qr) alt=move || QR_CODE.with(&[&url]) /> }
    };
    let is_far_link = move || state.get() == TunnelState::Open && place.get() == Some(0);
    let other_icon = move || [view! { <Icon name=if is_far_link() { "home" } else { "globe" } /> }];
    let trouble = move || {
        let words = trouble::explain(state.get()).filter(|_| tells_of_trouble)?;
        Some(view! { <p class="notice">{t(words)}</p> })
    };
    let advice = Flash::<Text>::default();
    let note = move || match (advice.get(), state.get()) {
        (Some(advice), _) => advice.get(),
        (None, TunnelState::Opening) => OPENING.get(),
        _ if is_far_link() => FROM_ANYWHERE.get(),
        _ => link.get().map(|url| how_to_enter(&url)).unwrap_or_default(),
    };
    view! {
        <section
            class="panel invite"
            aria-label=t(text::CODE)
            data-opening=move || state.get() == TunnelState::Opening
        >
            <div class="qr">{dynamic(move || invitation.get().map(picture))}</div>
            <p class="room-code">{code.spaced()}</p>
            <p class="note" aria-live="polite">
                {note}
            </p>
            <div class="button-row">
                <ShareButton link advice />
                <button
                    class="round-button"
                    data-action="other-address"
                    aria-label=t(OTHER_ADDRESSES)
                    title=t(OTHER_ADDRESSES)
                    hidden=move || invitations.read().len() < 2
                    on:click=move |_| *shown.write() += 1
                >
                    {dynamic(other_icon)}
                </button>
            </div>
            <div class="button-row invite-more">
                <CopyButton link />
                <FarButton />
            </div>
            {dynamic(trouble)}
        </section>
    }
}

/// The links to the room, likeliest first.
fn use_invitations(
    code: Code,
    is_online: Signal<bool>,
    tunnel: Memo<TunnelState>,
) -> RwSignal<Vec<Invitation>> {
    let invitations = RwSignal::new(Vec::new());
    // Again after each reconnection, since the laptop may be on another network.
    let is_online = Memo::new(move |_| is_online.get());
    let is_far = Memo::new(move |_| tunnel.get() == TunnelState::Open);
    Effect::new(move |was_far: Option<bool>| {
        let is_for_far = is_far.get();
        if was_far != Some(is_for_far) {
            invitations.set(Vec::new());
        }
        if is_online.get() {
            spawn_local(async move {
                if let Ok(found) = link::find(code).await
                    && is_far.try_get_untracked() == Some(is_for_far)
                {
                    invitations.set(found);
                }
            });
        }
        is_for_far
    });
    invitations
}

fn how_to_enter(url: &str) -> String {
    let site = url.split('/').nth(2).unwrap_or_default();
    let host = site
        .trim_end_matches(|letter: char| letter.is_ascii_digit())
        .strip_suffix(':');
    if is_loopback_name(host.unwrap_or(site)) {
        ONLY_HERE.get()
    } else {
        HOW.with(&[&format!("{site}/join")])
    }
}
