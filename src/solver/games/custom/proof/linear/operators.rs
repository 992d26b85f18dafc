//! The operators, on linear terms. Where one needs a constant, the path forks for each value that the term can have.

use super::Obstacle;
use super::paths::{Forks, Path, Runner, Sides};
use super::term::Term;
use crate::solver::automata::Interval;
use crate::solver::games::custom::arithmetic::{Operator, Relation};
use crate::solver::games::custom::source::Place;

/// The same two terms, with the one that can have fewer values second.
fn narrower_second<'a>(path: &Path, [x, y]: [&'a Term; 2]) -> [&'a Term; 2] {
    let width = |term| match path.constraints.bounds(term) {
        Interval { low: Some(low), high: Some(high) } => high.saturating_sub(low),
        _ => i128::MAX,
    };
    if width(x) < width(y) { [y, x] } else { [x, y] }
}

impl Runner<'_> {
    pub fn apply(
        &mut self,
        path: Path,
        operator: Operator,
        [x, y]: [&Term; 2],
        place: Place,
    ) -> Result<Forks<Term>, Obstacle> {
        let [x, y] = match operator {
            Operator::Add => return Ok(vec![(path, x.plus(y)?)]),
            Operator::Subtract => return Ok(vec![(path, x.minus(y)?)]),
            Operator::Min | Operator::Max => {
                let relation = if operator == Operator::Min { Relation::LessOrEqual } else { Relation::GreaterOrEqual };
                let Sides { yes, no } = self.compare_with_zero(path, &x.minus(y)?, relation)?;
                let firsts = yes.into_iter().map(|path| (path, x.clone()));
                return Ok(firsts.chain(no.into_iter().map(|path| (path, y.clone()))).collect());
            }
            Operator::Multiply | Operator::BitAnd | Operator::BitXor | Operator::BitOr => {
                narrower_second(&path, [x, y])
            }
            _ => [x, y],
        };
        let constants = self.constants(path, y, place)?;
        self.then(constants, |this, path, y| this.apply_with_constant(path, operator, x, y, place))
    }

    fn apply_with_constant(
        &mut self,
        path: Path,
        operator: Operator,
        x: &Term,
        y: i64,
        place: Place,
    ) -> Result<Forks<Term>, Obstacle> {
        if path.value_of(x).is_none() {
            match (operator, y) {
                (Operator::Multiply, _) => return Ok(vec![(path, x.times(y.into())?)]),
                (Operator::ShiftLeft, 0..63) => return Ok(vec![(path, x.times(1 << y)?)]),
                (Operator::ShiftRight, 0..=63) => return self.divide(path, Operator::DivideDown, x, 1 << y),
                (Operator::DivideExactly | Operator::DivideDown | Operator::Remainder, _) => {
                    return self.divide(path, operator, x, y.into());
                }
                (Operator::ShiftLeft | Operator::ShiftRight | Operator::Power, ..0) => {
                    return Ok(self.unless_fault(path, None));
                }
                (Operator::BitAnd | Operator::BitXor | Operator::BitOr, _) => {
                    return self.on_bits(path, operator, x, y);
                }

                _ => {}
            }
        }
        let constants = self.constants(path, x, place)?;
        self.then(constants, |this, path, x| {
            let value = operator.apply(x, y, this.budget)?;
            Ok(this.unless_fault(path, value))
        })
    }

    fn divide(&mut self, path: Path, operator: Operator, x: &Term, divisor: i128) -> Result<Forks<Term>, Obstacle> {
        if divisor == 0 {
            return Ok(self.unless_fault(path, None));
        }
        let quotients = self.quotient(path, x.times(divisor.signum())?, divisor.abs())?;
        self.then(quotients, |this, path, quotient| {
            let remainder = x.plus_times(-divisor, &quotient)?;
            match operator {
                Operator::Remainder => Ok(vec![(path, remainder)]),
                Operator::DivideDown => Ok(vec![(path, quotient)]),
                _ => {
                    let Sides { yes, no } = this.compare_with_zero(path, &remainder, Relation::Equal)?;
                    this.faults.extend(no);
                    Ok(yes.into_iter().map(|path| (path, quotient.clone())).collect())
                }
            }
        })
    }

    /// The q for which 0 ≤ x − `divisor`·q < `divisor`. No unknown is negative, so the path forks on the sign of x.
    fn quotient(&mut self, path: Path, x: Term, divisor: i128) -> Result<Forks<Term>, Obstacle> {
        if let Some((.., known)) = path.quotients.iter().find(|(dividend, by, _)| *dividend == x && *by == divisor) {
            let known = known.clone();
            return Ok(vec![(path, known)]);
        }
        let Sides { yes, no } = self.compare_with_zero(path, &x, Relation::GreaterOrEqual)?;
        let mut forks = Vec::new();
        for (paths, sign) in [(yes, 1), (no, -1)] {
            for mut path in paths {
                let quotient = path.new_unknown()?.times(sign)?;
                let remainder = x.plus_times(-divisor, &quotient)?;
                if let Some(mut path) = self.narrowed(&path, &remainder, Interval::between(0, divisor - 1))? {
                    path.quotients.push((x.clone(), divisor, quotient.clone()));
                    forks.push((path, quotient));
                }
            }
        }
        Ok(forks)
    }

    /// The three operators all follow from x & `mask`. A negative mask keeps what its complement drops.
    fn on_bits(&mut self, path: Path, operator: Operator, x: &Term, mask: i64) -> Result<Forks<Term>, Obstacle> {
        let kept_bits = self.bits_under(path, x, if mask < 0 { !mask } else { mask })?;
        self.then(kept_bits, |_, path, kept| {
            let shared = if mask < 0 { x.minus(&kept)? } else { kept };
            let value = match operator {
                Operator::BitAnd => shared,
                Operator::BitOr => x.plus(&Term::constant(mask))?.minus(&shared)?,
                _ => x.plus(&Term::constant(mask))?.plus_times(-2, &shared)?,
            };
            Ok(vec![(path, value)])
        })
    }

    /// x & `mask`, which is not negative. The bits from i up to but not including j are x % 2^j − x % 2^i.
    fn bits_under(&mut self, path: Path, x: &Term, mask: i64) -> Result<Forks<Term>, Obstacle> {
        let mut sums = vec![(path, Term::default())];
        for place in 1..i64::BITS {
            // This is 1 where a run of ones has ended, and -1 where one starts.
            let sign = (mask >> (place - 1) & 1) - (mask >> place & 1);
            if sign != 0 {
                sums = self.then(sums, |this, path, sum| {
                    let remainders = this.divide(path, Operator::Remainder, x, 1 << place)?;
                    this.then(remainders, |_, path, remainder| {
                        Ok(vec![(path, sum.plus_times(sign.into(), &remainder)?)])
                    })
                })?;
            }
        }
        Ok(sums)
    }
}
