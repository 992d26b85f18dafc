//! Gives each pile a place in an array, so that the piles of a box fill most of it.
//!
//! Up to three *large* numbers have an order that fills ever larger squares or cubes from the origin (Szudzik's pairing).
//! A name that the rules keep *small*, such as a flag or the last move, is one more digit after that. Lowering any number
//! lowers the place, so most games can be solved in the order of their places.

use std::num::Wrapping;

use super::arithmetic::Operator;
use super::columns::{Column, divide};
use super::pile::CustomPile;
use super::syntax::{Clause, Expression, ExpressionKind, LoopValues, Move, Rules};
use crate::solver::game::NumberColumn;
use crate::solver::lanes::{LANES, fill};

/// In a column of places, this stands for a pile that has none.
pub const NO_PLACE: u32 = u32::MAX;

/// The most values of one small name, and of all of them together.
const MOST_VALUES: u32 = 64;
const MOST_JOINT_VALUES: u32 = 1 << 12;

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Places {
    large_names: Vec<usize>,
    /// Each small name, and its number of values.
    small_names: Vec<(usize, u32)>,
    /// A pile has a place only if its large numbers are below this.
    side: u32,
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
        // Every place must fit 31 bits. A negative number that is read as unsigned is then never below the side.
        let room = f64::from(i32::MAX as u32 / joint_values);
        let side = room.powf(1.0 / large_names.len().max(1) as f64) as u32;
        Self { large_names, small_names, side }
    }

    #[inline(always)]
    pub fn of(&self, pile: &CustomPile) -> Option<usize> {
        if pile.numbers().len() != self.large_names.len() + self.small_names.len() {
            return None;
        }
        let below = |name: usize, end: u32| u32::try_from(pile.number(name)).ok().filter(|&number| number < end);
        let large = |name: usize| below(name, self.side);
        let mut place = match self.large_names[..] {
            [] => 0,
            [a] => large(a)?,
            [a, b] => in_square(large(a)?, large(b)?),
            [a, b, c] => in_cube(large(a)?, large(b)?, large(c)?),
            _ => return None,
        };
        for &(name, values) in &self.small_names {
            place = place * values + below(name, values)?;
        }
        Some(place as usize)
    }

    /// The same in each lane, for the pile whose numbers are in these of the `columns`. A pile with a negative number
    /// has [`NO_PLACE`] too.
    #[inline(always)]
    pub fn of_columns(&self, pile: &[usize], columns: &[Column], places: &mut NumberColumn) {
        let numbers = |name: usize| &columns[pile[name]].0;
        let within_side = |largest: u32, place: u32| if largest < self.side { place } else { NO_PLACE };
        match self.large_names[..] {
            [] => places.fill(0),
            [a] => {
                let a = numbers(a);
                fill(places, |lane| within_side(a[lane] as u32, a[lane] as u32));
            }
            [a, b] => {
                let [a, b] = [numbers(a), numbers(b)];
                fill(places, |lane| {
                    let [a, b] = [a[lane] as u32, b[lane] as u32];
                    within_side(a.max(b), in_square(a, b))
                });
            }
            [a, b, c] => {
                let [a, b, c] = [numbers(a), numbers(b), numbers(c)];
                fill(places, |lane| {
                    let [a, b, c] = [a[lane] as u32, b[lane] as u32, c[lane] as u32];
                    within_side(a.max(b).max(c), in_cube(a, b, c))
                });
            }
            _ => places.fill(NO_PLACE),
        }
        for &(name, values) in &self.small_names {
            for (place, number) in places.iter_mut().zip(*numbers(name)) {
                let has_none = (*place == NO_PLACE) | (number as u32 >= values);
                *place = place.wrapping_mul(values).wrapping_add(number as u32) | if has_none { NO_PLACE } else { 0 };
            }
        }
    }

    /// Fills a column for each name with the numbers of the piles at the places from `first` on.
    #[inline(always)]
    pub fn piles_from(&self, first: u32, piles: &mut [Column]) {
        let mut rest = Column::from_fn(|lane| first as i32 + lane as i32);
        for &(name, values) in self.small_names.iter().rev() {
            let values = values as i32;
            let quotients = Column::from_fn(|lane| divide(Operator::DivideDown, rest.0[lane], values));
            fill(&mut piles[name].0, |lane| rest.0[lane] - quotients.0[lane] * values);
            rest = quotients;
        }
        match self.large_names[..] {
            [a] => piles[a] = rest,
            [a, b] => {
                for lane in 0..LANES {
                    [piles[a].0[lane], piles[b].0[lane]] = from_square(rest.0[lane]);
                }
            }
            [a, b, c] => {
                for lane in 0..LANES {
                    [piles[a].0[lane], piles[b].0[lane], piles[c].0[lane]] = from_cube(rest.0[lane]);
                }
            }
            _ => {}
        }
    }
}

/// The places from s² on are (0,s), (1,s), …, and then (s,0), (s,1), …, (s,s).
///
/// For numbers that are too large to have a place, this and the next give one that means nothing.
#[inline(always)]
fn in_square(a: u32, b: u32) -> u32 {
    let side = Wrapping(a.max(b));
    (side * side + Wrapping(a) + Wrapping(if a < b { 0 } else { b })).0
}

/// The places from s³ on are the piles in which only c is s. Then come those in which a or b is s, by rising c.
#[inline(always)]
fn in_cube(a: u32, b: u32, c: u32) -> u32 {
    let side = Wrapping(a.max(b).max(c));
    let layers_before = Wrapping(if a.max(b) < c { 0 } else { c });
    (side * side * side + layers_before * (side + side + Wrapping(1)) + Wrapping(in_square(a, b))).0
}

#[inline(always)]
fn from_square(place: i32) -> [i32; 2] {
    let side = f64::from(place).sqrt() as i32;
    let rest = place - side * side;
    if rest < side { [rest, side] } else { [side, rest - side] }
}

fn from_cube(place: i32) -> [i32; 3] {
    // The half keeps a cube's root from being rounded to just below it.
    let side = (f64::from(place) + 0.5).cbrt() as i32;
    let rest = place - side * side * side;
    if rest < side * side {
        let [a, b] = from_square(rest);
        return [a, b, side];
    }
    let c = (rest - side * side) / (2 * side + 1);
    let [a, b] = from_square(rest - c * (2 * side + 1));
    [a, b, c]
}

/// Stands for a number that may be of any size.
const ANY: i64 = i64::MAX;

/// For each name, a guess at the largest number that a move gives it. A pile that proves it wrong just has no place.
fn guess_largest(rules: &Rules) -> Vec<i64> {
    let given = rules.names.len() - rules.first_values.len();
    let first_values = rules.first_values.iter().map(|formula| formula.expression.literal().unwrap_or(ANY));
    // What each name may be before a move. A number may pass from one name to another, so this repeats until it settles.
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
    match &number.kind {
        ExpressionKind::Number(number) => *number,
        ExpressionKind::Name(name) => names[*name],
        ExpressionKind::Chain(first, steps) => {
            steps.iter().fold(largest_of(first, names), |so_far, step| match step.operator {
                Operator::Subtract | Operator::DivideDown | Operator::DivideExactly => so_far,
                Operator::Min => so_far.min(largest_of(&step.operand, names)),
                Operator::Max => so_far.max(largest_of(&step.operand, names)),
                Operator::Remainder => step.operand.literal().map_or(ANY, |divisor| divisor.saturating_sub(1)),
                _ => ANY,
            })
        }
        _ if number.is_truth_value() => 1,
        _ => ANY,
    }
}
