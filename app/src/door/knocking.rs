//! The guest's side of the door.

use kit::i18n::t;
use kit::ui::{Icon, dynamic};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::far::FarWelcome;
use super::protocol::{KNOCK, Membership};
use super::{Door, Pictures, call, text};

#[component]
pub(super) fn Knocking(door: Door) -> impl IntoView {
    let (is_sending, has_failed) = (RwSignal::new(false), RwSignal::new(false));
    let has_knocked = RwSignal::new(false);
    let knock = move |_| {
        is_sending.set(true);
        spawn_local(async move {
            let membership = call(KNOCK, "{}").await;
            has_failed.set(membership.is_none());
            has_knocked.set(true);
            is_sending.set(false);
            if let Some(membership) = membership {
                door.hear(membership);
            }
        });
    };
    let advice = move || match (has_failed.get(), has_knocked.get()) {
        (true, _) => text::KNOCK_FAILED.get(),
        (false, true) => text::NOT_LET_IN.get(),
        (false, false) => text::HOW_TO_JOIN.get(),
    };
    dynamic(move || match door.membership.get()? {
        Membership::Guest => Some(
            view! {
                <section class="panel door guest" data-door="guest">
                    <h2>{t(text::GUEST)}</h2>
                    <p role="status">{advice}</p>
                    <button
                        class="button primary"
                        data-action="knock"
                        disabled=move || is_sending.get()
                        on:click=knock
                    >
                        <Icon name="finger" />
                        {t(text::KNOCK)}
                    </button>
                </section>
            }
            .into_any(),
        ),
        Membership::Knocking(picture) => Some(
            view! {
                <section class="panel door" data-door="knocking" role="status">
                    <h2>{t(text::KNOCKING)}</h2>
                    <Pictures picture />
                    <p>{t(text::WAIT)}</p>
                </section>
            }
            .into_any(),
        ),
        Membership::ShutOut => Some(
            view! {
                <p class="notice shut-out" role="alert">
                    <Icon name="lock" />
                    {t(text::SHUT_OUT)}
                </p>
            }
            .into_any(),
        ),
        Membership::FarGuest => Some(FarWelcome().into_any()),
        Membership::Member | Membership::NoHousehold => None,
    })
}
