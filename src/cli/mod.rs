//! The command line: options in, exit status out.

mod address;
mod ask;
mod environment;
mod file;
mod healthcheck;
mod output;
mod parallel;
mod progress;
mod serve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::address::Address;
use self::ask::Ask;
use self::file::{FileOptions, StonesOptions};
use self::output::output_failed;
use self::serve::ServeOptions;
use crate::api;

/// Who wins the multiplication game and the take-stones game with perfect play. With no command, serves HTTP.
#[derive(Parser)]
#[command(name = "perfect-play", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    serve: ServeOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Serve HTTP (the default)
    Serve(ServeOptions),
    /// Answer any question of the HTTP API, with no server
    #[command(subcommand)]
    Ask(Ask),
    /// Answer an input file of HDU 1517: one n a game
    Multiplication(FileOptions),
    /// Answer an input file of Timus 1087 (n, m and then m moves a game), or of another layout
    Stones(StonesOptions),
    /// Exit with 0 if the service is answering, and else with 1
    Healthcheck(Address),
    /// Print the OpenAPI document
    Openapi,
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let cli = environment::parse::<Cli>();
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(&options),
        Command::Ask(ask) => ask.run(),
        Command::Multiplication(options) => file::multiplication(&options),
        Command::Stones(options) => file::stones(&options),
        Command::Healthcheck(address) => healthcheck::run(&address),
        Command::Openapi => io::stdout().write_all(api::openapi_yaml().as_bytes()).or_else(output_failed),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            // With standard error closed too, the status is all that can be said.
            let _ = writeln!(io::stderr(), "perfect-play: {message}");
            ExitCode::FAILURE
        }
    }
}
