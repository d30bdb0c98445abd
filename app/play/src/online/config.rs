use judge::Json;
use leptos::prelude::*;
use room::protocol::Order;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::RoomClient;
use crate::Choices;

/// The room's options for its game, and the host's way to change them.
pub fn agreed_choices<C>(room: RoomClient) -> Choices<C>
where
    C: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let agreed = Memo::new(move |_| room.config::<C>());
    // The host's own choices are ahead of the room's, so that one does not undo another.
    let config = RwSignal::new(agreed.get_untracked());
    Effect::new(move || {
        room.is_online();
        config.set(agreed.get());
    });
    Choices {
        config: config.into(),
        set: Callback::new(move |chosen| {
            let json = Json::of(&chosen);
            config.set(chosen);
            room.order(Order::Configure(json));
        }),
    }
}
