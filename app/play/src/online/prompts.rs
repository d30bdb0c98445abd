//! Questions about seats that keep the game waiting. They have a strip of their own.

use judge::Level;
use kit::i18n::{Text, t, texts};
use kit::ui::{self, Icon, dynamic, erased};
use leptos::prelude::*;
use room::Chair;
use room::protocol::Request;

use super::claims::{SeatOffer, SeatRequest};
use super::lobby::TunnelTrouble;
use super::{RoomClient, chair_name};

texts! {
    OVERDUE: "{0} has not played for a while.", "{0:이/가} 한참 동안 안 하고 있어요.";
    HAND_OVER: "Let a bot play", "로봇에게 맡기기";
    WAIT: "Wait", "기다리기";
    STANDING_IN: "A bot is playing for {0}.", "{0} 대신 로봇이 하고 있어요.";
    TAKE_BACK: "I am back", "내가 할래요";
}

#[component]
pub fn Prompts(room: RoomClient) -> impl IntoView {
    let chairs = Memo::new(move |_| {
        let (lobby, me) = (room.lobby.read(), room.me.get());
        let asks = |chair: &&Chair| match chair.bot {
            Some(_) => chair.member == Some(me) && !chair.is_out && lobby.is_playing(),
            None => chair.is_overdue && lobby.may_decide(me, chair),
        };
        lobby
            .chairs
            .iter()
            .filter(asks)
            .cloned()
            .collect::<Vec<_>>()
    });
    let button =
        move |(action, icon, label, request): (&'static str, &'static str, Text, Request)| {
            view! {
                <button class="button" data-action=action on:click=move |_| room.send(&request)>
                    <Icon name=icon />
                    {t(label)}
                </button>
            }
        };
    let prompt = move |chair: Chair| {
        let seat = chair.seat;
        let stand_in = |bot| Request::StandIn { seat, bot };
        let (words, answers) = if chair.bot.is_some() {
            let take_back = ("take-back", "person", TAKE_BACK, Request::TakeBack(seat));
            (STANDING_IN, vec![take_back])
        } else {
            let bot = (
                "stand-in",
                "robot",
                HAND_OVER,
                stand_in(Some(Level::Normal)),
            );
            (OVERDUE, vec![bot, ("wait", "clock", WAIT, stand_in(None))])
        };
        let is_settled = ui::use_delay(ui::HANDS_OFF_MS);
        view! {
            <div class="notice" inert=move || !is_settled.get()>
                <p>{move || words.with(&[&chair_name(&room.lobby.read(), &chair)])}</p>
                {erased(answers.into_iter().map(button))}
            </div>
        }
    };
    view! {
        <div class="room-prompts" aria-live="polite">
            <TunnelTrouble room />
            <SeatOffer room />
            <SeatRequest room />
            {dynamic(move || chairs.get().into_iter().map(prompt))}
        </div>
    }
}
