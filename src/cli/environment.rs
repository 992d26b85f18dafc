//! Reads the command line, and decides which environment variables count.

use std::env;

use clap::{Arg, ArgMatches, Command};

/// Unset, this variable lets every origin in. So if it is empty, it is left to be refused as a bad origin.
const CORS_ORIGIN: &str = "PERFECT_PLAY_CORS_ORIGIN";

/// Reads the command line. It ignores variables that are empty, and those that the chosen command has no use for.
pub fn parse(command: Command) -> ArgMatches {
    let mut command = ignore_empty_variables(command);
    // The top level has the options of `serve`, the default command. clap would check their variables even when
    // another command is named, so that a bad PORT would break commands that use no port.
    if env::args_os().nth(1).is_some_and(|word| command.find_subcommand(word).is_some()) {
        command = command.mut_args(|option| option.env(None));
    }
    command.get_matches()
}

/// Compose and Helm often leave a variable empty to mean that it is not set.
pub fn ignore_empty_variables(command: Command) -> Command {
    let is_ignored = |option: &Arg| {
        option
            .get_env()
            .is_some_and(|name| name != CORS_ORIGIN && env::var_os(name).is_some_and(|text| text.is_empty()))
    };
    command
        .mut_args(|option| if is_ignored(&option) { option.env(None) } else { option })
        .mut_subcommands(ignore_empty_variables)
}
