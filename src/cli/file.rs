//! The commands that are named after a game: a judge's input in, and the judge's output out.

use std::io::{self, ErrorKind, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use clap::{ArgMatches, Args, Command};
use rayon::prelude::*;

use super::flags::{
    file_argument, flags, given_flags, ignore_empty_variables, in_flag_names, open_input, options, output_failed,
    unreadable, write_out,
};
use crate::api::SolverLimits;
use crate::judge::{FileGame, GameReader, Judge};
use crate::questions;
use crate::solver::text::Fault;
use crate::solver::{Budget, Reason, Solver};

/// The default size of each thread's cache. A file wants few of its searches again, so it is small.
const CACHE_MIB: u32 = 8;

/// The most bytes that are read at once, and the most of those whose games the threads share out.
const PIECE: usize = 1 << 18;
const PART: usize = 1 << 15;

/// The most bytes of answers that wait for the end of their piece.
const MOST_WAITING: usize = 1 << 20;

/// A command for each question whose batch takes a judge's file. Its flags are only built once it is named.
pub fn commands() -> impl Iterator<Item = Command> {
    questions::ALL.iter().filter_map(|question| {
        let judge = question.batch.judge.as_ref()?;
        Some(Command::new(&question.path[1..]).about(judge.summary).defer(with_flags))
    })
}

/// The flags of a command are the fields of its batch's query.
fn with_flags(command: Command) -> Command {
    let fields = questions::at_path(command.get_name()).batch.fields();
    let flags = flags(&fields).map(|flag| if flag.get_id() == "rule" { flag.env("PERFECT_PLAY_RULE") } else { flag });
    ignore_empty_variables(SolverLimits::augment_args(command.arg(file_argument("The input file")).args(flags)))
}

pub fn run(name: &str, arguments: &ArgMatches) -> Result<(), String> {
    let batch = questions::at_path(name).batch;
    let limits = options::<SolverLimits>(arguments);
    let fields = &batch.fields();
    let judge = batch.judge_of_flags(&given_flags(arguments, fields), &mut limits.budget());
    let judge = &judge.map_err(in_flag_names)?;
    let mut input = open_input(arguments)?;

    let cores = if judge.suits_threads() { rayon::current_num_threads() } else { 1 };
    let solvers: Vec<Solver> = (0..cores).map(|_| Solver::for_distinct_games(limits.cache_bytes(CACHE_MIB))).collect();
    // When all games have the same moves, this solver keeps their search even if it is too large for the cache.
    let same_moves_solver = solvers[0].for_batch();
    // Each game is solved with the whole of the limits. Reading has no time limit, since it may wait on a pipe.
    let whole_budget = limits.budget();
    let mut budget = whole_budget.clone();
    let mut reading_budget = Budget::default().with_memory(whole_budget.memory());

    let mut reader = judge.reader();
    let mut buffer = vec![0; PIECE];
    let mut lines = Vec::new();
    let mut output = io::stdout().lock();
    loop {
        let piece = match input.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => &buffer[..read.map_err(|error| unreadable(arguments, error))?],
        };
        let has_ended = if judge.suits_threads() {
            // The scope moves this work to one of the pool's threads, from which sharing it out is quicker.
            rayon::scope(|_| {
                answer_on_threads(judge, &mut reader, piece, &mut reading_budget, &solvers, &whole_budget, &mut lines)
            })
        } else {
            reader.feed(
                piece,
                &mut reading_budget,
                #[inline(always)]
                |game, _| {
                    judge.answer(game, &same_moves_solver, &mut budget, &mut lines)?;
                    // Most games of multiplication spend nothing, and take less time than copying a budget does.
                    if budget.work_left() != whole_budget.work_left() {
                        budget = whole_budget.clone();
                        // Long answers must not pile up. If this write fails, so will the one below, which says why.
                        if lines.len() > MOST_WAITING {
                            output.write_all(&lines).map_err(|_| Reason::Cancelled)?;
                            lines.clear();
                        }
                    }
                    Ok(())
                },
            )
        };
        // All answers go out before the next read, because the writer of a pipe may wait for them before it sends more.
        if let Err(error) = write_out(&mut output, &[&lines]) {
            return output_failed(error);
        }
        lines.clear();
        if has_ended.map_err(in_flag_names)? {
            return Ok(());
        }
    }
}

/// Reads each part of `piece` while the games of the part before it are solved. Says whether the input has ended.
fn answer_on_threads(
    judge: &Judge,
    reader: &mut GameReader<'_>,
    piece: &[u8],
    reading_budget: &mut Budget,
    solvers: &[Solver],
    budget: &Budget,
    lines: &mut Vec<u8>,
) -> Result<bool, Fault> {
    let mut read = |part: &[u8], games: &mut Vec<FileGame>| {
        reader.feed(part, reading_budget, |game, _| {
            games.push(game.clone());
            Ok(())
        })
    };
    let mut solve = |games: &[FileGame]| solve_in_order(judge, games, solvers, budget, lines);
    let mut parts = piece.chunks(PART);
    let mut games = Vec::new();
    let mut has_ended = read(parts.next().unwrap_or_default(), &mut games);
    while let (Ok(false), Some(part)) = (&has_ended, parts.next()) {
        let earlier = std::mem::take(&mut games);
        let (read_on, solved) = rayon::join(|| read(part, &mut games), || solve(&earlier));
        solved?;
        has_ended = read_on;
    }
    // Bad input comes after every game that was read.
    solve(&games)?;
    has_ended
}

/// Solves `games` on every core, and adds their verdicts to `lines`, up to the first that fails.
///
/// Each thread has one of `solvers`, since threads that shared one would queue for the lock of its cache.
fn solve_in_order(
    judge: &Judge,
    games: &[FileGame],
    solvers: &[Solver],
    budget: &Budget,
    lines: &mut Vec<u8>,
) -> Result<(), Fault> {
    let first_failure = AtomicU64::new(u64::MAX);
    let solve = |(mut verdicts, mut result): (Vec<u8>, Result<(), Fault>), game: &FileGame| {
        // Nothing after a failed game is printed, so there is no need to solve it.
        if game.case < first_failure.load(Relaxed) {
            let solver = &solvers[rayon::current_thread_index().unwrap_or(0)];
            result = judge.answer(game, solver, &mut budget.clone(), &mut verdicts);
            if result.is_err() {
                first_failure.fetch_min(game.case, Relaxed);
            }
        }
        (verdicts, result)
    };
    let parts: Vec<_> = games.par_iter().fold(|| (Vec::new(), Ok(())), solve).collect();
    for (verdicts, result) in parts {
        lines.extend(verdicts);
        result?;
    }
    Ok(())
}
