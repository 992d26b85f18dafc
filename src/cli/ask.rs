//! `ask`: any question of the HTTP API, answered in this process. Its commands and flags come from the same table.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand, value_parser};

use super::environment::ignore_empty_variables;
use super::output::output_failed;
use super::progress::with_progress;
use crate::api::SolverLimits;
use crate::questions::{self, AnyField, Batch, BatchAnswer, Form, Question, Source};
use crate::solver::Solver;
use crate::text::Fault;

/// The cache, unless `--cache-size` is given. It is the service's, so that a batch can resume as many searches.
const CACHE_MIB: u32 = 64;

/// One question or one batch, as the command line gave it.
pub struct Ask {
    question: &'static Question,
    is_batch: bool,
    arguments: ArgMatches,
    limits: SolverLimits,
}

impl Ask {
    pub fn run(&self) -> Result<(), String> {
        let (solver, question) = (Solver::new(self.limits.cache_bytes(CACHE_MIB)), self.question);
        if self.is_batch {
            return self.run_batch(&solver);
        }
        let flags = self.flags(&question.form);
        let answer = with_progress(self.limits.budget(), |budget| question.answer_flags(&flags, &solver, budget));
        print(answer.map_err(|fault| in_flag_names(fault, &question.form))?, "\n")
    }

    fn run_batch(&self, solver: &Solver) -> Result<(), String> {
        let body = read_input(self.arguments.get_one("file"))?;
        let (batch, form) =
            (Batch { question: self.question, body: &body, is_form: false }, &self.question.batch.query);
        let answer =
            with_progress(self.limits.budget(), |budget| batch.answer_flags(&self.flags(form), solver, budget));
        match answer.map_err(|fault| in_flag_names(fault, form))? {
            BatchAnswer::Verdicts(lines) => print(lines, ""),
            BatchAnswer::Array { json, failed: 0, .. } => print(json, "\n"),
            BatchAnswer::Array { json, failed, items } => {
                print(json, "\n")?;
                Err(format!("{failed} of {items} items failed; the output has an error in the place of each"))
            }
        }
    }

    /// The name and the value of each field of `form` that was given.
    fn flags(&self, form: &Form) -> Vec<(&'static str, &str)> {
        let values = |name| self.arguments.get_many::<String>(name).into_iter().flatten();
        form.fields.iter().flat_map(|field| values(field.name).map(|value| (field.name, value.as_str()))).collect()
    }
}

fn read_input(file: Option<&PathBuf>) -> Result<Vec<u8>, String> {
    match file.filter(|path| path.as_os_str() != "-") {
        Some(path) => std::fs::read(path).map_err(|error| format!("cannot read {path:?}: {error}")),
        None => {
            let mut body = Vec::new();
            io::copy(&mut io::stdin(), &mut body).map_err(|error| format!("cannot read the input: {error}"))?;
            Ok(body)
        }
    }
}

fn print(mut answer: Vec<u8>, ending: &str) -> Result<(), String> {
    answer.extend_from_slice(ending.as_bytes());
    io::stdout().write_all(&answer).or_else(output_failed)
}

fn flag_name(field: &str) -> String {
    field.replace('_', "-")
}

/// Messages and help name a field in backticks. This spells each such field of `form` as its flag.
fn spell_as_flags(text: &str, form: &Form) -> String {
    let spell = |text: String, field: &AnyField| {
        text.replace(&format!("`{}`", field.name), &format!("--{}", flag_name(field.name)))
    };
    form.fields.iter().fold(text.to_owned(), spell)
}

/// The message of `fault`, with `--moves, item 3` where the API would say `moves[2]`.
fn in_flag_names(mut fault: Fault, form: &Form) -> String {
    fault.field = fault.field.map(|field| {
        let (name, index) = field.trim_end_matches(']').split_once('[').unwrap_or((&field, ""));
        let item = index.parse().map(|index: usize| format!(", item {}", index + 1)).unwrap_or_default();
        format!("--{}{item}", flag_name(name))
    });
    spell_as_flags(&fault.to_string(), form)
}

/// Every command: its name, its question, and whether it is that question's batch.
fn commands() -> impl Iterator<Item = (String, &'static Question, bool)> {
    questions::ALL.iter().flat_map(|&question| {
        [(question.path[1..].to_owned(), question, false), (question.batch_path()[1..].to_owned(), question, true)]
    })
}

/// No flag is required or checked here. The question's own reader does that, so that its errors are those of the API.
fn flag(field: AnyField, form: &Form) -> Arg {
    let help = spell_as_flags(field.about, form);
    let flag = Arg::new(field.name).long(flag_name(field.name)).action(ArgAction::Append).help(help);
    match field.kind.placeholder() {
        Some(placeholder) => flag.value_name(placeholder).allow_negative_numbers(true),
        None => flag.num_args(0).default_missing_value("true"),
    }
}

fn question_command(name: String, question: &Question) -> Command {
    let form = &question.form;
    let required = form.fields.iter().filter(|field| field.kind.is_required());
    let usage = required.map(|field| {
        format!("--{} <{}> ", flag_name(field.name), field.kind.placeholder().expect("a switch is never required"))
    });
    Command::new(&name)
        .about(question.summary)
        .long_about(format!("{}. {}", question.summary, spell_as_flags(question.about, form)))
        .override_usage(format!("perfect-play ask {name} {}[OPTIONS]", usage.collect::<String>()))
        .after_help(format!("Example: perfect-play ask {name} {}", form.example_in(Source::Flags)))
        .args(form.fields.iter().map(|field| flag(field, form)))
}

fn batch_command(name: String, question: &Question) -> Command {
    let form = &question.batch.query;
    let or_file = if question.batch.judge.is_some() { ", or a judge's file" } else { "" };
    let file = Arg::new("file").value_name("FILE").value_parser(value_parser!(PathBuf));
    Command::new(&name)
        .about(format!("{}: many games at once", question.summary))
        .after_help(format!("Example: echo '[{}]' | perfect-play ask {name}", question.form.example))
        .arg(file.help(format!("A JSON array of questions{or_file}; standard input if left out or -")))
        .args(form.fields.iter().map(|field| flag(field, form)))
}

impl Subcommand for Ask {
    fn augment_subcommands(ask: Command) -> Command {
        // Building twenty commands would slow the start of every other one, so it waits until `ask` is named.
        ask.defer(|ask| {
            ignore_empty_variables(ask.subcommands(commands().map(|(name, question, is_batch)| {
                let command = if is_batch { batch_command(name, question) } else { question_command(name, question) };
                SolverLimits::augment_args(command.next_help_heading("Limits"))
            })))
        })
    }

    fn augment_subcommands_for_update(ask: Command) -> Command {
        Self::augment_subcommands(ask)
    }

    fn has_subcommand(wanted: &str) -> bool {
        commands().any(|(name, ..)| name == wanted)
    }
}

impl FromArgMatches for Ask {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let (wanted, arguments) = matches.subcommand().expect("clap requires a subcommand");
        let (_, question, is_batch) = commands().find(|(name, ..)| name == wanted).expect("clap knows only these");
        Ok(Self {
            question,
            is_batch,
            arguments: arguments.clone(),
            limits: SolverLimits::from_arg_matches(arguments)?,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|ask| *self = ask)
    }
}
