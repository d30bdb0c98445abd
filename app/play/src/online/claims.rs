//! Getting a seat after the start: one's own from another browser, or one in the next game.

use std::cmp::Reverse;

use kit::i18n::{t, texts};
use kit::ui::{self, Icon, dynamic, erased};
use leptos::prelude::*;
use room::protocol::{Order, Request};
use room::{Chair, Lobby, Member, MemberId, Profile};

use super::{RoomClient, people, text};

texts! {
    IS_IT_YOU: "Came from another browser? Tap your face.", "다른 브라우저에서 왔나요? 내 얼굴을 눌러요.";
    IT_IS_ME: "I am {0}", "내가 {0:이에요/예요}";
    ASKING: "Asking the host for your seat…", "방장에게 내 자리를 달라고 했어요…";
    CANCEL: "Cancel", "취소";
    CLOSE: "Close", "닫기";
    ASKED: "Another browser asks for the seat of {0}. Hand it over?", "다른 브라우저에서 {0}의 자리를 달라고 해요. 넘겨줄까요?";
    HAND_OVER: "Hand it over", "넘겨주기";
    DECLINE: "No", "아니요";
}

/// A device that is only reloading must not make the offer blink.
const OFFER_AFTER_MS: u32 = 1_500;

/// The people whom this device might be, likeliest first.
pub(super) fn claimable(lobby: &Lobby, me: &Member) -> Vec<Profile> {
    let is_watching = lobby.round.is_some() && !lobby.is_seated(me.id);
    let has_played = lobby
        .scores
        .iter()
        .any(|score| score.profile.person == me.profile.person);
    let is_new = lobby.round.is_none() && !has_played && !me.is_ready;
    if !(is_watching || is_new) {
        return Vec::new();
    }
    let is_likely = |chair: &&Chair| {
        chair.profile.is_namesake(&me.profile) || chair.member.is_some_and(|id| lobby.is_away(id))
    };
    let offered = lobby.chairs.iter().filter(|chair| {
        chair
            .member
            .is_some_and(|id| is_watching || lobby.came_before(id, me.id))
    });
    let mut chairs: Vec<&Chair> = offered.clone().filter(is_likely).collect();
    if chairs.is_empty() && is_watching {
        chairs = offered.filter(|chair| !chair.is_companion).collect();
    }
    chairs.sort_by_key(|chair| {
        (
            !chair.profile.is_namesake(&me.profile),
            chair.is_companion,
            Reverse(chair.member),
        )
    });
    chairs
        .into_iter()
        .map(|chair| chair.profile.clone())
        .collect()
}

/// What a device that has just arrived is offered.
#[component]
pub fn SeatOffer(room: RoomClient) -> impl IntoView {
    let round_of = move || room.lobby.read().round.map(|round| round.id);
    let first_round = untrack(round_of);
    let is_dismissed = RwSignal::new(false);
    let is_offered = Memo::new(move |_| {
        let (lobby, me) = (room.lobby.read(), room.member());
        let is_busy = me.is_table || me.claims.is_some() || lobby.is_waiting(me.id);
        round_of() == first_round && !is_busy && !is_dismissed.get()
    });
    let faces = ui::debounced(OFFER_AFTER_MS, move || {
        claimable(&room.lobby.read(), &room.member())
    });
    let is_late = Memo::new(move |_| room.lobby.read().is_playing() && room.seats().is_empty());
    let has_any = Memo::new(move |_| !claimable(&room.lobby.read(), &room.member()).is_empty());
    let face = move |profile: Profile| {
        let claim = Request::Claim(Some(profile.person));
        view! {
            <button
                class="button"
                data-action="sit"
                aria-label=IT_IS_ME.with(&[&people::name(&profile)])
                on:click=move |_| room.send(&claim)
            >
                {people::portrait(room, &profile)}
                <span class="name">{people::name(&profile)}</span>
            </button>
        }
    };
    let offer = move || {
        let mut faces = faces.get();
        faces.retain(|_| has_any.get());
        let has_faces = !faces.is_empty();
        (has_faces || is_late.get()).then(|| {
            view! {
                <div class="notice seat-offer">
                    <p hidden=!has_faces>{t(IS_IT_YOU)}</p>
                    {erased(faces.into_iter().map(face))}
                    {erased(is_late.get().then(|| view! { <SitNextButton room /> }))}
                    <button
                        class="dismiss"
                        aria-label=t(CLOSE)
                        on:click=move |_| is_dismissed.set(true)
                    >
                        <Icon name="cross" />
                    </button>
                </div>
            }
        })
    };
    let is_asking = Memo::new(move |_| room.member().claims.is_some());
    let asking = move || {
        view! {
            <div class="notice">
                <p>{t(ASKING)}</p>
                <button
                    class="button"
                    data-action="cancel"
                    on:click=move |_| room.send(&Request::Claim(None))
                >
                    {t(CANCEL)}
                </button>
            </div>
        }
    };
    view! {
        {dynamic(move || is_offered.get().then(offer).flatten())}
        {dynamic(move || is_asking.get().then(asking))}
    }
}

#[component]
pub fn SitNextButton(room: RoomClient) -> impl IntoView {
    view! {
        <button
            class="button primary"
            data-action="sit-next"
            on:click=move |_| room.send(&Request::Wait)
        >
            <Icon name="next" />
            {t(text::SIT_NEXT)}
        </button>
    }
}

/// The host's question about the first device that asks for a seat.
#[component]
pub fn SeatRequest(room: RoomClient) -> impl IntoView {
    let asked = Memo::new(move |_| {
        let lobby = room.lobby.read();
        lobby.members.iter().find_map(|member| {
            let person = member
                .claims
                .filter(|&person| lobby.may_hand_over(room.me.get(), person))?;
            Some((member.id, lobby.chair_of(person)?.profile.clone()))
        })
    });
    let question = move |(to, profile): (MemberId, Profile)| {
        let (is_settled, person) = (ui::use_delay(ui::HANDS_OFF_MS), profile.person);
        view! {
            <div class="notice" inert=move || !is_settled.get()>
                {people::portrait(room, &profile)}
                <p>{ASKED.with(&[&people::name(&profile)])}</p>
                <button
                    class="button"
                    data-action="cancel"
                    on:click=move |_| room.order(Order::Decline(to))
                >
                    <Icon name="cross" />
                    {t(DECLINE)}
                </button>
                <button
                    class="button primary"
                    data-action="confirm"
                    on:click=move |_| room.order(Order::HandOver { person, to })
                >
                    <Icon name="tick" />
                    {t(HAND_OVER)}
                </button>
            </div>
        }
    };
    dynamic(move || asked.get().map(question))
}
