//! The paths that a run of the rules on unknowns can take, and how it forks.
//!
//! Each value is a linear term. Wherever the rules could go two ways, the run forks. A *path* is one way through, with
//! the constraints under which it is taken. Whatever the unknowns are, some path is taken, or else a fault is met.

use super::Obstacle;
use super::constraints::Constraints;
use super::term::{FIRST_HIDDEN, Term};
use crate::solver::automata::{Interval, SPARE_TRACK, Track};
use crate::solver::games::custom::arithmetic::Relation;
use crate::solver::games::custom::source::{Place, Source};
use crate::solver::{Budget, Reason, cost};

/// A term that must be constant may have this many values, each on a path of its own.
const MOST_VALUES: i128 = 512;

/// About the bytes that a path takes for each of its constraints.
pub const CONSTRAINT_BYTES: usize = 256;

#[derive(Clone, Default)]
pub struct Path {
    pub constraints: Constraints,
    /// Each division so far: the dividend, the divisor and the quotient.
    pub quotients: Vec<(Term, i128, Term)>,
    hidden_count: Track,
}

impl Path {
    /// An unknown that nothing constrains yet.
    pub fn new_unknown(&mut self) -> Result<Term, Reason> {
        let track = FIRST_HIDDEN + self.hidden_count;
        self.hidden_count += 1;
        if track < SPARE_TRACK { Ok(Term::unknown(track)) } else { Err(Reason::Size) }
    }

    /// The value of `term`, if it can have only one.
    pub fn value_of(&self, term: &Term) -> Option<i128> {
        let bounds = self.constraints.bounds(term);
        bounds.low.filter(|&low| bounds.high == Some(low))
    }
}

/// What something comes to, on each path.
pub type Forks<T> = Vec<(Path, T)>;

/// The paths on which a condition holds, and those on which it does not.
#[derive(Default)]
pub struct Sides {
    pub yes: Vec<Path>,
    pub no: Vec<Path>,
}

pub struct Runner<'a> {
    /// The field that is being run.
    pub source: &'a Source,
    pub budget: &'a mut Budget,
    /// The paths that have met a fault.
    pub faults: Vec<Path>,
}

impl Runner<'_> {
    /// The part of `path` on which `term` lies in `interval`, unless there plainly is none.
    pub fn narrowed(&mut self, path: &Path, term: &Term, interval: Interval) -> Result<Option<Path>, Reason> {
        let size = path.constraints.len() + path.quotients.len() + 1;
        self.budget.spend(cost::SET_UP * size as u64)?;
        self.budget.hold(CONSTRAINT_BYTES * size)?;
        let mut part = path.clone();
        Ok(part.constraints.require(term, interval).then_some(part))
    }

    /// Parts `path` by whether `term` has this relation to 0.
    pub fn compare_with_zero(&mut self, path: Path, term: &Term, relation: Relation) -> Result<Sides, Reason> {
        let mut sides = Sides::default();
        if term.coefficients.is_empty() {
            let side = if relation.holds(term.constant.signum() as i64, 0) { &mut sides.yes } else { &mut sides.no };
            side.push(path);
            return Ok(sides);
        }
        for (side, relation) in [(&mut sides.yes, relation), (&mut sides.no, relation.negated())] {
            for interval in where_it_holds(relation) {
                side.extend(self.narrowed(&path, term, interval)?);
            }
        }
        Ok(sides)
    }

    /// Each value that `term` can have. `None` if there are too many.
    pub fn few_values(&mut self, path: Path, term: &Term) -> Result<Option<Forks<i64>>, Reason> {
        let Interval { low: Some(low), high: Some(high) } = path.constraints.bounds(term) else { return Ok(None) };
        let (Ok(first), Ok(last)) = (i64::try_from(low), i64::try_from(high)) else { return Ok(None) };
        if first == last {
            return Ok(Some(vec![(path, first)]));
        }
        if high - low >= MOST_VALUES {
            return Ok(None);
        }
        let mut forks = Vec::new();
        for value in first..=last {
            if let Some(part) = self.narrowed(&path, term, Interval::exactly(value.into()))? {
                forks.push((part, value));
            }
        }
        Ok(Some(forks))
    }

    /// Each value of a term that the piece at `place` needs to be constant.
    pub fn constants(&mut self, path: Path, term: &Term, place: Place) -> Result<Forks<i64>, Obstacle> {
        self.few_values(path, term)?.ok_or_else(|| Obstacle::NotLinear(self.source.not_linear(place)))
    }

    /// Goes on from each of `forks` by `next`.
    pub fn then<T, U>(
        &mut self,
        forks: Forks<T>,
        mut next: impl FnMut(&mut Self, Path, T) -> Result<Forks<U>, Obstacle>,
    ) -> Result<Forks<U>, Obstacle> {
        let mut all = Vec::new();
        for (path, value) in forks {
            self.budget.spend(cost::ALLOCATION)?;
            all.extend(next(self, path, value)?);
        }
        Ok(all)
    }

    /// `path` with this value, or no path if it is a fault.
    pub fn unless_fault(&mut self, path: Path, value: Option<i64>) -> Forks<Term> {
        let Some(value) = value else {
            self.faults.push(path);
            return Vec::new();
        };
        vec![(path, Term::constant(value))]
    }
}

impl Sides {
    pub fn add(&mut self, more: Self) {
        self.yes.extend(more.yes);
        self.no.extend(more.no);
    }
}

/// The numbers that have this relation to 0.
fn where_it_holds(relation: Relation) -> Vec<Interval> {
    match relation {
        Relation::Equal => vec![Interval::exactly(0)],
        Relation::NotEqual => vec![Interval::at_most(-1), Interval::at_least(1)],
        Relation::Less => vec![Interval::at_most(-1)],
        Relation::LessOrEqual => vec![Interval::at_most(0)],
        Relation::Greater => vec![Interval::at_least(1)],
        Relation::GreaterOrEqual => vec![Interval::at_least(0)],
    }
}

pub fn with_one_more(terms: &[Term], term: Term) -> Vec<Term> {
    terms.iter().cloned().chain([term]).collect()
}
