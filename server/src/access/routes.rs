//! A router to which a route can be added only with its [`Access`].

use std::collections::HashMap;

use axum::Router;
use axum::routing::MethodRouter;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Access {
    /// Everyone, guests included. The handler is given no book.
    Anyone,
    /// The household's devices, or on a public site everyone. The handler is given no book.
    #[default]
    Household,
    /// Like `Household`, and also while the database is away, by the key that it last had.
    HouseholdInAnOutageToo,
    /// The household's devices, or on a public site everyone. The handler is given their book.
    ReadsBook,
    /// Like `ReadsBook`, and on a public site a `POST` that succeeds gives a new browser its key.
    ChangesBook,
}

pub type AccessByPath = HashMap<&'static str, Access>;

/// Routes, each with who may use it.
pub struct Routes<S> {
    pub router: Router<S>,
    pub access: AccessByPath,
}

impl<S: Clone + Send + Sync + 'static> Default for Routes<S> {
    fn default() -> Self {
        Self {
            router: Router::new(),
            access: AccessByPath::new(),
        }
    }
}

impl<S: Clone + Send + Sync + 'static> Routes<S> {
    #[expect(
        clippy::disallowed_methods,
        reason = "this is where access is declared"
    )]
    pub fn add(mut self, path: &'static str, access: Access, route: MethodRouter<S>) -> Self {
        self.access.insert(path, access);
        self.router = self.router.route(path, route);
        self
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.access.extend(other.access);
        self.router = self.router.merge(other.router);
        self
    }

    /// Changes the router, to add a layer, which wraps only the routes that have been added so far.
    pub fn map(self, change: impl FnOnce(Router<S>) -> Router<S>) -> Self {
        Self {
            router: change(self.router),
            ..self
        }
    }
}
