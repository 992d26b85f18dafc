//! Linear constraints that all hold at once, and the bounds that plainly follow from them.
//!
//! The bounds may be looser than the truth, but never tighter. So a contradiction may go unseen here, and is then found
//! by the automata.

use num_integer::{div_ceil, div_floor, gcd};

use super::term::{Term, is_hidden};
use crate::solver::Reason;
use crate::solver::automata::{Interval, Track};

/// How often the bounds are narrowed by every constraint, at most, after one is added.
const MOST_PASSES: usize = 3;

/// A sum of unknowns lies in an interval. The coefficients have no common factor, and the first is positive.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Constraint {
    pub sum: Vec<(Track, i128)>,
    pub interval: Interval,
}

#[derive(Clone, Debug, Default)]
pub struct Constraints {
    list: Vec<Constraint>,
    /// For some of the unknowns, where they must lie.
    bounds: Vec<(Track, Interval)>,
}

// Arithmetic on intervals. An end that would overflow becomes infinite, which only loosens it.
fn added(a: Interval, b: Interval) -> Interval {
    let add = |a: Option<i128>, b: Option<i128>| a?.checked_add(b?);
    Interval { low: add(a.low, b.low), high: add(a.high, b.high) }
}

fn scaled(interval: Interval, factor: i128) -> Interval {
    let [low, high] = [interval.low, interval.high].map(|end| end?.checked_mul(factor));
    if factor < 0 { Interval { low: high, high: low } } else { Interval { low, high } }
}

/// The integers that lie in `interval` when multiplied by `factor`.
fn divided(interval: Interval, factor: i128) -> Interval {
    let Interval { low, high } = scaled(interval, factor.signum());
    if factor.abs() == 1 {
        return Interval { low, high };
    }
    Interval { low: low.map(|low| div_ceil(low, factor.abs())), high: high.map(|high| div_floor(high, factor.abs())) }
}

/// `None` if they have nothing in common.
fn common(a: Interval, b: Interval) -> Option<Interval> {
    let low = a.low.max(b.low);
    let high = a.high.into_iter().chain(b.high).min();
    low.zip(high).is_none_or(|(low, high)| low <= high).then_some(Interval { low, high })
}

/// The factor and the sum whose product is the part of `term` that is not constant.
fn factorised(term: &Term) -> (i128, Vec<(Track, i128)>) {
    let sign = term.coefficients.first().map_or(1, |(_, coefficient)| coefficient.signum());
    let factor = sign * term.coefficients.iter().fold(0, |factor, &(_, coefficient)| gcd(factor, coefficient)).max(1);
    (factor, term.coefficients.iter().map(|&(track, coefficient)| (track, coefficient / factor)).collect())
}

impl Constraints {
    pub fn len(&self) -> usize {
        self.list.len()
    }

    fn bounds_of_unknown(&self, wanted: Track) -> Interval {
        self.bounds.iter().find(|&&(track, _)| track == wanted).map_or(Interval::at_least(0), |&(_, bounds)| bounds)
    }

    fn bounds_by_unknowns<'a>(&self, sum: impl Iterator<Item = &'a (Track, i128)>) -> Interval {
        let parts = sum.map(|&(track, coefficient)| scaled(self.bounds_of_unknown(track), coefficient));
        parts.fold(Interval::exactly(0), added)
    }

    fn bounds_of_sum(&self, sum: &[(Track, i128)]) -> Interval {
        let bounds = self.bounds_by_unknowns(sum.iter());
        let given = self.list.iter().find(|constraint| constraint.sum == sum);
        given.and_then(|given| common(bounds, given.interval)).unwrap_or(bounds)
    }

    /// An interval that `term` is sure to lie in.
    pub fn bounds(&self, term: &Term) -> Interval {
        let (factor, sum) = factorised(term);
        added(scaled(self.bounds_of_sum(&sum), factor), Interval::exactly(term.constant))
    }

    /// Adds that `term` lies in `interval`. False if that plainly cannot be, and then these are of no more use.
    #[must_use]
    pub fn require(&mut self, term: &Term, interval: Interval) -> bool {
        let (factor, sum) = factorised(term);
        let mut interval = divided(added(interval, Interval::exactly(-term.constant)), factor);
        let known = self.bounds_of_sum(&sum);
        let Some(narrowed) = common(known, interval) else { return false };
        if narrowed == known {
            return true;
        }
        // An end that already follows is left out, which keeps the automata small. But an equation stays one.
        if interval.low != interval.high {
            if narrowed.low == known.low {
                interval.low = None;
            }
            if narrowed.high == known.high {
                interval.high = None;
            }
        }
        match self.list.iter_mut().find(|constraint| constraint.sum == sum) {
            Some(given) => match common(given.interval, interval) {
                Some(both) => given.interval = both,
                None => return false,
            },
            None => self.list.push(Constraint { sum, interval }),
        }
        self.narrow_bounds().is_some()
    }

    /// Bounds each unknown by each constraint and the bounds of its other unknowns. `None` is a contradiction.
    fn narrow_bounds(&mut self) -> Option<()> {
        for _ in 0..MOST_PASSES {
            let mut has_changed = false;
            for Constraint { sum, interval } in &self.list {
                for &(track, coefficient) in sum {
                    let others = self.bounds_by_unknowns(sum.iter().filter(|&&(other, _)| other != track));
                    let known = self.bounds_of_unknown(track);
                    let narrowed = common(known, divided(added(*interval, scaled(others, -1)), coefficient))?;
                    if narrowed != known {
                        self.bounds.retain(|&(other, _)| other != track);
                        self.bounds.push((track, narrowed));
                        has_changed = true;
                    }
                }
            }
            if !has_changed {
                break;
            }
        }
        Some(())
    }

    /// These constraints, and that each of `zeros` is 0, with as few hidden unknowns as substitution can leave. `None`
    /// if they plainly cannot all hold.
    pub fn solved(&self, zeros: Vec<Term>) -> Result<Option<Vec<Constraint>>, Reason> {
        let mut facts: Vec<(Term, Interval)> = zeros.into_iter().map(|term| (term, Interval::exactly(0))).collect();
        for Constraint { sum, interval } in &self.list {
            facts.push((Term { coefficients: sum.clone(), constant: 0 }, *interval));
        }
        while let Some((index, hidden, value)) = facts.iter().enumerate().find_map(solvable_for_a_hidden_unknown) {
            // This is 0 by the equation, and has the hidden unknown with the coefficient -1.
            let (equation, _) = facts.remove(index);
            let zero = equation.minus(&Term::constant(value))?.times(-equation.coefficient(hidden))?;
            facts.push((Term::unknown(hidden), Interval::at_least(0)));
            for (term, _) in &mut facts {
                *term = term.plus_times(term.coefficient(hidden), &zero)?;
            }
        }
        let mut solved = Self::default();
        if !facts.iter().all(|(term, interval)| solved.require(term, *interval)) {
            return Ok(None);
        }
        solved.list.sort();
        Ok(Some(solved.list))
    }
}

/// If this fact is an equation in which a hidden unknown has the coefficient 1 or -1: its index, that unknown, and what
/// its term equals.
fn solvable_for_a_hidden_unknown(
    (index, (term, interval)): (usize, &(Term, Interval)),
) -> Option<(usize, Track, i128)> {
    let value = interval.low.filter(|&low| interval.high == Some(low))?;
    let &(hidden, _) =
        term.coefficients.iter().find(|&&(track, coefficient)| is_hidden(track) && coefficient.abs() == 1)?;
    Some((index, hidden, value))
}
