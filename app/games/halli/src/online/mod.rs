//! Halli Galli in a room.

mod options;
mod own_bell;
mod sight;

use judge::halli::{Action, Config, Halli, Refusal};
use kit::i18n::{Text, texts};
use leptos::prelude::*;
use play::hosting::Audience;
use play::online::{Remote, RoomClient, RoomScreens};
use play::text::{NOT_PLAYING, TOO_SOON};

use crate::HalliScreens;
use crate::guide::GuideButton;
use crate::table::{Controls, Gesture, Move, Table, Viewpoint};
use own_bell::OwnBell;

texts! {
    NOT_YOUR_TURN: "It is not your turn.", "내 차례가 아니에요.";
    BELL_RANG: "The bell rang first.", "종이 먼저 울렸어요.";
    TOO_LATE: "Just too late. It costs nothing.", "조금 늦었어요. 카드는 안 줘도 돼요.";
    ALREADY_RANG: "You have rung already.", "벌써 종을 쳤어요.";
    BAD_DECK: "These cards do not suit this many players.", "사람 수에 맞지 않는 카드예요.";
}

impl RoomScreens for HalliScreens {
    fn lobby_options(room: RoomClient) -> AnyView {
        options::draw(room)
    }

    fn room_guide_button(config: Signal<Config>) -> AnyView {
        let taps = Signal::derive(move || config.read().gentle);
        view! { <GuideButton config taps /> }.into_any()
    }

    fn room_table(remote: Remote<Halli>, overlay: AnyView) -> AnyView {
        let bell = OwnBell::new(&remote);
        let hosting = bell.hosting();
        let send = Callback::new(move |Gesture { seat, kind, stamp }| match kind {
            Move::Flip => hosting.act(seat, Action::FlipNow),
            Move::Ring => bell.ring(seat, stamp),
        });
        let controls = Some(Controls::new(send, remote.config().gentle));
        let viewpoint = match hosting.players.audience {
            Audience::Shared => Viewpoint::FLAT,
            Audience::BesideShared | Audience::Alone => Viewpoint::HELD,
        };
        view! { <Table hosting controls viewpoint overlay /> }.into_any()
    }

    fn explain(refusal: Refusal) -> Option<Text> {
        Some(match refusal {
            Refusal::NotYourTurn => NOT_YOUR_TURN,
            Refusal::TooSoon => TOO_SOON,
            Refusal::BellRang => BELL_RANG,
            Refusal::BellNotLive | Refusal::CardsChanged | Refusal::Forgiven => TOO_LATE,
            Refusal::AlreadyRang => ALREADY_RANG,
            Refusal::NotPlaying | Refusal::GameOver => NOT_PLAYING,
            Refusal::DeckNumbers | Refusal::DeckTooSmall | Refusal::TargetOutOfReach => BAD_DECK,
            Refusal::Seating
            | Refusal::Pace
            | Refusal::Delay
            | Refusal::Minutes
            | Refusal::GentleNeedsTime
            | Refusal::StampedAhead
            | Refusal::Allowance => return None,
        })
    }
}
