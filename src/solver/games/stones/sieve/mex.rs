//! Nim-values one position at a time, for move sets with too many distinct values to sieve in layers.
//!
//! A position's value is the least that none of its options has. A run of consecutive moves sees a sliding window of
//! options, so it costs one value in and one value out, however long it is. Other moves are looked at one by one.

use std::sync::Arc;

use super::kernel::TILE;
use super::tape::Tape;
use crate::solver::games::stones::moves::{MoveRun, listed};
use crate::solver::{Budget, Reason, cost};

/// Shorter runs are cheaper one move at a time.
const SHORTEST_RUN: u64 = 8;

#[derive(Clone, Default)]
pub struct Mex {
    singles: Arc<[u32]>,
    /// The first and last move of each run.
    runs: Arc<[(u32, u32)]>,
    /// The length of a window.
    span: usize,
    /// The values just below `next`: all of them, or more than a window.
    history: Vec<u32>,
    next: u64,
    /// How often each value occurs in the runs' windows.
    counts: Vec<u32>,
    /// A bit for each value whose count is not 0.
    counted: Vec<u64>,
    /// For each value, whether a single move reaches it. All false between positions.
    seen: Vec<bool>,
    /// The greatest value so far.
    greatest: usize,
}

/// The words of a bitmap with a bit for each possible value. No value exceeds the number of moves.
fn value_words(moves: &[MoveRun]) -> usize {
    (moves.iter().map(|run| run.len() as usize).sum::<usize>() / 64 + 1).next_power_of_two()
}

fn work(singles: usize, runs: usize, value_words: usize) -> u64 {
    cost::DIVISION + cost::READ * singles as u64 / 2 + cost::TEST * runs as u64 + value_words as u64
}

impl Mex {
    /// A table with no moves yet, for a game whose window is `span` long.
    pub fn new(span: u64) -> Self {
        Self { span: span.min(usize::MAX as u64 / 4) as usize, ..Self::default() }
    }

    /// Goes on with `moves`. They differ from the moves so far only by some that have not fitted any position yet.
    pub fn take_in(&mut self, moves: &[MoveRun], budget: &mut Budget) -> Result<(), Reason> {
        let values = 64 * value_words(moves);
        budget.hold((size_of::<u32>() + size_of::<bool>()) * values)?;
        let (short, long): (Vec<MoveRun>, Vec<MoveRun>) = moves.iter().partition(|run| run.len() < SHORTEST_RUN);
        self.singles = listed(&short).into();
        self.runs = long.iter().map(|run| (run.first as u32, run.last as u32)).collect();
        self.counts = vec![0; values];
        self.counted = vec![0; values / 64];
        self.seen = vec![false; values];
        // The options of the last position, by each run.
        let before_last = &self.history[..self.history.len().saturating_sub(1)];
        for &(first, last) in self.runs.iter() {
            let below = |k: u32| before_last.len().saturating_sub(k as usize);
            for &value in &before_last[below(last)..below(first - 1)] {
                self.counts[value as usize] += 1;
                self.counted[value as usize / 64] |= 1 << (value % 64);
            }
        }
        Ok(())
    }

    /// The work of one position with `moves`.
    pub fn work_for(moves: &[MoveRun]) -> u64 {
        let singles: u64 = moves.iter().map(|run| run.len()).filter(|&length| length < SHORTEST_RUN).sum();
        let runs = moves.iter().filter(|run| run.len() >= SHORTEST_RUN).count();
        work(singles as usize, runs, value_words(moves))
    }

    pub fn work_per_position(&self) -> u64 {
        work(self.singles.len(), self.runs.len(), self.counted.len())
    }

    pub fn bytes(&self) -> usize {
        4 * self.history.capacity() + 6 * self.counts.len() + size_of_val(&*self.singles) + size_of_val(&*self.runs)
    }

    /// Writes the next tile as binary digits. After a stop, the next call goes on inside the tile.
    pub fn write_tile(&mut self, tape: &mut Tape, budget: &mut Budget) -> Result<(), Reason> {
        const LENGTH: usize = TILE as usize;
        if self.next == tape.end() {
            self.make_room(budget)?;
        }
        while self.next < tape.end() + TILE {
            budget.spend(self.work_per_position())?;
            self.step();
        }
        while self.greatest >> tape.planes() > 0 {
            tape.add_plane(budget)?;
        }
        let values = &self.history[self.history.len() - LENGTH..];
        for digit in 0..tape.planes() {
            let (plane, at) = tape.writable(digit);
            for (byte, values) in plane[at..].iter_mut().zip(values.as_chunks::<8>().0) {
                *byte = values.iter().rev().fold(0, |byte, value| byte << 1 | (value >> digit & 1) as u8);
            }
        }
        Ok(())
    }

    fn make_room(&mut self, budget: &mut Budget) -> Result<(), Reason> {
        if self.history.len() > self.span + self.span / 4 + TILE as usize {
            self.history.drain(..self.history.len() - self.span - 1);
        }
        budget.reserve(&mut self.history, TILE as usize)
    }

    fn step(&mut self) {
        let history = &self.history[..];
        let option = |k: usize| history.len().checked_sub(k).map(|index| history[index] as usize);
        for &(first, last) in self.runs.iter() {
            let Some(entering) = option(first as usize) else { break };
            self.counts[entering] += 1;
            self.counted[entering / 64] |= 1 << (entering % 64);
            if let Some(leaving) = option(last as usize + 1) {
                self.counts[leaving] -= 1;
                self.counted[leaving / 64] &= !(u64::from(self.counts[leaving] == 0) << (leaving % 64));
            }
        }
        // The length is a power of two, so the mask changes no value, and spares a bounds check.
        let mask = self.seen.len() - 1;
        let seen = &mut self.seen[..=mask];
        let fitting = &self.singles[..self.singles.partition_point(|&k| k as usize <= history.len())];
        let (eights, rest) = fitting.as_chunks::<8>();
        let mut see = |k: &u32| seen[history[history.len().wrapping_sub(*k as usize)] as usize & mask] = true;
        eights.iter().for_each(|eight| eight.iter().for_each(&mut see));
        rest.iter().for_each(see);
        let value = self.least_missing();
        self.seen[..=self.greatest].fill(false);
        self.greatest = self.greatest.max(value);
        self.history.push(value as u32);
        self.next += 1;
    }

    fn least_missing(&self) -> usize {
        let mut words = self.counted.iter().zip(self.seen.as_chunks::<64>().0).enumerate();
        let missing = words.find_map(|(index, (&counted, seen))| {
            if counted == u64::MAX || *seen == [true; 64] {
                return None;
            }
            (0..64).find(|&bit| counted >> bit & 1 == 0 && !seen[bit]).map(|bit| 64 * index + bit)
        });
        missing.expect("there are more values than moves")
    }
}
