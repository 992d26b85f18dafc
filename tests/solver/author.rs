//! Random written rules, and what the oracle finds by playing them.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use perfect_play::solver::CustomPile;

use crate::oracle::rules::{Clause, Expression, Move, Pile, Rules, Values};

const OPERATORS: [&str; 21] =
    ["+", "+", "-", "-", "*", "*", "/", "//", "%", "**", "==", "!=", "<", "<=", ">", ">=", "&", "xor", "|", "<<", ">>"];

/// Draws parts of rules. `names` is how many are known, and `depth` how much deeper a part may go.
pub struct Author(pub Rng);

pub fn infix(x: Expression, operator: &'static str, y: Expression) -> Expression {
    Expression::Infix(x.into(), operator, y.into())
}

fn is_not_zero(x: Expression) -> Expression {
    infix(x, "!=", Expression::Number(0))
}

/// `x`, spelled so that it may stand as a condition.
fn condition(x: Expression) -> Expression {
    if matches!(x, Expression::Infix(_, "|", _)) { is_not_zero(x) } else { x }
}

impl Author {
    pub fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.usize(..items.len())]
    }

    pub fn expression(&mut self, names: usize, depth: u32) -> Expression {
        let fold = self.one_of(&["min", "max", "sum"]);
        let depth_left = depth.saturating_sub(1);
        let part = |author: &mut Self| author.expression(names, depth_left);
        match self.0.u32(..if depth == 0 { 7 } else { 32 }) {
            0..3 => Expression::Name(self.0.usize(..names)),
            3..6 => Expression::Number(self.0.i64(0..6)),
            6 => Expression::Number(self.one_of(&[12, 63, 64, 1 << 31, 1 << 62, i64::MAX])),
            7 => Expression::Prefix("-", part(self).into()),
            8 => Expression::Prefix("not", condition(part(self)).into()),
            9 => Expression::Call(self.one_of(&["abs", "isqrt"]), vec![part(self)]),
            10 => Expression::Call("is_prime", vec![self.below(200, names, depth_left)]),
            11 => Expression::Call("gcd", vec![part(self), part(self)]),
            12 => Expression::Call(fold, (0..self.0.u32(2..4)).map(|_| part(self)).collect()),
            13 => Expression::CallOnValues(fold, self.values(names, depth_left).into()),
            14 => {
                let first = Clause::For(names, self.values(names, depth_left));
                let (rest, names) = self.clauses(names + 1, depth_left);
                Expression::CallOnComprehension(
                    fold,
                    self.expression(names, depth_left).into(),
                    [vec![first], rest].concat(),
                )
            }
            15..17 => infix(is_not_zero(part(self)), self.one_of(&["and", "or"]), is_not_zero(part(self))),
            17..19 => Expression::Among(
                part(self).into(),
                self.one_of(&["in", "not in"]),
                self.values(names, depth_left).into(),
            ),
            _ => infix(part(self), self.one_of(&OPERATORS), part(self)),
        }
    }

    pub fn below(&mut self, bound: i64, names: usize, depth: u32) -> Expression {
        infix(self.expression(names, depth), "%", Expression::Number(bound))
    }

    fn values(&mut self, names: usize, depth: u32) -> Values {
        match self.0.u32(..5) {
            0 => Values::List((0..self.0.u32(..4)).map(|_| self.below(7, names, depth)).collect()),
            1 => Values::Divisors(infix(self.below(400, names, depth), "-", Expression::Number(self.0.i64(0..2)))),
            2 => Values::Digits(self.expression(names, depth)),
            _ => Values::Range(self.below(3, names, depth), self.below(6, names, depth)),
        }
    }

    /// Some clauses, and the number of names that are known after them.
    pub fn clauses(&mut self, mut names: usize, depth: u32) -> (Vec<Clause>, usize) {
        let mut clauses = Vec::new();
        for _ in 0..self.0.u32(..3) {
            if self.0.bool() {
                clauses.push(Clause::For(names, self.values(names, depth)));
                names += 1;
            } else {
                clauses.push(Clause::If(condition(self.expression(names, depth))));
            }
        }
        (clauses, names)
    }

    /// Most moves lower a pile's first number, so that most games end. The other numbers stay small.
    pub fn rules(&mut self, size: usize) -> Rules {
        let pile = |author: &mut Self, names, count: i64| {
            let share = infix(Expression::Name(0), "//", Expression::Number(count));
            let take = infix(author.below(3, names, 1), "+", Expression::Number(1));
            let first = infix(share, "-", take);
            let first = if author.0.u32(..12) == 0 { infix(first, "%", Expression::Number(7)) } else { first };
            let first = match count {
                1 => first,
                _ if author.0.u32(..12) == 0 => first,
                _ => Expression::Call("max", vec![first, Expression::Number(0)]),
            };
            [first].into_iter().chain((1..size).map(|_| author.below(3, names, 1))).collect()
        };
        // A bracket of several piles cannot be the only move, so there are at least two.
        let moves = (0..self.0.u32(2..4)).map(|_| {
            let (mut clauses, names) = self.clauses(size, 1);
            let count = self.one_of(&[0, 1, 1, 1, 1, 2, 2, 4]);
            clauses.extend((count == 0).then(|| Clause::If(self.below(2, names, 1))));
            clauses.extend((count > 1).then_some(Clause::If(Expression::Name(0))));
            Move((0..count).map(|_| pile(self, names, count)).collect(), clauses)
        });
        let moves = moves.collect();
        Rules { moves, ends_when: self.0.bool().then(|| infix(Expression::Name(0), "==", self.below(9, size, 1))) }
    }
}

pub fn numbers_of(pile: &CustomPile) -> Pile {
    pile.numbers().map(i128::from).collect()
}

/// Every pile that some piles lead to, by the oracle.
#[derive(Default)]
pub struct Explored {
    pub options: HashMap<Pile, Vec<(usize, Vec<Pile>)>>,
    pub nim_values: HashMap<Pile, u32>,
    pub has_fault: bool,
    pub has_loop: bool,
}

impl Explored {
    pub fn visit(&mut self, rules: &Rules, pile: &Pile) -> u32 {
        if self.options.contains_key(pile) {
            self.has_loop |= !self.nim_values.contains_key(pile);
            return self.nim_values.get(pile).copied().unwrap_or_default();
        }
        let options = rules.options(pile);
        self.has_fault |= options.is_none();
        self.options.insert(pile.clone(), options.clone().unwrap_or_default());
        let sum = |(_, leaves): &(usize, Vec<Pile>)| leaves.iter().fold(0, |sum, leaf| sum ^ self.visit(rules, leaf));
        let sums: BTreeSet<u32> = options.iter().flatten().map(sum).collect();
        *self.nim_values.entry(pile.clone()).or_insert((0..).find(|value| !sums.contains(value)).unwrap())
    }
}
