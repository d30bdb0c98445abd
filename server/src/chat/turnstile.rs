//! Checking with Cloudflare that a player is a person.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use reqwest::Client;
use reqwest::header::CONTENT_TYPE;
use room::village::chat::{Pass, TURNSTILE};
use serde_json::{Value, json};
use tokio::time::Instant;
use url::Url;

use super::ChatOptions;
use super::client::client_for;
use crate::error::CommandError;
use crate::limits::ClientAddress;
use crate::sync::lock;

const GOOD_FOR: Duration = Duration::from_hours(1);
const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Turnstile {
    pub site_key: String,
    secret: String,
    url: Url,
    client: Client,
    /// When each player passed. With the address, so that a pass cannot be handed round.
    passes: Mutex<HashMap<(ClientAddress, String), Instant>>,
}

impl Turnstile {
    /// `None` without its keys.
    pub fn new(options: &ChatOptions) -> Result<Option<Self>, CommandError> {
        let keys = (options.turnstile_site_key.clone()).zip(options.turnstile_secret.clone());
        let usual = || Url::parse(&format!("{TURNSTILE}/turnstile/v0/siteverify")).ok();
        let url = options.turnstile_url.clone().or_else(usual);
        let Some(((site_key, secret), url)) = keys.zip(url) else {
            return Ok(None);
        };
        Ok(Some(Self {
            site_key,
            secret,
            client: client_for(&url)?,
            url,
            passes: Mutex::default(),
        }))
    }

    pub fn has_passed(&self, address: ClientAddress, secret: &str) -> bool {
        let passed_at = lock(&self.passes)
            .get(&(address, secret.to_owned()))
            .copied();
        passed_at.is_some_and(|at| at.elapsed() < GOOD_FOR)
    }

    /// `None` if the token is refused, or cannot be checked.
    pub async fn check(&self, address: ClientAddress, pass: Pass) -> Option<()> {
        let body = json!({ "secret": self.secret, "response": pass.token });
        let request = self.client.post(self.url.clone()).timeout(TIMEOUT);
        let request = request.header(CONTENT_TYPE, "application/json");
        let reply = request.body(body.to_string()).send().await.ok()?;
        let verdict: Value = serde_json::from_slice(&reply.bytes().await.ok()?).ok()?;
        (verdict["success"] == true).then(|| {
            let mut passes = lock(&self.passes);
            passes.retain(|_, at| at.elapsed() < GOOD_FOR);
            passes.insert((address, pass.secret), Instant::now());
        })
    }
}
