//! The `tablegame` command.

#![recursion_limit = "256"]

mod addresses;
mod api;
mod banner;
mod cli;
mod desktop;
mod export;
mod failure;
mod routes;
mod serve;
mod site;
mod verify;

use std::process::ExitCode;

use clap::Parser;
use tracing_subscriber::EnvFilter;

use crate::cli::{Cli, Command};

fn main() -> ExitCode {
    let cli = Cli::parse();
    let filter = EnvFilter::try_from_env("TABLEGAME_LOG").unwrap_or_else(|_| "info".into());
    let logger = tracing_subscriber::fmt().with_env_filter(filter);
    logger.with_writer(anstream::stderr).init();

    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(options),
        Command::Verify { file } => verify::run(&file),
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
