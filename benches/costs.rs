//! The time that a unit of work takes, for questions that are each dominated by a few of the charges in
//! `src/solver/cost.rs`. A unit is meant to be about a third of a nanosecond.

mod common;

use std::time::Instant;

use common::{ENDLESS, game, is_wanted, listed, power_of_ten};
use perfect_play::solver::Family::{Primes, Squares};
use perfect_play::solver::MoveItem::{Family, From, Range};
use perfect_play::solver::{Budget, Error, Listing, MoveSet, Multiplication, Natural, Rule, Solver};

fn row<T>(name: &str, ask: impl Fn(&Solver, &mut Budget) -> Result<T, Error>) {
    let timed = || {
        let (solver, mut budget) = (Solver::default(), Budget::default());
        let start = Instant::now();
        ask(&solver, &mut budget).unwrap_or_else(|error| panic!("{name}: {error}"));
        (start.elapsed(), u64::MAX - budget.work())
    };
    let (time, work) = (0..3).map(|_| timed()).min().expect("three runs");
    let seconds = time.as_secs_f64();
    println!("{name:<48}{:>10.3}{work:>14}{:>12.2}", seconds * 1e3, seconds * 1e9 / work as f64);
}

fn main() {
    if !is_wanted("costs") {
        return;
    }
    println!("{:<48}{:>10}{:>14}{:>12}", "question", "ms", "units", "ns a unit");
    let mut rng = fastrand::Rng::with_seed(1);
    let (endless, squares, nim) = (listed(ENDLESS), game([Family(Squares)]), game([From(1)]));
    let (judges, dense) = (listed(rng.choose_multiple(1..10_000, 50)), listed(rng.choose_multiple(1..300, 240)));
    let (all, zero, one) = (Listing::default(), Natural::from(0), Natural::from(1));
    let piles: Vec<Natural> = (0..200_000).map(|_| rng.u64(..1 << 60).into()).collect();
    let (usual, sparse) = (Multiplication::default(), MoveSet::new([2, 7]).expect("two moves"));
    let sparse = Multiplication::new(sparse, Rule::Normal).expect("a valid game");

    row("a judge's game", |s, b| s.solve_pile(&judges, &10_000.into(), all, b));
    row("the sieve, with near moves", |s, b| s.pile_winner(&endless, &power_of_ten(8), b));
    row("the sieve, with the squares", |s, b| s.pile_winner(&squares, &power_of_ten(7), b));
    row("the sieve, with the primes", |s, b| s.pile_winner(&game([Family(Primes)]), &power_of_ten(6), b));
    row("counting losing piles", |s, b| s.losing_piles(&endless, &zero, &power_of_ten(8), 0, b));
    row("listing losing piles", |s, b| s.losing_piles(&endless, &zero, &power_of_ten(7), 1_000_000, b));
    row("a preperiod", |s, b| s.period_of_outcomes(&listed(ENDLESS.into_iter().chain([300_001])), b));
    row("nim-values in layers", |s, b| s.nim_table(endless.moves(), &power_of_ten(7), 1, b));
    row("nim-values in a table", |s, b| s.nim_table(dense.moves(), &power_of_ten(5), 1, b));
    row("a page of outcomes", |s, b| s.outcome_table(&endless, &zero, 1_000_000, b));
    row("a page of outcomes, by formula", |s, b| s.outcome_table(&game([Range(3, 9)]), &zero, 1_000_000, b));
    row("piles of Nim", |s, b| s.solve_piles(&nim, &piles, all, b));
    row("many stretches", |s, b| s.period_of_outcomes(&listed([1_000_000_007, 20_000_000_000_003]), b));
    row("long patterns in stretches", |s, b| s.period_of_outcomes(&listed([1, 100_000, 1_000_000_000_001]), b));
    row("runs of squares", |_, b| squares.moves().legal(&power_of_ten(30), 100_000, b));
    row("runs of primes", |_, b| game([Family(Primes)]).moves().legal(&power_of_ten(30), 500_000, b));
    row("a judge's game, analysed", |s, b| s.pile_analysis(&judges, &10_000.into(), 100, 20, b));
    row("distances, with single moves", |s, b| s.pile_analysis(&squares, &power_of_ten(5), 1, 1, b));
    row("distances, with near moves", |s, b| s.pile_analysis(&listed([13, 24, 42, 53, 66]), &power_of_ten(6), 1, 1, b));
    row("distances, with a range", |s, b| s.pile_analysis(&nim, &power_of_ten(6), 1, 1, b));
    row("a line at 10,000 digits", |s, b| s.pile_analysis(&listed([1, 3, 4]), &power_of_ten(9999), 1, 10_000, b));
    row("a sweep of products", |s, b| s.multiplication_winner(&sparse, &power_of_ten(3000), b));
    row("bands of products", |s, b| s.multiplication_bands(&usual, &power_of_ten(3000), b));
    row("distances of products", |s, b| s.multiplication_analysis(&usual, &power_of_ten(3000), &one, 1, 1, b));
}
