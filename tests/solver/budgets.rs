use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use perfect_play::solver::{Budget, Error, Multiplication, Reason, Rule, Solver};

use crate::{ENDLESS, game, power_of_ten, set, unlimited};

fn reason<T: Debug>(result: Result<T, Error>) -> Reason {
    match result {
        Err(Error::Stopped { reason, .. }) => reason,
        other => panic!("expected a stop, got {other:?}"),
    }
}

fn sparse() -> Multiplication {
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
        assert_eq!(reason(solver.stones(&stones, &n, &mut budget.clone())), expected);
        assert_eq!(reason(solver.nim_period(stones.moves(), &mut budget.clone())), expected);
        assert_eq!(reason(solver.multiplication_winner(&sparse(), &n, &mut budget.clone())), expected);
    }
}

#[test]
fn a_window_that_cannot_fit_is_refused_before_any_work() {
    let found =
        Solver::default().outcome_period(&game(&[1, u32::MAX], Rule::Normal), &mut unlimited().with_work(10_000));
    assert_eq!(reason(found), Reason::Memory);
}

#[test]
fn memory_follows_the_largest_move_and_not_the_pile_or_the_period() {
    let small = || unlimited().with_memory(256 << 10);
    let (endless, n) = (game(&ENDLESS, Rule::Normal), 30_000_000.into());
    let expected = Solver::default().stones(&endless, &n, &mut unlimited()).unwrap();
    assert_eq!(Solver::default().stones(&endless, &n, &mut small()), Ok(expected));
    let found = Solver::default().outcome_period(&game(&[13, 24, 42, 53, 66], Rule::Normal), &mut small());
    assert_eq!(found.unwrap().period, 8_265_820);
}

/// Asks with a little work at a time, and returns the answer after at least ten stops.
fn piecemeal<T>(work: u64, ask: impl Fn(&Solver, &mut Budget) -> Result<T, Error>) -> T {
    let solver = Solver::default();
    let mut tries = (0..10_000).map(|_| ask(&solver, &mut unlimited().with_work(work))).enumerate();
    let (stops, answer) = tries.find(|(_, answer)| answer.is_ok()).expect("each try makes progress");
    assert!(stops >= 10, "only {stops} stops");
    answer.unwrap()
}

#[test]
fn a_search_stopped_again_and_again_gives_the_answer_of_one_that_ran_through() {
    fn check<T: PartialEq + Debug>(work: u64, ask: impl Fn(&Solver, &mut Budget) -> Result<T, Error>) {
        assert_eq!(piecemeal(work, &ask), ask(&Solver::default(), &mut unlimited()).unwrap());
    }
    let dense = fastrand::Rng::with_seed(5).choose_multiple(1..300, 240);
    check(300_000, |solver, budget| solver.stones(&game(&ENDLESS, Rule::Misere), &5_000_000.into(), budget));
    check(1_500_000, |solver, budget| solver.nim_values(&set(&ENDLESS), &2_000_000.into(), 50, budget));
    check(2_600_000, |solver, budget| solver.nim_values(&set(&dense), &200_000.into(), 50, budget));
    let sparse = Multiplication::new(set(&[2, 5]), Rule::Misere).unwrap();
    check(40_000, |solver, budget| solver.multiplication_winner(&sparse, &power_of_ten(200, 0), budget));
}

#[test]
fn a_second_question_on_a_set_takes_under_a_tenth_of_the_work() {
    let (game, work) = (game(&[13, 24, 42, 53, 66], Rule::Normal), 1_000_000);
    let ask =
        |solver: &Solver, more, work| solver.stones(&game, &power_of_ten(1000, more), &mut unlimited().with_work(work));
    assert_eq!(reason(ask(&Solver::default(), 0, 10 * work)), Reason::Work);
    let solver = Solver::default();
    ask(&solver, 0, u64::MAX).unwrap();
    assert_eq!(ask(&solver, 4_000_000, work).unwrap(), ask(&Solver::new(0), 4_000_000, u64::MAX).unwrap());
}

#[test]
fn a_longer_search_in_the_cache_makes_no_question_too_hard() {
    let (solver, small) = (Solver::default(), || unlimited().with_memory(1 << 20));
    let bands = || solver.multiplication_bands(&sparse(), &1000.into(), &mut small()).unwrap();
    let fresh = bands();
    assert_eq!(reason(solver.multiplication_winner(&sparse(), &power_of_ten(3000, 0), &mut small())), Reason::Memory);
    assert_eq!(bands(), fresh);

    let wide = game(&[&ENDLESS[..], &[2_500_002]].concat(), Rule::Normal);
    let pile = |n: u64| solver.stones(&wide, &n.into(), &mut small()).unwrap();
    let fresh = pile(4_000_000);
    pile(12_000_000);
    assert_eq!(pile(4_000_000), fresh);
}

#[test]
fn the_cache_stays_inside_its_size() {
    let solver = Solver::new(1 << 20);
    for largest in 5000..5400 {
        solver.stones(&game(&[1, 4, largest], Rule::Normal), &50_000.into(), &mut unlimited()).unwrap();
    }
    assert!((1 << 19..=1 << 20).contains(&solver.cache_stats().bytes));
}
