//! Alkkagi: face to face, against a bot, in a room, and on a practice board.

mod cards;
#[cfg(feature = "ssr")]
mod chapter;
mod guide;
mod local;
mod online;
mod options;
mod practice;
mod replay;
mod result;
mod skin;
mod sounds;
mod table;
mod text;

use judge::alkkagi::Alkkagi;
use leptos::prelude::*;
use room::Code;

use crate::Route;
use crate::catalogue::{Entry, OPEN_TABLE};
use crate::local::{LocalGame, LocalPage};
use crate::replay::Moment;

const BUNDLE: &str = "alkkagi";
const PRACTICE_PATH: &str = "/alkkagi/practice";

pub static ENTRY: Entry = Entry {
    id: "alkkagi",
    name: text::NAME,
    pitch: text::PITCH,
    badge: OPEN_TABLE,
    players: (2, 2),
    minutes: (3, 10),
    art: Alkkagi::cover,
    routes: &[
        Route {
            path: "/alkkagi",
            bundle: BUNDLE,
            page: || AlkkagiPage().into_any(),
        },
        Route {
            path: PRACTICE_PATH,
            bundle: BUNDLE,
            page: || AlkkagiPractice().into_any(),
        },
    ],
    #[cfg(feature = "ssr")]
    room: Some(crate::room::RoomRoute {
        bundle: BUNDLE,
        page: |code| view! { <AlkkagiRoom code /> }.into_any(),
    }),
    #[cfg(feature = "ssr")]
    chapter: Some(&chapter::CHAPTER),
};

#[cfg_attr(feature = "alkkagi", island)]
#[cfg_attr(not(feature = "alkkagi"), component)]
fn AlkkagiPage() -> impl IntoView {
    LocalPage::<Alkkagi>()
}

#[cfg_attr(feature = "alkkagi", island)]
#[cfg_attr(not(feature = "alkkagi"), component)]
fn AlkkagiPractice() -> impl IntoView {
    practice::PracticePage()
}

#[cfg_attr(feature = "alkkagi", island)]
#[cfg_attr(not(feature = "alkkagi"), component)]
fn AlkkagiRoom(code: Code) -> impl IntoView {
    view! { <online::Room code /> }
}

#[cfg_attr(feature = "alkkagi", island)]
#[cfg_attr(not(feature = "alkkagi"), component)]
fn AlkkagiReplay(record: String, moments: Vec<Moment>) -> impl IntoView {
    view! { <replay::Recording record moments /> }
}
