//! Rules that have been read, as trees.

use super::arithmetic::{Function, Operator, Relation};
use super::source::{Place, Source};

/// All the fields of a game's rules.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub names: Vec<String>,
    /// For each of the last names, the number that it has if a pile leaves it out.
    pub first_values: Vec<Formula>,
    pub moves: MoveList,
    pub ends_when: Option<Formula>,
}

/// An expression that stands by itself, with the field that it was read from.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Formula {
    pub source: Source,
    pub expression: Expression,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct MoveList {
    pub source: Source,
    pub list: Vec<Move>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub place: Place,
    /// The piles that it leaves, each with an expression for each name.
    pub piles: Vec<Vec<Expression>>,
    pub clauses: Vec<Clause>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Clause {
    /// Brings one more name into reach, for the clauses that follow and for the result.
    For(LoopValues),
    If(Expression),
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum LoopValues {
    /// Both ends are included.
    Range(Expression, Expression),
    List(Vec<Expression>),
    Divisors(Place, Expression),
    Digits(Place, Expression),
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Expression {
    /// Where it starts.
    pub place: Place,
    pub kind: ExpressionKind,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum ExpressionKind {
    Number(i64),
    /// An index among the names in reach: those of the pile, and then those of the loops around.
    Name(usize),
    Negation(Box<Expression>),
    Call(Function, Box<Expression>),
    /// A number, and the steps that change it from left to right. A long sum is one chain, so trees stay shallow.
    Chain(Box<Expression>, Vec<Step>),
    /// The `min`, `max` or `sum` of an expression, over every way through the clauses.
    Total(Operator, Box<Expression>, Vec<Clause>),
    Comparison(Box<Expression>, Relation, Box<Expression>),
    In(Box<Expression>, Box<LoopValues>),
    Not(Box<Expression>),
    And(Vec<Expression>),
    Or(Vec<Expression>),
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub place: Place,
    pub operator: Operator,
    pub operand: Expression,
}

impl Expression {
    /// Whether it says that something is true or false, by 1 or 0.
    pub fn is_truth_value(&self) -> bool {
        use ExpressionKind::{And, Call, Comparison, In, Not, Or};
        matches!(self.kind, Comparison(..) | In(..) | Not(_) | And(_) | Or(_) | Call(Function::IsPrime, _))
    }

    /// Whether it is made of plain numbers alone, with no names and no loops.
    pub fn is_constant(&self) -> bool {
        match &self.kind {
            ExpressionKind::Number(_) => true,
            ExpressionKind::Name(_) | ExpressionKind::Total(..) | ExpressionKind::In(..) => false,
            ExpressionKind::Negation(part) | ExpressionKind::Call(_, part) | ExpressionKind::Not(part) => {
                part.is_constant()
            }
            ExpressionKind::Chain(first, steps) => {
                first.is_constant() && steps.iter().all(|step| step.operand.is_constant())
            }
            ExpressionKind::Comparison(left, _, right) => left.is_constant() && right.is_constant(),
            ExpressionKind::And(parts) | ExpressionKind::Or(parts) => parts.iter().all(Self::is_constant),
        }
    }

    /// Its value, if it is written as a plain number, with or without a minus sign.
    pub fn literal(&self) -> Option<i64> {
        match &self.kind {
            ExpressionKind::Number(number) => Some(*number),
            ExpressionKind::Negation(part) => part.literal().map(|number| -number),
            _ => None,
        }
    }

    /// The operator that is applied last, if it is a chain.
    pub fn last_operator(&self) -> Option<Operator> {
        match &self.kind {
            ExpressionKind::Chain(_, steps) => steps.last().map(|step| step.operator),
            _ => None,
        }
    }
}
