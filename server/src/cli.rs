use std::path::PathBuf;

use clap::builder::FalseyValueParser;
use clap::{Args, Parser, Subcommand};
use store::Location;

/// Game night on one tablet. With no command, it serves.
#[derive(Parser)]
#[command(name = "tablegame", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub serve: ServeOptions,
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve the games to this network
    Serve(ServeOptions),
    /// Replay a record, or every record of an export, and print the results
    Verify {
        /// A JSON file
        file: PathBuf,
    },
}

#[derive(Args)]
pub struct ServeOptions {
    /// Where to listen; port 0 takes any free port
    #[arg(
        long,
        env = "TABLEGAME_ADDR",
        value_name = "HOST:PORT",
        default_value = "0.0.0.0:3000"
    )]
    pub addr: String,

    /// Where games are kept, as `sqlite://PATH` [default: tablegame.db in your data folder]
    #[arg(long, env = "TABLEGAME_DATABASE", value_name = "URL")]
    pub database: Option<Location>,

    /// Serve https with this PEM certificate chain
    #[arg(
        long,
        env = "TABLEGAME_TLS_CERT",
        value_name = "FILE",
        requires = "tls_key"
    )]
    pub tls_cert: Option<PathBuf>,

    /// The certificate's PEM private key
    #[arg(
        long,
        env = "TABLEGAME_TLS_KEY",
        value_name = "FILE",
        requires = "tls_cert"
    )]
    pub tls_key: Option<PathBuf>,

    /// Open the menu in this computer's browser, as a double click does
    #[arg(long, env = "TABLEGAME_OPEN", value_parser = FalseyValueParser::new())]
    pub open: bool,
}
