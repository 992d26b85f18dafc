//! `multiplication` and `stones`: a judge's input in, and the judge's output out.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use clap::Args;

use super::output::output_failed;
use crate::api::SolverLimits;
use crate::solver::{Budget, Rule, Solver};
use crate::text::{Fault, Game, GameReader, Judge, JudgeOptions, MULTIPLICATION_RULES, STONES_RULES, read_rule};

/// The default cache, in MiB, when each game has its own moves. Few searches are wanted again, so it is small.
const SMALL_CACHE: u32 = 8;

/// Games are solved as soon as this many bytes of them are waiting, which keeps memory flat.
const MOST_WAITING_BYTES: usize = 1 << 20;

// The doc comments of these fields are the command line's help.
#[derive(Args)]
pub struct FileOptions {
    /// The input file; standard input if left out or -
    file: Option<PathBuf>,

    /// normal, misere or (for stones) last_stone_loses [default: the judge's own]
    #[arg(long, env = "PERFECT_PLAY_RULE")]
    rule: Option<String>,

    /// Moves that every game has, such as 2,3 or 2..9; for stones also 1.. or squares, beside any moves in the file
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

    let mut answers = Answers::new(judge, &options.limits);
    // The time limit is for solving. Reading has none, since it may wait on a pipe.
    let mut reading_budget = Budget::default().with_memory(answers.game_budget.memory());
    let (mut reader, mut piece, mut output) = (judge.reader(), vec![0; GameReader::PIECE], io::stdout().lock());
    loop {
        let length = match input.read(&mut piece) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read.map_err(unreadable)?,
        };
        let read = reader.feed(
            &piece[..length],
            &mut reading_budget,
            #[inline(always)]
            |game, _| answers.add(game),
        );
        // The waiting games come before any bad input, so a fault in one of them is the one to report.
        let result = answers.solve_waiting().and(read);
        // All answers go out before the next read, because the writer of a pipe may wait for them before it sends more.
        if let Err(error) = output.write_all(&answers.lines).and_then(|()| output.flush()) {
            return output_failed(error);
        }
        answers.lines.clear();
        result.map_err(|fault| fault.to_string())?;
        if length == 0 {
            return Ok(());
        }
    }
}

/// Solves games on every core that helps, and keeps their verdicts in the order of the file.
struct Answers<'a> {
    judge: &'a Judge,
    solver: Solver,
    /// Each game starts with a copy of this.
    game_budget: Budget,
    /// What the last game left of its copy.
    latest_budget: Budget,
    threads: usize,
    waiting: Vec<Game>,
    waiting_bytes: usize,
    lines: Vec<u8>,
}

impl<'a> Answers<'a> {
    fn new(judge: &'a Judge, limits: &SolverLimits) -> Self {
        let game_budget = limits.budget();
        // Where one search serves the whole file, a second thread would only repeat it, and the cache must have room
        // for all of it.
        let (threads, cache_mib) = match judge.searches_each_game() {
            true => (thread::available_parallelism().map_or(1, NonZeroUsize::get), SMALL_CACHE),
            false => (1, u32::try_from(2 * (game_budget.memory() >> 20)).unwrap_or(u32::MAX)),
        };
        let solver = Solver::new(limits.cache_bytes(cache_mib));
        Self {
            judge,
            solver,
            latest_budget: game_budget.clone(),
            game_budget,
            threads,
            waiting: Vec::new(),
            waiting_bytes: 0,
            lines: Vec::new(),
        }
    }

    #[inline(always)]
    fn add(&mut self, game: &Game) -> Result<(), Fault> {
        if self.threads == 1 {
            // Most games of multiplication spend nothing, and take less time than a new budget would.
            if self.latest_budget.work() != self.game_budget.work() {
                self.latest_budget = self.game_budget.clone();
            }
            let verdict = self.judge.verdict(game, &self.solver, &mut self.latest_budget)?;
            self.lines.extend_from_slice(verdict.as_bytes());
            return Ok(());
        }
        self.waiting.push(game.clone());
        self.waiting_bytes += game.bytes();
        if self.waiting_bytes > MOST_WAITING_BYTES { self.solve_waiting() } else { Ok(()) }
    }

    /// Adds the verdicts of the waiting games to `lines`, up to the first game that has none.
    fn solve_waiting(&mut self) -> Result<(), Fault> {
        let games = std::mem::take(&mut self.waiting);
        self.waiting_bytes = 0;
        let verdicts: Vec<OnceLock<Result<&str, Fault>>> = games.iter().map(|_| OnceLock::new()).collect();
        // Threads take the games in order, so every game before one that fails has been taken, and gets its verdict.
        let next = AtomicUsize::new(0);
        let work = || {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(game) = games.get(index) else { return };
                let verdict = self.judge.verdict(game, &self.solver, &mut self.game_budget.clone());
                if verdicts[index].get_or_init(|| verdict).is_err() {
                    next.store(games.len(), Ordering::Relaxed);
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.threads.min(games.len()) {
                // If the system refuses a thread, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        for verdict in verdicts.into_iter().map_while(OnceLock::into_inner) {
            self.lines.extend_from_slice(verdict?.as_bytes());
        }
        Ok(())
    }
}
