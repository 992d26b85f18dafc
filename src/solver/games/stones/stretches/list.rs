//! A sequence of values, kept as stretches.

use std::convert::Infallible;
use std::ops::Range;

use crate::solver::theory::shortest_pattern;
use crate::solver::{Budget, Outcome, Reason, cost};

/// The most values that a scan reads between two charges.
const VALUES_AT_ONCE: usize = 256;

/// How many of the first `items` pass the `test`. It has `pay` charge for them a few at a time, and stops if that fails.
pub fn count_while<T, E>(
    mut items: impl Iterator<Item = T>,
    test: impl Fn(&T) -> bool,
    mut pay: impl FnMut(u64) -> Result<(), E>,
) -> Result<usize, E> {
    let mut count = 0;
    loop {
        let passed = items.by_ref().take(VALUES_AT_ONCE).take_while(&test).count();
        pay(cost::READ * passed as u64)?;
        count += passed;
        if passed < VALUES_AT_ONCE {
            return Ok(count);
        }
    }
}

/// Positions from `start` to the next stretch, whose values are a pattern over and over.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub start: u128,
    /// Where its pattern is in the list's store of patterns.
    offset: usize,
    pub pattern_length: usize,
    /// True if the pattern repeats, and then it is the shortest that does. False if the values are written out once.
    pub repeats: bool,
}

#[derive(Clone, Default)]
pub struct StretchList {
    /// Ascending, from position 0.
    stretches: Vec<Stretch>,
    /// The stretches' patterns, in the same order.
    patterns: Vec<u8>,
    end: u128,
}

impl StretchList {
    /// The first position with no value yet.
    pub fn end(&self) -> u128 {
        self.end
    }

    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.stretches[..]) + self.patterns.len()
    }

    /// The index of the stretch that holds `position`.
    pub fn find(&self, position: u128) -> usize {
        debug_assert!(position < self.end);
        self.stretches.partition_point(|stretch| stretch.start <= position) - 1
    }

    pub fn span(&self, index: usize) -> Range<u128> {
        self.stretches[index].start..self.stretches.get(index + 1).map_or(self.end, |next| next.start)
    }

    pub fn pattern(&self, index: usize) -> &[u8] {
        &self.patterns[self.stretches[index].offset..][..self.stretches[index].pattern_length]
    }

    /// A stretch's pattern, and the index in it of `position`.
    pub fn pattern_at(&self, index: usize, position: u128) -> (&[u8], usize) {
        let pattern = self.pattern(index);
        (pattern, ((position - self.stretches[index].start) % pattern.len() as u128) as usize)
    }

    pub fn value(&self, position: u128) -> u8 {
        let (pattern, phase) = self.pattern_at(self.find(position), position);
        pattern[phase]
    }

    /// For each stretch that meets `range`: the part of the range in it, and that part's values up to their first
    /// repeat.
    pub fn parts(&self, range: Range<u128>) -> impl Iterator<Item = (Range<u128>, impl Iterator<Item = u8> + Clone)> {
        let first = if range.is_empty() { self.stretches.len() } else { self.find(range.start) };
        (first..self.stretches.len()).map_while(move |index| {
            let span = self.span(index);
            let part = span.start.max(range.start)..span.end.min(range.end);
            let (pattern, phase) = self.pattern_at(index, part.start);
            if part.is_empty() {
                return None;
            }
            let length = (part.end - part.start).min(pattern.len() as u128) as usize;
            Some((part, pattern[phase..].iter().chain(&pattern[..phase]).copied().take(length)))
        })
    }

    /// The first position in `range` that has this outcome.
    pub fn first_with(
        &self,
        outcome: Outcome,
        range: Range<u128>,
        budget: &mut Budget,
    ) -> Result<Option<u128>, Reason> {
        for (part, pattern) in self.parts(range) {
            budget.spend(cost::LOOKUP)?;
            let length = pattern.size_hint().0;
            let others =
                count_while(pattern, |&value| Outcome::loss_if(value == 0) != outcome, |work| budget.spend(work))?;
            if others < length {
                return Ok(Some(part.start + others as u128));
            }
        }
        Ok(None)
    }

    /// Appends values. The last stretch takes them for as long as they follow its pattern.
    pub fn push(&mut self, mut values: &[u8]) {
        if self.stretches.last().is_some_and(|last| last.repeats) {
            let index = self.stretches.len() - 1;
            let (pattern, phase) = self.pattern_at(index, self.end);
            let expected = pattern[phase..].iter().chain(pattern.iter().cycle());
            let following = values.iter().zip(expected).take_while(|(value, expected)| value == expected).count();
            self.end += following as u128;
            values = &values[following..];
        }
        if values.is_empty() {
            return;
        }
        match self.stretches.last_mut() {
            Some(last) if !last.repeats => last.pattern_length += values.len(),
            _ => {
                let start = self.end;
                let offset = self.patterns.len();
                self.stretches.push(Stretch { start, offset, pattern_length: values.len(), repeats: false });
            }
        }
        self.patterns.extend_from_slice(values);
        self.end += values.len() as u128;
    }

    /// Repeats `recent`, which are the last values pushed, up to the position `until`.
    ///
    /// The stretch that does so starts as early as it can, which keeps the stretches few.
    pub fn repeat(&mut self, recent: &[u8], until: u128) {
        let length = shortest_pattern(recent);
        let last = self.stretches[self.stretches.len() - 1];
        let first = self.end - length as u128;
        if !(last.repeats && last.pattern_length == length && last.start <= first) {
            // This goes back over values that were paid for when they were worked out.
            let Ok(agreed) = self.agreement(first, self.end, first, |_| Ok::<(), Infallible>(()));
            let start = first - agreed;
            let phase = length - ((first - start) % length as u128) as usize;
            self.truncate(start);
            self.stretches.push(Stretch { start, offset: self.patterns.len(), pattern_length: length, repeats: true });
            self.patterns.extend(recent[phase..length].iter().chain(&recent[..phase]));
        }
        self.end = until;
    }

    /// Carries the last stretch, which repeats, on to the position `until`.
    pub fn prolong(&mut self, until: u128) {
        debug_assert!(self.stretches.last().is_some_and(|last| last.repeats));
        self.end = self.end.max(until);
    }

    fn truncate(&mut self, end: u128) {
        self.stretches.truncate(self.stretches.partition_point(|stretch| stretch.start < end));
        if let Some(last) = self.stretches.last_mut().filter(|last| end - last.start < last.pattern_length as u128) {
            last.pattern_length = (end - last.start) as usize;
            last.repeats = false;
        }
        self.patterns.truncate(self.stretches.last().map_or(0, |last| last.offset + last.pattern_length));
    }

    /// How many of the values just below `low` equal those just below `high`, looking no further back than `most`.
    /// It has `pay` charge for the work in small pieces.
    pub fn agreement<E>(
        &self,
        low: u128,
        high: u128,
        most: u128,
        mut pay: impl FnMut(u64) -> Result<(), E>,
    ) -> Result<u128, E> {
        debug_assert!(most <= low && low <= high && high <= self.end);
        let mut agreed = 0;
        while agreed < most {
            pay(2 * cost::LOOKUP)?;
            // The positions that are left in a stretch, the length of its pattern, and its values from there down.
            let backward = |top: u128| {
                let index = self.find(top - agreed - 1);
                let (pattern, phase) = self.pattern_at(index, top - agreed - 1);
                let values = pattern[..=phase].iter().rev().chain(pattern.iter().rev().cycle());
                (top - agreed - self.stretches[index].start, pattern.len(), values)
            };
            let (low_left, low_length, lows) = backward(low);
            let (high_left, high_length, highs) = backward(high);
            let together = low_left.min(high_left).min(most - agreed);
            // Two patterns that agree for the sum of their lengths agree for ever (Fine and Wilf).
            let enough = together.min((low_length + high_length) as u128) as usize;
            let same = count_while(lows.zip(highs).take(enough), |(low, high)| low == high, &mut pay)?;
            if same < enough {
                return Ok(agreed + same as u128);
            }
            agreed += together;
        }
        Ok(agreed)
    }
}
