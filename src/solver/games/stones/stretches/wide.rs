//! A wide range as one move. It wins wherever a cold position is in its reach, which serves outcomes but no nim-values.

use std::ops::Range;

use super::list::{StretchList, count_while};
use crate::solver::games::stones::moves::MoveRun;
use crate::solver::{Budget, Outcome, Reason, cost};

/// A longer run of moves is a wide range.
pub const LONGEST_LISTED_RUN: u64 = 32;

/// The positions that `range` can leave of `position`.
pub fn reach(range: MoveRun, position: u128) -> Range<u128> {
    position.saturating_sub(range.last.into())..(position + 1).saturating_sub(range.first.into())
}

pub fn last_cold(list: &StretchList, among: Range<u128>, budget: &mut Budget) -> Result<Option<u128>, Reason> {
    let mut end = among.end;
    while end > among.start {
        budget.spend(cost::LOOKUP)?;
        let index = list.find(end - 1);
        let start = list.span(index).start.max(among.start);
        let (pattern, phase) = list.pattern_at(index, end - 1);
        let length = (end - start).min(pattern.len() as u128) as usize;
        let backward = pattern[..=phase].iter().rev().chain(pattern[phase + 1..].iter().rev());
        let hot = count_while(backward.take(length), |&&value| value != 0, |work| budget.spend(work))?;
        if hot < length {
            return Ok(Some(end - 1 - hot as u128));
        }
        end = start;
    }
    Ok(None)
}

/// What a wide range does for the next positions.
pub struct RangeEffect {
    pub wins: bool,
    /// The first position at which that may change.
    pub until: u128,
}

/// The effect of `range` from the end of `list` on.
pub fn next_effect(list: &StretchList, range: MoveRun, budget: &mut Budget) -> Result<RangeEffect, Reason> {
    let reach = reach(range, list.end());
    if let Some(cold) = last_cold(list, reach.clone(), budget)? {
        return Ok(RangeEffect { wins: true, until: cold + u128::from(range.last) + 1 });
    }
    let next_cold = list.first_with(Outcome::Loss, reach.end..list.end(), budget)?.unwrap_or(list.end());
    Ok(RangeEffect { wins: false, until: next_cold + u128::from(range.first) })
}
