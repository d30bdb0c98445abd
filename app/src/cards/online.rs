//! A card game in a room.

use judge::turns::{Action, Turns};
use leptos::prelude::*;
use room::Code;

use super::result::ResultScreen;
use super::table::{CardTable, Hands, Screen};
use super::{CardGame, options, sounds, text};
use crate::local::LocalGame;
use crate::room::{
    FiledStatus, RematchButtons, Remote, RoomClient, RoomPage, Screens, SeatSignal, agreed_choices,
    seat_names,
};
use crate::ui::{self, live};

#[expect(non_snake_case, reason = "a component that only a type tells apart")]
pub fn CardRoom<G: CardGame>(code: Code) -> impl IntoView {
    ui::on_mount(sounds::prepare::<G>);
    let screens = Screens {
        name: G::NAME,
        is_raced: false,
        guide: |_| Turns::<G>::guide_button(),
        options: |room| options::draw::<G>(agreed_choices(room)),
        table: |room| table::<G>(room).unwrap_or_else(|| ().into_any()),
        refusal: |json| json.parse().map(text::explain::<G>),
    };
    view! { <RoomPage code screens /> }
}

fn table<G: CardGame>(room: RoomClient) -> Option<AnyView> {
    let remote = Remote::<Turns<G>>::new(room)?;
    let (names, screen) = untrack(|| (seat_names(room), screen(room)));
    let hands = Some(Hands {
        views: Signal::derive(move || {
            let views = [remote.view.get()]
                .into_iter()
                .chain(remote.other_views.get());
            views.filter(|it| it.seat.is_some()).collect()
        }),
        is_shared: screen == Screen::Table,
        send: Callback::new(move |(seat, chosen)| remote.act(seat, &Action::Move(chosen))),
        on_pause: None,
    });
    let is_over = Memo::new(move |_| remote.view.read().finish.is_some());
    let result = move || {
        let status = view! { <FiledStatus room /> }.into_any();
        view! {
            <ResultScreen view=remote.view.get_untracked() names status>
                <RematchButtons room />
            </ResultScreen>
        }
    };
    let table = view! {
        <CardTable
            view=remote.view.into()
            notices=remote.notices
            names
            screen
            hands
            now=Callback::new(move |()| remote.now())
            is_paused=Signal::derive(move || room.is_paused())
            badge=Callback::new(move |seat| view! { <SeatSignal room seat /> }.into_any())
        >
            {live(move || is_over.get().then(result))}
        </CardTable>
    };
    Some(table.into_any())
}

fn screen(room: RoomClient) -> Screen {
    let has_table = room.lobby.read().members.iter().any(|it| it.is_table);
    match room.seats().len() {
        _ if room.member().is_table => Screen::Table,
        2.. => Screen::Table,
        1 if has_table => Screen::Hand,
        _ => Screen::Both,
    }
}
