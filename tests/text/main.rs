//! The readers of numbers, of lists and of judges' files.

mod files;
mod layouts;
mod lists;
mod numbers;
#[path = "../common/seeded.rs"]
mod seeded;

use perfect_play::internal::Judge;
use perfect_play::solver::{Budget, Solver};

/// The verdicts, and the refusal that ended them, of a file that arrives `piece` bytes at a time.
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
    let (mut reader, mut verdicts) = (judge.reader(), Vec::new());
    let fed = bytes.chunks(piece).chain([&[][..]]).try_for_each(|piece| {
        reader.feed(piece, budget, |game, budget| {
            verdicts.push(judge.verdict(game, solver, budget)?.trim_end().to_owned());
            Ok(())
        })
    });
    (verdicts, fed.err().map(|fault| fault.to_string()))
}
