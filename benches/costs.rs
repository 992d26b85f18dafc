//! The time that a unit of work takes, for questions that are each dominated by a few of the charges in
//! `src/solver/cost.rs`. A unit is meant to be about a third of a nanosecond.

#[path = "../tests/common/cases.rs"]
mod cases;
mod common;

#[path = "../tests/common/shorthand.rs"]
mod shorthand;

use std::time::Instant;

use common::endless::{self, ENDLESS};
use common::{game, is_wanted, listed, power_of_ten};
use perfect_play::internal::{Batch, Input, QUESTIONS};
use perfect_play::solver::Family::{Primes, Squares};
use perfect_play::solver::MoveItem::{Family, From, Range};
use perfect_play::solver::{Budget, Error, Listing, MoveSet, Multiplication, Natural, Rule, Solver, Starts};
use shorthand::{best_play, normal};

fn row<T>(name: &str, ask: impl Fn(&Solver, &mut Budget) -> Result<T, Error>) {
    print_row(name, measure(u64::MAX, |s, b| drop(ask(s, b).unwrap_or_else(|error| panic!("{name}: {error}")))), "");
}

/// The seconds and the work of the quickest of three runs, each with at most this much work.
fn measure(most_work: u64, ask: impl Fn(&Solver, &mut Budget)) -> (f64, u64) {
    let timed = || {
        let solver = Solver::default();
        let mut budget = Budget::default().with_work(most_work);
        let start = Instant::now();
        ask(&solver, &mut budget);
        (start.elapsed(), most_work - budget.work_left())
    };
    let (time, work) = (0..3).map(|_| timed()).min().expect("three runs");
    (time.as_secs_f64(), work)
}

fn print_row(name: &str, (seconds, work): (f64, u64), note: &str) {
    println!("{name:<48}{:>10.3}{work:>14}{:>12.2}  {note}", seconds * 1e3, seconds * 1e9 / work as f64);
}

/// For each question, the hard case whose work is charged too little by the most. Cases under a millisecond are left
/// out.
fn every_question() {
    for question in QUESTIONS.iter() {
        let cases = cases::all_cases().flatten().filter(|case| case.question.path == question.path);
        let measured = cases.map(|case| (measure(60_000_000, |s, b| drop(case.ask(s, b))), case));
        let rate = |&((seconds, work), _): &((f64, u64), cases::Case)| {
            if seconds < 1e-3 { 0.0 } else { seconds / work as f64 }
        };
        let (worst, case) = measured.max_by(|a, b| rate(a).total_cmp(&rate(b))).expect("a question has cases");
        print_row(question.path, worst, &case.query.replace(endless::ENDLESS_LIST, "the 26 moves"));
    }
}

fn judges_files() {
    for (path, query, line) in [
        ("/multiplication", "", "34012226\n"),
        ("/stones", "", "10000 3\n1 3 4\n"),
        ("/stones", "moves=1,3,...,1999&layout=n+m+moves&rule=normal", "0 0\n"),
        ("/stones", "moves=1..&rule=normal&layout=k+piles&first={count}&second=0", "3\n5 7 9\n"),
        ("/splitting", "game=grundy", "1222\n"),
    ] {
        let question = QUESTIONS.iter().find(|question| question.path == path).expect("a route");
        let body = line.repeat(10_000);
        let batch = Batch { question, body: body.as_bytes() };
        let measured = measure(u64::MAX, |s, b| drop(batch.answer(Input::Query(query), s, b).expect("a valid file")));
        print_row(&format!("a judge's file for {path}"), measured, query);
    }
}

fn main() {
    if !is_wanted("costs") {
        return;
    }
    println!("{:<48}{:>10}{:>14}{:>12}", "question", "ms", "units", "ns a unit");
    let mut rng = fastrand::Rng::with_seed(1);
    let endless = listed(ENDLESS.map(u64::from));
    let squares = game([Family(Squares)]);
    let nim = game([From(1)]);
    let judges = listed(rng.choose_multiple(1..10_000, 50));
    let dense = listed(rng.choose_multiple(1..300, 240));
    let all = Listing::default();
    let zero = Natural::from(0);
    let piles: Vec<Natural> = (0..200_000).map(|_| rng.u64(..1 << 60).into()).collect();
    let usual = Multiplication::default();
    let sparse = MoveSet::new([2, 7]).expect("two moves");
    let sparse = Multiplication::new(sparse, Rule::Normal).expect("a valid game");

    row("a judge's game", |s, b| s.pile_solution(&judges, &10_000.into(), all, b));
    row("the sieve, with near moves", |s, b| s.pile_winner(&endless, &power_of_ten(8), b));
    row("the sieve, with the squares", |s, b| s.pile_winner(&squares, &power_of_ten(7), b));
    row("the sieve, with the primes", |s, b| s.pile_winner(&game([Family(Primes)]), &power_of_ten(6), b));
    row("counting losing piles", |s, b| {
        s.losing_piles(&endless, &Starts::between(zero.clone(), power_of_ten(8)).unwrap(), 0, b)
    });
    row("listing losing piles", |s, b| {
        s.losing_piles(&endless, &Starts::between(zero.clone(), power_of_ten(7)).unwrap(), 1_000_000, b)
    });
    row("a preperiod", |s, b| s.period_of_outcomes(&listed(ENDLESS.map(u64::from).into_iter().chain([300_001])), b));
    row("nim-values in layers", |s, b| s.nim_values(&normal(endless.moves()), &Starts::row(power_of_ten(7), 1), b));
    row("nim-values in a table", |s, b| s.nim_values(&normal(dense.moves()), &Starts::row(power_of_ten(5), 1), b));
    row("a page of outcomes", |s, b| s.outcomes(&endless, &Starts::row(zero.clone(), 1_000_000), b));
    row("a page of outcomes, by formula", |s, b| {
        s.outcomes(&game([Range(3, 9)]), &Starts::row(zero.clone(), 1_000_000), b)
    });
    row("piles of Nim", |s, b| s.solution(&nim, &piles, all, b));
    row("many stretches", |s, b| s.period_of_outcomes(&listed([1_000_000_007, 20_000_000_000_003]), b));
    row("long patterns in stretches", |s, b| s.period_of_outcomes(&listed([1, 100_000, 1_000_000_000_001]), b));
    row("runs of squares", |_, b| squares.moves().legal(&power_of_ten(30), 100_000, b));
    row("runs of primes", |_, b| game([Family(Primes)]).moves().legal(&power_of_ten(30), 500_000, b));
    row("a judge's game, analysed", |s, b| s.pile_position(&judges, &10_000.into(), best_play(100, 20), b));
    row("distances, with single moves", |s, b| s.pile_position(&squares, &power_of_ten(5), best_play(1, 1), b));
    row("distances, with near moves", |s, b| {
        s.pile_position(&listed([13, 24, 42, 53, 66]), &power_of_ten(6), best_play(1, 1), b)
    });
    row("distances, with a range", |s, b| {
        s.pile_position(&game([Range(1, 1), From(3)]), &power_of_ten(6), best_play(1, 1), b)
    });
    row("a line at 10,000 digits", |s, b| {
        s.pile_position(&listed([1, 3, 4]), &power_of_ten(9999), best_play(1, 10_000), b)
    });
    row("a sweep of products", |s, b| s.pile_winner(&sparse, &power_of_ten(3000), b));
    row("bands of products", |s, b| s.multiplication_bands_from(&usual, &power_of_ten(3000), &1.into(), usize::MAX, b));
    row("distances of products", |s, b| s.pile_position(&usual, &power_of_ten(3000), best_play(1, 1), b));
    every_question();
    judges_files();
}
