//! Runs of consecutive moves, which is how every list of moves is kept.

/// Consecutive moves, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MoveRun {
    pub first: u64,
    /// `u64::MAX`, which is no move, if the run has no end.
    pub last: u64,
}

impl MoveRun {
    pub fn is_open(self) -> bool {
        self.last == u64::MAX
    }

    pub fn len(self) -> u64 {
        self.last - self.first + 1
    }
}

/// The same moves as ascending runs, with a gap between any two.
pub fn joined(mut runs: Vec<MoveRun>) -> Vec<MoveRun> {
    runs.sort_unstable_by_key(|run| run.first);
    runs.dedup_by(|next, run| {
        let touches = next.first - 1 <= run.last;
        if touches {
            run.last = run.last.max(next.last);
        }
        touches
    });
    runs
}

/// The moves of `runs` that fit `position`, ascending.
pub fn fitting(runs: &[MoveRun], position: u64) -> impl Iterator<Item = u64> {
    runs.iter().take_while(move |run| run.first <= position).flat_map(move |run| run.first..run.last.min(position) + 1)
}

/// Every move of `runs`, which are all below 2^32.
pub fn listed(runs: &[MoveRun]) -> Vec<u32> {
    let mut list = Vec::with_capacity(count_fitting(runs, u64::MAX) as usize);
    for run in runs.iter() {
        list.extend(run.first as u32..=run.last as u32);
    }
    list
}

/// The number of moves of `runs` that fit `position`.
pub fn count_fitting(runs: &[MoveRun], position: u64) -> u64 {
    runs.iter().take_while(|run| run.first <= position).map(|run| run.last.min(position) - run.first + 1).sum()
}
