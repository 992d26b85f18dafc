//! The solver against the game tree, and against published values.

mod budgets;
mod multiplication;
mod nim;
mod oracle;
mod periods;
#[path = "../common/seeded.rs"]
mod seeded;
mod stones;

use perfect_play::solver::{Budget, MoveSet, Natural, Rule, Stones};
use proptest::prelude::*;
use seeded::seeded;

const ENDLESS: [u32; 26] = [
    9, 11, 13, 16, 51, 72, 75, 77, 84, 89, 104, 110, 112, 124, 135, 148, 156, 171, 176, 186, 209, 211, 249, 9728, 9756,
    9864,
];

const RULES: [Rule; 3] = [Rule::Normal, Rule::Misere, Rule::LastStoneLoses];

fn set(moves: &[u32]) -> MoveSet {
    MoveSet::new(moves.iter().copied()).unwrap()
}

fn game(moves: &[u32], rule: Rule) -> Stones {
    Stones::new(set(moves), rule)
}

fn unlimited() -> Budget {
    Budget::default()
}

/// 10^`exponent` + `more`.
fn power_of_ten(exponent: usize, more: u64) -> Natural {
    format!("1{more:0>exponent$}").parse().unwrap()
}

fn any_rule() -> impl Strategy<Value = Rule> {
    prop::sample::select(&RULES[..])
}

/// Up to `most` moves, ascending and distinct.
fn moves_of(each: impl Strategy<Value = u32>, most: usize) -> impl Strategy<Value = Vec<u32>> {
    prop::collection::vec(each, 1..=most).prop_map(|moves| set(&moves).as_slice().to_vec())
}

/// A move beside one of the sizes at which the sieve changes its method, or anywhere below it.
fn move_near(boundaries: &'static [u32]) -> impl Strategy<Value = u32> {
    prop::sample::select(boundaries).prop_flat_map(|boundary| prop_oneof![boundary - 2..=boundary + 2, 1..boundary])
}
