//! Solves the games of a file on every core, while they are still being read, and gives their verdicts in order.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::thread;

use crate::solver::Solver;
use crate::text::{Fault, Game};

/// The most games that may wait for a thread, and the largest game that may. Together they keep memory flat.
const MOST_WAITING: usize = 64;
const LARGEST_WAITING_BYTES: usize = 256 << 10;

/// Calls `solve` for each game that `read` passes to its argument. Adds the verdicts to `lines`, up to the first fault
/// in the order of the file, and returns that fault.
///
/// There is a thread for each of `solvers`. Threads that shared one would lose a sixth of their time to its lock.
pub fn solve_in_order<'a>(
    solvers: &[Solver],
    read: impl FnOnce(&mut dyn FnMut(&Game)) -> Result<(), Fault>,
    solve: impl Fn(&Game, &Solver) -> Result<&'a str, Fault> + Sync,
    lines: &mut Vec<u8>,
) -> Result<(), Fault> {
    let (verdicts, first_failure) = (Mutex::new(Vec::new()), AtomicUsize::new(usize::MAX));
    let solve = |index: usize, game: &Game, solver: &Solver| {
        // Nothing after a failed game is printed, so there is no need to solve it.
        if index < first_failure.load(Relaxed) {
            let verdict = solve(game, solver).inspect_err(|_| _ = first_failure.fetch_min(index, Relaxed));
            verdicts.lock().expect("a push does not panic").push((index, verdict));
        }
    };
    let (queue, waiting) = mpsc::sync_channel::<(usize, Game)>(MOST_WAITING);
    let waiting = Mutex::new(waiting);
    let solve_waiting = |solver: &Solver| {
        let next = || waiting.lock().expect("receiving does not panic").recv().ok();
        std::iter::from_fn(next).for_each(|(index, game)| solve(index, &game, solver));
    };

    let read = thread::scope(|scope| {
        let mut index = 0;
        let read = read(&mut |game| {
            // Each game after the first starts a thread, so one game from a pipe starts none. If the system refuses a
            // thread, the others do its share.
            if let Some(solver) = solvers.get(index).filter(|_| index > 0) {
                let _ = thread::Builder::new().spawn_scoped(scope, || solve_waiting(solver));
            }
            // When the other threads have enough to do, the reading thread solves the game itself.
            if game.bytes() > LARGEST_WAITING_BYTES || queue.try_send((index, game.clone())).is_err() {
                solve(index, game, &solvers[0]);
            }
            index += 1;
        });
        drop(queue);
        solve_waiting(&solvers[0]);
        read
    });

    let mut verdicts = verdicts.into_inner().expect("a push does not panic");
    verdicts.sort_by_key(|&(index, _)| index);
    for (_, verdict) in verdicts {
        lines.extend_from_slice(verdict?.as_bytes());
    }
    // Bad input comes after every game that was read.
    read
}
