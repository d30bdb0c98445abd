//! Watching a recorded game of any kind, on that game's own table.

mod controls;
mod hands;
mod host;
#[cfg(test)]
mod tests;
mod transport;

use judge::people::Face;
use judge::record::{Occupant, RecordId};
use judge::{Game, Json, Playback, Record, Seat};
use kit::Island;
use kit::ui::{self, dynamic, erased};
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};

use crate::{Names, Screens};
use controls::Controls;
use hands::{Hands, HandsSwitch};

pub use judge::stickers::Moment;

/// What the server gives to a replay's island.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ReplayProps {
    /// With its seats named as the book names them. A long record comes without its inputs.
    pub record: Json,
    pub faces: Vec<(Seat, Face)>,
    pub moments: Vec<Moment>,
    /// The moment to play as soon as the replay has loaded.
    pub opening: Option<Moment>,
}

pub(crate) fn names_with(occupants: Vec<Occupant>, faces: Vec<(Seat, Face)>) -> Names {
    let names = Names::new(occupants);
    for (seat, face) in faces {
        names.set_face(seat, face);
    }
    names
}

/// The replay on a game's page in the record book.
pub const fn island<S: Screens>() -> Island {
    Island::new(S::Game::ID, "replay", once_loaded::<S>)
}

/// Draws nothing until the browser has taken over, since only there can a record be played.
fn once_loaded<S: Screens>(props: &str) -> AnyView {
    let (props, loaded) = (props.to_owned(), RwSignal::new(None));
    ui::show_local_times();
    ui::on_mount(move || {
        S::prepare_sounds();
        spawn_local(async move {
            loaded.try_set(load::<S::Game>(&props).await);
        });
    });
    dynamic(move || {
        let (record, props) = loaded.get()?;
        untrack(|| viewer::<S>(record, props))
    })
}

async fn load<G: Game>(props: &str) -> Option<(Record<G>, ReplayProps)> {
    let props: ReplayProps = serde_json::from_str(props).ok()?;
    let mut record = Record::<G>::from_json(props.record.text()).ok()?;
    if record.inputs.is_empty() {
        let seats = record.seats;
        record = Record::from_json(&fetch_record(record.id).await?).ok()?;
        record.seats = seats;
    }
    Some((record, props))
}

async fn fetch_record(id: RecordId) -> Option<String> {
    let request = gloo_net::http::Request::get(&format!("/records/{id}/record.json"));
    request.send().await.ok()?.text().await.ok()
}

fn viewer<S: Screens>(record: Record<S::Game>, props: ReplayProps) -> Option<AnyView> {
    let seats = record.seats.iter().map(|occupant| occupant.seat).collect();
    let names = names_with(record.seats.clone(), props.faces);
    let (hosting, transport, seat_view) =
        host::host(Playback::new(record).ok()?, names, S::SETTLE_MS);
    if let Some(moment) = props.opening {
        transport.open_at(moment);
    }
    let is_shown = RwSignal::new(false);
    let hands = S::OPEN_HAND.map(|draw_hand| {
        let draw = Callback::new(move |seat| draw_hand(&seat_view.run(seat)));
        view! { <Hands seats names is_shown draw /> }
    });
    let viewer = view! {
        <div class="replay-screen" data-still=move || hosting.time.is_still()>
            {S::table(hosting, ().into_any())}
        </div>
        {erased(hands)}
        <p class="replay-caption">{move || S::caption(&hosting.view.read(), names)}</p>
        <Controls transport moments=props.moments>
            {erased(S::OPEN_HAND.map(|_| view! { <HandsSwitch is_shown /> }))}
        </Controls>
    };
    Some(viewer.into_any())
}
