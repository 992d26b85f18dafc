//! Nim-values one position at a time, for move sets with too many distinct values to sieve in layers.
//!
//! A position's value is the least that none of its options has. A run of consecutive moves sees a sliding window of
//! options, so it costs one value in and one value out, however long it is. Other moves are looked at one by one.

use std::sync::Arc;

use super::TILE;
use super::tape::Tape;
use crate::solver::{Budget, MoveSet, Reason};

/// Shorter runs are cheaper one move at a time.
const SHORTEST_RUN: usize = 8;

#[derive(Clone)]
pub struct Mex {
    singles: Arc<[u32]>,
    /// The first and last move of each run.
    runs: Arc<[(u32, u32)]>,
    largest: usize,
    /// The values just below `next`: all of them, or more than `largest`.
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

impl Mex {
    pub fn new(moves: &MoveSet) -> Self {
        let (mut singles, mut runs) = (Vec::new(), Vec::new());
        for run in moves.as_slice().chunk_by(|a, b| b - a == 1) {
            if run.len() < SHORTEST_RUN { singles.extend(run) } else { runs.push((run[0], run[run.len() - 1])) }
        }
        // No value exceeds the number of moves.
        let words = (moves.as_slice().len() / 64 + 1).next_power_of_two();
        Self {
            singles: singles.into(),
            runs: runs.into(),
            largest: moves.largest() as usize,
            history: Vec::new(),
            next: 0,
            counts: vec![0; 64 * words],
            counted: vec![0; words],
            seen: vec![false; 64 * words],
            greatest: 0,
        }
    }

    pub fn work_per_position(&self) -> u64 {
        (40 + self.singles.len() * 3 / 2 + 10 * self.runs.len() + self.counted.len()) as u64
    }

    pub fn bytes(&self) -> usize {
        4 * self.history.capacity() + 6 * self.counts.len() + size_of_val(&*self.singles) + size_of_val(&*self.runs)
    }

    /// Writes the next tile as binary digits. After a stop, the next call goes on inside the tile.
    pub fn write_tile(&mut self, tape: &mut Tape, beside: usize, budget: &mut Budget) -> Result<(), Reason> {
        const LENGTH: usize = TILE as usize;
        if self.next == tape.end() {
            self.make_room(beside + tape.bytes(), budget)?;
        }
        while self.next < tape.end() + TILE {
            budget.spend(self.work_per_position())?;
            self.step();
        }
        while self.greatest >> tape.planes() > 0 {
            budget.allocate(beside + self.bytes() + tape.bytes(), tape.plane_bytes())?;
            tape.add_plane();
        }
        let values = &self.history[self.history.len() - LENGTH..];
        for digit in 0..tape.planes() {
            let (plane, at) = tape.writable(digit);
            for (byte, values) in plane[at..].iter_mut().zip(values.as_chunks::<8>().0) {
                *byte = values.iter().rev().fold(0, |byte, value| byte << 1 | (value >> digit & 1) as u8);
            }
        }
        tape.commit(1);
        Ok(())
    }

    fn make_room(&mut self, beside: usize, budget: &mut Budget) -> Result<(), Reason> {
        let full = self.largest + self.largest / 4 + 2 * TILE as usize;
        if self.history.len() + TILE as usize > full {
            self.history.drain(..self.history.len() - self.largest - 1);
        }
        let needed = self.history.len() + TILE as usize;
        if needed > self.history.capacity() {
            let capacity = (2 * needed).min(full);
            budget.allocate(beside + self.bytes(), 4 * (capacity - self.history.capacity()))?;
            self.history.reserve_exact(capacity - self.history.len());
        }
        Ok(())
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
