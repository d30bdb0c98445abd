//! What a page asks of the language model. It is the typed line, and otherwise only ids and numbers.

use judge::village::{Character, Season, Speech, Task, VillagerId, Weather, Whereabouts};
use serde::{Deserialize, Serialize};

/// Takes a [`Question`], and answers in plain text with a sentence on each line. Status 204 means
/// that the rule reply is to be used.
pub const ASK: &str = "/api/village/chat";
/// Answers with a [`Status`].
pub const STATUS: &str = "/api/village/chat/status";
/// Takes a [`Pass`], and answers `true` or `false`.
pub const PASS: &str = "/api/village/chat/pass";
/// Tries each model. Each line of the answer has an outcome, the milliseconds taken, and the model.
pub const CHECK: &str = "/api/village/chat/check";

/// Where Turnstile's script, frame and check are.
pub const TURNSTILE: &str = "https://challenges.cloudflare.com";

pub const MOST_TYPED_CHARS: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    /// That of the player's first account.
    pub secret: String,
    pub is_korean: bool,
    pub villager: VillagerId,
    /// For a villager whom the server does not know.
    pub character: Character,
    /// `None` asks for `speech` in other words.
    pub line: Option<String>,
    /// What the rules would have the villager say, if that is one of their own lines.
    pub speech: Option<Speech>,
    pub scene: Scene,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scene {
    /// Since midnight.
    pub minute: u32,
    pub season: Season,
    pub weather: Weather,
    pub place: Whereabouts,
    pub task: Option<Task>,
    pub relation: u8,
    pub level: u8,
    pub near: Vec<VillagerId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub has_model: bool,
    pub is_public: bool,
    /// The longest that a reply may take.
    pub seconds: u16,
    /// Turnstile's site key, if a player must pass its check.
    pub site_key: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pass {
    pub secret: String,
    /// From Turnstile.
    pub token: String,
}
