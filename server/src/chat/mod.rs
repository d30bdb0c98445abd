//! Villagers' replies from a language model. Whatever goes wrong, the page has the rule reply.

mod audit;
mod chain;
mod client;
mod http;
mod memory;
mod options;
mod rates;
mod sentences;
mod turnstile;
mod upstream;

use std::sync::Arc;
use std::time::Duration;

pub use http::routes;
pub use options::ChatOptions;

use crate::error::CommandError;
use chain::Chain;
use memory::Memory;
use rates::Rates;
use turnstile::Turnstile;

/// `None` inside unless the server has been given a model. It is cheap to clone.
#[derive(Clone)]
pub struct Chat(Option<Arc<Service>>);

struct Service {
    chain: Chain,
    rates: Rates,
    memory: Memory,
    turnstile: Option<Turnstile>,
}

/// Why the model gave no reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Failure {
    Off,
    /// The typed line is not for a model, or the model's is not for a child.
    Filtered,
    /// Turnstile's check has not been passed.
    Unchecked,
    /// One of this server's own limits.
    Limited,
    /// Every key is.
    Resting,
    Unreachable,
    /// With how long the key is to rest.
    KeyRefused(Duration),
    TooOften(Duration),
    /// There is no such model, or the address is wrong.
    NotFound,
    Busy,
    Slow,
    NoText,
    Error,
}

impl Failure {
    /// As the audit file and the routes write it.
    fn id_of(outcome: Result<(), Self>) -> &'static str {
        match outcome {
            Ok(()) => "ok",
            Err(Self::Off) => "off",
            Err(Self::Filtered) => "filtered",
            Err(Self::Unchecked) => "unchecked",
            Err(Self::Limited) => "limited",
            Err(Self::Resting) => "resting",
            Err(Self::Unreachable) => "unreachable",
            Err(Self::KeyRefused(_)) => "key-refused",
            Err(Self::TooOften(_)) => "too-often",
            Err(Self::NotFound) => "not-found",
            Err(Self::Busy) => "busy",
            Err(Self::Slow) => "slow",
            Err(Self::NoText) => "no-text",
            Err(Self::Error) => "error",
        }
    }
}

impl Chat {
    pub fn new(options: &ChatOptions) -> Result<Self, CommandError> {
        let Some(chain) = Chain::new(options)? else {
            return Ok(Self(None));
        };
        Ok(Self(Some(Arc::new(Service {
            chain,
            rates: Rates::new(options),
            memory: Memory::default(),
            turnstile: Turnstile::new(options)?,
        }))))
    }

    pub fn has_turnstile(&self) -> bool {
        self.0.iter().any(|service| service.turnstile.is_some())
    }
}
