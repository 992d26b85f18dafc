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
    // Building so many commands would slow the start of every other one, so it waits until `ask` is named.
    ask.subcommand_required(true).arg_required_else_help(true).defer(|ask| {
        let commands = questions::ALL.iter().flat_map(|question| {
            let for_spreadsheet = |path: String| {
                question_command(&path[1..], &format!("{}: for a spreadsheet", question.summary), question)
            };
            let json = question_command(&question.path[1..], question.summary, question);
            let other_forms = question.csv_path().map(for_spreadsheet).into_iter().chain([batch_command(question)]);
            other_forms.map(|command| command.hide(true)).chain([json])
        });
        let with_limits = |command: Command| SolverLimits::augment_args(command.next_help_heading("Limits"));
        ignore_empty_variables(ask.subcommands(commands.map(with_limits)))
    })
}

fn question_command(name: &str, summary: &str, question: &Question) -> Command {
    let form = &question.form;
    let required = form.fields.iter().filter(|field| field.is_required);
    let usage = required.map(|field| {
        format!("--{} <{}> ", flag_name(field.name), field.kind.placeholder().expect("a switch is never required"))
    });
    Command::new(name.to_owned())
        .about(summary.to_owned())
        .long_about(format!("{summary}. {}", markdown_as_help(question.about, form.fields)))
        .override_usage(format!("perfect-play ask {name} {}[OPTIONS]", usage.collect::<String>()))
        .after_help(format!("Example: perfect-play ask {name} {}", form.example_in(Origin::Text)))
        .args(flags(form.fields))
}

fn batch_command(question: &Question) -> Command {
    let name = question.batch_path().split_off(1);
    let or_file = if question.batch.judge.is_some() { ", or a judge's file" } else { "" };
    Command::new(&name)
        .about(format!("{}: many games at once", question.summary))
        .after_help(format!("Example: echo '[{}]' | perfect-play ask {name}", question.form.example))
        .arg(flags::file_argument(&format!("A JSON array of questions{or_file}")))
        .args(flags(&question.batch.fields()))
}

pub fn run(arguments: &ArgMatches) -> Result<(), String> {
    let (name, arguments) = arguments.subcommand().expect("clap requires a subcommand");
    let path = name.trim_end_matches("/batch").trim_end_matches(".csv");
    let limits = options::<SolverLimits>(arguments);
    let question = questions::at_path(path);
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
