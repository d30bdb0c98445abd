//! The `tablegame` command.

#![recursion_limit = "256"]

mod access;
mod addresses;
mod api;
mod banner;
mod blocking;
mod book;
mod cli;
mod commands;
mod database;
mod deployment;
mod desktop;
mod error;
mod limits;
mod logging;
mod recovery;
mod rooms;
mod routes;
mod serve;
mod server_info;
mod site;
#[cfg(test)]
mod tests;
mod tls;
mod transfer;
mod upkeep;

use std::process::ExitCode;
use std::sync::{Mutex, MutexGuard, PoisonError};

use clap::Parser;

use crate::cli::{Cli, Command};

fn main() -> ExitCode {
    let cli = Cli::parse();
    let command = cli.command.unwrap_or(Command::Serve(cli.serve));
    let format = logging::start(match &command {
        Command::Serve(options) => Some(options),
        _ => None,
    });
    let outcome = match command {
        Command::Serve(options) => serve::run(options),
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

/// Nothing under the server's locks is left half changed by a panic.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
