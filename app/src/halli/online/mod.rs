//! Halli Galli in a room.

mod options;
mod play;
mod sight;

use judge::Json;
use judge::halli::Refusal;
use leptos::prelude::*;
use room::Code;

use super::guide::GuideButton;
use super::{sounds, text};
use crate::device::audio;
use crate::i18n::{Text, texts};
use crate::room::{RoomClient, RoomPage, Screens};
use crate::ui;

texts! {
    NOT_YOUR_TURN: "It is not your turn.", "내 차례가 아니에요.";
    TOO_SOON: "Wait a moment!", "조금만 기다려요!";
    BELL_RANG: "The bell rang first.", "종이 먼저 울렸어요.";
    TOO_LATE: "Just too late. It costs nothing.", "조금 늦었어요. 카드는 안 내도 돼요.";
    ALREADY_RANG: "You have rung already.", "벌써 종을 쳤어요.";
    NOT_PLAYING: "You are out of this game.", "이번 판은 여기까지예요.";
    BAD_DECK: "These cards do not suit this many players.", "이 인원으로는 할 수 없는 카드예요.";
}

#[cfg(feature = "ssr")]
pub const ROUTE: crate::room::RoomRoute = crate::room::RoomRoute {
    bundle: "halli-room",
    page: |code| view! { <HalliRoom code /> }.into_any(),
};

#[cfg_attr(feature = "halli-room", island)]
#[cfg_attr(not(feature = "halli-room"), component)]
fn HalliRoom(code: Code) -> impl IntoView {
    ui::on_mount(|| audio::prepare(&sounds::ALL));
    let screens = Screens {
        name: text::NAME,
        is_raced: true,
        guide: guide_button,
        options: options::draw,
        table: |room| play::draw(room).unwrap_or_else(|| ().into_any()),
        refusal: explain,
    };
    view! { <RoomPage code screens /> }
}

fn guide_button(room: RoomClient) -> AnyView {
    let target = Signal::derive(move || options::config_of(room).target);
    let taps = Signal::derive(move || options::has_tap_to_flip(options::config_of(room)));
    view! { <GuideButton target taps /> }.into_any()
}

fn explain(refusal: &Json) -> Option<Text> {
    Some(match refusal.parse()? {
        Refusal::NotYourTurn => NOT_YOUR_TURN,
        Refusal::TooSoon => TOO_SOON,
        Refusal::BellRang => BELL_RANG,
        Refusal::BellNotLive | Refusal::CardsChanged | Refusal::Forgiven => TOO_LATE,
        Refusal::AlreadyRang => ALREADY_RANG,
        Refusal::NotPlaying | Refusal::GameOver => NOT_PLAYING,
        Refusal::DeckNumbers | Refusal::DeckTooSmall | Refusal::TargetOutOfReach => BAD_DECK,
        _ => return None,
    })
}
