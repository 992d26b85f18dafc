//! Solves the games of a file on every core, while they are still being read, and gives their verdicts in order.
//!
//! Handing a game to another thread costs as much as solving a small one, so games travel in parcels. The first
//! parcels hold one game each, so that a short file of hard games is shared out too.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::{iter, mem, thread};

use crate::solver::Solver;
use crate::text::{Fault, FileGame};

/// A parcel is full when it holds one in this many of the games read so far, or `FULL_PARCEL_BYTES`.
const PARCEL_SHARE: usize = 64;
const FULL_PARCEL_BYTES: usize = 16 << 10;

/// The most parcels that may wait for a thread, and the largest that may. Together they keep memory flat.
const MOST_WAITING: usize = 64;
const LARGEST_WAITING_BYTES: usize = 256 << 10;

/// Games that follow each other in the file.
#[derive(Default)]
struct Parcel {
    /// The number of games before them.
    start: usize,
    games: Vec<FileGame>,
    bytes: usize,
}

/// Calls `solve` for each game that `read` passes to its argument. Adds the verdicts to `lines`, up to the first fault
/// in the order of the file, and returns that fault.
///
/// There is a thread for each of `solvers`, since threads that shared one would queue for the lock of its cache.
pub fn solve_in_order<T>(
    solvers: &[Solver],
    read: impl FnOnce(&mut dyn FnMut(&FileGame)) -> Result<T, Fault>,
    solve: impl Fn(&FileGame, &Solver, &mut Vec<u8>) -> Result<(), Fault> + Sync,
    lines: &mut Vec<u8>,
) -> Result<T, Fault> {
    let (solved, first_failure) = (Mutex::new(Vec::new()), AtomicUsize::new(usize::MAX));
    let solve_parcel = |parcel: Parcel, solver: &Solver| {
        let mut verdicts = Vec::new();
        // Nothing after a failed game is printed, so there is no need to solve it.
        let mut wanted = parcel.games.iter().take_while(|_| parcel.start < first_failure.load(Relaxed));
        let result = wanted.try_for_each(|game| solve(game, solver, &mut verdicts));
        if result.is_err() {
            first_failure.fetch_min(parcel.start, Relaxed);
        }
        solved.lock().expect("a push does not panic").push((parcel.start, verdicts, result));
    };
    let (queue, waiting) = mpsc::sync_channel(MOST_WAITING);
    let waiting = Mutex::new(waiting);
    let solve_waiting = |solver: &Solver| {
        let next = || waiting.lock().expect("receiving does not panic").recv().ok();
        iter::from_fn(next).for_each(|parcel| solve_parcel(parcel, solver));
    };

    let read = thread::scope(|scope| {
        let (mut parcel, mut count) = (Parcel::default(), 0);
        let read = read(&mut |game| {
            // Each game after the first starts a thread, so one game from a pipe starts none. If the system refuses a
            // thread, the others do its share.
            if let Some(solver) = solvers.get(count).filter(|_| count > 0) {
                let _ = thread::Builder::new().spawn_scoped(scope, || solve_waiting(solver));
            }
            count += 1;
            parcel.games.push(game.clone());
            parcel.bytes += game.bytes();
            if parcel.games.len() >= count / PARCEL_SHARE || parcel.bytes >= FULL_PARCEL_BYTES {
                let full = mem::replace(&mut parcel, Parcel { start: count, ..Parcel::default() });
                // When the other threads have enough to do, the reading thread solves the parcel itself.
                if full.bytes > LARGEST_WAITING_BYTES {
                    solve_parcel(full, &solvers[0]);
                } else if let Err(mpsc::TrySendError::Full(full)) = queue.try_send(full) {
                    solve_parcel(full, &solvers[0]);
                }
            }
        });
        drop(queue);
        solve_waiting(&solvers[0]);
        solve_parcel(parcel, &solvers[0]);
        read
    });

    let mut solved = solved.into_inner().expect("a push does not panic");
    solved.sort_by_key(|&(start, ..)| start);
    for (_, verdicts, result) in solved {
        lines.extend_from_slice(&verdicts);
        result?;
    }
    // Bad input comes after every game that was read.
    read
}
