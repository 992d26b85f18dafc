//! The common values that splits with a rare part have.
//!
//! Trying each rare part for each pile would take most of the search's time. So each recent common pile is also kept as
//! a set with one member, its value's rank. For a run of piles, a rare part then meets a run of those sets, which are
//! joined by plain ORs. The XOR with the rare part's value is done last, once for all parts that share that value.

use super::mask::Mask;
use crate::solver::cost;
use crate::solver::splitting::splits::LARGEST_TAKE;

/// The numbers of stones whose splits are listed at once. A rare part that is smaller cannot wait for that.
const RUN: usize = 32;

/// The piles that are kept as sets. A rare part that is larger is tried by itself.
const KEPT: usize = 1 << 15;

#[derive(Clone)]
pub struct RarePiles {
    pub mask: Mask,
    /// Each rare pile and its value, ascending: those in `groups`, and then the others.
    piles: Vec<(u32, u16)>,
    grouped_count: usize,
    /// The rank of a value, and the rare piles that have it.
    groups: Vec<(usize, Vec<u32>)>,
    /// For each word of a set: that word of each pile from `first_kept` on.
    sets: Vec<Vec<u64>>,
    first_kept: usize,
    /// For each word of a set: what the groups give for the run of stones from `run_start`.
    run: Vec<[u64; RUN]>,
    run_start: usize,
    /// The values that would make an even pile rare, and an odd one, ascending.
    rare_values: [Vec<u16>; 2],
}

impl RarePiles {
    pub fn new(mask: Mask, values: &[u16], bound: usize) -> Self {
        let rare_values = [0, 1].map(|pile| (0..bound / 2).map(|rank| mask.value(rank, pile, false) as u16).collect());
        let (first_kept, words) = (values.len().saturating_sub(KEPT + mask.take + RUN), (bound / 2).div_ceil(64));
        let (piles, groups, sets, run) = (Vec::new(), Vec::new(), Vec::new(), vec![[0; RUN]; words]);
        let mut rare = Self { mask, piles, grouped_count: 0, groups, sets, first_kept, run, run_start: 0, rare_values };
        values.iter().enumerate().for_each(|(pile, &value)| rare.note(pile, value));

        let is_grouped = |pile: u32| (RUN..KEPT.min(values.len() - mask.take)).contains(&(pile as usize));
        rare.piles.sort_by_key(|&(pile, value)| if is_grouped(pile) { mask.rank(value) } else { usize::MAX });
        rare.grouped_count = rare.piles.partition_point(|&(pile, _)| is_grouped(pile));
        let groups = rare.piles[..rare.grouped_count].chunk_by(|a, b| mask.rank(a.1) == mask.rank(b.1));
        rare.groups =
            groups.map(|group| (mask.rank(group[0].1), group.iter().map(|&(pile, _)| pile).collect())).collect();
        rare
    }

    /// What the lists of rare piles weigh.
    pub fn list_bytes(&self) -> usize {
        size_of::<(u32, u16)>() * (self.piles.capacity() + self.grouped_count)
    }

    /// The most that the sets weigh, in vectors that may be half empty.
    pub fn set_bytes_for(piles: usize, bound: usize) -> usize {
        (bound / 2).div_ceil(64) * 2 * size_of::<u64>() * piles.min(2 * KEPT + LARGEST_TAKE as usize)
    }

    #[inline(always)]
    pub fn note(&mut self, pile: usize, value: u16) {
        let (is_common, rank) = (self.mask.is_common(value, pile), self.mask.rank(value));
        if !is_common && pile > 0 {
            self.piles.push((pile as u32, value));
        }
        let Some(at) = pile.checked_sub(self.first_kept) else { return };
        while self.sets.len() <= rank / 64 {
            self.sets.push(vec![0; at]);
        }
        for (index, word) in self.sets.iter_mut().enumerate() {
            word.push(u64::from(is_common && pile > 0 && index == rank / 64) << (rank % 64));
        }
        if at >= 2 * KEPT + self.mask.take {
            self.sets.iter_mut().for_each(|word| drop(word.drain(..KEPT - RUN)));
            self.first_kept += KEPT - RUN;
        }
    }

    /// The values that would make `pile` rare and are below `common`, which would not.
    #[inline(always)]
    pub fn rare_values_below(&self, common: usize, pile: usize) -> &[u16] {
        &self.rare_values[pile % 2][..self.mask.others_below(common)]
    }

    /// Makes `set` the ranks of each common value that a split has, of as many stones as there are `values`. Returns
    /// the work.
    #[inline(always)]
    pub fn list_common_values(&mut self, values: &[u16], set: &mut [u64]) -> u64 {
        let (mask, stones, mut work) = (self.mask, values.len(), 0);
        // Only the smallest take leaves a new number of stones. Another comes here only just after a new mask.
        let is_newest = stones + mask.take == self.first_kept + self.sets[0].len();
        if is_newest {
            if stones >= self.run_start + RUN {
                work += self.list_run(stones);
            }
            set.iter_mut().zip(&self.run).for_each(|(word, run)| *word = run[stones - self.run_start]);
        } else {
            set.fill(0);
        }
        let singly = &self.piles[if is_newest { self.grouped_count } else { 0 }..];
        for &(pile, value) in singly {
            let Some(&other) = values.get(stones.wrapping_sub(pile as usize)).filter(|_| stones != pile as usize)
            else {
                continue;
            };
            let (rank, is_common) = (mask.rank(value ^ other), mask.is_common(value ^ other, stones + mask.take));
            set[rank / 64] |= u64::from(is_common) << (rank % 64);
        }
        work + cost::TEST * singly.len() as u64
    }

    #[inline(always)]
    fn list_run(&mut self, start: usize) -> u64 {
        self.run_start = start;
        self.run.fill([0; RUN]);
        for (rank, piles) in &self.groups {
            for (index, word) in self.sets.iter().enumerate() {
                let mut joined = [0; RUN];
                for &pile in piles {
                    let others: &[u64; RUN] =
                        word[start - pile as usize - self.first_kept..].first_chunk().expect("the run is known");
                    for at in 0..RUN {
                        joined[at] |= others[at];
                    }
                }
                // XOR with 2^b swaps neighbouring groups of 2^b members.
                for bit in 0..6 {
                    let (shift, lower) = (1 << bit, u64::MAX / ((1 << (1 << bit)) + 1));
                    if rank & shift > 0 {
                        for set in &mut joined {
                            *set = (*set & lower) << shift | *set >> shift & lower;
                        }
                    }
                }
                self.run[index ^ (rank / 64)].iter_mut().zip(joined).for_each(|(run, more)| *run |= more);
            }
        }
        cost::TEST * (self.sets.len() * (self.grouped_count + 6 * self.groups.len())) as u64
    }
}
