//! The practice board. Nothing that happens on it is kept.

use judge::Match;
use judge::alkkagi::{Practice, SEATS};
use judge::record::Occupant;
use kit::Island;
use kit::i18n::{t, texts};
use kit::page::Page;
use kit::people::use_people;
use kit::ui::{self, Icon, erased};
use leptos::prelude::*;
use play::Hosting;
use play::hosting::Drafts;
use play::local::{LocalHost, last_lone_player, new_record};

use super::table::{Company, Table};
use super::{sounds, text};

texts! {
    SET_UP_AGAIN: "Set the stones up again", "알 다시 놓기";
    BACK: "Back", "돌아가기";
}

pub const PATH: &str = "/alkkagi/practice";
pub const ISLAND: Island = Island::new("alkkagi", "practice", |_| PracticePage().into_any());

#[component]
fn PracticePage() -> impl IntoView {
    let round = RwSignal::new(None);
    let people = use_people();
    ui::on_mount(move || {
        people.refresh();
        sounds::prepare();
        round.set(Some(0_u32));
    });
    let on_again = Callback::new(move |()| round.set(round.get_untracked().map(|last| last + 1)));
    let draw = move |_| erased(board(on_again));
    view! {
        <Page title=text::PRACTICE>
            <main>
                <h1 class="unseen">{t(text::PRACTICE)}</h1>
                <For each=move || round.get() key=|round| *round children=draw />
            </main>
        </Page>
    }
}

fn board(on_again: Callback<()>) -> Option<impl IntoView> {
    let player = untrack(|| last_lone_player(use_people())).unwrap_or_default();
    let seats = vec![
        Occupant::new(SEATS[0], &player),
        Occupant::new(SEATS[1], ""),
    ];
    let host = LocalHost::new(Match::<Practice>::replay(new_record(seats, (), None)).ok()?);
    ui::on_mount(move || host.run());
    // The practice board has rules of its own, with the same views and actions as a match.
    let practice = host.hosting(false.into());
    let hosting = Hosting {
        view: practice.view,
        own_views: practice.own_views,
        notices: practice.notices,
        send: practice.send,
        time: practice.time,
        players: practice.players,
        drafts: Drafts::default(),
        help: practice.help,
    };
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
    Some(view! { <Table hosting company=Company::Practice tools overlay=().into_any() /> })
}
