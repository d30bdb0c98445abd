//! The commands and their flags.

use std::path::PathBuf;

use clap::builder::FalseyValueParser;
use clap::{Args, Parser, Subcommand};

use crate::addresses::DEFAULT_ADDRESS;
use crate::chat::ChatOptions;
use crate::commands::simulate::SimulateOptions;
use crate::database::{BookOptions, DatabaseOptions};
use crate::limits::Limits;
use crate::logging::Format;
use crate::origin::Origin;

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
    Serve(Box<ServeOptions>),
    /// Print the link that lets a device into the household's book
    Link {
        /// Make a new link first, which shuts out every device that has the old one
        #[arg(long)]
        new: bool,
        #[command(flatten)]
        database: DatabaseOptions,
    },
    /// Replay a record, or every record of an export, and print the results
    Verify {
        /// A JSON file
        file: PathBuf,
    },
    /// Print the record book as JSON
    Export {
        /// Print a table for a spreadsheet instead
        #[arg(long)]
        csv: bool,
        /// Write this file instead of printing
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
        #[command(flatten)]
        options: BookOptions,
    },
    /// Add the games in a file: all of them or, if one is bad, none. It is safe to repeat
    Import {
        /// An export, a record or a backup
        file: PathBuf,
        #[command(flatten)]
        options: BookOptions,
    },
    /// Copy every record book to a new file, also while the server is running
    Backup {
        /// The SQLite file to write
        file: PathBuf,
        #[command(flatten)]
        database: DatabaseOptions,
    },
    /// Let bots play many games, and print who won
    Simulate(SimulateOptions),
}

#[derive(Args)]
pub struct ServeOptions {
    /// Where to listen; port 0 takes any free port
    #[arg(
        long,
        env = "TABLEGAME_ADDR",
        value_name = "HOST:PORT",
        default_value_t = DEFAULT_ADDRESS.to_string()
    )]
    pub addr: String,

    #[command(flatten)]
    pub database: DatabaseOptions,

    /// Be a public site at this address, with a private record book for each browser
    #[arg(long, env = "TABLEGAME_PUBLIC_URL", value_name = "URL")]
    pub public_url: Option<Origin>,

    /// A household server's address behind a proxy or a tunnel, or its domain name. The QR code
    /// then holds it, and this computer needs the key like any other
    #[arg(
        long,
        env = "TABLEGAME_HOME_URL",
        value_name = "URL",
        conflicts_with = "public_url"
    )]
    pub home_url: Option<Origin>,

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

    /// How to write the log, on standard error. `json` also leaves out the greeting
    #[arg(
        long,
        env = "TABLEGAME_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text"
    )]
    pub log_format: Format,

    #[command(flatten)]
    pub limits: Limits,

    #[command(flatten)]
    pub chat: ChatOptions,
}
