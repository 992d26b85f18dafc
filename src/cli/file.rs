//! `multiplication` and `stones`: a judge's input in, and the judge's output out.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use clap::Args;

use super::output::output_failed;
use super::parallel::solve_in_order;
use crate::api::SolverLimits;
use crate::solver::{Budget, Rule, Solver};
use crate::text::{Fault, Game, Judge, JudgeOptions, MULTIPLICATION_RULES, STONES_RULES, read_rule};

/// The default size of each thread's cache. A file wants few of its searches again, so it is small.
const CACHE_MIB: u32 = 8;

/// The most bytes that are read at once. Threads are started for each piece, so a piece should hold many games.
const PIECE: usize = 1 << 18;

// The doc comments of these fields are the command line's help.
#[derive(Args)]
pub struct FileOptions {
    /// The input file; standard input if left out or -
    file: Option<PathBuf>,

    /// normal, misere or (for stones) last_stone_loses [default: the judge's own]
    #[arg(long, env = "PERFECT_PLAY_RULE")]
    rule: Option<String>,

    /// Moves that every game has, such as 2,3 or 2..9, or for stones 1.. or squares. Every number in the file is then
    /// an n, unless a layout says otherwise
    #[arg(long, value_name = "LIST")]
    moves: Vec<String>,

    /// The file starts with the number of games
    #[arg(long)]
    counted: bool,

    /// What to print when the first player wins, and when the second does
    #[arg(long, value_name = "A,B")]
    words: Option<String>,

    #[command(flatten)]
    limits: SolverLimits,
}

#[derive(Args)]
pub struct StonesOptions {
    /// What a game's numbers are, in order: n (the pile); k and piles; m and moves; move; min and max; _ (skipped)
    /// [default: 'n m moves', or 'n' with --moves]
    #[arg(long, value_name = "WORDS")]
    layout: Option<String>,

    #[command(flatten)]
    common: FileOptions,
}

pub fn multiplication(options: &FileOptions) -> Result<(), String> {
    answer_file(options, &options.judge(None, MULTIPLICATION_RULES, Judge::multiplication)?)
}

pub fn stones(options: &StonesOptions) -> Result<(), String> {
    answer_file(&options.common, &options.common.judge(options.layout.as_deref(), STONES_RULES, Judge::stones)?)
}

impl FileOptions {
    fn judge(
        &self,
        layout: Option<&str>,
        rules: &[Rule],
        new_judge: fn(&JudgeOptions<'_>, &mut Budget) -> Result<Judge, Fault>,
    ) -> Result<Judge, String> {
        let rule = self.rule.as_deref().map(|name| read_rule(name, rules)).transpose();
        let judge = rule.map_err(|fault| fault.in_field("rule")).and_then(|rule| {
            let (moves, words) = (self.moves.iter().map(String::as_str).collect(), self.words.as_deref());
            let options = JudgeOptions { rule, layout, moves, counted: self.counted, words, ..Default::default() };
            new_judge(&options, &mut self.limits.budget())
        });
        // The message starts with the field at fault, and each field has a flag of the same name.
        judge.map_err(|fault| if fault.field.is_some() { format!("--{fault}") } else { fault.to_string() })
    }
}

fn answer_file(options: &FileOptions, judge: &Judge) -> Result<(), String> {
    let path = options.file.as_ref().filter(|path| path.as_os_str() != "-");
    let unreadable =
        |error| format!("cannot read {}: {error}", path.map_or("the input".into(), |path| format!("{path:?}")));
    let mut input: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path).map_err(unreadable)?),
        None => Box::new(io::stdin()),
    };

    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let solvers: Vec<Solver> =
        (0..cores).map(|_| Solver::for_distinct_games(options.limits.cache_bytes(CACHE_MIB))).collect();
    // This one also keeps the latest search when it is too large for the cache.
    let same_moves_solver = solvers[0].for_batch();
    // Each game is solved with the whole of the limits. Reading has no time limit, since it may wait on a pipe.
    let whole_budget = options.limits.budget();
    let (mut budget, mut reading_budget) = (whole_budget.clone(), Budget::default().with_memory(whole_budget.memory()));

    let (mut reader, mut buffer, mut lines) = (judge.reader(), vec![0; PIECE], Vec::new());
    let mut output = io::stdout().lock();
    loop {
        let piece = match input.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => &buffer[..read.map_err(unreadable)?],
        };
        let result = if judge.searches_each_game() {
            let read = |add: &mut dyn FnMut(&Game)| {
                reader.feed(piece, &mut reading_budget, |game, _| {
                    add(game);
                    Ok(())
                })
            };
            solve_in_order(
                &solvers,
                read,
                |game, solver| judge.verdict(game, solver, &mut whole_budget.clone()),
                &mut lines,
            )
        } else {
            // One search serves the whole file, so a second thread would only repeat it.
            reader.feed(
                piece,
                &mut reading_budget,
                #[inline(always)]
                |game, _| {
                    // Most games of multiplication spend nothing, and take less time than copying a budget does.
                    if budget.work() != whole_budget.work() {
                        budget = whole_budget.clone();
                    }
                    lines.extend_from_slice(judge.verdict(game, &same_moves_solver, &mut budget)?.as_bytes());
                    Ok(())
                },
            )
        };
        // All answers go out before the next read, because the writer of a pipe may wait for them before it sends more.
        if let Err(error) = output.write_all(&lines).and_then(|()| output.flush()) {
            return output_failed(error);
        }
        lines.clear();
        result.map_err(|fault| fault.to_string())?;
        if piece.is_empty() {
            return Ok(());
        }
    }
}
