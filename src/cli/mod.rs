//! The command line: options in, exit status out.

mod address;
mod ask;
mod environment;
mod file;
mod flags;
mod healthcheck;
mod output;
mod parallel;
mod progress;
mod serve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Command};

use self::address::Address;
use self::flags::options;
use self::output::output_failed;
use self::serve::ServeOptions;
use crate::api;

const ABOUT: &str = "Who wins games of taking stones, splitting piles, multiplying and racing, with perfect play. With no command, serves HTTP";

fn command() -> Command {
    let healthcheck = Address::augment_args(Command::new("healthcheck"));
    ServeOptions::augment_args(Command::new("perfect-play"))
        .about(ABOUT)
        .version(env!("CARGO_PKG_VERSION"))
        .args_conflicts_with_subcommands(true)
        .subcommand(ServeOptions::augment_args(Command::new("serve")).about("Serve HTTP (the default)"))
        .subcommand(ask::command())
        .subcommands(file::commands())
        .subcommand(healthcheck.about("Exit with 0 if the service is answering, and else with 1"))
        .subcommand(Command::new("openapi").about("Print the OpenAPI document"))
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let arguments = environment::parse(command());
    let result = match arguments.subcommand().unwrap_or(("serve", &arguments)) {
        ("serve", arguments) => serve::run(&options(arguments)),
        ("ask", arguments) => ask::run(arguments),
        ("healthcheck", arguments) => healthcheck::run(&options(arguments)),
        ("openapi", _) => io::stdout().write_all(api::openapi_yaml().as_bytes()).or_else(output_failed),
        (game, arguments) => file::run(game, arguments),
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
