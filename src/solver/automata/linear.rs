//! The automaton of a linear constraint, such as 0 ≤ 3x − 2y + z ≤ 5.
//!
//! Its state is what the sum is worth so far. Once that is so far from the bounds that the digits to come cannot bring
//! it back, the answer is certain. Only finitely many sums are nearer than that, so there are finitely many states.

use super::automaton::{Alphabet, Automaton, Track, Tracks};
use super::numeration::{Numeration, Prefix, spell};
use crate::solver::{Budget, Reason};

/// No constraint may have this track, since a large bound is put there.
pub const SPARE_TRACK: Track = 63;

/// A bound takes about a state for each number below it. So one above this is read from a track of its own.
const LARGEST_PLAIN_BOUND: i128 = 200;
/// A coefficient takes as many states too, so a larger one is refused. This also keeps the sums from overflowing.
const LARGEST_COEFFICIENT: i128 = 1 << 24;

/// The integers from `low` to `high`, both included. An end that is `None` is infinitely far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Interval {
    pub low: Option<i128>,
    pub high: Option<i128>,
}

impl Interval {
    pub const fn between(low: i128, high: i128) -> Self {
        Self { low: Some(low), high: Some(high) }
    }

    pub const fn exactly(number: i128) -> Self {
        Self::between(number, number)
    }

    pub const fn at_least(low: i128) -> Self {
        Self { low: Some(low), high: None }
    }

    pub const fn at_most(high: i128) -> Self {
        Self { low: None, high: Some(high) }
    }

    pub fn contains(self, number: i128) -> bool {
        self.low.is_none_or(|low| low <= number) && self.high.is_none_or(|high| number <= high)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum SumSoFar {
    Open(Prefix),
    /// Whether the sum will lie in the interval, whatever follows.
    Certain(bool),
}

impl Automaton {
    /// The tuples whose sum lies in `interval`, when each track's number is multiplied by its coefficient.
    pub fn linear(
        numeration: Numeration,
        coefficients: &[(Track, i128)],
        interval: Interval,
        budget: &mut Budget,
    ) -> Result<Self, Reason> {
        if coefficients.iter().any(|(_, coefficient)| coefficient.abs() > LARGEST_COEFFICIENT) {
            return Err(Reason::Size);
        }
        let is_plain = |bound: Option<i128>| bound.is_none_or(|bound| bound.abs() <= LARGEST_PLAIN_BOUND);
        if is_plain(interval.low) && is_plain(interval.high) {
            return Self::with_plain_bounds(numeration, coefficients, interval, budget);
        }
        // `side` is where the sum must lie once the bound is taken from it.
        let mut one_side = |bound: Option<i128>, side| {
            let Some(bound) = bound else { return Self::constant(numeration, Tracks::default(), 1, budget) };
            let coefficients = [coefficients, &[(SPARE_TRACK, -bound.signum())]].concat();
            let difference = Self::with_plain_bounds(numeration, &coefficients, side, budget)?;
            let number = Self::only(numeration, SPARE_TRACK, bound.unsigned_abs(), budget)?;
            difference.and(&number, budget)?.hide(Tracks::from_iter([SPARE_TRACK]), budget)
        };
        let from_low = one_side(interval.low, Interval::at_least(0))?;
        let up_to_high = one_side(interval.high, Interval::at_most(0))?;
        from_low.and(&up_to_high, budget)
    }

    /// The set of one number. A state is how many of its digits have been matched.
    fn only(numeration: Numeration, track: Track, number: u128, budget: &mut Budget) -> Result<Self, Reason> {
        let digits = spell(number, &numeration.places_for(number));
        let step = |&matched: &Option<usize>, letter| {
            matched.filter(|&count| digits.get(count).is_some_and(|&digit| usize::from(digit) == letter)).map(|n| n + 1)
        };
        let alphabet = Alphabet::new(numeration, Tracks::from_iter([track]))?;
        Self::build(alphabet, Some(0), step, |&matched| (matched == Some(digits.len())).into(), budget)
    }

    fn with_plain_bounds(
        numeration: Numeration,
        coefficients: &[(Track, i128)],
        interval: Interval,
        budget: &mut Budget,
    ) -> Result<Self, Reason> {
        let alphabet = Alphabet::new(numeration, coefficients.iter().map(|&(track, _)| track).collect())?;
        let coefficient_of = |wanted| coefficients.iter().find(|&&(track, _)| track == wanted).map_or(0, |&(_, c)| c);
        let digit_sums =
            alphabet.for_each_letter(0, |sum, track, digit| sum + coefficient_of(track) as i64 * i64::from(digit));

        // Whether `sign` times the sum is sure to end at `bound` or above.
        //
        // With i places to come, each number gains less than U(i). So that product ends at no less than W(i) + pull,
        // where `pull` adds up the coefficients that can lower it, and W(i) is the prefix's worth less pull·U(i). W
        // follows the recurrence of the place values. So if its first two terms are at least some number that is not
        // negative, all are.
        let pull_of =
            |sign: i128| coefficients.iter().map(|(_, coefficient)| (-sign * coefficient).max(0)).sum::<i128>();
        let pulls = [pull_of(1), pull_of(-1)];
        let stays_at_least = |prefix: Prefix, sign: i128, bound: i128| {
            let pull = pulls[usize::from(sign < 0)];
            let first = sign * i128::from(prefix.worth()) - pull;
            let second =
                sign * i128::from(prefix.followed_by(0, numeration).worth()) - pull * numeration.digit_count() as i128;
            first.min(second) >= (bound - pull).max(0)
        };
        let step = |&sum: &SumSoFar, letter: usize| {
            let SumSoFar::Open(prefix) = sum else { return sum };
            let prefix = prefix.followed_by(digit_sums[letter], numeration);
            let ends_above = interval.high.is_some_and(|high| stays_at_least(prefix, 1, high + 1));
            let ends_below = interval.low.is_some_and(|low| stays_at_least(prefix, -1, 1 - low));
            let ends_inside = interval.low.is_none_or(|low| stays_at_least(prefix, 1, low))
                && interval.high.is_none_or(|high| stays_at_least(prefix, -1, -high));
            if ends_above || ends_below || ends_inside {
                SumSoFar::Certain(ends_inside)
            } else {
                SumSoFar::Open(prefix)
            }
        };
        let label = |&sum: &SumSoFar| match sum {
            SumSoFar::Open(prefix) => interval.contains(prefix.worth().into()).into(),
            SumSoFar::Certain(is_inside) => is_inside.into(),
        };
        Self::build(alphabet, SumSoFar::Open(Prefix::default()), step, label, budget)
    }
}
