//! Who may use each route. Every request passes [`guard`], and a route that has not been declared
//! open needs the household's key.

mod auth;
pub mod cookies;
mod guard;
pub mod household;
mod key;
pub mod knocks;
mod routes;

pub use auth::Auth;
pub use guard::{Denial, ShutOut, guard};
pub use key::BookKey;
pub use routes::{Access, AccessByPath, Routes};
