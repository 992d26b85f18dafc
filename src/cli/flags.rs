//! What the commands share: fields as flags, environment variables, the input file and the output.

use std::env;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, value_parser};

use crate::questions::AnyField;
use crate::solver::message::{Audience, flag_name};
use crate::solver::text::Fault;

/// Unset, this variable lets every origin in. So if it is empty, it is left to be refused as a bad origin.
const CORS_ORIGIN: &str = "PERFECT_PLAY_CORS_ORIGIN";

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

/// The options that clap has already checked.
pub fn options<T: FromArgMatches>(arguments: &ArgMatches) -> T {
    T::from_arg_matches(arguments).unwrap_or_else(|error| error.exit())
}

/// No flag is required or checked here. The field's own reader does that, so that its errors are those of the API.
pub fn flags(fields: &[AnyField]) -> impl Iterator<Item = Arg> {
    fields.iter().map(|field| {
        let help = markdown_as_help(field.about, fields);
        let flag = Arg::new(field.name).long(flag_name(field.name)).action(ArgAction::Append).help(help);
        match field.kind.placeholder() {
            Some(placeholder) => flag.value_name(placeholder).allow_hyphen_values(true).value_parser(not_a_flag),
            None => flag.num_args(0).default_missing_value("true"),
        }
    })
}

/// A value may start with a minus, as `-1,/2` does. But a flag in its place means that it was left out.
fn not_a_flag(value: &str) -> Result<String, &'static str> {
    let is_flag =
        value.strip_prefix("--").is_some_and(|name| name.starts_with(|letter: char| letter.is_ascii_lowercase()));
    if is_flag { Err("that is a flag; give a value before it, or '' for an empty one") } else { Ok(value.into()) }
}

/// The name and the value of each of `fields` that was given.
pub fn given_flags<'a>(arguments: &'a ArgMatches, fields: &[AnyField]) -> Vec<(&'static str, &'a str)> {
    let values = |name| arguments.get_many::<String>(name).into_iter().flatten();
    fields.iter().flat_map(|field| values(field.name).map(|value| (field.name, value.as_str()))).collect()
}

/// A text of the OpenAPI document as help. The text is Markdown, and code in it that names a field becomes its flag.
pub fn markdown_as_help(markdown: &str, fields: &[AnyField]) -> String {
    let mut help = String::new();
    for (index, piece) in markdown.split('`').enumerate() {
        if index % 2 == 0 {
            help += piece;
        } else if fields.iter().any(|field| field.name == piece) {
            help += &format!("--{}", flag_name(piece));
        } else {
            help += &format!("`{piece}`");
        }
    }
    help
}

/// The message of `fault`, with `--moves, item 3` where the API would say `moves[2]`.
pub fn in_flag_names(mut fault: Fault) -> String {
    fault.field = fault.field.map(|field| {
        let (name, index) = field.trim_end_matches(']').split_once('[').unwrap_or((&field, ""));
        let item = index.parse().map(|index: usize| format!(", item {}", index + 1)).unwrap_or_default();
        format!("--{}{item}", flag_name(name))
    });
    let or_raise = fault.limit_to_raise().map(|flag| format!(", or a higher --{flag}")).unwrap_or_default();
    fault.words_for(Audience::CommandLine) + &or_raise
}

pub fn file_argument(holds: &str) -> Arg {
    let file = Arg::new("file").value_name("FILE").value_parser(value_parser!(PathBuf));
    file.help(format!("{holds}; standard input if left out or -"))
}

fn input_path(arguments: &ArgMatches) -> Option<&PathBuf> {
    arguments.get_one::<PathBuf>("file").filter(|path| path.as_os_str() != "-")
}

pub fn open_input(arguments: &ArgMatches) -> Result<Box<dyn Read>, String> {
    let Some(path) = input_path(arguments) else { return Ok(Box::new(io::stdin())) };
    Ok(Box::new(File::open(path).map_err(|error| unreadable(arguments, error))?))
}

pub fn unreadable(arguments: &ArgMatches, error: io::Error) -> String {
    format!("cannot read {}: {error}", input_path(arguments).map_or("the input".into(), |path| format!("{path:?}")))
}

/// What a failed write means for the command. A reader that closed the pipe, as `head` does, is no failure.
pub fn output_failed(error: io::Error) -> Result<(), String> {
    if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(format!("cannot write the output: {error}")) }
}

/// Writes `pieces`, and flushes them.
pub fn write_out(output: &mut impl Write, pieces: &[&[u8]]) -> io::Result<()> {
    for piece in pieces {
        output.write_all(piece)?;
    }
    output.flush()
}

pub fn print(bytes: &[u8], ending: &str) -> Result<(), String> {
    write_out(&mut io::stdout(), &[bytes, ending.as_bytes()]).or_else(output_failed)
}
