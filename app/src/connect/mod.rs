//! On the server's own computer, the menu shows how to get a tablet connected.

pub mod text;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::api::{self, Address};
use crate::device::network;
use crate::i18n::t;
use crate::ui::{self, Choice, ChoiceGroup, all, live};

#[component]
pub fn ConnectPanel() -> impl IntoView {
    // Asked for afterwards and not rendered by the server, so that no cached page holds an old one.
    let addresses = RwSignal::new(None);
    ui::on_mount(move || {
        let host = window().location().hostname().unwrap_or_default();
        if api::is_loopback_name(&host) && network::is_online() {
            spawn_local(async move {
                addresses.try_set(api::addresses().await.ok().flatten());
            });
        }
    });
    live(move || {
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
            <ChoiceGroup legend=text::OTHER_ADDRESSES icon="globe">
                {all(addresses.into_iter().map(choice))}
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
        <img src=picture alt=move || text::QR_CODE.with(&[&shown.read().url]) />
        <p class="connect-url">{move || shown.get().url}</p>
        <p class="note">{t(text::HOW)}</p>
        <details>
            <summary>{t(text::TROUBLE)}</summary>
            <ul>{all(tips.map(|tip| view! { <li>{t(tip)}</li> }))}</ul>
            {all(others)}
        </details>
    }
}
