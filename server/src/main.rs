//! The `tablegame` command.
//!
//! The modules form layers, with no circle. Each imports only from its own layer and those below.
//!
//! 1. The top: `main`, `serve`, `routes`, `state` and `cli`. Only these know `AppState`.
//! 2. Features: `door`, `book`, `api`, `rooms`, `chat` and `tunnel` answer requests, and the bounds
//!    on each one's `routes` list the parts of the state that it needs. `commands` and `banner` print.
//! 3. Services: `access`, `limits`, `listener`, `database`, `upkeep`, `recovery`, `transfer`, `site`
//!    and `tls`.
//! 4. Basics: `deployment`, `origin`, `addresses`, `urls`, `server_info`, `error`, `logging`,
//!    `desktop`, `blocking` and `sync`.

#![recursion_limit = "256"]

mod access;
mod addresses;
mod api;
mod banner;
mod blocking;
mod book;
mod chat;
mod cli;
mod commands;
mod database;
mod deployment;
mod desktop;
mod door;
mod error;
mod limits;
mod listener;
mod logging;
mod origin;
mod recovery;
mod rooms;
mod routes;
mod serve;
mod server_info;
mod site;
mod state;
mod sync;
#[cfg(test)]
mod tests;
mod tls;
mod transfer;
mod tunnel;
mod upkeep;
mod urls;

use std::process::ExitCode;

use clap::Parser;

use crate::cli::{Cli, Command};

fn main() -> ExitCode {
    let cli = Cli::parse();
    let command = cli.command.unwrap_or(Command::Serve(Box::new(cli.serve)));
    let (format, is_public) = match &command {
        Command::Serve(options) => (options.log_format, options.public_url.is_some()),
        _ => (logging::Format::Text, false),
    };
    logging::start(format, is_public);
    let outcome = match command {
        Command::Serve(options) => serve::run(*options),
        Command::Verify { file } => commands::verify::run(&file),
        Command::Link { new, database } => commands::link::run(&database, new),
        Command::Export {
            csv,
            output,
            options,
        } => commands::export::run(&options, csv, output.as_deref()),
        Command::Import { file, options } => commands::import::run(&file, &options),
        Command::Simulate(options) => commands::simulate::run(options),
        Command::Backup { file, database } => commands::backup::run(&file, &database),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if format == logging::Format::Json => {
            tracing::error!(%error, "cannot go on");
            ExitCode::FAILURE
        }
        Err(error) => {
            eprintln!("tablegame: {error}");
            if desktop::was_double_clicked() {
                desktop::keep_window_open();
            }
            ExitCode::FAILURE
        }
    }
}
