//! The kernel's inner loop: the OR of many shifted copies of one bitmap.
//!
//! A load can start at any byte, so copies whose shifts agree modulo 8 are ORed as they are, for one load a vector.
//! Only their sum is shifted by the last few bits, inside each word. What that pushes out of the words is gathered
//! for all eight sums, and moved one word up at the end.

use std::ops::Range;

use super::units::Line;

/// Shifts by their remainder modulo 8, in whole bytes, ascending.
pub struct Shifts([Vec<u32>; 8]);

/// Some of a [`Shifts`].
#[derive(Clone, Copy)]
pub struct Selection<'a> {
    classes: [&'a [u32]; 8],
    count: usize,
}

#[inline(always)]
pub fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().expect("eight bytes"))
}

/// The indices of the set bits, ascending.
#[inline(always)]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// What a shift by `bits` pushes out of `word`.
#[inline(always)]
pub fn overflow(word: u64, bits: usize) -> u64 {
    word >> 1 >> (63 - bits)
}

/// ORs into `hot` the line of `bitmap` at the byte `at`, shifted by a few `bits`: two loads, a byte apart.
#[inline(always)]
pub fn mark_once(bitmap: &[u8], at: usize, bits: usize, hot: &mut Line) {
    let source = &bitmap[at - 1..][..=size_of::<Line>()];
    let marks: Line =
        std::array::from_fn(|index| word(source, 8 * index + 1) << bits | word(source, 8 * index) >> (8 - bits));
    hot.iter_mut().zip(marks).for_each(|(hot, marks)| *hot |= marks);
}

impl Shifts {
    pub fn new(ascending: &[u32]) -> Self {
        let mut shifts = Self::with_capacity(0);
        ascending.iter().for_each(|shift| shifts.push(*shift as usize / 8, *shift as usize % 8));
        shifts
    }

    pub fn with_capacity(count: usize) -> Self {
        Self(std::array::from_fn(|_| Vec::with_capacity(count / 4)))
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.0.iter().map(|class| class.capacity() * size_of::<u32>()).sum::<usize>()
    }

    /// Adds a shift that is longer than all so far.
    #[inline(always)]
    pub fn push(&mut self, bytes: usize, bits: usize) {
        self.0[bits].push(bytes as u32);
    }

    /// Adds a shift for each set bit of `bitmap`.
    #[inline(always)]
    pub fn push_set_bits(&mut self, bitmap: &[u8]) {
        for (first, part) in (0..).step_by(8 * 64).zip(bitmap.chunks(8 * 64)) {
            // A mask of the words that have any spares a mispredicted branch for most words.
            let mut occupied = 0;
            for (index, word) in part.as_chunks().0.iter().enumerate() {
                occupied |= u64::from(*word != [0; 8]) << index;
            }
            for at in set_bits(occupied).map(|index| first + 8 * index) {
                for bit in set_bits(word(bitmap, at)) {
                    self.push(at + bit / 8, bit % 8);
                }
            }
        }
    }

    /// The shifts whose whole bytes are in this range.
    #[inline(always)]
    pub fn within(&self, bytes: Range<usize>) -> Selection<'_> {
        let mut classes: [&[u32]; 8] = [&[]; 8];
        for (selected, class) in classes.iter_mut().zip(&self.0) {
            let below = |bound: usize| match **class {
                [.., last] if (last as usize) < bound => class.len(),
                [first, ..] if (first as usize) < bound => class.partition_point(|&shift| (shift as usize) < bound),
                _ => 0,
            };
            *selected = &class[below(bytes.start)..below(bytes.end)];
        }
        Selection { classes, count: classes.iter().map(|class| class.len()).sum() }
    }
}

impl Selection<'_> {
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count
    }

    /// What marking up to the byte `at` would have carried beyond it.
    #[inline(always)]
    pub fn carry(&self, bitmap: &[u8], at: usize) -> u64 {
        let sum = |class: &[u32]| class.iter().fold(0, |sum, &shift| sum | bitmap[at - shift as usize - 1]);
        self.classes.iter().enumerate().fold(0, |carry, (bits, class)| carry | u64::from(sum(class)) >> (8 - bits))
    }

    /// ORs into `hot` each shifted copy of `bitmap`, from the byte `at`, in strips of `WORDS` words.
    #[inline(always)]
    pub fn mark<const WORDS: usize>(&self, bitmap: &[u8], mut at: usize, carry: &mut u64, hot: &mut [u64]) {
        if self.count == 0 {
            hot[0] |= std::mem::take(carry);
            return;
        }
        for hot in hot.as_chunks_mut::<WORDS>().0 {
            let (mut marks, mut pushed_out) = (*hot, [0; WORDS]);
            for (bits, class) in self.classes.iter().enumerate().filter(|(_, class)| !class.is_empty()) {
                let mut sum = [0; WORDS];
                for &shift in *class {
                    let source = &bitmap[at - shift as usize..][..8 * WORDS];
                    sum.iter_mut().enumerate().for_each(|(index, sum)| *sum |= word(source, 8 * index));
                }
                for index in 0..WORDS {
                    marks[index] |= sum[index] << bits;
                    pushed_out[index] |= overflow(sum[index], bits);
                }
            }
            let mut moved_up = [*carry; WORDS];
            moved_up[1..].copy_from_slice(&pushed_out[..WORDS - 1]);
            *carry = pushed_out[WORDS - 1];
            for index in 0..WORDS {
                hot[index] = marks[index] | moved_up[index];
            }
            at += 8 * WORDS;
        }
    }
}
