//! Gives each pile a place in an array, so that the piles of a box fill most of it.
//!
//! Up to three *large* numbers have an order that fills ever larger squares or cubes from the origin (Rosenberg and
//! Strong's pairing). A name that the rules keep *small*, such as a flag or the last move, is one more digit after that.

use std::num::Wrapping;

use super::arithmetic::Operator;
use super::pile::CustomPile;
use super::syntax::{Clause, Expression, Form, LoopValues, Move, Rules};

/// The most values of one small name, and of all of them together.
const MOST_VALUES: u32 = 64;
const MOST_JOINT_VALUES: u32 = 1 << 12;

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Places {
    pub large_names: Vec<usize>,
    /// Each small name, and its number of values.
    pub small_names: Vec<(usize, u32)>,
    /// For each name, the largest number that a pile with a place can have. It is -1 if no pile has one.
    pub largest: Vec<i64>,
}

impl Places {
    pub fn new(rules: &Rules) -> Self {
        let mut large_names = Vec::new();
        let mut small_names = Vec::new();
        let mut joint_values = 1;
        for (name, largest) in guess_largest(rules).into_iter().enumerate() {
            let values = largest.clamp(0, MOST_VALUES.into()) as u32 + 1;
            if values <= MOST_VALUES && joint_values * values <= MOST_JOINT_VALUES {
                small_names.push((name, values));
                joint_values *= values;
            } else {
                large_names.push(name);
            }
        }
        // Every place must fit 32 bits.
        let room = f64::from(u32::MAX / joint_values);
        let side = if large_names.len() <= 3 { room.powf(1.0 / large_names.len().max(1) as f64) as i64 } else { 0 };
        let mut largest = vec![side - 1; rules.names.len()];
        for &(name, values) in &small_names {
            largest[name] = i64::from(values) - 1;
        }
        Self { large_names, small_names, largest }
    }

    #[inline]
    pub fn of(&self, pile: &CustomPile) -> Option<usize> {
        if pile.numbers().len() != self.largest.len() {
            return None;
        }
        let number = |name: usize| Some(pile.number(name)).filter(|&n| n.cast_signed() <= self.largest[name]);
        let mut place = match self.large_names[..] {
            [] => 0,
            [a] => number(a)? as u32,
            [a, b] => in_square(number(a)? as u32, number(b)? as u32),
            [a, b, c] => in_cube(number(a)? as u32, number(b)? as u32, number(c)? as u32),
            _ => return None,
        };
        for &(name, values) in &self.small_names {
            place = place * values + number(name)? as u32;
        }
        Some(place as usize)
    }
}

/// For numbers that are too large to have a place, this and the next give one that means nothing.
#[inline(always)]
pub fn in_square(a: u32, b: u32) -> u32 {
    let side = Wrapping(a.max(b));
    (side * side + side + Wrapping(a) - Wrapping(b)).0
}

#[inline(always)]
pub fn in_cube(a: u32, b: u32, c: u32) -> u32 {
    let side = Wrapping(a.max(b).max(c));
    (side * side * side + (side - Wrapping(c)) * (side + side + Wrapping(1)) + Wrapping(in_square(a, b))).0
}

/// Stands for a number that may be of any size.
const ANY: i64 = i64::MAX;

/// For each name, a guess at the largest number that a move gives it. A pile that proves it wrong just has no place.
fn guess_largest(rules: &Rules) -> Vec<i64> {
    let given = rules.names.len() - rules.first_values.len();
    let first_values = rules.first_values.iter().map(|formula| formula.expression.literal().unwrap_or(ANY));
    // What each name may be before a move. A second round follows a number that is passed from one name to another.
    let mut before: Vec<i64> = std::iter::repeat_n(ANY, given).chain(first_values).collect();
    loop {
        let mut after: Vec<i64> = (0..before.len()).map(|name| if name < given { 0 } else { before[name] }).collect();
        for r#move in &rules.moves.list {
            raise_by_move(&mut after, r#move, &before);
        }
        if after[given..] == before[given..] {
            return after;
        }
        before[given..].copy_from_slice(&after[given..]);
    }
}

fn raise_by_move(after: &mut [i64], r#move: &Move, before: &[i64]) {
    let mut names = before.to_vec();
    for clause in &r#move.clauses {
        match clause {
            Clause::For(LoopValues::Range(_, last)) => names.push(largest_of(last, &names)),
            Clause::For(LoopValues::List(items)) => {
                names.push(items.iter().map(|item| largest_of(item, &names)).max().unwrap_or(0));
            }
            Clause::For(LoopValues::Digits(..)) => names.push(9),
            Clause::For(LoopValues::Divisors(..)) => names.push(ANY),
            Clause::If(_) => {}
        }
    }
    for pile in &r#move.piles {
        for (largest, number) in after.iter_mut().zip(pile) {
            *largest = largest_of(number, &names).max(*largest);
        }
    }
}

/// No step raises a guess but to [`ANY`] or to a number in the rules, so the rounds of guesses come to an end.
fn largest_of(number: &Expression, names: &[i64]) -> i64 {
    match &number.form {
        Form::Number(number) => *number,
        Form::Name(name) => names[*name],
        Form::Chain(first, steps) => steps.iter().fold(largest_of(first, names), |so_far, step| match step.operator {
            Operator::Subtract | Operator::DivideDown | Operator::DivideExactly => so_far,
            Operator::Min => so_far.min(largest_of(&step.operand, names)),
            Operator::Max => so_far.max(largest_of(&step.operand, names)),
            Operator::Remainder => step.operand.literal().map_or(ANY, |divisor| divisor.saturating_sub(1)),
            _ => ANY,
        }),
        _ if number.is_truth_value() => 1,
        _ => ANY,
    }
}
