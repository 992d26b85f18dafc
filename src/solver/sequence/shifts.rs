//! The kernel's inner loop: the OR of many shifted copies of one bitmap.
//!
//! A load can start at any byte, so copies whose shifts agree modulo 8 are ORed as they are, for one load a vector.
//! Only their sum is shifted by the last few bits, inside each word. What that pushes out of the words is gathered
//! for all eight sums, and moved one word up at the end.

use std::ops::Range;

/// Shifts by their remainder modulo 8, in whole bytes, ascending.
pub struct Shifts([Vec<u32>; 8]);

/// Some of a [`Shifts`].
#[derive(Clone, Copy)]
pub struct Selection<'a> {
    classes: [&'a [u32]; 8],
    is_empty: bool,
}

#[inline(always)]
pub fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().expect("eight bytes"))
}

/// What a shift by `bits` pushes out of `word`.
#[inline(always)]
pub fn overflow(word: u64, bits: usize) -> u64 {
    word >> 1 >> (63 - bits)
}

impl Shifts {
    pub fn new(ascending: &[u32]) -> Self {
        let mut shifts = Self::with_capacity(0);
        ascending.iter().for_each(|shift| shifts.0[*shift as usize % 8].push(shift / 8));
        shifts
    }

    pub fn with_capacity(count: usize) -> Self {
        Self(std::array::from_fn(|_| Vec::with_capacity(count / 4)))
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.0.iter().map(|class| class.capacity() * size_of::<u32>()).sum::<usize>()
    }

    /// Adds a shift for each set bit of `bitmap`, whose first byte stands for a shift of `first` bytes.
    #[inline(always)]
    pub fn push_set_bits(&mut self, bitmap: &[u8], first: usize) {
        for (index, word) in bitmap.as_chunks().0.iter().enumerate() {
            let mut word = u64::from_le_bytes(*word);
            while word != 0 {
                let bit = word.trailing_zeros() as usize;
                self.0[bit % 8].push((first + 8 * index + bit / 8) as u32);
                word &= word - 1;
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
        Selection { classes, is_empty: classes.iter().all(|class| class.is_empty()) }
    }
}

impl Selection<'_> {
    /// What marking up to the byte `at` would have carried beyond it.
    #[inline(always)]
    pub fn carry(&self, bitmap: &[u8], at: usize) -> u64 {
        let sum = |class: &[u32]| class.iter().fold(0, |sum, &shift| sum | bitmap[at - shift as usize - 1]);
        self.classes.iter().enumerate().fold(0, |carry, (bits, class)| carry | u64::from(sum(class)) >> (8 - bits))
    }

    /// ORs into `hot` each shifted copy of `bitmap`, from the byte `at`, in strips of `WORDS` words.
    #[inline(always)]
    pub fn mark<const WORDS: usize>(&self, bitmap: &[u8], mut at: usize, carry: &mut u64, hot: &mut [u64]) {
        if self.is_empty {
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
