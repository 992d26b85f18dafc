//! Few near moves: each word looks back, with no branch that depends on the bits.
//!
//! A move of a word or more is one multiplication. Shorter moves act inside the word: guess that every unmarked
//! position is cold, strike out those that the guess makes hot, and repeat. Each round is right further up the word,
//! and three nearly always do, so the loop's exit is predictable. The move 1 by itself, which most games have, needs
//! only a subtraction.

use super::super::bits::{LINE_BYTES, Line, TwoLines, read_alone, word};
use crate::solver::cost;

/// The most moves below a word that count as few.
const MOST_SHORT: usize = 2;
/// The most moves of a word or more that count as few.
const MOST_LONGER: usize = 6;

pub struct Few {
    short: Vec<u32>,
    longer: Vec<Longer>,
}

/// A move of a word or more. Multiplying by `factor` shifts a word, and keeps what spills out, in one instruction.
#[derive(Clone, Copy)]
struct Longer {
    /// The byte of [`TwoLines`] that the move reads for the first word of the second line.
    from: usize,
    factor: u64,
}

impl Few {
    /// There is no result if the moves are not few.
    pub fn new(moves: &[u32]) -> Option<Self> {
        let (short, longer) = moves.split_at(moves.partition_point(|&k| k < 64));
        let longer = longer.iter().map(|&k| Longer { from: LINE_BYTES - 8 * (k as usize / 64), factor: 1 << (k % 64) });
        let are_few = short.len() <= MOST_SHORT && longer.len() <= MOST_LONGER;
        are_few.then(|| Self { short: short.to_vec(), longer: longer.collect() })
    }

    pub fn work_per_word(&self) -> u64 {
        cost::TEST * self.short.len() as u64 + cost::READ * self.longer.len() as u64
    }

    /// What the longer moves spill from the last word of `past` into the next.
    #[inline(always)]
    pub fn spilled(&self, past: &[u8]) -> u64 {
        let lines = &past[past.len() - LINE_BYTES - 8..];
        self.longer.iter().fold(0, |spilled, longer| spilled | (longer.marks(lines, 0) >> 64) as u64)
    }

    /// Settles the second of `lines`. The matches fix the number of moves at compile time, which unrolls the loops.
    #[inline(always)]
    pub fn settle(&self, spilled: &mut u64, hot: &Line, lines: &mut TwoLines) {
        let line = Unsettled { spilled, hot, lines };
        match self.short[..] {
            [] => line.with_short([], &self.longer),
            [1] => line.with_short(One, &self.longer),
            [a] => line.with_short([a], &self.longer),
            [a, b, ..] => line.with_short([a, b], &self.longer),
        }
    }
}

/// The arguments of [`Few::settle`].
struct Unsettled<'a> {
    spilled: &'a mut u64,
    hot: &'a Line,
    lines: &'a mut TwoLines,
}

impl Unsettled<'_> {
    #[inline(always)]
    fn with_short(self, short: impl Short, longer: &[Longer]) {
        match *longer {
            [] => self.look_back(short, []),
            [a] => self.look_back(short, [a]),
            [a, b] => self.look_back(short, [a, b]),
            [a, b, c] => self.look_back(short, [a, b, c]),
            [a, b, c, d] => self.look_back(short, [a, b, c, d]),
            // A repeated move changes nothing.
            [a, b, c, d, e, ..] => self.look_back(short, [a, b, c, d, e, longer[longer.len() - 1]]),
        }
    }

    #[inline(always)]
    fn look_back<const LONGER: usize>(self, short: impl Short, longer: [Longer; LONGER]) {
        let mut cold = word(self.lines, LINE_BYTES - 8);
        let mut spilled = *self.spilled;
        for (index, hot) in self.hot.iter().enumerate() {
            let mut marks = 0;
            for longer in &longer {
                marks |= longer.marks(self.lines, index);
            }
            cold = short.settle(!(read_alone(hot) | spilled | marks as u64), cold);
            spilled = (marks >> 64) as u64;
            self.lines[LINE_BYTES + 8 * index..][..8].copy_from_slice(&cold.to_le_bytes());
        }
        *self.spilled = spilled;
    }
}

impl Longer {
    /// What this move makes hot in word `index` of the second line, and in the upper half, what it spills from there.
    #[inline(always)]
    fn marks(&self, lines: &[u8], index: usize) -> u128 {
        // The remainder changes nothing, and lets the optimiser drop the check of bounds.
        u128::from(word(lines, self.from % LINE_BYTES + 8 * index)) * u128::from(self.factor)
    }
}

/// The moves below a word.
trait Short: Copy {
    /// The cold bits of a word in which other moves leave these `unmarked`, given those of the word before.
    fn settle(self, unmarked: u64, before: u64) -> u64;
}

impl<const COUNT: usize> Short for [u32; COUNT] {
    #[inline(always)]
    fn settle(self, unmarked: u64, before: u64) -> u64 {
        let unmarked = self.iter().fold(unmarked, |left, k| left & !(before >> (64 - k)));
        let round = |guess: u64| self.iter().fold(unmarked, |left, k| left & !(guess << k));
        let mut cold = round(round(round(unmarked)));
        while round(cold) != cold {
            cold = round(round(cold));
        }
        cold
    }
}

/// The move 1 alone, which makes every second position of an unmarked run cold.
#[derive(Clone, Copy)]
struct One;

impl Short for One {
    #[inline(always)]
    fn settle(self, unmarked: u64, before: u64) -> u64 {
        const ODD: u64 = u64::MAX / 3 * 2;
        let runs = unmarked & !(before >> 63);
        // In a run that starts at an even bit, the subtraction borrows all the way up, which swaps odd and even.
        runs & (ODD ^ (runs << 1 | ODD).wrapping_sub(runs))
    }
}
