//! On the server's own computer, the menu shows how to get a tablet connected.

mod addresses;
pub mod text;

use kit::api;
use kit::device::network;
use kit::i18n::t;
use kit::ui::{self, Choice, ChoiceGroup, dynamic, erased};
use leptos::prelude::*;
use leptos::task::spawn_local;
use play::online::text::{OTHER_ADDRESSES, QR_CODE};

pub use addresses::Address;
#[cfg(not(target_family = "wasm"))]
pub use addresses::{ADDRESSES, OwnAddresses};

#[component]
pub fn ConnectPanel() -> impl IntoView {
    // Asked for afterwards and not rendered by the server, so that no cached page holds an old one.
    let addresses = RwSignal::new(None);
    ui::on_mount(move || {
        let host = window().location().hostname().unwrap_or_default();
        if api::is_loopback_name(&host) && network::is_online() {
            spawn_local(async move {
                addresses.try_set(addresses::addresses().await.ok().flatten());
            });
        }
    });
    dynamic(move || {
        let addresses: Vec<Address> = addresses.get()?;
        let content = if addresses.is_empty() {
            view! { <p>{t(text::NO_NETWORK)}</p> }.into_any()
        } else {
            view! { <Addresses addresses /> }.into_any()
        };
        Some(view! {
            <section class="panel connect">
                <h2>{t(text::TITLE)}</h2>
                {content}
            </section>
        })
    })
}

#[component]
fn Addresses(addresses: Vec<Address>) -> impl IntoView {
    let shown = RwSignal::new(addresses[0].clone());
    let picture = move || ui::svg_address(&shown.read().qr);
    let choice = move |address: Address| {
        let (url, picked) = (address.url.clone(), address.clone());
        view! {
            <Choice
                group="address"
                value=url.clone()
                checked=Signal::derive(move || *shown.read() == address)
                on_pick=Callback::new(move |()| shown.set(picked.clone()))
            >
                {url}
            </Choice>
        }
    };
    let others = (addresses.len() > 1).then(|| {
        view! {
            <ChoiceGroup legend=OTHER_ADDRESSES icon="globe">
                {erased(addresses.into_iter().map(choice))}
            </ChoiceGroup>
        }
    });
    let tips = [
        text::OR_TYPE,
        text::FIREWALL,
        text::GUEST_WIFI,
        text::MOBILE_DATA,
    ];
    view! {
        <img src=picture alt=move || QR_CODE.with(&[&shown.read().url]) />
        <p class="connect-url">{move || shown.get().url}</p>
        <p class="note">{t(text::HOW)}</p>
        <details>
            <summary>{t(text::TROUBLE)}</summary>
            <ul>{erased(tips.map(|tip| view! { <li>{t(tip)}</li> }))}</ul>
            {erased(others)}
        </details>
    }
}
