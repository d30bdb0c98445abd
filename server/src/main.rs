//! The `tablegame` command.

#![recursion_limit = "256"]

mod addresses;
mod api;
mod banner;
mod book;
mod cli;
mod commands;
mod database;
mod desktop;
mod failure;
mod hosting;
mod rooms;
mod routes;
mod serve;
mod site;
mod transfer;

use std::process::ExitCode;

use clap::Parser;
use tracing_subscriber::EnvFilter;

use crate::cli::{Cli, Command};

fn main() -> ExitCode {
    let cli = Cli::parse();
    let filter =
        EnvFilter::try_from_env("TABLEGAME_LOG").unwrap_or_else(|_| "info,sqlx=warn".into());
    let logger = tracing_subscriber::fmt().with_env_filter(filter);
    logger.with_writer(anstream::stderr).init();

    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(options),
        Command::Verify { file } => commands::verify::run(&file),
        Command::Export { csv, options } => commands::export::run(&options, csv),
        Command::Import { file, options } => commands::import::run(&file, &options),
        Command::Simulate(options) => commands::simulate::run(options),
        Command::Backup { file, database } => commands::backup::run(&file, &database),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("tablegame: {failure}");
            if desktop::was_double_clicked() {
                desktop::keep_window_open();
            }
            ExitCode::FAILURE
        }
    }
}
