//! Joining the household. A guest knocks, and a device of the household lets it in. Both show the
//! same pictures, so that the parent knows which device is asking.

mod far;
mod knocking;
mod letting_in;
pub mod protocol;
pub mod text;

use kit::device::network::post;
use kit::device::{self, network};
use kit::figures::{EMBLEMS, MASCOTS};
use kit::i18n::t;
use kit::outbox::use_outbox;
use kit::ui::{self, Art, Icon, dynamic, erased};
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::de::DeserializeOwned;

use crate::connect::ConnectPanel;
use knocking::Knocking;
use letting_in::Knocks;
use protocol::{Knock, Membership, Picture};

#[cfg(not(target_family = "wasm"))]
pub use far::HomeOnlyPage;

const ASK_EVERY_MS: u32 = 2_000;
/// While the server is away.
const RETRY_MS: u32 = 15_000;

/// What the server last said. It is asked afterwards, so that a cached page suits every device.
#[derive(Clone, Copy)]
struct Door {
    membership: RwSignal<Option<Membership>>,
    knocks: RwSignal<Vec<Knock>>,
    /// This page has seen the device join.
    has_joined: RwSignal<bool>,
}

impl Door {
    fn watch() -> Self {
        let door = Self {
            membership: RwSignal::new(None),
            knocks: RwSignal::default(),
            has_joined: RwSignal::new(false),
        };
        ui::on_mount(move || spawn_local(door.keep_asking()));
        door
    }

    async fn keep_asking(self) {
        let is_settled = || {
            matches!(
                self.membership.get_untracked(),
                Some(Membership::NoHousehold | Membership::ShutOut | Membership::FarGuest)
            )
        };
        while !is_settled() {
            let is_idle = device::is_hidden() || !network::is_online();
            let is_answered = is_idle || self.ask().await.is_some();
            device::sleep(if is_answered { ASK_EVERY_MS } else { RETRY_MS }).await;
        }
    }

    async fn ask(self) -> Option<()> {
        if self.ask_who_knocks().await.is_none() {
            self.hear(call(protocol::DOOR, "{}").await?);
            self.ask_who_knocks().await;
        }
        Some(())
    }

    /// `None` unless this device is, still, one of the household's.
    async fn ask_who_knocks(self) -> Option<()> {
        self.membership
            .get_untracked()
            .filter(|now| *now == Membership::Member)?;
        let knocks = call(protocol::KNOCKS, "{}").await?;
        if *self.knocks.read_untracked() != knocks {
            self.knocks.set(knocks);
        }
        Some(())
    }

    fn hear(self, membership: Membership) {
        let before = self.membership.get_untracked();
        if before != Some(membership) {
            self.has_joined
                .set(before.is_some() && membership == Membership::Member);
            self.knocks.set(Vec::new());
            self.membership.set(Some(membership));
        }
    }
}

async fn call<T: DeserializeOwned>(path: &str, body: &str) -> Option<T> {
    let response = post(path, body)
        .await
        .filter(gloo_net::http::Response::ok)?;
    serde_json::from_str(&response.text().await.ok()?).ok()
}

/// For the menu: whatever this device can do about the household.
#[component]
pub fn Doorway() -> impl IntoView {
    let (door, outbox) = (Door::watch(), use_outbox());
    Effect::new(move || {
        if door.has_joined.get() {
            outbox.deliver();
            kit::sync::now();
        }
    });
    let is_member = Memo::new(move |_| {
        let membership = door.membership.get();
        matches!(
            membership,
            Some(Membership::Member | Membership::NoHousehold)
        )
    });
    let welcome = move || {
        door.has_joined.get().then(|| {
            view! {
                <p class="notice joined" role="status" data-door="joined">
                    <Icon name="tick" />
                    {t(text::JOINED)}
                </p>
            }
        })
    };
    view! {
        {dynamic(welcome)}
        <Knocking door />
        <Knocks door />
        {dynamic(move || is_member.get().then(ConnectPanel))}
    }
}

/// For a page that a guest was refused. It loads again once the device has joined.
#[island]
pub fn ShutDoor() -> impl IntoView {
    let door = Door::watch();
    Effect::new(move || {
        if door.membership.get() == Some(Membership::Member) {
            let _ = window().location().reload();
        }
    });
    view! { <Knocking door /> }
}

/// Shows knocks on a page that only the household can open.
#[island]
pub fn Doorbell() -> impl IntoView {
    view! { <Knocks door=Door::watch() /> }
}

#[component]
fn Pictures(picture: Picture) -> impl IntoView {
    let figures = [
        MASCOTS[usize::from(picture.mascot) % MASCOTS.len()],
        EMBLEMS[usize::from(picture.emblem) % EMBLEMS.len()],
    ];
    let label = move || format!("{}, {}", figures[0].name.get(), figures[1].name.get());
    let ids = format!("{} {}", figures[0].id, figures[1].id);
    view! {
        <span class="knock-picture" role="img" aria-label=label data-picture=ids>
            {erased(figures.map(|figure| view! { <Art name=figure.id /> }))}
        </span>
    }
}
