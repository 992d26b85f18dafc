//! `ask`: any question of the HTTP API, answered in this process. Its commands and flags come from the same table.

use clap::{ArgMatches, Args, Command};

use super::flags::{self, flags, given_flags, ignore_empty_variables, in_flag_names, markdown_as_help, options, print};
use super::progress::with_progress;
use crate::api::SolverLimits;
use crate::questions::{self, Batch, BatchAnswer, Format, Input, Question};
use crate::solver::Solver;
use crate::solver::message::flag_name;
use crate::solver::text::Origin;

/// The cache, unless `--cache-size` is given. It is the service's, so that a batch can resume as many searches.
const CACHE_MIB: u32 = 64;

const OTHER_FORMS: &str = "Add /batch to a command to ask many at once, as in stones/batch. Add .csv to that of a table \
    for a spreadsheet, as in stones/table.csv.";

pub fn command() -> Command {
    let ask = Command::new("ask").about("Answer any question of the HTTP API, with no server").after_help(OTHER_FORMS);
    // Building so many commands would slow every start. So they wait until `ask` is named, and each one's flags wait
    // until it is.
    ask.subcommand_required(true).arg_required_else_help(true).defer(|ask| {
        let commands = questions::ALL.iter().flat_map(|question| {
            let summary = question.summary;
            let command = |path: &str, about: String| Command::new(path[1..].to_owned()).about(about);
            let csv = question.csv_path().map(|path| command(&path, format!("{summary}: for a spreadsheet")));
            let batch = command(&question.batch_path(), format!("{summary}: many games at once"));
            let other_forms = csv.into_iter().chain([batch]).map(|command| command.hide(true));
            other_forms.chain([command(question.path, summary.to_owned())])
        });
        ask.subcommands(commands.map(|command| command.defer(with_flags)))
    })
}

/// The question that a command of this name asks.
fn question_of(name: &str) -> &'static Question {
    questions::at_path(name.trim_end_matches("/batch").trim_end_matches(".csv"))
}

fn with_flags(command: Command) -> Command {
    let command =
        if command.get_name().ends_with("/batch") { with_batch_flags(command) } else { with_question_flags(command) };
    ignore_empty_variables(SolverLimits::augment_args(command.next_help_heading("Limits")))
}

fn with_question_flags(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let summary = command.get_about().expect("every command has a summary").to_string();
    let Question { form, about, .. } = question_of(&name);
    let required = form.fields.iter().filter(|field| field.is_required);
    let usage = required.map(|field| {
        format!("--{} <{}> ", flag_name(field.name), field.kind.placeholder().expect("a switch is never required"))
    });
    command
        .long_about(format!("{summary}. {}", markdown_as_help(about, form.fields)))
        .override_usage(format!("perfect-play ask {name} {}[OPTIONS]", usage.collect::<String>()))
        .after_help(format!("Example: perfect-play ask {name} {}", form.example_in(Origin::Text)))
        .args(flags(form.fields))
}

fn with_batch_flags(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let Question { form, batch, .. } = question_of(&name);
    let or_file = if batch.judge.is_some() { ", or a judge's file" } else { "" };
    command
        .after_help(format!("Example: echo '[{}]' | perfect-play ask {name}", form.example))
        .arg(flags::file_argument(&format!("A JSON array of questions{or_file}")))
        .args(flags(&batch.fields()))
}

pub fn run(arguments: &ArgMatches) -> Result<(), String> {
    let (name, arguments) = arguments.subcommand().expect("clap requires a subcommand");
    let limits = options::<SolverLimits>(arguments);
    let question = question_of(name);
    let solver = &Solver::new(limits.cache_bytes(CACHE_MIB));
    if !name.ends_with("/batch") {
        let (format, ending) = if name.ends_with(".csv") { (Format::Csv, "") } else { (Format::Json, "\n") };
        let flags = given_flags(arguments, question.form.fields);
        let answer =
            with_progress(limits.budget(), |budget| question.answer(Input::Flags(&flags), format, solver, budget));
        return print(&answer.map_err(in_flag_names)?, ending);
    }
    let mut body = Vec::new();
    flags::open_input(arguments)?.read_to_end(&mut body).map_err(|error| flags::unreadable(arguments, error))?;
    let batch = Batch { question, body: &body };
    let fields = &question.batch.fields();
    let answer = with_progress(limits.budget(), |budget| {
        batch.answer(Input::Flags(&given_flags(arguments, fields)), solver, budget)
    });
    match answer.map_err(in_flag_names)? {
        BatchAnswer::Verdicts(lines) => print(&lines, ""),
        BatchAnswer::Array { json, failed: 0, .. } => print(&json, "\n"),
        BatchAnswer::Array { json, failed, items } => {
            print(&json, "\n")?;
            Err(format!("{failed} of {items} items failed; the output has an error in the place of each"))
        }
    }
}
