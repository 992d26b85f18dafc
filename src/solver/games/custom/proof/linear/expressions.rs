//! Runs expressions and conditions on unknowns. Throughout, `names` has the term of each name in reach.

use super::Obstacle;
use super::loops::Total;
use super::paths::{Forks, Path, Runner, Sides, with_one_more};
use super::term::Term;
use crate::solver::cost;
use crate::solver::games::custom::arithmetic::{Function, Operator, Relation};
use crate::solver::games::custom::source::Place;
use crate::solver::games::custom::syntax::{Expression, ExpressionKind, LoopValues};

impl Runner<'_> {
    pub fn value(&mut self, path: Path, expression: &Expression, names: &[Term]) -> Result<Forks<Term>, Obstacle> {
        self.budget.spend(cost::ALLOCATION)?;
        match &expression.kind {
            ExpressionKind::Number(number) => Ok(vec![(path, Term::constant(*number))]),
            ExpressionKind::Name(index) => Ok(vec![(path, names[*index].clone())]),
            ExpressionKind::Negation(part) => {
                let values = self.value(path, part, names)?;
                self.then(values, |_, path, value| Ok(vec![(path, value.times(-1)?)]))
            }
            ExpressionKind::Call(function, argument) => {
                let arguments = self.value(path, argument, names)?;
                self.then(arguments, |this, path, x| this.call(path, *function, &x, expression.place))
            }
            ExpressionKind::Chain(first, steps) => {
                let mut values = self.value(path, first, names)?;
                for step in steps {
                    values = self.then(values, |this, path, x| {
                        let operands = this.value(path, &step.operand, names)?;
                        this.then(operands, |this, path, y| this.apply(path, step.operator, [&x, &y], step.place))
                    })?;
                }
                Ok(values)
            }
            ExpressionKind::Total(operator, body, clauses) => {
                self.total(path, &Total { operator: *operator, body, place: expression.place }, clauses, names)
            }
            ExpressionKind::Comparison(..)
            | ExpressionKind::In(..)
            | ExpressionKind::Not(_)
            | ExpressionKind::And(_)
            | ExpressionKind::Or(_) => {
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
            let faults_before = self.faults.len();
            let Sides { yes, no } = self.test_one(path.clone(), condition, names)?;
            let has_no_fault = self.faults.len() == faults_before;
            // A condition that goes one way everywhere leaves the path whole.
            match (yes.is_empty(), no.is_empty()) {
                (true, false) if has_no_fault => all.no.push(path),
                (false, true) if has_no_fault => all.yes.push(path),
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
        match &condition.kind {
            ExpressionKind::Not(part) => {
                let Sides { yes, no } = self.test_one(path, part, names)?;
                sides = Sides { yes: no, no: yes };
            }
            ExpressionKind::And(parts) => {
                sides.yes.push(path);
                for part in parts {
                    let Sides { yes, no } = self.test(sides.yes, part, names)?;
                    sides.yes = yes;
                    sides.no.extend(no);
                }
            }
            ExpressionKind::Or(parts) => {
                sides.no.push(path);
                for part in parts {
                    let Sides { yes, no } = self.test(sides.no, part, names)?;
                    sides.no = no;
                    sides.yes.extend(yes);
                }
            }
            ExpressionKind::Comparison(left, relation, right) => {
                for (path, terms) in self.values(path, [&**left, right], names)? {
                    sides.add(self.compare_with_zero(path, &terms[0].minus(&terms[1])?, *relation)?);
                }
            }
            ExpressionKind::In(number, values) => {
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

    fn is_among(&mut self, path: Path, number: &Term, values: &LoopValues, names: &[Term]) -> Result<Sides, Obstacle> {
        let mut sides = Sides::default();
        if let LoopValues::Range(first, last) = values {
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
