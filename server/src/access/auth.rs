//! Telling who sent a request: one of the household's devices, a guest, or a public site's visitor.

use std::convert::Infallible;

use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;
use store::{Store, StoreError};
use tokio::time::timeout;

use super::BookKey;
use super::cookies::{self, KeyCookie};
use super::household::{HouseholdKey, KEY_TIMEOUT};
use super::knocks::{Knocks, Outcome};
use crate::deployment::{Deployment, is_from_this_machine};
use crate::urls::Urls;

/// The keys and knocks by which devices are known.
#[derive(Clone)]
pub struct Auth {
    pub household_key: HouseholdKey,
    pub knocks: Knocks,
    pub(super) store: Store,
    pub(super) deployment: Deployment,
    urls: Urls,
}

/// Marks the request of a guest who has just been let in. The response will carry this key.
#[derive(Clone, Copy)]
pub struct Welcomed(pub BookKey);

impl Auth {
    /// Makes a household's first key, if it has none yet.
    pub async fn new(store: Store, deployment: Deployment, urls: Urls) -> Result<Self, StoreError> {
        let household_key = HouseholdKey::new(&store);
        if !deployment.is_public() {
            household_key.read_or_make().await?;
        }
        Ok(Self {
            household_key,
            knocks: Knocks::default(),
            store,
            deployment,
            urls,
        })
    }

    /// The key to put in links. A public site has none, even if it was once a household's.
    pub async fn key_for_links(&self) -> Option<BookKey> {
        let key = self.household_key.current().await;
        key.filter(|_| !self.deployment.is_public())
    }

    pub fn key_cookie(&self, request: &Parts) -> KeyCookie {
        KeyCookie::new(&self.deployment, &self.urls.origin_of(request))
    }

    /// The key that a request carries, which may or may not open a book.
    pub(super) fn key_in(&self, request: &Parts) -> Option<BookKey> {
        self.key_cookie(request).read(&request.headers)
    }

    /// Whether a request to a household's server comes from one of its devices.
    pub(super) async fn is_member(&self, request: &Parts) -> Result<bool, StoreError> {
        // First, so that a new key is put to use even by the server's own computer.
        let has_key = match self.key_of_member(request) {
            Some(key) => self.household_key.is(key).await,
            None => Ok(false),
        };
        if self.needs_no_key(request) {
            return Ok(true);
        }
        has_key
    }

    /// Like [`Self::is_member`], but with the limits of [`HouseholdKey::is_or_lately_was`].
    pub async fn is_or_lately_was_member(&self, request: &Parts) -> bool {
        match self.key_of_member(request) {
            _ if self.needs_no_key(request) => true,
            Some(key) => self.household_key.is_or_lately_was(key).await,
            None => false,
        }
    }

    /// Whether a public site's browser has a withdrawn key, or lately had one.
    pub async fn is_shut_out(&self, request: &Parts) -> bool {
        let Some(hash) = self.key_in(request).map(BookKey::hash) else {
            return false;
        };
        let book = timeout(KEY_TIMEOUT, self.store.book_that_key_fits(&hash));
        cookies::was_shut_out(&request.headers) || matches!(book.await, Ok(Ok(None)))
    }

    /// What has become of the sender's knock, if they have knocked.
    pub fn outcome_of_knock(&self, request: &Parts) -> Option<Outcome> {
        self.knocks.outcome(&cookies::ticket(&request.headers)?)
    }

    /// The key of a guest who has been let in, and whose browser does not have it yet.
    pub(super) async fn key_of_welcomed_guest(&self, request: &Parts) -> Option<BookKey> {
        let Outcome::LetIn(key) = self.outcome_of_knock(request)? else {
            return None;
        };
        // The browser's own key comes first, since it may be a new link's.
        if let Some(own) = self.key_in(request)
            && self.household_key.is_or_lately_was(own).await
        {
            return None;
        }
        let is_current = self.household_key.is_or_lately_was(key).await;
        is_current.then_some(key)
    }

    fn key_of_member(&self, request: &Parts) -> Option<BookKey> {
        let welcomed = request.extensions.get::<Welcomed>().map(|guest| guest.0);
        welcomed.or_else(|| self.key_in(request))
    }

    /// The server's own computer needs no key, unless the server has a URL of its own: then it may
    /// be behind a proxy that looks like this machine.
    fn needs_no_key(&self, request: &Parts) -> bool {
        matches!(self.deployment, Deployment::Household(None)) && is_from_this_machine(request)
    }
}

impl<S: Sync> FromRequestParts<S> for KeyCookie
where
    Auth: FromRef<S>,
{
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Self, Infallible> {
        Ok(Auth::from_ref(state).key_cookie(request))
    }
}
