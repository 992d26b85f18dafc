use std::sync::Arc;
use std::time::Duration;

use perfect_play::solver::{
    Budget, Error, Family, Game, Listing, MoveItem, Multiplication, Natural, Race, RaceMove, Ranking, Reason, Rule,
    Solver, Splits, Splitting, Starts, Subtraction,
};

use crate::shorthand::best_play;
use crate::{ENDLESS, game, power_of_ten, reason, set, sieving, subtraction, unlimited, work_of};

pub fn sparse() -> Multiplication {
    Multiplication::new(set(&[2, 3, 22, 2880]), Rule::Normal).unwrap()
}

#[test]
fn each_limit_stops_each_endless_search_with_its_own_reason() {
    let stones = game(&ENDLESS, Rule::Normal);
    let n = power_of_ten(5000, 0);
    for (budget, expected) in [
        (unlimited().with_work(1_000_000), Reason::Work),
        (unlimited().with_time(Duration::ZERO), Reason::Time),
        (unlimited().with_memory(5000), Reason::Memory),
        (unlimited().with_stop_signal(Arc::new(true.into())), Reason::Cancelled),
    ] {
        let solver = Solver::default();
        assert_eq!(reason(solver.pile_solution(&stones, &n, Listing::default(), &mut budget.clone())), expected);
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
    let endless = game(&ENDLESS, Rule::Normal);
    let n = 30_000_000.into();
    let expected = Solver::default().pile_solution(&endless, &n, Listing::default(), &mut unlimited()).unwrap();
    assert_eq!(Solver::default().pile_solution(&endless, &n, Listing::default(), &mut small()), Ok(expected));
    let found = Solver::default().period_of_outcomes(&game(&[13, 24, 42, 53, 66], Rule::Normal), &mut small());
    assert_eq!(found.unwrap().period, 8_265_820.into());
}

#[test]
fn work_of_more_than_a_day_is_refused_with_no_advice_to_wait() {
    let solver = Solver::default();
    let budget = || unlimited().with_time(Duration::from_secs(1000));
    let is_fixed = |error| matches!(error, Error::Stopped { reason: Reason::Time, is_fixed_limit: true, .. });
    let lasker = Splitting::new(Splits::lasker(), Rule::Normal).unwrap();
    let splits = |exponent| solver.position(&lasker, &[power_of_ten(exponent, 0)], Ranking::default(), &mut budget());
    assert!(is_fixed(splits(18).unwrap_err()));
    assert!(reason(splits(13)) == Reason::Time && !is_fixed(splits(13).unwrap_err()));
    let primes = subtraction(&[MoveItem::Range(1, 1), MoveItem::Family(Family::Primes)], Rule::Normal);
    let counted = Listing::default().with_most(1).with_count(true);
    assert!(is_fixed(solver.pile_solution(&primes, &power_of_ten(18, 3), counted, &mut budget()).unwrap_err()));
}

#[test]
fn a_limit_that_no_budget_lifts_is_named_as_such() {
    let squares = subtraction(&[MoveItem::Family(Family::Squares)], Rule::Normal);
    let n = 5_000_000_000.into();
    let budget = &mut unlimited().with_memory(100 << 30);
    let winner = Solver::default().pile_winner(&squares, &n, budget).unwrap_err();
    for error in [winner, Solver::default().pile_position(&squares, &n, best_play(1, 1), budget).unwrap_err()] {
        assert!(error.to_string().starts_with("stopped at a limit that no setting raises"), "{error}");
        assert!(error.to_string().contains("2^32"), "{error}");
    }
}

/// The work that `ask` is charged in all on one solver, when it is given `slice` at a time until it has its answer.
fn work_in_slices<T>(name: &str, slice: u64, ask: impl Fn(&Solver, &mut Budget) -> Result<T, Error>) -> u64 {
    // A batch carries a search on with no copy, so the slices pay for nothing but the search.
    let solver = Solver::default().for_batch();
    let mut total = 0;
    for _ in 0..100_000 {
        let mut budget = unlimited().with_work(slice);
        let answer = ask(&solver, &mut budget);
        total += slice - budget.work_left();
        if answer.is_ok() {
            return total;
        }
        assert_eq!(reason(answer.map(drop)), Reason::Work);
    }
    panic!("{name}: slices of {slice} make no progress");
}

/// A search that worked first, and was then refused the charge, would get to its answer for less.
#[test]
fn a_search_that_is_stopped_again_and_again_gets_no_work_for_nothing() {
    fn check<T>(name: &str, slice: u64, ask: impl Fn(&Solver, &mut Budget) -> Result<T, Error>) {
        let at_once = work_of(|budget| ask(&Solver::default(), budget));
        let in_slices = work_in_slices(name, slice, ask);
        assert!(at_once > 4 * slice, "{name} is too easy: {at_once}");
        assert!(in_slices >= at_once - at_once / 50, "{name}: {in_slices} in slices, against {at_once}");
    }
    let all_but: Subtraction = "500,2050..".parse().unwrap();
    check("all but a few moves", 300_000, |solver, budget| solver.pile_winner(&all_but, &1_000_000.into(), budget));
    let stretches: Subtraction = "1,5000,1000000000001".parse().unwrap();
    check("stretches", 30_000, |solver, budget| solver.pile_winner(&stretches, &1_900_000_000_000.into(), budget));
    let grundy = Splitting::new(Splits::grundy(), Rule::Normal).unwrap();
    check("a splitting game", 200_000, |solver, budget| solver.pile_winner(&grundy, &3000.into(), budget));
    let race = Race::new(power_of_ten(100, 0), RaceMove::parse_list("+1,*2").unwrap(), Rule::Normal).unwrap();
    check("a race", 30_000, |solver, budget| solver.pile_winner(&race, &1.into(), budget));
    check("multiplication", 30_000, |solver, budget| solver.pile_winner(&sparse(), &power_of_ten(100, 0), budget));
}

#[test]
fn a_small_losing_pile_costs_the_same_however_far_the_range_goes() {
    fn check(game: &impl Game<Pile = Natural, Move = Natural>) {
        let work_of_listing = |exponent| {
            let to = power_of_ten(exponent, 0);
            let work = |most| {
                work_of(|budget| {
                    Solver::default().losing_piles(game, &Starts::between(0.into(), to.clone()).unwrap(), most, budget)
                })
            };
            work(1000) - work(0)
        };
        let near = work_of_listing(18);
        let far = work_of_listing(9999);
        assert!(far <= near + near / 10, "{far} against {near}");
    }
    for moves in ["1000000", "3..9", "1,3,4", "2,6,8", "1,1000000000000"] {
        check(&moves.parse::<Subtraction>().unwrap());
    }
    check(&"dawsons_kayles".parse::<Splitting>().unwrap());
}

#[test]
fn a_splitting_search_does_not_start_a_pile_that_it_cannot_pay_for() {
    let moves: Vec<u32> = (1..=1000).collect();
    let game = Splitting::new(Splits::neighbours(&set(&moves)).unwrap(), Rule::Normal).unwrap();
    let solver = Solver::default().for_batch();
    let ask = |pile: u64, budget: &mut Budget| solver.pile_winner(&game, &pile.into(), budget);
    ask(1100, &mut unlimited()).unwrap();
    let one_more_pile = work_of(|budget| ask(1101, budget));
    for _ in 0..10 {
        assert_eq!(reason(ask(1102, &mut unlimited().with_work(one_more_pile * 2 / 3))), Reason::Work);
    }
}
