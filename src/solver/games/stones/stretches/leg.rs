//! One leg of the search: the positions during which each far move reads a single stretch.
//!
//! All that the far moves feed in is then periodic. So the leg is worked out one position at a time only until the near
//! moves' window recurs at the same phase of that input. From there its values repeat too.

use super::list::StretchList;
use super::wide::RangeEffect;
use crate::solver::theory::{Recurrence, ValueKind, joint_period};

/// Stands for the value of a position below 0. No position has it, since a game has fewer moves than this.
const NO_VALUE: u8 = 63;

/// What one far move reads during the leg.
#[derive(Clone)]
struct FarRead {
    stretch: usize,
    phase: usize,
}

#[derive(Clone)]
pub struct Leg {
    inputs: Vec<FarRead>,
    /// Whether a wide range wins throughout the leg.
    is_won_by_a_range: bool,
    /// The inputs together repeat after this many positions.
    input_period: usize,
    /// The first position at which some far move reads another stretch.
    until: u128,
    /// The same, leaving out the moves that read the last stretch. `None` if they all do.
    until_if_last_goes_on: Option<u128>,
    /// The near moves' window before the leg, and then the leg's values so far.
    recent: Recurrence,
}

/// How a leg ended.
pub enum LegEnd {
    /// More legs are needed.
    Open,
    /// The last stretch goes on for ever.
    ForEver,
}

impl Leg {
    /// The leg that starts at the end of `list`. `window` is the largest near move. `wide` has the effect of each wide
    /// range.
    pub fn new(list: &StretchList, window: usize, far: &[u64], wide: &[RangeEffect]) -> Self {
        let start = list.end();
        let mut inputs = Vec::new();
        let mut input_period = 1usize;
        let is_won_by_a_range = wide.iter().any(|effect| effect.wins);
        let mut until_if_last_goes_on = wide.iter().map(|effect| effect.until).min();
        let mut until = until_if_last_goes_on.unwrap_or(u128::MAX);
        for &k in far {
            let (changes_at, reads_last) = match start.checked_sub(k.into()) {
                None => (k.into(), false),
                Some(read) => {
                    let stretch = list.find(read);
                    let (pattern, phase) = list.pattern_at(stretch, read);
                    inputs.push(FarRead { stretch, phase });
                    input_period = joint_period(input_period, pattern.len());
                    let reads_last = stretch + 1 == list.stretches().len() && list.stretches()[stretch].repeats;
                    (list.span(stretch).end + u128::from(k), reads_last)
                }
            };
            until = until.min(changes_at);
            if !reads_last {
                until_if_last_goes_on = Some(until_if_last_goes_on.unwrap_or(u128::MAX).min(changes_at));
            }
        }
        let known = start.min(window as u128);
        let mut values = vec![NO_VALUE; window - known as usize];
        for (part, pattern) in list.parts(start - known..start) {
            values.extend(pattern.cycle().take((part.end - part.start) as usize));
        }
        Self { inputs, is_won_by_a_range, input_period, until, until_if_last_goes_on, recent: Recurrence::new(values) }
    }

    pub fn bytes(&self) -> usize {
        self.recent.values.len()
    }

    /// Works out at most `most` more positions. If that ends the leg, its values are added to `list`.
    ///
    /// Also returns how many it worked out.
    pub fn run(
        &mut self,
        list: &mut StretchList,
        near: &[u64],
        kind: ValueKind,
        most: usize,
    ) -> (Option<LegEnd>, usize) {
        let patterns: Vec<&[u8]> = self.inputs.iter().map(|input| list.pattern(input.stretch)).collect();
        let length = self.until - list.end();
        for done in 1..=most {
            // A bit for each value that an option has. A wide range that wins has an option of value 0.
            let mut options = u64::from(self.is_won_by_a_range);
            for &k in near {
                options |= 1 << self.recent.values[self.recent.values.len() - k as usize];
            }
            for (input, pattern) in self.inputs.iter_mut().zip(&patterns) {
                options |= 1 << pattern[input.phase];
                input.phase = if input.phase + 1 == pattern.len() { 0 } else { input.phase + 1 };
            }
            let value = if kind == ValueKind::NimValues { options.trailing_ones() as u8 } else { options as u8 & 1 };
            let period = self.recent.push(value, self.input_period);
            if period.is_some() || self.recent.pushed().len() as u128 == length {
                return (Some(self.finish(list, period)), done);
            }
        }
        (None, most)
    }

    fn finish(&self, list: &mut StretchList, period: Option<usize>) -> LegEnd {
        let count = list.stretches().len();
        let was_repeating = list.stretches().last().is_some_and(|last| last.repeats);
        list.push(self.recent.pushed());
        let Some(period) = period else { return LegEnd::Open };
        let continues_last = was_repeating
            && list.stretches().len() == count
            && period.is_multiple_of(list.stretches()[count - 1].pattern_length);
        if !continues_last {
            list.repeat(&self.recent.values[self.recent.values.len() - period..], self.until);
            return LegEnd::Open;
        }
        // The leg only continues the last stretch. A move that reads that stretch goes on reading the same for as long
        // as it continues, so only the other moves can end it.
        list.prolong(self.until_if_last_goes_on.unwrap_or(self.until));
        if self.until_if_last_goes_on.is_some() { LegEnd::Open } else { LegEnd::ForEver }
    }
}
