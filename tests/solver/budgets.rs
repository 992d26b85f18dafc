use std::sync::Arc;
use std::time::Duration;

use perfect_play::solver::{
    Error, Family, Listing, MoveItem, Multiplication, Ranking, Reason, Rule, Solver, Splits, Splitting,
};

use crate::shorthand::Shorthand;
use crate::{ENDLESS, game, power_of_ten, reason, set, sieving, subtraction, unlimited};

pub fn sparse() -> Multiplication {
    Multiplication::new(set(&[2, 3, 22, 2880]), Rule::Normal).unwrap()
}

#[test]
fn each_limit_stops_each_endless_search_with_its_own_reason() {
    let (stones, n) = (game(&ENDLESS, Rule::Normal), power_of_ten(5000, 0));
    for (budget, expected) in [
        (unlimited().with_work(1_000_000), Reason::Work),
        (unlimited().with_time(Duration::ZERO), Reason::Time),
        (unlimited().with_memory(5000), Reason::Memory),
        (unlimited().with_stop_signal(Arc::new(true.into())), Reason::Cancelled),
    ] {
        let solver = Solver::default();
        assert_eq!(reason(solver.one_pile(&stones, &n, Listing::default(), &mut budget.clone())), expected);
        assert_eq!(reason(solver.period_of_nim_values(stones.moves(), &mut budget.clone())), expected);
        assert_eq!(reason(solver.pile_winner(&sparse(), &n, &mut budget.clone())), expected);
    }
}

#[test]
fn a_window_that_cannot_fit_is_refused_before_any_work() {
    let found = sieving().period_of_outcomes(&game(&[1, u32::MAX], Rule::Normal), &mut unlimited().with_work(10_000));
    assert_eq!(reason(found), Reason::Memory);
}

#[test]
fn memory_follows_the_largest_move_and_not_the_pile_or_the_period() {
    let small = || unlimited().with_memory(256 << 10);
    let (endless, n) = (game(&ENDLESS, Rule::Normal), 30_000_000.into());
    let expected = Solver::default().one_pile(&endless, &n, Listing::default(), &mut unlimited()).unwrap();
    assert_eq!(Solver::default().one_pile(&endless, &n, Listing::default(), &mut small()), Ok(expected));
    let found = Solver::default().period_of_outcomes(&game(&[13, 24, 42, 53, 66], Rule::Normal), &mut small());
    assert_eq!(found.unwrap().period, 8_265_820.into());
}

#[test]
fn work_of_more_than_a_day_is_refused_with_no_advice_to_wait() {
    let (solver, budget) = (Solver::default(), || unlimited().with_time(Duration::from_secs(1000)));
    let is_fixed = |error| matches!(error, Error::Stopped { reason: Reason::Time, is_fixed_limit: true, .. });
    let lasker = Splitting::new(Splits::lasker(), Rule::Normal).unwrap();
    let splits = |exponent| solver.position(&lasker, &[power_of_ten(exponent, 0)], Ranking::default(), &mut budget());
    assert!(is_fixed(splits(18).unwrap_err()));
    assert!(reason(splits(13)) == Reason::Time && !is_fixed(splits(13).unwrap_err()));
    let primes = subtraction(&[MoveItem::Range(1, 1), MoveItem::Family(Family::Primes)], Rule::Normal);
    let counted = Listing::default().with_most(1).with_count(true);
    assert!(is_fixed(solver.one_pile(&primes, &power_of_ten(18, 3), counted, &mut budget()).unwrap_err()));
}

#[test]
fn a_limit_that_no_budget_lifts_is_named_as_such() {
    let (squares, n) = (subtraction(&[MoveItem::Family(Family::Squares)], Rule::Normal), 5_000_000_000.into());
    let budget = &mut unlimited().with_memory(100 << 30);
    let winner = Solver::default().pile_winner(&squares, &n, budget).unwrap_err();
    for error in [winner, Solver::default().best_play(&squares, &n, 1, 1, budget).unwrap_err()] {
        assert!(error.to_string().starts_with("stopped at a limit that no setting raises"), "{error}");
        assert!(error.to_string().contains("2^32"), "{error}");
    }
}
