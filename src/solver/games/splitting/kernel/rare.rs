//! The common values that splits with a rare part have.
//!
//! For a run of numbers of stones, a rare part meets a run of neighbouring piles. So a whole run is listed at once,
//! with one lane of a vector for each number of stones.

use super::bit_set::{PIECE_BITS, SetPiece, splits, word_of, word_of_one};
use super::mask::Mask;
use crate::solver::cost;

/// The numbers of stones whose splits are listed at once. A part that is smaller cannot wait for that.
const LANES: usize = 32;

#[derive(Clone)]
pub struct RarePiles {
    pub mask: Mask,
    /// The [code](Mask::code) of each pile's value.
    pub codes: Vec<u16>,
    /// Each rare pile from [`LANES`] on, ascending.
    piles: Vec<u32>,
    /// For each take that splits: the stones at which its run starts, and each word of the run's sets of common values.
    runs: Vec<(usize, Vec<[SetPiece; LANES]>)>,
}

impl RarePiles {
    /// It has room for a table of this many `piles`.
    pub fn new(mask: Mask, values: &[u16], piles: usize, takes: usize) -> Self {
        let runs = vec![(0, vec![[0; LANES]; mask.common_bit / PIECE_BITS]); takes];
        let mut rare = Self { mask, codes: Vec::with_capacity(piles), piles: Vec::new(), runs };
        for &value in values {
            rare.note(value);
        }
        rare
    }

    /// What the list of rare piles weighs.
    pub fn list_bytes(&self) -> usize {
        size_of::<u32>() * self.piles.capacity()
    }

    /// What the codes and the runs weigh.
    pub fn bytes_for(piles: usize, bound: usize, takes: usize) -> usize {
        size_of::<u16>() * piles + takes * size_of::<[SetPiece; LANES]>() * (bound / 2).max(2 * PIECE_BITS) / PIECE_BITS
    }

    /// Takes note of the next pile's value.
    #[inline(always)]
    pub fn note(&mut self, value: u16) {
        let pile = self.codes.len();
        let code = self.mask.code(value, self.codes.len());
        if usize::from(code) < self.mask.common_bit && pile >= LANES {
            self.piles.push(pile as u32);
        }
        self.codes.push(code);
    }

    /// Puts in `set` the code of each common value that a split of `stones` has, and returns the work. For each `take`,
    /// the stones must ascend from call to call.
    #[inline(always)]
    pub fn list_common_values(&mut self, stones: usize, take: usize, set: &mut [SetPiece]) -> u64 {
        let codes = &self.codes[..stones];
        let (start, run) = &mut self.runs[take];
        let first_word = self.mask.common_bit / PIECE_BITS;
        let mut work = cost::TEST * run.len() as u64;
        if stones >= *start + LANES {
            *start = stones;
            // Within the run, a larger rare part leaves a part below `LANES`.
            let piles = &self.piles[..self.piles.partition_point(|&pile| (pile as usize) < stones)];
            // Two words are made at once, to share the reading of the other parts.
            for (pair, words) in run.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                let index = first_word + 2 * pair;
                let mut joined = [[0; LANES]; 2];
                for &pile in piles {
                    let code = codes[pile as usize];
                    let others: &[u16; LANES] =
                        codes[stones - pile as usize..].first_chunk().expect("the run is known");
                    for at in 0..LANES {
                        joined[0][at] |= word_of_one(code ^ others[at], index);
                        joined[1][at] |= word_of_one(code ^ others[at], index + 1);
                    }
                }
                *words = joined;
            }
            work += cost::READ * (run.len() * piles.len()) as u64;
        }
        let with_a_small_part = splits::<LANES>(codes, stones, 1);
        for (index, words) in (first_word..).zip(run) {
            set[index] = words[stones - *start] | word_of(&with_a_small_part, index);
        }
        work
    }
}
