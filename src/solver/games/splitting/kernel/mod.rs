//! The nim-value of the next pile of a splitting game, given all earlier ones.
//!
//! The simple version: it is the least number that is not the value of an option, where two parts are worth the XOR
//! of their values. A pile of n has about n / 2 splits, so a table costs n² / 4 steps. Three things save most of that.
//!
//! 1. **Shared splits.** The values that splitting m stones can give serve every pile that can leave m.
//! 2. **Rare piles** (`mask.rs`). In most games the piles are *common*, but for a few *rare* ones, in such a way that a
//!    split with a common value has a rare part. So the rare piles alone give every common value among the options
//!    (`rare.rs`).
//! 3. **A scan that stops early.** The answer is the first common value that is missing, unless a rare value below it
//!    is missing too. So the splits are scanned for a word of those values at a time, only until each has shown. If one
//!    never does, this pile is rare. In a game with no good mask, the scan looks for every value in this way.
//!
//! The mask decides only the speed, and never the answer. The hot code is all inlined, and has plain loops over arrays
//! of fixed length, so that it is compiled to the vector instructions of each back end.

mod bit_set;
mod mask;
mod rare;

use std::sync::Arc;

use self::bit_set::{PIECE_BITS, SetPiece, first_missing, insert, splits, word_of};
use self::mask::Mask;
use self::rare::RarePiles;
use super::splits::{LEAVES_TWO, Splits, Take};
use crate::solver::cost;

/// The splits that are scanned at once.
const BLOCK: usize = 256;

/// A scan keeps this many blocks for its later words. More would not stay in the processor's cache.
const KEPT_BLOCKS: usize = 256;

/// With more takes that split than this, it is quicker to list every split once than to scan for each pile.
const MOST_SCANNED_TAKES: usize = 4;

/// Which splits of some stones are gone through one by one.
#[derive(Clone)]
enum Listed {
    /// All, so that no scan is needed.
    All,
    /// None, since no mask makes few piles rare.
    None,
    /// Those with a rare part. Only their common values are listed, and every set holds [codes](Mask::code).
    Rare(Box<RarePiles>),
}

#[derive(Clone)]
pub struct Kernel {
    takes: Arc<[Take]>,
    /// The takes that can split a pile, ascending.
    splitting: Vec<usize>,
    parts_must_differ: bool,
    /// A power of two above every value so far, and so above every option.
    pub bound: usize,
    listed: Listed,
    /// The latest numbers of stones, each with the set of values that its listed splits have, at a bit a value.
    /// A number's place is its remainder on division by the length of this list.
    split_values: Vec<(usize, Vec<SetPiece>)>,
    /// The work since this was last taken.
    pub work: u64,
    // Room to work in.
    is_seen: Vec<u8>,
    options: Vec<SetPiece>,
    blocks: Vec<[u16; BLOCK]>,
}

impl Kernel {
    pub fn new(takes: Arc<[Take]>, parts_must_differ: bool) -> Self {
        let splitting: Vec<usize> =
            takes.iter().filter(|take| take.digit & LEAVES_TWO > 0).map(|take| take.stones as usize).collect();
        let spread = splitting.last().map_or(0, |last| last - splitting[0]);
        let split_values = vec![(0, Vec::new()); (spread + 1).next_power_of_two()];

        Self {
            takes,
            splitting,
            parts_must_differ,
            bound: 64,
            listed: Listed::All,
            split_values,
            work: 0,
            is_seen: Vec::new(),
            options: Vec::new(),
            blocks: Vec::new(),
        }
    }

    /// The most that [`new`](Self::new) allocates.
    pub fn bytes_to_start(takes: &[Take]) -> usize {
        let spread = takes[takes.len() - 1].stones - takes[0].stones;
        size_of::<(usize, Vec<SetPiece>)>() * (spread as usize + 1).next_power_of_two()
            + 2 * size_of::<usize>() * takes.len()
    }

    /// The most memory that it takes while the table has at most this many `piles`, and its values are below `bound`.
    pub fn bytes_for(&self, piles: usize, bound: usize) -> usize {
        let listed = if let Listed::Rare(rare) = &self.listed { rare.list_bytes() } else { 0 };
        let rare = if self.can_scan() { listed + RarePiles::bytes_for(piles, bound, self.splitting.len()) } else { 0 };
        let sets = self.split_values.len().min(piles) * (32 + bound / 8);
        size_of_val(&self.split_values[..])
            + sets
            + 8 * self.splitting.len()
            + 24 * bound
            + rare
            + 2 * BLOCK * KEPT_BLOCKS.min(piles / 32)
    }

    fn can_scan(&self) -> bool {
        (1..=MOST_SCANNED_TAKES).contains(&self.splitting.len())
    }

    /// Chooses afresh which splits to list, until the table has this many `piles` or a value reaches `bound`.
    pub fn choose_splits(&mut self, values: &[u16], piles: usize, bound: usize) {
        // The old lists are freed before new ones are made.
        self.listed = Listed::All;
        self.bound = bound;
        // A scan needs a whole block of splits.
        if self.can_scan() && values.len() > 2 * BLOCK + self.splitting[self.splitting.len() - 1] {
            self.listed = match Mask::best(values, bound, &self.splitting) {
                Some(mask) => Listed::Rare(Box::new(RarePiles::new(mask, values, piles, self.splitting.len()))),
                None => Listed::None,
            };
            // Sets that were listed under an earlier choice may lack values that this one needs, so they are forgotten.
            for (stones, _) in &mut self.split_values {
                *stones = 0;
            }
        }
        let codes = if let Listed::Rare(rare) = &self.listed { 2 * rare.mask.common_bit } else { bound };
        self.is_seen = vec![0; bound];
        self.options = vec![0; codes / PIECE_BITS];
    }

    /// Takes note of the next pile's `value`, which is below the bound.
    #[inline(always)]
    pub fn note(&mut self, value: u16) {
        if let Listed::Rare(rare) = &mut self.listed {
            rare.note(value);
        }
    }

    /// The value of the pile that comes after `values`.
    #[inline(always)]
    pub fn next_value(&mut self, values: &[u16]) -> usize {
        let pile = values.len();
        self.options.fill(0);
        self.work += cost::LOOKUP + (cost::READ + self.options.len() as u64 / 2) * self.takes.len().min(pile) as u64;
        for index in 0..self.splitting.len() {
            let Some(stones) = pile.checked_sub(self.splitting[index]).filter(|&stones| stones >= 2) else { break };
            let place = stones & (self.split_values.len() - 1);
            if self.split_values[place].0 != stones {
                self.list_splits(&values[..stones], index, place);
            }
            self.options.iter_mut().zip(&self.split_values[place].1).for_each(|(options, more)| *options |= more);
        }
        let takes = self.takes.iter().map_while(|take| Some((take.digit, pile.checked_sub(take.stones as usize)?)));
        let unsplit = takes.filter(|&(digit, left)| Splits::may_leave(digit, left as u64));
        let unsplit = unsplit.map(|(_, left)| values[left]);
        let Listed::Rare(rare) = &self.listed else {
            unsplit.for_each(|value| insert(&mut self.options, value));
            if matches!(self.listed, Listed::All) {
                return first_missing(&self.options);
            }
            return self.scan(values, self.bound).unwrap_or(self.bound);
        };
        let mask = rare.mask;
        unsplit.for_each(|value| insert(&mut self.options, mask.code(value, pile)));
        let rank = first_missing(&self.options[mask.common_bit / PIECE_BITS..]);
        let common = if rank < self.bound / 2 { mask.value(rank, pile, true) } else { self.bound };
        self.scan(values, mask.others_below(common)).map_or(common, |rank| mask.value(rank, pile, false))
    }

    /// The largest that the smaller part of `stones` can be.
    #[inline(always)]
    fn last_split(&self, stones: usize) -> usize {
        (stones - usize::from(self.parts_must_differ)) / 2
    }

    /// Fills a place of `split_values`, for as many stones as there are `values`. They are left by the take at this
    /// index of `splitting`.
    #[inline(always)]
    fn list_splits(&mut self, values: &[u16], take: usize, place: usize) {
        let last_split = self.last_split(values.len());
        let mut set = std::mem::take(&mut self.split_values[place].1);
        set.clear();
        set.resize(self.options.len(), 0);
        if let Listed::Rare(rare) = &mut self.listed {
            self.work += rare.list_common_values(values.len(), take, &mut set);
        } else if matches!(self.listed, Listed::All) {
            // The length is a power of two, so this changes no value, and spares a bounds check.
            let last = self.is_seen.len() - 1;
            let is_seen = &mut self.is_seen[..=last];
            for (small, large) in values[1..=last_split].iter().zip(values.iter().rev()) {
                is_seen[usize::from(small ^ large) & last] = 1;
            }
            for (index, eight) in is_seen.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                // The product gathers the lowest bit of each byte into the top byte.
                let bits = u64::from_le_bytes(std::mem::take(eight)).wrapping_mul(0x0102_0408_1020_4080) >> 56;
                set[index * 8 / PIECE_BITS] |= (bits as SetPiece) << (index * 8 % PIECE_BITS);
            }
            self.work += cost::READ * (last_split + last / 8) as u64;
        }
        self.split_values[place] = (values.len(), set);
    }

    /// The first code below `end` that neither the options so far nor any split of the pile after `values` has. With no
    /// mask, a value is its own code.
    #[inline(always)]
    fn scan(&mut self, values: &[u16], end: usize) -> Option<usize> {
        let codes = if let Listed::Rare(rare) = &self.listed { &rare.codes } else { values };
        self.blocks.clear();
        for word in 0..end.div_ceil(PIECE_BITS) {
            let mut wanted = !self.options[word] & (SetPiece::MAX >> (PIECE_BITS * (word + 1)).saturating_sub(end));
            let mut start = 1;
            let mut block = 0;
            while wanted != 0 {
                if start > self.last_split(codes.len() - self.splitting[0]) {
                    return Some(PIECE_BITS * word + wanted.trailing_zeros() as usize);
                }
                for &taken in &self.splitting {
                    // Past those that are kept, each block takes the same last place.
                    let place = block.min(KEPT_BLOCKS - 1);
                    let stones = codes.len() - taken;
                    if place == self.blocks.len() || place == KEPT_BLOCKS - 1 {
                        self.blocks.truncate(place);
                        // The last block overlaps the one before it.
                        self.blocks.push(splits(codes, stones, start.min(self.last_split(stones) + 1 - BLOCK)));
                    }
                    wanted &= !word_of(&self.blocks[place], word);
                    block += 1;
                    self.work += cost::TEST * 4;
                }
                start += BLOCK;
            }
        }
        None
    }
}
