//! The far and middle tiers: the OR of many shifted copies of one bitmap.
//!
//! A load can start at any byte, so copies whose shifts agree modulo 8 are ORed as they are, for one load a vector.
//! Only their sum is shifted by the last few bits, inside each word. What that pushes out of the words is gathered
//! for all eight sums, and moved one word up at the end.

use std::ops::Range;

use super::bits::or_words;

/// Shifts by their remainder modulo 8, in whole bytes, ascending.
#[derive(Default)]
pub struct Shifts([Vec<u32>; 8]);

/// The shifts of a [`Shifts`] that lie in some range.
#[derive(Clone, Copy)]
pub struct Selection<'a> {
    classes: [&'a [u32]; 8],
    count: usize,
}

impl Shifts {
    pub fn new(ascending: &[u32]) -> Self {
        let mut shifts = Self::default();
        for &shift in ascending {
            shifts.push(shift as usize / 8, shift as usize % 8);
        }
        shifts
    }

    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(Vec::clear);
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|class| class.capacity() * size_of::<u32>()).sum::<usize>()
    }

    /// Adds a shift that is longer than all so far.
    #[inline(always)]
    pub fn push(&mut self, bytes: usize, bits: usize) {
        self.0[bits].push(bytes as u32);
    }

    /// All the shifts, in bits, in no order.
    pub fn all(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.0).flat_map(|(bits, class)| class.iter().map(move |bytes| 8 * bytes + bits))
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

    /// The `carry` with which to [`mark`](Self::mark) from the byte `at`: the bits that the shifts push out of the
    /// bytes before it.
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
        let last = bitmap.len().checked_sub(8 * WORDS).expect("the bitmap is longer than a strip");
        for hot in hot.as_chunks_mut::<WORDS>().0 {
            // `lower` is the marks a byte further down, so its top byte has what the shifts push out of each word.
            let mut marks = *hot;
            let mut lower = [0; WORDS];
            for (bits, class) in self.classes.iter().enumerate().filter(|(_, class)| !class.is_empty()) {
                let mut sum = [0; WORDS];
                for &shift in *class {
                    // This one check lets the optimiser drop two of its own.
                    assert!(at - shift as usize <= last);
                    or_words(&mut sum, bitmap, at - shift as usize);
                }
                for index in 0..WORDS {
                    marks[index] |= sum[index] << bits;
                    lower[index] |= sum[index] >> (8 - bits);
                }
            }
            let mut moved_up = [*carry << 56; WORDS];
            moved_up[1..].copy_from_slice(&lower[..WORDS - 1]);
            *carry = lower[WORDS - 1] >> 56;
            for index in 0..WORDS {
                hot[index] = marks[index] | moved_up[index] >> 56;
            }
            at += 8 * WORDS;
        }
    }
}
