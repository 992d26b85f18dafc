//! The kernel's last tier: moves shorter than a line, for which each word must wait for the one before.
//!
//! A mispredicted branch costs more than all the far moves of a word, so there are two methods.
//!
//! - With **few** near moves, each word looks back. Moves of a word or more are a multiplication each. Shorter ones
//!   act inside the word: guess that every unmarked position is cold, strike out those that the guess makes hot, and
//!   repeat. Each round is right further up the word, and three nearly always do, so the loop's exit is predictable.
//!   The move 1 by itself, which most games have, needs only an addition.
//! - With **many**, each cold position marks forward. The lowest unmarked bit is cold, and a table gives all that it
//!   makes hot in the next nine words, however many moves there are.

use super::shifts::{overflow, word};
use super::units::{LINE_WORDS, Line};

/// The most moves below a word, and of a word or more, that count as few.
const FEW: (usize, usize) = (2, 6);

/// The line before, which is final, and the line being settled.
type TwoLines = [u8; 16 * LINE_WORDS];

pub enum Near {
    Few { short: Vec<u32>, longer: Vec<Longer> },
    Many(Box<Marks>),
}

/// A move of a word or more. Multiplying by `factor` shifts a word, and keeps what spills out, in one instruction.
#[derive(Clone, Copy)]
pub struct Longer {
    words: usize,
    factor: u64,
}

/// What a cold position makes hot, for each bit of a word that it can be.
#[repr(C, align(64))]
pub struct Marks {
    /// From the second word after its own.
    later: [Line; 64],
    /// The word after its own, kept apart because it is needed at once.
    next: [u64; 64],
    /// Its own word, itself included, if it is bit 0.
    own: u64,
}

/// Marks made forward, for the next word and those after it.
#[derive(Default)]
pub struct Pending {
    next: u64,
    later: Line,
}

impl Near {
    pub fn new(moves: &[u32]) -> Self {
        let (short, longer) = moves.split_at(moves.partition_point(|&k| k < 64));
        if short.len() <= FEW.0 && longer.len() <= FEW.1 {
            let longer = longer.iter().map(|k| Longer { words: *k as usize / 64, factor: 1 << (k % 64) }).collect();
            return Self::Few { short: short.to_vec(), longer };
        }
        let mut words = [0u64; LINE_WORDS + 2];
        moves.iter().for_each(|k| words[*k as usize / 64] |= 1 << (k % 64));
        let marked = |bit: usize, word: usize| words[word] << bit | overflow(words[word - 1], bit);
        Self::Many(Box::new(Marks {
            later: std::array::from_fn(|bit| std::array::from_fn(|word| marked(bit, word + 2))),
            next: std::array::from_fn(|bit| marked(bit, 1)),
            own: words[0] | 1,
        }))
    }

    pub fn work_per_word(&self) -> usize {
        match self {
            Self::Few { short, longer } => 4 + 16 * short.len() + 3 * longer.len(),
            Self::Many(_) => 50,
        }
    }

    pub fn bytes(&self) -> usize {
        if let Self::Many(_) = self { size_of::<Marks>() } else { 128 }
    }

    /// What is pending at the end of `past`, found by going over its last line again.
    #[inline(always)]
    pub fn resume(&self, past: &[u8]) -> Pending {
        let mut pending = Pending::default();
        match self {
            Self::Few { longer, .. } => {
                longer.iter().for_each(|longer| pending.next |= (longer.marks(past, past.len() - 8) >> 64) as u64);
            }
            Self::Many(marks) => {
                for back in (1..=LINE_WORDS).rev() {
                    marks.settle(&mut pending, !word(past, past.len() - 8 * back));
                }
            }
        }
        pending
    }

    /// Writes the cold bits of the second line, given what longer moves make `hot` in it.
    #[inline(always)]
    pub fn settle(&self, pending: &mut Pending, hot: &Line, lines: &mut TwoLines) {
        match self {
            Self::Many(marks) => {
                for (index, &hot) in hot.iter().enumerate() {
                    lines[8 * (LINE_WORDS + index)..][..8].copy_from_slice(&marks.settle(pending, hot).to_le_bytes());
                }
            }
            Self::Few { short, longer } => match short[..] {
                [] => with_short([], longer, &mut pending.next, hot, lines),
                [1] => with_short(One, longer, &mut pending.next, hot, lines),
                [a] => with_short([a], longer, &mut pending.next, hot, lines),
                [a, b, ..] => with_short([a, b], longer, &mut pending.next, hot, lines),
            },
        }
    }
}

impl Marks {
    /// The cold bits of the next word.
    #[inline(always)]
    fn settle(&self, pending: &mut Pending, hot: u64) -> u64 {
        let mut unmarked = !(hot | pending.next);
        let (mut cold, mut next) = (0, pending.later[0]);
        let mut added = [0; LINE_WORDS];
        while unmarked != 0 {
            let bit = unmarked.trailing_zeros() as usize;
            cold |= 1 << bit;
            unmarked &= !(self.own << bit);
            next |= self.next[bit];
            added.iter_mut().zip(&self.later[bit]).for_each(|(added, marks)| *added |= marks);
        }
        let later = std::array::from_fn(|index| added[index] | pending.later.get(index + 1).unwrap_or(&0));
        *pending = Pending { next, later };
        cold
    }
}

/// Fixes the number of moves at compile time, which unrolls the loops over them. A repeated move changes nothing.
#[inline(always)]
fn with_short(short: impl Short, longer: &[Longer], spill: &mut u64, hot: &Line, lines: &mut TwoLines) {
    match *longer {
        [] => look_back(short, [], spill, hot, lines),
        [a] => look_back(short, [a], spill, hot, lines),
        [a, b] => look_back(short, [a, b], spill, hot, lines),
        [a, b, c] => look_back(short, [a, b, c], spill, hot, lines),
        [a, b, c, d] => look_back(short, [a, b, c, d], spill, hot, lines),
        [a, b, c, d, e, ..] => look_back(short, [a, b, c, d, e, longer[longer.len() - 1]], spill, hot, lines),
    }
}

#[inline(always)]
fn look_back<const LONGER: usize>(
    short: impl Short,
    longer: [Longer; LONGER],
    spill: &mut u64,
    hot: &Line,
    lines: &mut TwoLines,
) {
    let (mut cold, mut spilled) = (word(lines, 8 * (LINE_WORDS - 1)), *spill);
    for (index, &hot) in hot.iter().enumerate() {
        let at = 8 * (LINE_WORDS + index);
        let marks = longer.iter().fold(0, |marks, longer| marks | longer.marks(lines, at));
        cold = short.settle(!(hot | spilled | marks as u64), cold);
        spilled = (marks >> 64) as u64;
        lines[at..at + 8].copy_from_slice(&cold.to_le_bytes());
    }
    *spill = spilled;
}

impl Longer {
    /// What this move makes hot in the word at the byte `at`, and spills into the next.
    #[inline(always)]
    fn marks(self, bytes: &[u8], at: usize) -> u128 {
        u128::from(word(bytes, at - 8 * (self.words % LINE_WORDS))) * u128::from(self.factor)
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
        const EVEN: u64 = u64::MAX / 3;
        // A run at bit 0 that follows a cold position acts as one that starts at bit −1.
        let odd_starts = unmarked & (!(unmarked << 1) & !EVEN | (before >> 63));
        // Adding a run's first bit carries through the run, and clears it.
        let odd_runs = unmarked & !unmarked.wrapping_add(odd_starts);
        unmarked & (EVEN ^ odd_runs)
    }
}
