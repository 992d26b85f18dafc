//! Games and numbers for the benchmarks.

#[path = "../../tests/common/endless.rs"]
pub mod endless;

use perfect_play::solver::{MoveItem, Moves, Natural, Rule, Subtraction};

pub fn game(items: impl IntoIterator<Item = MoveItem>) -> Subtraction {
    Subtraction::new(Moves::new(items).expect("valid moves"), Rule::Normal)
}

pub fn listed(moves: impl IntoIterator<Item = u64>) -> Subtraction {
    game(moves.into_iter().map(|k| MoveItem::Range(k, k)))
}

pub fn power_of_ten(exponent: usize) -> Natural {
    format!("1{}", "0".repeat(exponent)).parse().expect("digits")
}

/// Whether to run the benchmark `name`. `cargo bench -- WORD` runs only those whose names contain WORD.
pub fn is_wanted(name: &str) -> bool {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    words.is_empty() || words.iter().any(|word| name.contains(word))
}
