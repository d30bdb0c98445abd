//! The practice board. Nothing that happens on it is kept.

use judge::Match;
use judge::alkkagi::{Practice, SEATS};
use judge::record::Occupant;
use leptos::prelude::*;

use super::table::{Clock, Company, Hands, Table};
use super::{sounds, text};
use crate::host::{LocalHost, new_record};
use crate::i18n::{t, texts};
use crate::page::Page;
use crate::play::Names;
use crate::ui::{self, Icon, all};

texts! {
    SET_UP_AGAIN: "Set the stones up again", "알 다시 놓기";
    BACK: "Back", "돌아가기";
}

#[component]
pub fn PracticePage() -> impl IntoView {
    let round = RwSignal::new(None);
    ui::on_mount(move || {
        sounds::prepare();
        round.set(Some(0_u32));
    });
    let on_again = Callback::new(move |()| round.update(|it| *it = it.map(|it| it + 1)));
    view! {
        <Page title=text::PRACTICE>
            <main>
                <h1 class="unseen">{t(text::PRACTICE)}</h1>
                <For each=move || round.get() key=|it| *it children=move |_| all(board(on_again)) />
            </main>
        </Page>
    }
}

fn board(on_again: Callback<()>) -> Option<impl IntoView> {
    let seats = SEATS.map(|seat| Occupant::new(seat, "")).to_vec();
    let names = Names::new(seats.clone());
    let host = LocalHost::new(Match::<Practice>::replay(new_record(seats, (), None)).ok()?);
    ui::on_mount(move || host.run());
    let hands = Hands {
        views: Signal::derive(move || {
            host.view.track();
            SEATS.map(|seat| host.view_of(seat)).into()
        }),
        company: Company::Practice,
        send: Callback::new(move |(seat, action)| host.send(seat, action)),
    };
    let clock = Clock::live(Callback::new(move |()| host.now()), false.into());
    let tools = view! {
        <button
            class="round-button"
            data-action="restart"
            aria-label=t(SET_UP_AGAIN)
            on:click=move |_| on_again.run(())
        >
            <Icon name="again" />
        </button>
        <a class="round-button" data-action="set-up" href="/alkkagi" aria-label=t(BACK)>
            <Icon name="door" />
        </a>
    }
    .into_any();
    Some(view! { <Table view=host.view.into() notices=host.notices names hands clock tools /> })
}
