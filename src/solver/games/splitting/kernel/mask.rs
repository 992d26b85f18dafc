//! Sorts piles into common and rare ones.
//!
//! A pile is *common* if its value has an odd number of ones under the mask. The XOR of two such values has an even
//! number, so a split whose value would make a pile common has a rare part. Where all takes that split have one parity,
//! the parity of the stones that are split may count as one more bit.

use super::bit_set::PIECE_BITS;

/// A mask is of use if at most one pile in this many is rare under it.
const RARE_SHARE: usize = 8;

#[derive(Clone, Copy)]
pub struct Mask {
    /// Never 0.
    bits: u16,
    /// 1 if the parity of the stones that are split counts, and else 0.
    counts_parity: usize,
    /// The smallest take that splits.
    take: usize,
    /// The bit that the code of a common value has. It is above every rank, and at least two words up.
    pub common_bit: usize,
}

impl Mask {
    /// The mask that makes the fewest piles rare, if that is few enough. `values` are below `bound`.
    pub fn best(values: &[u16], bound: usize, splitting_takes: &[usize]) -> Option<Self> {
        let take = splitting_takes[0];
        let mut excess = vec![0i64; 2 * bound];
        // Count the piles of each value and parity, at the index 2·value + parity.
        for (pile, &value) in values.iter().enumerate() {
            excess[2 * usize::from(value) + (pile + take) % 2] += 1;
        }
        // This Walsh-Hadamard transform turns those counts into each mask's rare piles, less its common ones.
        for step in (0..excess.len().ilog2()).map(|bit| 1 << bit) {
            for low in (0..excess.len()).filter(|index| index & step == 0) {
                let sum = excess[low] + excess[low + step];
                let difference = excess[low] - excess[low + step];
                excess[low] = sum;
                excess[low + step] = difference;
            }
        }
        let has_one_parity = splitting_takes.iter().all(|other| (other - take).is_multiple_of(2));
        let best = (2..excess.len()).filter(|mask| has_one_parity || mask % 2 == 0).min_by_key(|&mask| excess[mask])?;
        let rare_count = (values.len() as i64 + excess[best]) as usize / 2;
        (rare_count <= values.len() / RARE_SHARE).then_some(Self {
            bits: (best >> 1) as u16,
            counts_parity: best & 1,
            take,
            common_bit: (bound / 2).max(2 * PIECE_BITS),
        })
    }

    /// Whether this value would make this pile common.
    #[inline(always)]
    fn is_common(self, value: u16, pile: usize) -> bool {
        let ones = (value & self.bits).count_ones() as usize;
        let parity = (pile + self.take) & self.counts_parity;
        (ones ^ parity) % 2 == 1
    }

    /// The sort of `value` as the value of `pile`, and its *rank*: its place among the values of that sort. The code of
    /// a split's value is the XOR of its parts' codes.
    ///
    /// The rank is the value with the mask's lowest bit left out. That bit follows from the higher ones, so ranks keep
    /// the order of values.
    #[inline(always)]
    pub fn code(self, value: u16, pile: usize) -> u16 {
        let lower = (1 << self.bits.trailing_zeros()) - 1;
        let rank = (value >> 1 & !lower) | (value & lower);
        rank | (u16::from(self.is_common(value, pile)) * self.common_bit as u16)
    }

    /// How many values of the other sort are below `value`.
    #[inline(always)]
    pub fn others_below(self, value: usize) -> usize {
        let left_out = 1 << self.bits.trailing_zeros();
        (value >> 1 & !(left_out - 1)) + (value & left_out)
    }

    /// The value of this `rank`, among those that would make `pile` common, or else among the others.
    #[inline(always)]
    pub fn value(self, rank: usize, pile: usize, is_common: bool) -> usize {
        let left_out = 1 << self.bits.trailing_zeros();
        let value = (rank & !(left_out - 1)) << 1 | rank & (left_out - 1);
        if self.is_common(value as u16, pile) == is_common { value } else { value | left_out }
    }
}
