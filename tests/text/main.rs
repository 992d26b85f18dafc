//! The readers of numbers, of lists and of judges' files.

mod files;
mod layouts;
mod lists;
mod numbers;
#[path = "../common/seeded.rs"]
mod seeded;
mod verdicts;

use perfect_play::internal::{Judge, JudgeOptions, Origin, read_moves};
use perfect_play::solver::{Budget, Rule, Solver};

/// The judge of stones under `normal` with this layout and these moves, where an empty one is not given.
fn judge(layout: &str, moves: &str, counted: bool) -> Result<Judge, String> {
    let options = JudgeOptions { layout: (!layout.is_empty()).then(|| layout.into()), counted, ..Default::default() };
    let read = || read_moves("moves", moves.split('&'), Origin::Text, &mut Budget::default());
    let moves = (!moves.is_empty()).then(read).transpose();
    moves
        .and_then(|moves| Judge::stones(Some(Rule::Normal), moves, &options, &mut Budget::default()))
        .map_err(|fault| fault.to_string())
}

/// The lines printed, and the refusal that ended them, of a file that arrives `piece` bytes at a time.
fn run(judge: &Judge, bytes: &[u8], piece: usize) -> (Vec<String>, Option<String>) {
    run_with(&Solver::new(1 << 20), &mut Budget::default().with_work(1 << 27), judge, bytes, piece)
}

fn run_with(
    solver: &Solver,
    budget: &mut Budget,
    judge: &Judge,
    bytes: &[u8],
    piece: usize,
) -> (Vec<String>, Option<String>) {
    let mut reader = judge.reader();
    let mut pieces = bytes.chunks(piece);
    let mut out = Vec::new();
    let mut fed = Ok(false);
    while let Ok(false) = fed {
        fed = reader.feed(pieces.next().unwrap_or_default(), budget, |game, budget| {
            judge.answer(game, solver, budget, &mut out)
        });
    }
    (String::from_utf8(out).unwrap().lines().map(String::from).collect(), fed.err().map(|fault| fault.to_string()))
}
