//! Runs the clauses of moves and of totals on unknowns.

use super::Obstacle;
use super::paths::{CONSTRAINT_BYTES, Forks, Path, Runner, Sides, with_one_more};
use super::term::Term;
use crate::solver::Budget;
use crate::solver::automata::Interval;
use crate::solver::games::custom::arithmetic::{self, Operator, Relation};
use crate::solver::games::custom::source::Place;
use crate::solver::games::custom::syntax::{Clause, Expression, ExpressionKind, LoopValues};

/// A `min`, `max` or `sum`.
pub struct Total<'a> {
    pub operator: Operator,
    pub body: &'a Expression,
    pub place: Place,
}

impl Runner<'_> {
    /// Each way through the clauses of a move, with the names that are then in reach. A range is not written out: its
    /// name is its first value plus a new unknown.
    pub fn ways_through(
        &mut self,
        path: Path,
        clauses: &[Clause],
        names: &[Term],
    ) -> Result<Forks<Vec<Term>>, Obstacle> {
        let mut ways = vec![(path, names.to_vec())];
        for clause in clauses {
            ways = self.then(ways, |this, path, names| match clause {
                Clause::If(condition) => {
                    let paths = this.test(vec![path], condition, &names)?.yes;
                    Ok(paths.into_iter().map(|path| (path, names.clone())).collect())
                }
                Clause::For(values) => {
                    let values = this.any_of(path, values, &names)?;
                    Ok(values.into_iter().map(|(path, value)| (path, with_one_more(&names, value))).collect())
                }
            })?;
        }
        Ok(ways)
    }

    fn any_of(&mut self, path: Path, values: &LoopValues, names: &[Term]) -> Result<Forks<Term>, Obstacle> {
        let mut forks = Vec::new();
        if let LoopValues::Range(first, last) = values {
            // To be at most a `min` is to be at most each of its numbers, which needs no fork.
            let upper_ends = match &last.kind {
                ExpressionKind::Chain(number, steps) if last.last_operator() == Some(Operator::Min) => {
                    [&**number].into_iter().chain(steps.iter().map(|step| &step.operand)).collect()
                }
                _ => vec![last],
            };
            'ends: for (mut path, ends) in self.values(path, [first].into_iter().chain(upper_ends), names)? {
                let value = ends[0].plus(&path.new_unknown()?)?;
                for end in &ends[1..] {
                    let Some(part) = self.narrowed(&path, &value.minus(end)?, Interval::at_most(0))? else {
                        continue 'ends;
                    };
                    path = part;
                }
                forks.push((path, value));
            }
            return Ok(forks);
        }
        for (path, items) in self.written_out(path, values, names)? {
            self.budget.hold(CONSTRAINT_BYTES * (path.constraints.len() + names.len()) * items.len())?;
            forks.extend(items.into_iter().map(|item| (path.clone(), item)));
        }
        Ok(forks)
    }

    /// All of `values`. It must be known how many there are.
    pub fn written_out(
        &mut self,
        path: Path,
        values: &LoopValues,
        names: &[Term],
    ) -> Result<Forks<Vec<Term>>, Obstacle> {
        let (place, number, push_all): (_, _, fn(&mut Vec<i64>, i64, &mut Budget) -> _) = match values {
            LoopValues::List(items) => return self.values(path, items, names),
            LoopValues::Range(first, last) => {
                let ranges = self.values(path, [first, last], names)?;
                return self.then(ranges, |this, path, ends| this.range_written_out(path, &ends, first.place));
            }
            LoopValues::Divisors(place, number) => (*place, number, arithmetic::push_divisors),
            LoopValues::Digits(place, number) => (*place, number, arithmetic::push_digits),
        };
        let terms = self.value(path, number, names)?;
        let numbers = self.then(terms, |this, path, term| this.constants(path, &term, place))?;
        self.then(numbers, |this, path, number| {
            if number < 0 {
                this.faults.push(path);
                return Ok(Vec::new());
            }
            let mut stack = Vec::new();
            push_all(&mut stack, number, this.budget)?;
            this.budget.hold(size_of::<Term>() * stack.len())?;
            Ok(vec![(path, stack.into_iter().rev().map(Term::constant).collect())])
        })
    }

    fn range_written_out(&mut self, path: Path, ends: &[Term], place: Place) -> Result<Forks<Vec<Term>>, Obstacle> {
        let span = ends[1].minus(&ends[0])?;
        let Sides { yes: empty, no: others } = self.compare_with_zero(path, &span, Relation::Less)?;
        let mut forks: Forks<Vec<Term>> = empty.into_iter().map(|path| (path, Vec::new())).collect();
        for path in others {
            for (path, span) in self.constants(path, &span, place)? {
                self.budget.hold((span as usize).saturating_mul(CONSTRAINT_BYTES))?;
                forks.push((
                    path,
                    (0..=span).map(|step| ends[0].plus(&Term::constant(step))).collect::<Result<_, _>>()?,
                ));
            }
        }
        Ok(forks)
    }

    pub fn total(
        &mut self,
        path: Path,
        total: &Total<'_>,
        clauses: &[Clause],
        names: &[Term],
    ) -> Result<Forks<Term>, Obstacle> {
        let of_nothing = (total.operator == Operator::Add).then(Term::default);
        let totals = self.add_to_total(path, of_nothing, total, clauses, names)?;
        self.then(totals, |this, path, total| match total {
            Some(total) => Ok(vec![(path, total)]),
            None => Ok(this.unless_fault(path, None)),
        })
    }

    /// `so_far`, joined with the total's body on each way through `clauses`. It is `None` until there is a value.
    fn add_to_total(
        &mut self,
        path: Path,
        so_far: Option<Term>,
        total: &Total<'_>,
        clauses: &[Clause],
        names: &[Term],
    ) -> Result<Forks<Option<Term>>, Obstacle> {
        let mut done = Vec::new();
        let mut open = vec![path];
        let mut clauses = clauses;
        while let [Clause::If(condition), rest @ ..] = clauses {
            let Sides { yes, no } = self.test(open, condition, names)?;
            done.extend(no.into_iter().map(|path| (path, so_far.clone())));
            open = yes;
            clauses = rest;
        }
        for path in open {
            if let [Clause::For(values), rest @ ..] = clauses {
                for (path, items) in self.written_out(path, values, names)? {
                    let mut totals = vec![(path, so_far.clone())];
                    for item in items {
                        let names = with_one_more(names, item);
                        totals = self
                            .then(totals, |this, path, so_far| this.add_to_total(path, so_far, total, rest, &names))?;
                    }
                    done.extend(totals);
                }
                continue;
            }
            let mut values = self.value(path, total.body, names)?;
            if let Some(so_far) = &so_far {
                values = self.then(values, |this, path, value| {
                    this.apply(path, total.operator, [so_far, &value], total.place)
                })?;
            }
            done.extend(values.into_iter().map(|(path, value)| (path, Some(value))));
        }
        Ok(done)
    }
}
