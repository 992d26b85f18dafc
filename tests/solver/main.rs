//! The solver against the game tree, and against published values.

mod arrays;
mod author;
mod budgets;
mod columns;
mod custom;
mod distances;
#[path = "../common/endless.rs"]
mod endless;
mod history;
mod kernel;
mod losing;
mod moves;
mod multiplication;
mod nim;
mod oracle;
mod own_games;
mod periods;
mod positions;
mod proofs;
mod races;
#[path = "../common/seeded.rs"]
mod seeded;
#[path = "../common/shorthand.rs"]
mod shorthand;
mod splitting;
mod stones;
mod strategies;
mod stretches;

use endless::ENDLESS;
use perfect_play::solver::{
    Budget, EngineChoice, Error, Family, MoveItem, MoveSet, Moves, Natural, Reason, Rule, Solver, Subtraction,
};
use proptest::prelude::*;
use seeded::seeded;

const RULES: [Rule; 3] = [Rule::Normal, Rule::Misere, Rule::LastStoneLoses];

/// The seed of the property tests, for a test that draws its own cases.
fn seed() -> u64 {
    if let proptest::test_runner::RngSeed::Fixed(seed) = seeded(1).rng_seed { seed } else { 0 }
}

fn set(moves: &[u32]) -> MoveSet {
    MoveSet::new(moves.iter().copied()).unwrap()
}

fn listed(moves: &[u32]) -> Moves {
    Moves::new(singles(moves)).unwrap()
}

fn game(moves: &[u32], rule: Rule) -> Subtraction {
    Subtraction::new(listed(moves), rule)
}

fn subtraction(items: &[MoveItem], rule: Rule) -> Subtraction {
    Subtraction::new(Moves::new(items.iter().copied()).unwrap(), rule)
}

fn singles<Move: Copy + Into<u64>>(moves: &[Move]) -> Vec<MoveItem> {
    moves.iter().map(|&k| MoveItem::Range(k.into(), k.into())).collect()
}

fn naturals<Number: Into<u64>>(numbers: impl IntoIterator<Item = Number>) -> Vec<Natural> {
    numbers.into_iter().map(|number| number.into().into()).collect()
}

fn small(number: &Natural) -> u32 {
    number.to_u64().unwrap().try_into().unwrap()
}

/// The work that `ask` takes with this much memory.
fn work_within<T>(memory: usize, ask: impl FnOnce(&mut Budget) -> Result<T, Error>) -> u64 {
    let mut budget = unlimited().with_memory(memory);
    ask(&mut budget).unwrap();
    u64::MAX - budget.work_left()
}

fn work_of<T>(ask: impl FnOnce(&mut Budget) -> Result<T, Error>) -> u64 {
    work_within(128 << 20, ask)
}

/// A solver that sieves even where stretches would be quicker.
fn sieving() -> Solver {
    Solver::default().with_engine(EngineChoice::Sieve)
}

#[track_caller]
fn reason<T: std::fmt::Debug>(result: Result<T, Error>) -> Reason {
    match result {
        Err(Error::Stopped { reason, .. }) => reason,
        other => panic!("expected a stop, got {other:?}"),
    }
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

const FAMILIES: [Family; 11] = [
    Family::Squares,
    Family::Cubes,
    Family::Triangular,
    Family::Fibonacci,
    Family::Factorials,
    Family::Primes,
    Family::PrimePowers,
    Family::PowersOf(2),
    Family::PowersOf(3),
    Family::PowersOf(4),
    Family::PowersOf(10),
];

/// A few numbers, ranges, open ranges and families.
fn any_items() -> impl Strategy<Value = Vec<MoveItem>> {
    let first = || prop_oneof![1..4u64, 1..40u64, 1..300u64];
    let item = prop_oneof![
        3 => first().prop_map(|k| MoveItem::Range(k, k)),
        3 => (first(), prop_oneof![0..4u64, 0..200u64]).prop_map(|(k, more)| MoveItem::Range(k, k + more)),
        1 => first().prop_map(MoveItem::From),
        4 => prop::sample::select(&FAMILIES[..]).prop_map(MoveItem::Family),
    ];
    prop::collection::vec(item, 1..=3)
}
