//! Saying what has gone wrong with the tunnel, in the lobby and in a game.

use gloo::timers::callback::Timeout;
use kit::i18n::{Text, t, texts};
use kit::tunnel::{self, TunnelState};
use kit::ui::{self, Icon, dynamic};
use leptos::prelude::*;

use super::Tunnel;
use crate::online::RoomClient;

/// A far guest who has been cut off for this long is told that the link may have closed.
const LONG_OUTAGE_MS: u32 = 20_000;

texts! {
    FAILED:
        "The far link could not be made. Check the internet, and try again in a few minutes. You \
         can still play at home.",
        "멀리서 들어올 링크를 만들지 못했어요. 인터넷을 확인하고 몇 분 뒤에 다시 해 보세요. 집에서는 계속 \
         놀 수 있어요.";
    TIMED_OUT:
        "Cloudflare did not answer, so there is no far link. Check the internet, and try again. \
         You can still play at home.",
        "Cloudflare가 대답하지 않아서 링크를 만들지 못했어요. 인터넷을 확인하고 다시 해 보세요. \
         집에서는 계속 놀 수 있어요.";
    RECONNECTING:
        "The far link has stopped working, and is trying to come back. You can still play at home.",
        "멀리서 들어오는 링크가 끊겨서 다시 연결하고 있어요. 집에서는 계속 놀 수 있어요.";
    LOST:
        "The far link has stopped working. Invite again, and send the new link. You can still play \
         at home.",
        "멀리서 들어오는 링크가 끊겼어요. 다시 초대해서 새 링크를 보내 주세요. 집에서는 계속 놀 수 있어요.";
    TOO_OFTEN:
        "Too many far links have been made just now. Try again in ten minutes.",
        "링크를 너무 자주 만들었어요. 10분 뒤에 다시 해 보세요.";
    MAY_BE_CLOSED:
        "This link may have closed. If the game does not come back, ask for a new link.",
        "링크가 닫혔을 수 있어요. 계속 연결되지 않으면 새 링크를 보내 달라고 해 주세요.";
    UNDERSTOOD: "OK", "알겠어요";
}

#[component]
pub fn TunnelTrouble(room: RoomClient) -> impl IntoView {
    let (tunnel, is_cut_off) = (Tunnel::provided(), use_cut_off(room));
    let trouble = Memo::new(move |_| explain(tunnel.state()));
    let words = Memo::new(move |_| is_cut_off.get().then_some(MAY_BE_CLOSED).or(trouble.get()));
    let notice = move |words: Text| {
        let is_read = RwSignal::new(false);
        let dismiss = move |_| {
            is_read.set(true);
            // For every device. A tunnel that may yet come back is left to try.
            if words != MAY_BE_CLOSED && !untrack(|| tunnel.state()).is_running() {
                tunnel.close();
            }
        };
        let is_settled = ui::use_delay(ui::HANDS_OFF_MS);
        view! {
            <div class="notice tunnel-trouble" role="alert" hidden=move || is_read.get()>
                <p>{t(words)}</p>
                <button
                    class="button"
                    data-action="dismiss"
                    disabled=move || !is_settled.get()
                    on:click=dismiss
                >
                    <Icon name="tick" />
                    {t(UNDERSTOOD)}
                </button>
            </div>
        }
    };
    dynamic(move || words.get().map(notice))
}

pub fn explain(state: TunnelState) -> Option<Text> {
    use TunnelState::{
        Closed, Failed, Lost, NotNeeded, Open, Opening, Reconnecting, TimedOut, TooOften,
    };

    match state {
        NotNeeded | Closed | Opening | Open => None,
        Reconnecting => Some(RECONNECTING),
        Failed => Some(FAILED),
        TimedOut => Some(TIMED_OUT),
        Lost => Some(LOST),
        TooOften => Some(TOO_OFTEN),
    }
}

fn use_cut_off(room: RoomClient) -> RwSignal<bool> {
    let (is_online, is_cut_off) = (Memo::new(move |_| room.is_online()), RwSignal::new(false));
    Effect::new(move |_| {
        is_cut_off.set(false);
        let is_waiting = !is_online.get() && tunnel::is_far_away();
        is_waiting.then(|| Timeout::new(LONG_OUTAGE_MS, move || is_cut_off.set(true)))
    });
    is_cut_off
}
