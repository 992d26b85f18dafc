//! The two values that a pile has by itself, and how each follows from those of its options.

use super::score::Score;
use crate::solver::weight::capacity_bytes;
use crate::solver::{Budget, Outcome, Reason};

/// Works out the value of one pile after another, from the values of its options.
pub trait Valuation: Clone + Send + Sync + 'static {
    /// What a listing of the options has found. It is kept for the values of those that were not solved then.
    type Summary: Copy;

    /// Whether the value of several piles is the XOR of theirs. If not, it does not follow from theirs.
    const ADDS_UP: bool;

    /// The summary before any option is added to it.
    const NO_OPTIONS: Self::Summary;

    fn new(outcome_when_stuck: Outcome) -> Self;

    /// The value of an option that leaves nothing.
    fn of_no_piles(&self) -> u32;

    /// Turns to the next pile.
    fn forget_options(&mut self);

    fn note_options(&mut self, values: impl Iterator<Item = u32>);

    /// The value of a pile whose options have all been noted.
    fn value(&mut self, budget: &mut Budget) -> Result<u32, Reason>;

    fn summary(&self) -> Self::Summary;

    fn add_to_summary(summary: &mut Self::Summary, value: u32);

    /// The value of a pile whose options are all in `summary`, if that says enough.
    fn value_by_summary(summary: Self::Summary) -> Option<u32>;

    /// What it holds outside itself.
    fn bytes(&self) -> usize {
        0
    }
}

/// A pile's nim-value is the least that none of its options has.
#[derive(Clone)]
pub struct NimValues {
    /// For each value, the last listing in which an option had it. Its length is a power of two above every value so
    /// far, and so above any XOR of them.
    seen_in: Vec<u8>,
    /// The number of the present listing. It runs from 1 to 255 and starts again, so that a mark takes only a byte.
    listing: u8,
}

/// The values whose marks are read at once.
const BLOCK: usize = u32::BITS as usize;

impl NimValues {
    /// A bit for each value of a block that no option has.
    #[inline]
    fn missing_in(&self, block: &[u8; BLOCK]) -> u32 {
        if *block == [self.listing; BLOCK] {
            return 0;
        }
        block.iter().enumerate().fold(0, |bits, (value, &seen)| bits | u32::from(seen != self.listing) << value)
    }
}

impl Valuation for NimValues {
    /// A bit for each value of the first block that no option has.
    type Summary = u32;

    const ADDS_UP: bool = true;
    const NO_OPTIONS: u32 = u32::MAX;

    fn new(_: Outcome) -> Self {
        Self { seen_in: vec![0; BLOCK], listing: 0 }
    }

    fn of_no_piles(&self) -> u32 {
        0
    }

    #[inline]
    fn forget_options(&mut self) {
        if self.listing == u8::MAX {
            self.seen_in.fill(0);
            self.listing = 0;
        }
        self.listing += 1;
    }

    #[inline(always)]
    fn note_options(&mut self, values: impl Iterator<Item = u32>) {
        let listing = self.listing;
        let seen_in = &mut self.seen_in[..];
        for value in values {
            seen_in[value as usize] = listing;
        }
    }

    #[inline]
    fn value(&mut self, budget: &mut Budget) -> Result<u32, Reason> {
        let (blocks, _) = self.seen_in.as_chunks();
        let mut gaps = blocks.iter().map(|block| self.missing_in(block)).enumerate();
        let value = match gaps.find(|&(_, missing)| missing != 0) {
            Some((index, missing)) => index * BLOCK + missing.trailing_zeros() as usize,
            None => self.seen_in.len(),
        };
        if value == self.seen_in.len() {
            budget.reserve(&mut self.seen_in, value)?;
            self.seen_in.resize(2 * value, 0);
        }
        Ok(value as u32)
    }

    #[inline]
    fn summary(&self) -> u32 {
        self.missing_in(&self.seen_in.as_chunks().0[0])
    }

    #[inline]
    fn add_to_summary(missing: &mut u32, value: u32) {
        *missing &= !1u32.unbounded_shl(value);
    }

    #[inline]
    fn value_by_summary(missing: u32) -> Option<u32> {
        (missing != 0).then(|| missing.trailing_zeros())
    }

    fn bytes(&self) -> usize {
        capacity_bytes(&self.seen_in)
    }
}

/// A pile's packed [`Score`] is one move more than that of its best option.
#[derive(Clone)]
pub struct Scores {
    when_stuck: u32,
    best: Option<u32>,
}

impl Valuation for Scores {
    /// The best option.
    type Summary = u32;

    const ADDS_UP: bool = false;
    const NO_OPTIONS: u32 = Score::WORST.packed();

    fn new(outcome_when_stuck: Outcome) -> Self {
        Self { when_stuck: Score::new(outcome_when_stuck, 0).packed(), best: None }
    }

    fn of_no_piles(&self) -> u32 {
        self.when_stuck
    }

    #[inline]
    fn forget_options(&mut self) {
        self.best = None;
    }

    #[inline(always)]
    fn note_options(&mut self, values: impl Iterator<Item = u32>) {
        if let Some(best) = values.reduce(u32::min) {
            self.best = Some(best.min(self.summary()));
        }
    }

    #[inline]
    fn value(&mut self, _: &mut Budget) -> Result<u32, Reason> {
        Ok(self.best.and_then(Self::value_by_summary).unwrap_or(self.when_stuck))
    }

    #[inline]
    fn summary(&self) -> u32 {
        self.best.unwrap_or(Self::NO_OPTIONS)
    }

    #[inline]
    fn add_to_summary(best: &mut u32, value: u32) {
        *best = value.min(*best);
    }

    #[inline]
    fn value_by_summary(best: u32) -> Option<u32> {
        Some(Score::from_packed(best).one_move_earlier().packed())
    }
}
