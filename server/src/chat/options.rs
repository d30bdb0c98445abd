//! The flags for the language model.

use std::path::PathBuf;

use clap::builder::FalseyValueParser;
use clap::{Args, value_parser};
use url::Url;

#[derive(Args)]
#[command(next_help_heading = "The village's language model")]
pub struct ChatOptions {
    /// An OpenAI-compatible server's base address, such as http://127.0.0.1:11434/v1
    #[expect(clippy::doc_markdown, reason = "this is the flag's help")]
    #[arg(
        long,
        env = "TABLEGAME_CHAT_URL",
        value_name = "URL",
        value_parser = web_address,
        hide_env_values = true,
        requires = "chat_models"
    )]
    pub chat_url: Option<Url>,

    /// The models to try, in order
    #[arg(
        long,
        env = "TABLEGAME_CHAT_MODELS",
        value_name = "A,B",
        value_delimiter = ',',
        value_parser = model_name,
        requires = "chat_url"
    )]
    pub chat_models: Vec<String>,

    /// The keys to try, in order. Prefer the variable, since other users can read a command line
    #[arg(
        long,
        env = "TABLEGAME_CHAT_KEYS",
        value_name = "A,B",
        value_delimiter = ',',
        hide_env_values = true
    )]
    pub chat_keys: Vec<String>,

    /// Sent as `reasoning_effort`. `none` stops a model thinking before it answers
    #[arg(long, env = "TABLEGAME_CHAT_REASONING_EFFORT", value_name = "EFFORT")]
    pub chat_reasoning_effort: Option<String>,

    /// How long each try may take to give its first text
    #[arg(
        long,
        env = "TABLEGAME_CHAT_FIRST_TIMEOUT",
        value_name = "SECONDS",
        default_value_t = 8,
        value_parser = value_parser!(u16).range(1..)
    )]
    pub chat_first_timeout: u16,

    /// How long a reply may take, with all its tries
    #[arg(
        long,
        env = "TABLEGAME_CHAT_TIMEOUT",
        value_name = "SECONDS",
        default_value_t = 20,
        value_parser = value_parser!(u16).range(1..)
    )]
    pub chat_timeout: u16,

    /// The most replies that may be under way
    #[arg(
        long,
        env = "TABLEGAME_CHAT_AT_ONCE",
        value_name = "N",
        default_value_t = 2,
        value_parser = value_parser!(u16).range(1..)
    )]
    pub chat_at_once: u16,

    /// The most replies in any 24 hours
    #[arg(
        long,
        env = "TABLEGAME_CHAT_A_DAY",
        value_name = "N",
        default_value_t = 2_000
    )]
    pub chat_a_day: usize,

    /// Add a line to this file for each try: its time, model, key's number and outcome
    #[arg(long, env = "TABLEGAME_CHAT_AUDIT", value_name = "FILE")]
    pub chat_audit: Option<PathBuf>,

    /// Put what was typed and answered in that file too
    #[arg(
        long,
        env = "TABLEGAME_CHAT_AUDIT_WORDS",
        value_parser = FalseyValueParser::new(),
        requires = "chat_audit"
    )]
    pub chat_audit_words: bool,

    /// Give the model only to players who pass a Cloudflare Turnstile check
    #[arg(
        long,
        env = "TABLEGAME_TURNSTILE_SITE_KEY",
        value_name = "KEY",
        requires = "turnstile_secret"
    )]
    pub turnstile_site_key: Option<String>,

    /// That site key's secret. Prefer the variable
    #[arg(
        long,
        env = "TABLEGAME_TURNSTILE_SECRET",
        value_name = "SECRET",
        hide_env_values = true,
        requires = "turnstile_site_key"
    )]
    pub turnstile_secret: Option<String>,

    /// Where Turnstile's tokens are checked, if not at Cloudflare
    #[arg(long, value_name = "URL", value_parser = web_address, hide = true)]
    pub turnstile_url: Option<Url>,
}

fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok();
    let url = url.filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("expected an address like http://127.0.0.1:11434/v1")
}

fn model_name(text: &str) -> Result<String, &'static str> {
    let name = Some(text.trim().to_owned()).filter(|name| !name.is_empty());
    name.ok_or("a model's name cannot be empty")
}
