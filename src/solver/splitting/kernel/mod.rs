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
//!    is missing too. The splits are scanned, a block at a time, only until each of those has shown. If one never
//!    does, this pile is rare.
//!
//! The mask decides only the speed, and never the answer. The hot code is all inlined, and has plain loops over arrays
//! of fixed length, so that it is compiled to the vector instructions of each back end.

mod mask;
mod rare;

use std::sync::Arc;

use self::mask::Mask;
use self::rare::RarePiles;
use super::splits::{LEAVES_TWO, Splits, Take};
use crate::solver::cost;

/// The splits that are scanned at once.
const BLOCK: usize = 256;

/// With more takes that split than this, it is quicker to list every split once than to scan for each pile.
const MOST_SCANNED_TAKES: usize = 4;

/// With no mask, this many splits are listed for each possible value, and this many missing values are scanned for at
/// once.
const LISTED_SPLITS_A_VALUE: usize = 4;
const VALUES_A_SCAN: usize = 16;

/// Which splits of some stones are gone through one by one.
#[derive(Clone)]
enum Listed {
    /// All, so that no scan is needed.
    All,
    /// Only the first, since no mask makes few piles rare.
    First,
    /// Those with a rare part. Only common values are listed, each by its rank among the common values.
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
    split_values: Vec<(usize, Vec<u64>)>,
    /// The work since this was last taken.
    pub work: u64,
    // Room to work in.
    is_seen: Vec<u8>,
    options: Vec<u64>,
    wanted: Vec<u16>,
}

impl Kernel {
    pub fn new(takes: Arc<[Take]>, parts_must_differ: bool) -> Self {
        let splitting: Vec<usize> =
            takes.iter().filter(|take| take.digit & LEAVES_TWO > 0).map(|take| take.stones as usize).collect();
        let spread = splitting.last().map_or(0, |last| last - splitting[0]);
        let split_values = vec![(0, Vec::new()); (spread + 1).next_power_of_two()];
        let (is_seen, options, wanted) = Default::default();
        Self {
            takes,
            splitting,
            parts_must_differ,
            bound: 64,
            listed: Listed::All,
            split_values,
            work: 0,
            is_seen,
            options,
            wanted,
        }
    }

    /// The most that [`new`](Self::new) allocates.
    pub fn bytes_to_start(takes: &[Take]) -> usize {
        let spread = takes[takes.len() - 1].stones - takes[0].stones;
        size_of::<(usize, Vec<u64>)>() * (spread as usize + 1).next_power_of_two()
            + 2 * size_of::<usize>() * takes.len()
    }

    /// The most that it holds while the table has at most this many `piles`, and its values are below `bound`.
    pub fn bytes_for(&self, piles: usize, bound: usize) -> usize {
        let listed = if let Listed::Rare(rare) = &self.listed { rare.list_bytes() } else { 0 };
        let rare = if self.can_scan() { listed + RarePiles::set_bytes_for(piles, bound) } else { 0 };
        let sets = self.split_values.len().min(piles) * (16 + bound / 8);
        size_of_val(&self.split_values[..]) + sets + 8 * self.splitting.len() + 24 * bound + rare
    }

    fn can_scan(&self) -> bool {
        (1..=MOST_SCANNED_TAKES).contains(&self.splitting.len())
    }

    /// Chooses afresh which splits to list. This is due whenever the table doubles, or a value reaches the bound.
    pub fn plan(&mut self, values: &[u16], bound: usize) {
        // A scan needs a whole block of splits.
        let listed = if self.can_scan() && values.len() > 2 * BLOCK + self.splitting[self.splitting.len() - 1] {
            let rare = Mask::best(values, bound, &self.splitting).map(|mask| RarePiles::new(mask, values, bound));
            rare.map_or(Listed::First, |rare| Listed::Rare(Box::new(rare)))
        } else {
            Listed::All
        };
        // Sets from another plan may lack what this one is sure of. Without scans, every set is whole.
        if self.can_scan() {
            self.split_values.iter_mut().for_each(|(stones, _)| *stones = 0);
        }
        let listed_values = if matches!(listed, Listed::Rare(_)) { bound / 2 } else { bound }.max(64);
        (self.listed, self.bound) = (listed, bound);
        (self.is_seen, self.options) = (vec![0; listed_values], vec![0; listed_values / 64]);
    }

    /// Takes note of the last of `values`, which is below the bound.
    #[inline(always)]
    pub fn note(&mut self, values: &[u16]) {
        if let Listed::Rare(rare) = &mut self.listed {
            rare.note(values.len() - 1, values[values.len() - 1]);
        }
    }

    /// The value of the pile that comes after `values`.
    #[inline(always)]
    pub fn next_value(&mut self, values: &[u16]) -> usize {
        let pile = values.len();
        self.options.fill(0);
        self.work += cost::LOOKUP + (cost::READ + self.options.len() as u64) * self.takes.len().min(pile) as u64;
        for index in 0..self.splitting.len() {
            let Some(stones) = pile.checked_sub(self.splitting[index]).filter(|&stones| stones >= 2) else { break };
            let place = stones & (self.split_values.len() - 1);
            if self.split_values[place].0 != stones {
                self.list_splits(&values[..stones], place);
            }
            self.options.iter_mut().zip(&self.split_values[place].1).for_each(|(options, more)| *options |= more);
        }
        let takes = self.takes.iter().map_while(|take| Some((take.digit, pile.checked_sub(take.stones as usize)?)));
        let unsplit = takes.filter(|&(digit, left)| Splits::may_leave(digit, left as u64));
        let unsplit = unsplit.map(|(_, left)| values[left]);
        if let Listed::Rare(rare) = &self.listed {
            let mask = rare.mask;
            unsplit
                .clone()
                .filter(|&value| mask.is_common(value, pile))
                .for_each(|value| insert(&mut self.options, mask.rank(value)));
            let rank = first_missing(&self.options);
            let common = if rank < self.bound / 2 { mask.value(rank, pile, true) } else { self.bound };
            self.wanted.clear();
            self.wanted.extend_from_slice(rare.rare_values_below(common, pile));
            unsplit
                .filter(|&value| !mask.is_common(value, pile))
                .for_each(|value| self.wanted.retain(|&wanted| wanted != value));
            return self.first_not_split_into(values).unwrap_or(common);
        }
        unsplit.for_each(|value| insert(&mut self.options, value.into()));
        while matches!(self.listed, Listed::First) && first_missing(&self.options) < self.bound {
            self.wanted.clear();
            while let Some(value) = Some(first_missing(&self.options))
                .filter(|&value| value < self.bound && self.wanted.len() < VALUES_A_SCAN)
            {
                insert(&mut self.options, value);
                self.wanted.push(value as u16);
            }
            if let Some(value) = self.first_not_split_into(values) {
                return value;
            }
        }
        first_missing(&self.options)
    }

    /// The largest that the smaller part of `stones` can be.
    #[inline(always)]
    fn last_split(&self, stones: usize) -> usize {
        (stones - usize::from(self.parts_must_differ)) / 2
    }

    /// Fills a place of `split_values`, for as many stones as there are `values`.
    #[inline(always)]
    fn list_splits(&mut self, values: &[u16], place: usize) {
        let (last_split, mut set) = (self.last_split(values.len()), std::mem::take(&mut self.split_values[place].1));
        set.resize(self.options.len(), 0);
        if let Listed::Rare(rare) = &mut self.listed {
            self.work += rare.list_common_values(values, &mut set);
        } else {
            set.fill(0);
            let most = if matches!(self.listed, Listed::All) { usize::MAX } else { LISTED_SPLITS_A_VALUE * self.bound };
            // The length is a power of two, so this changes no value, and spares a bounds check.
            let last = self.is_seen.len() - 1;
            let is_seen = &mut self.is_seen[..=last];
            for (small, large) in values[1..=last_split.min(most)].iter().zip(values.iter().rev()) {
                is_seen[usize::from(small ^ large) & last] = 1;
            }
            for (index, eight) in is_seen.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                // The product gathers the lowest bit of each byte into the top byte.
                let bits = u64::from_le_bytes(std::mem::take(eight)).wrapping_mul(0x0102_0408_1020_4080) >> 56;
                set[index / 8] |= bits << (index % 8 * 8);
            }
            self.work += cost::READ * (last_split.min(most) + last / 8) as u64;
        }
        self.split_values[place] = (values.len(), set);
    }

    /// The first of the `wanted` values that no split of the pile after `values` has.
    #[inline(always)]
    fn first_not_split_into(&mut self, values: &[u16]) -> Option<usize> {
        let (mut start, mut count, mut searched) = (1, self.wanted.len(), 0);
        while count > 0 && start <= self.last_split(values.len() - self.splitting[0]) {
            for &taken in &self.splitting {
                let stones = values.len() - taken;
                // The last block overlaps the one before it.
                let first = start.min(self.last_split(stones) + 1 - BLOCK);
                let small: &[u16; BLOCK] = values[first..].first_chunk().expect("a block fits");
                let large: &[u16; BLOCK] = values[..=stones - first].last_chunk().expect("a block fits");
                let mut block = [0; BLOCK];
                for at in 0..BLOCK {
                    block[at] = small[at] ^ large[BLOCK - 1 - at];
                }
                let wanted = &mut self.wanted[..count];
                (searched, count) = (searched + count + 2, 0);
                for index in 0..wanted.len() {
                    let (value, mut is_there) = (wanted[index], false);
                    for split in block {
                        is_there |= split == value;
                    }
                    wanted[count] = value;
                    count += usize::from(!is_there);
                }
            }
            start += BLOCK;
        }
        self.work += cost::TEST * searched as u64;
        self.wanted[..count].first().map(|&value| value.into())
    }
}

#[inline(always)]
fn insert(set: &mut [u64], number: usize) {
    set[number / 64] |= 1 << (number % 64);
}

#[inline(always)]
fn first_missing(set: &[u64]) -> usize {
    let full = set.iter().take_while(|&&word| word == u64::MAX).count();
    64 * full + set.get(full).map_or(0, |word| word.trailing_ones() as usize)
}
