//! `multiplication` and `stones`: a judge's input in, and the judge's output out.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use clap::Args;

use super::output_failed;
use crate::api::SolverLimits;
use crate::solver::{Rule, Solver};
use crate::text::{Fault, Judge, JudgeFile, read_rule};

#[derive(Args)]
pub struct FileOptions {
    /// The input file; standard input if left out or -
    file: Option<PathBuf>,

    /// normal, misere or (for stones) last_stone_loses [default: the judge's own]
    #[arg(long, env = "PERFECT_PLAY_RULE")]
    rule: Option<String>,

    #[command(flatten)]
    limits: SolverLimits,
}

pub fn run(
    options: &FileOptions,
    rules: &[Rule],
    judge: fn(Option<Rule>) -> Result<Judge, Fault>,
) -> Result<(), String> {
    let rule = options.rule.as_deref().map(|name| read_rule(name, rules)).transpose();
    let judge = rule.and_then(judge).map_err(|fault| format!("--rule: {fault}"))?;
    let path = options.file.as_ref().filter(|path| path.as_os_str() != "-");
    let unreadable =
        |error| format!("cannot read {}: {error}", path.map_or("the input".into(), |path| format!("{path:?}")));
    let mut input: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path).map_err(unreadable)?),
        None => Box::new(io::stdin()),
    };

    let (solver, whole_budget) = (Solver::new(options.limits.cache_bytes(8)), options.limits.budget());
    let mut file = JudgeFile::new(judge, &solver);
    let (mut piece, mut answers, mut output) = (vec![0; JudgeFile::PIECE], Vec::new(), io::stdout().lock());
    loop {
        let length = match input.read(&mut piece) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read.map_err(unreadable)?,
        };
        let fed = file.feed(&piece[..length], &mut whole_budget.clone(), |verdict, budget| {
            answers.extend_from_slice(verdict.as_bytes());
            answers.push(b'\n');
            budget.clone_from(&whole_budget);
            Ok(())
        });
        // All answers go out before the next read, which may wait for someone who is waiting for them.
        if let Err(error) = output.write_all(&answers).and_then(|()| output.flush()) {
            return output_failed(error);
        }
        answers.clear();
        fed.map_err(|fault| fault.to_string())?;
        if length == 0 {
            return Ok(());
        }
    }
}
