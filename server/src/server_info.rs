//! What a server notes in its database, so that the commands know where and for whom it runs.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use store::{Store, StoreError};

use crate::addresses::Listening;
use crate::deployment::Deployment;

const SETTING: &str = "server";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct ServerInfo {
    format: u32,
    address: SocketAddr,
    has_tls: bool,
    /// The server's `--home-url` or `--public-url`.
    pub url: Option<String>,
    pub is_public: bool,
}

impl ServerInfo {
    pub fn new(listening: Listening, deployment: &Deployment) -> Self {
        Self {
            format: FORMAT,
            address: listening.address,
            has_tls: listening.scheme == "https",
            url: deployment.url().map(ToString::to_string),
            is_public: deployment.is_public(),
        }
    }

    /// Reads what the last server noted; `None` until a server of this version has run.
    pub async fn read(store: &Store) -> Result<Option<Self>, StoreError> {
        let json = store.setting(SETTING).await?;
        let info = json.and_then(|json| serde_json::from_str::<Self>(&json).ok());
        Ok(info.filter(|info| info.format == FORMAT))
    }

    pub async fn write(&self, store: &Store) -> Result<(), StoreError> {
        store.set(SETTING, &serde_json::to_string(self)?).await
    }

    pub fn listening(&self) -> Listening {
        Listening {
            address: self.address,
            scheme: if self.has_tls { "https" } else { "http" },
        }
    }
}
