//! Everything that lasts from one request to the next.

use axum::extract::FromRef;
use store::{Store, StoreError};

use crate::access::Auth;
use crate::addresses::Listening;
use crate::chat::Chat;
use crate::deployment::Deployment;
use crate::limits::{Limits, Uploads};
use crate::rooms::Rooms;
use crate::tunnel::{Program, Tunnel};
use crate::upkeep::DatabaseHealth;
use crate::urls::Urls;

/// The router's state. A handler takes only the parts that it needs, such as `State<Rooms>`.
#[derive(Clone)]
pub struct AppState {
    /// The database, which enforces the site's quota if the site is public.
    pub store: Store,
    pub deployment: Deployment,
    pub urls: Urls,
    pub auth: Auth,
    pub limits: Limits,
    pub uploads: Uploads,
    pub rooms: Rooms,
    pub chat: Chat,
    pub tunnel: Tunnel,
    pub database_health: DatabaseHealth,
}

impl AppState {
    /// Opens the rooms that the last process left, and gives a household its key.
    pub async fn new(
        store: &Store,
        listening: Listening,
        deployment: Deployment,
        limits: Limits,
        chat: Chat,
    ) -> Result<Self, StoreError> {
        let store = store.with_quota(deployment.is_public().then(|| limits.quota()));
        let urls = Urls::new(listening, &deployment);
        Ok(Self {
            auth: Auth::new(store.clone(), deployment.clone(), urls.clone()).await?,
            rooms: Rooms::restore(&store, limits).await?,
            tunnel: Tunnel::new(Program::on_path()),
            uploads: Uploads::new(limits.max_upload_mb),
            database_health: DatabaseHealth::default(),
            store,
            deployment,
            urls,
            limits,
            chat,
        })
    }
}

/// Lets handlers extract each of these fields by its type.
macro_rules! extractable {
    ($($field:ident: $part:ty,)*) => {$(
        impl FromRef<AppState> for $part {
            fn from_ref(state: &AppState) -> Self {
                state.$field.clone()
            }
        }
    )*};
}

extractable! {
    store: Store,
    deployment: Deployment,
    urls: Urls,
    auth: Auth,
    limits: Limits,
    uploads: Uploads,
    rooms: Rooms,
    chat: Chat,
    tunnel: Tunnel,
    database_health: DatabaseHealth,
}
