//! Runs expressions and clauses on unknowns.
//!
//! Each value is a linear term. Wherever the rules could go two ways, the run forks. A *path* is one way through, with
//! the constraints under which it is taken. Whatever the unknowns are, some path is taken, or else a fault is met.

use super::Obstacle;
use super::constraints::Constraints;
use super::term::{FIRST_HIDDEN, Term};
use crate::solver::automata::{Interval, SPARE_TRACK, Track};
use crate::solver::games::custom::arithmetic::{self, Function, Operator, Relation};
use crate::solver::games::custom::source::{Place, Source};
use crate::solver::games::custom::syntax::{Clause, Expression, Form, Values};
use crate::solver::{Budget, Reason, cost};

/// A term that must be constant may have this many values, each on a path of its own.
const MOST_VALUES: i128 = 512;

/// About the bytes that a path takes for each of its constraints.
const CONSTRAINT_BYTES: usize = 256;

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
        if track < SPARE_TRACK { Ok(Term::unknown(track)) } else { Err(Reason::Memory) }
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

// Forking.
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

// Expressions. `names` has the term of each name in reach.
impl Runner<'_> {
    pub fn value(&mut self, path: Path, expression: &Expression, names: &[Term]) -> Result<Forks<Term>, Obstacle> {
        self.budget.spend(cost::ALLOCATION)?;
        match &expression.form {
            Form::Number(number) => Ok(vec![(path, Term::constant(*number))]),
            Form::Name(index) => Ok(vec![(path, names[*index].clone())]),
            Form::Negation(part) => {
                let values = self.value(path, part, names)?;
                self.then(values, |_, path, value| Ok(vec![(path, value.times(-1)?)]))
            }
            Form::Call(function, argument) => {
                let arguments = self.value(path, argument, names)?;
                self.then(arguments, |this, path, x| this.call(path, *function, &x, expression.place))
            }
            Form::Chain(first, steps) => {
                let mut values = self.value(path, first, names)?;
                for step in steps {
                    values = self.then(values, |this, path, x| {
                        let operands = this.value(path, &step.operand, names)?;
                        this.then(operands, |this, path, y| this.apply(path, step.operator, [&x, &y], step.place))
                    })?;
                }
                Ok(values)
            }
            Form::Total(operator, body, clauses) => {
                let total = Total { operator: *operator, body, place: expression.place };
                let totals =
                    self.add_to_total(path, (*operator == Operator::Add).then(Term::default), &total, clauses, names)?;
                self.then(totals, |this, path, total| match total {
                    Some(total) => Ok(vec![(path, total)]),
                    None => Ok(this.unless_fault(path, None)),
                })
            }
            Form::Comparison(..) | Form::In(..) | Form::Not(_) | Form::And(_) | Form::Or(_) => {
                let Sides { yes, no } = self.test(vec![path], expression, names)?;
                let ones = yes.into_iter().map(|path| (path, Term::constant(1)));
                Ok(ones.chain(no.into_iter().map(|path| (path, Term::constant(0)))).collect())
            }
        }
    }

    fn call(&mut self, path: Path, function: Function, x: &Term, place: Place) -> Result<Forks<Term>, Obstacle> {
        if function == Function::Abs {
            return self.apply(path, Operator::Max, [x, &x.times(-1)?], place);
        }
        let arguments = self.constants(path, x, place)?;
        self.then(arguments, |this, path, x| {
            let value = function.apply(x, this.budget)?;
            Ok(this.unless_fault(path, value))
        })
    }

    pub fn values<'e>(
        &mut self,
        path: Path,
        expressions: impl IntoIterator<Item = &'e Expression>,
        names: &[Term],
    ) -> Result<Forks<Vec<Term>>, Obstacle> {
        let mut lists = vec![(path, Vec::new())];
        for expression in expressions {
            lists = self.then(lists, |this, path, list: Vec<Term>| {
                let values = this.value(path, expression, names)?;
                this.budget.spend(cost::LOOKUP * (list.len() * values.len()) as u64)?;
                Ok(values.into_iter().map(|(path, value)| (path, with_one_more(&list, value))).collect())
            })?;
        }
        Ok(lists)
    }

    /// Parts `paths` by whether `condition` holds.
    pub fn test(&mut self, paths: Vec<Path>, condition: &Expression, names: &[Term]) -> Result<Sides, Obstacle> {
        let mut all = Sides::default();
        for path in paths {
            let Sides { yes, no } = self.test_one(path.clone(), condition, names)?;
            // A condition that goes one way everywhere leaves the path whole.
            match (yes.is_empty(), no.is_empty()) {
                (true, false) => all.no.push(path),
                (false, true) => all.yes.push(path),
                _ => {
                    all.yes.extend(yes);
                    all.no.extend(no);
                }
            }
        }
        Ok(all)
    }

    fn test_one(&mut self, path: Path, condition: &Expression, names: &[Term]) -> Result<Sides, Obstacle> {
        self.budget.spend(cost::ALLOCATION * (path.constraints.len() as u64 + 1))?;
        let mut sides = Sides::default();
        match &condition.form {
            Form::Not(part) => {
                let Sides { yes, no } = self.test_one(path, part, names)?;
                sides = Sides { yes: no, no: yes };
            }
            Form::And(parts) => {
                sides.yes.push(path);
                for part in parts {
                    let Sides { yes, no } = self.test(sides.yes, part, names)?;
                    sides.yes = yes;
                    sides.no.extend(no);
                }
            }
            Form::Or(parts) => {
                sides.no.push(path);
                for part in parts {
                    let Sides { yes, no } = self.test(sides.no, part, names)?;
                    sides.no = no;
                    sides.yes.extend(yes);
                }
            }
            Form::Comparison(left, relation, right) => {
                for (path, terms) in self.values(path, [&**left, right], names)? {
                    sides.add(self.compare_with_zero(path, &terms[0].minus(&terms[1])?, *relation)?);
                }
            }
            Form::In(number, values) => {
                for (path, number) in self.value(path, number, names)? {
                    sides.add(self.is_among(path, &number, values, names)?);
                }
            }
            _ => {
                for (path, value) in self.value(path, condition, names)? {
                    sides.add(self.compare_with_zero(path, &value, Relation::NotEqual)?);
                }
            }
        }
        Ok(sides)
    }

    fn is_among(&mut self, path: Path, number: &Term, values: &Values, names: &[Term]) -> Result<Sides, Obstacle> {
        let mut sides = Sides::default();
        if let Values::Range(first, last) = values {
            for (path, ends) in self.values(path, [first, last], names)? {
                let from_first = self.compare_with_zero(path, &ends[0].minus(number)?, Relation::LessOrEqual)?;
                sides.no.extend(from_first.no);
                for path in from_first.yes {
                    sides.add(self.compare_with_zero(path, &number.minus(&ends[1])?, Relation::LessOrEqual)?);
                }
            }
            return Ok(sides);
        }
        for (path, items) in self.written_out(path, values, names)? {
            let mut unmatched = vec![path];
            for item in items {
                let difference = number.minus(&item)?;
                for path in std::mem::take(&mut unmatched) {
                    let Sides { yes, no } = self.compare_with_zero(path, &difference, Relation::Equal)?;
                    sides.yes.extend(yes);
                    unmatched.extend(no);
                }
            }
            sides.no.extend(unmatched);
        }
        Ok(sides)
    }
}

impl Sides {
    fn add(&mut self, more: Self) {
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

fn with_one_more(terms: &[Term], term: Term) -> Vec<Term> {
    terms.iter().cloned().chain([term]).collect()
}

/// A `min`, `max` or `sum`.
struct Total<'a> {
    operator: Operator,
    body: &'a Expression,
    place: Place,
}

// Loops.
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

    fn any_of(&mut self, path: Path, values: &Values, names: &[Term]) -> Result<Forks<Term>, Obstacle> {
        let mut forks = Vec::new();
        if let Values::Range(first, last) = values {
            // To be at most a `min` is to be at most each of its numbers, which needs no fork.
            let upper_ends = match &last.form {
                Form::Chain(number, steps) if last.last_operator() == Some(Operator::Min) => {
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
    fn written_out(&mut self, path: Path, values: &Values, names: &[Term]) -> Result<Forks<Vec<Term>>, Obstacle> {
        let (place, number, push_all): (_, _, fn(&mut Vec<i64>, i64, &mut Budget) -> _) = match values {
            Values::List(items) => return self.values(path, items, names),
            Values::Range(first, last) => {
                let ranges = self.values(path, [first, last], names)?;
                return self.then(ranges, |this, path, ends| this.range_written_out(path, &ends, first.place));
            }
            Values::Divisors(place, number) => (*place, number, arithmetic::push_divisors),
            Values::Digits(place, number) => (*place, number, arithmetic::push_digits),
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
