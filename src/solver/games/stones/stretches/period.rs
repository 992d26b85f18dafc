//! Proves a period of a list of stretches, and makes it the least.

use std::collections::BTreeSet;

use super::list::StretchList;
use crate::solver::theory::Repeat;
use crate::solver::{Budget, Reason, cost};

/// How many values below `low` equal those below `high`, up to `most`.
pub fn agreement(list: &StretchList, low: u128, high: u128, most: u128, budget: &mut Budget) -> Result<u128, Reason> {
    list.agreement(low, high, most, |work| budget.spend(work))
}

/// Looks for an earlier place at which the last stretches also occur, for a whole `window`: the largest move.
///
/// The stretches are matched from the end backward against every earlier place at once, by the Z algorithm.
pub fn find(list: &StretchList, window: u128, budget: &mut Budget) -> Result<Option<Repeat>, Reason> {
    // The last two stretches can still change. Counting back starts from the one before them.
    let count = list.stretches().len().saturating_sub(2);
    // Patterns are compared a vector at a time.
    budget.spend(cost::DIVISION * count as u64 + cost::CYCLE * list.bytes() as u64 / 32)?;
    let end_of = |back: usize| list.stretches()[count - back].start;
    // The length and the pattern of a stretch, counting back.
    let contents = |back: usize| (end_of(back) - end_of(back + 1), list.pattern(count - back - 1));
    // For each shift so far, how many stretches match. `from..to` is the match that reaches furthest back.
    let mut matches = vec![count];
    let mut from = 0;
    let mut to = 0usize;
    for shift in 1..count {
        let mut matched = if shift < to { matches[shift - from].min(to - shift) } else { 0 };
        while shift + matched < count && contents(matched) == contents(shift + matched) {
            matched += 1;
        }
        if end_of(0) - end_of(matched) >= window {
            let repeat = Repeat::new(end_of(shift), end_of(0) - end_of(shift));
            return least(list, repeat, window, budget).map(Some);
        }
        if shift + matched > to {
            from = shift;
            to = shift + matched;
        }
        matches.push(matched);
    }
    Ok(None)
}

/// Shortens a repeat to the least period, which divides its length.
///
/// Let P be the least period, and the repeat m·P. A stretch that is longer than its pattern by P has a pattern of length
/// P (Fine and Wilf), so the patterns' lengths are tried first. If there is no such stretch, m is at most the sum of
/// (1 + pattern length) over the repeat's stretches, so only factors up to that need be tried.
fn least(list: &StretchList, mut repeat: Repeat, window: u128, budget: &mut Budget) -> Result<Repeat, Reason> {
    let inside = &list.stretches()[list.find(repeat.preperiod)..list.find(repeat.preperiod + repeat.period)];
    let start = repeat.preperiod;
    let is_period = |length, budget: &mut Budget| {
        Ok::<_, Reason>(agreement(list, start, start + length, window, budget)? == window)
    };
    for length in inside.iter().map(|stretch| stretch.pattern_length as u128).collect::<BTreeSet<_>>() {
        if length < repeat.period && repeat.period.is_multiple_of(length) && is_period(length, budget)? {
            repeat.period = length;
        }
    }
    let largest_factor: u128 = inside.iter().map(|stretch| 1 + stretch.pattern_length as u128).sum();
    let mut unfactored = repeat.period;
    for factor in 2..=largest_factor.min(repeat.period) {
        budget.spend(cost::DIVISION)?;
        while unfactored.is_multiple_of(factor) {
            unfactored /= factor;
            if is_period(repeat.period / factor, budget)? {
                repeat.period /= factor;
            }
        }
    }
    Ok(repeat)
}
