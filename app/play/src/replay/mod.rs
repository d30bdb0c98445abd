//! Watching a recorded game of any kind, on that game's own table.

mod controls;
mod host;
#[cfg(test)]
mod tests;
mod transport;

use judge::record::RecordId;
use judge::{Game, Json, Playback, Record};
use kit::Island;
use kit::ui::{self, dynamic};
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};

use crate::{Names, Screens};
use controls::Controls;

pub use transport::Moment;

/// What the server gives to a replay's island.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReplayProps {
    /// With its seats named as the book names them. A long record comes without its inputs.
    pub record: Json,
    pub moments: Vec<Moment>,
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
        let (record, moments) = loaded.get()?;
        untrack(|| viewer::<S>(record, moments))
    })
}

async fn load<G: Game>(props: &str) -> Option<(Record<G>, Vec<Moment>)> {
    let ReplayProps { record, moments } = serde_json::from_str(props).ok()?;
    let mut record = Record::<G>::from_json(record.text()).ok()?;
    if record.inputs.is_empty() {
        let seats = record.seats;
        record = Record::from_json(&fetch_record(record.id).await?).ok()?;
        record.seats = seats;
    }
    Some((record, moments))
}

async fn fetch_record(id: RecordId) -> Option<String> {
    let request = gloo_net::http::Request::get(&format!("/records/{id}/record.json"));
    request.send().await.ok()?.text().await.ok()
}

fn viewer<S: Screens>(record: Record<S::Game>, moments: Vec<Moment>) -> Option<AnyView> {
    let names = Names::new(record.seats.clone());
    let (hosting, transport) = host::host(Playback::new(record).ok()?, names, S::SETTLE_MS);
    let viewer = view! {
        <div class="replay-screen" data-still=move || hosting.time.is_still()>
            {S::table(hosting, ().into_any())}
        </div>
        <p class="replay-caption">{move || S::caption(&hosting.view.read(), names)}</p>
        <Controls transport moments />
    };
    Some(viewer.into_any())
}
