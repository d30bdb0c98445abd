//! Who may use each route. Every request passes [`guard`], and a route that has not been declared
//! open needs the household's key.

pub mod cookies;
pub mod door;
mod guard;
pub mod household;
mod key;
mod knocks;

use std::collections::HashMap;

use axum::Router;
use axum::routing::MethodRouter;

pub use guard::{ShutOut, guard};
pub use key::BookKey;
pub use knocks::Knocks;

use crate::routes::AppState;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Access {
    /// Guests too. The handler is given no book.
    Anyone,
    /// The household's devices, or on a public site everyone. The handler is given no book.
    #[default]
    Household,
    /// The same, and also while the database is away, by the key that it last had.
    HouseholdInAnOutageToo,
    /// The household's devices, or on a public site everyone. The handler is given their book.
    ReadsBook,
    /// The same, and on a public site a `POST` that succeeds gives a new browser its key.
    ChangesBook,
}

/// Routes, each with who may use it.
#[derive(Default)]
pub struct Routes {
    pub router: Router<AppState>,
    pub access: HashMap<&'static str, Access>,
}

impl Routes {
    #[expect(
        clippy::disallowed_methods,
        reason = "this is where access is declared"
    )]
    pub fn add(
        mut self,
        path: &'static str,
        access: Access,
        route: MethodRouter<AppState>,
    ) -> Self {
        self.access.insert(path, access);
        self.router = self.router.route(path, route);
        self
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.access.extend(other.access);
        self.router = self.router.merge(other.router);
        self
    }

    /// For adding layers.
    pub fn map(self, change: impl FnOnce(Router<AppState>) -> Router<AppState>) -> Self {
        Self {
            router: change(self.router),
            ..self
        }
    }
}
