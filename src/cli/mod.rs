//! The command line: options in, exit status out.

mod ask;
mod file;
mod flags;
mod progress;
mod serve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Args, Command};

use self::flags::{ignore_empty_variables, options, print};
use self::serve::{Address, ServeOptions};
use crate::api;

const ABOUT: &str = "Who wins a number game with perfect play: stones, splitting, multiplying, races, or your own. With no command, serves HTTP";

fn command() -> Command {
    let healthcheck = Address::augment_args(Command::new("healthcheck"));
    let format = Arg::new("format").long("format").value_parser(["yaml", "json"]).default_value("yaml");
    ServeOptions::augment_args(Command::new("perfect-play"))
        .about(ABOUT)
        .version(env!("CARGO_PKG_VERSION"))
        .args_conflicts_with_subcommands(true)
        .subcommand(ServeOptions::augment_args(Command::new("serve")).about("Serve HTTP (the default)"))
        .subcommand(ask::command())
        .subcommands(file::commands())
        .subcommand(healthcheck.about("Exit with 0 if the service is answering, and else with 1"))
        .subcommand(Command::new("openapi").about("Print the OpenAPI document").arg(format.help("Its language")))
}

/// Reads the command line. It ignores variables that are empty, and those that the chosen command has no use for.
fn arguments() -> ArgMatches {
    let mut command = ignore_empty_variables(command());
    // The top level has the options of `serve`, the default command. clap would check their variables even when
    // another command is named, so that a bad PORT would break commands that use no port.
    if std::env::args_os().nth(1).is_some_and(|word| command.find_subcommand(word).is_some()) {
        command = command.mut_args(|option| option.env(None));
    }
    command.get_matches()
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let arguments = arguments();
    let result = match arguments.subcommand().unwrap_or(("serve", &arguments)) {
        ("serve", arguments) => serve::run(options(arguments)),
        ("ask", arguments) => ask::run(arguments),
        ("healthcheck", arguments) => serve::check_health(&options(arguments)),
        ("openapi", arguments) => match arguments.get_one::<String>("format").map(String::as_str) {
            Some("json") => print(api::openapi_json().as_bytes(), "\n"),
            _ => print(api::openapi_yaml().as_bytes(), ""),
        },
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
