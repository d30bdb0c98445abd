//! A match in a room.

use judge::alkkagi::Alkkagi;
use leptos::prelude::*;
use room::Code;

use super::result::ResultScreen;
use super::table::{Clock, Company, Hands, Table};
use super::{guide, options, sounds, text};
use crate::room::{
    FiledStatus, RematchButtons, Remote, RoomClient, RoomPage, Screens, SeatSignal, agreed_choices,
    seat_names,
};
use crate::ui::{self, all, live};

#[component]
pub fn Room(code: Code) -> impl IntoView {
    ui::on_mount(sounds::prepare);
    let screens = Screens {
        name: text::NAME,
        is_raced: false,
        guide: |_| guide::button(),
        options: |room| {
            let time_limit = options::time_limit(agreed_choices(room));
            view! { <section class="panel options">{time_limit}</section> }.into_any()
        },
        table: |room| all(table(room)).into_any(),
        refusal: |json| json.parse().map(text::explain),
    };
    view! { <RoomPage code screens /> }
}

fn table(room: RoomClient) -> Option<impl IntoView> {
    let remote = Remote::<Alkkagi>::new(room)?;
    let names = untrack(|| seat_names(room));
    let is_shared = untrack(|| room.member().is_table || room.seats().len() > 1);
    let hands = Hands {
        views: Signal::derive(move || {
            let views = [remote.view.get()]
                .into_iter()
                .chain(remote.other_views.get());
            views.filter(|it| it.seat.is_some()).collect()
        }),
        company: if is_shared {
            Company::Shared
        } else {
            Company::Alone
        },
        send: Callback::new(move |(seat, action)| remote.act(seat, &action)),
    };
    // A memo, or any news of the lobby would cancel an aim.
    let is_paused = Memo::new(move |_| room.is_paused()).into();
    let clock = Clock::live(Callback::new(move |()| remote.now()), is_paused);
    let is_over = Memo::new(move |_| remote.view.read().ending().is_some());
    let result = move || {
        let status = view! { <FiledStatus room /> }.into_any();
        view! {
            <ResultScreen view=remote.view.get_untracked() names status>
                <RematchButtons room />
            </ResultScreen>
        }
    };
    Some(view! {
        <Table
            view=remote.view.into()
            notices=remote.notices
            names
            hands
            clock
            badge=Callback::new(move |seat| view! { <SeatSignal room seat /> }.into_any())
        >
            {live(move || is_over.get().then(result))}
        </Table>
    })
}
