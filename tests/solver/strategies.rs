//! Strategies, and the games of every move but a few, against plain tables.

use std::ops::RangeInclusive;

use perfect_play::solver::Family::{Cubes, PowersOf, PrimePowers, Primes, Squares};
use perfect_play::solver::MoveItem::{Family, From, Range};
use perfect_play::solver::{Error, Listing, MoveItem, Moves, Natural, Rule, Solver, Starts, Strategy as Found};
use proptest::prelude::*;

use crate::shorthand::{best_play, normal};
use crate::{any_rule, game, moves_of, naturals, oracle, power_of_ten, seeded, singles, small, subtraction, unlimited};

fn runs(numbers: impl Iterator<Item = u64>) -> Vec<RangeInclusive<Natural>> {
    let numbers: Vec<u64> = numbers.collect();
    numbers.chunk_by(|a, b| a + 1 == *b).map(|run| run[0].into()..=run[run.len() - 1].into()).collect()
}

/// Checks a strategy with whole lists. Returns false if the tables are too short to show a pattern.
#[track_caller]
pub fn matches_the_tables(wins: &[bool], values: &[i64], ask: impl FnOnce() -> Result<Found, Error>) -> bool {
    let outcomes: Vec<i64> = wins.iter().map(|&wins| wins.into()).collect();
    let Some(((preperiod, period, _), nim)) = oracle::repeat(&outcomes).zip(oracle::repeat(values)) else {
        return false;
    };
    let found = ask().unwrap();
    let settled = |pile: u64| wins[(preperiod.next_multiple_of(period) + pile % period) as usize];
    assert_eq!([found.outcomes.preperiod, found.outcomes.period], [preperiod.into(), period.into()]);
    assert_eq!(found.outcomes.losing_remainders, runs((0..period).filter(|&remainder| !settled(remainder))));
    assert_eq!(found.outcomes.exceptions, runs((0..preperiod).filter(|&pile| wins[pile as usize] != settled(pile))));
    let found_nim = found.nim_values.unwrap();
    assert_eq!(vec![found_nim.preperiod, found_nim.period, found_nim.saltus], naturals([nim.0, nim.1, nim.2]));
    assert!(found.outcomes.complete);
    true
}

fn stones_match(items: &[MoveItem], rule: Rule, count: usize) -> bool {
    let moves = oracle::moves_up_to(items, count as u32);
    let values: Vec<i64> = oracle::nim_table(&moves, count).into_iter().map(i64::from).collect();
    matches_the_tables(&oracle::wins_table(&moves, rule, count), &values, || {
        Solver::default().strategy(&subtraction(items, rule), usize::MAX, true, &mut unlimited())
    })
}

/// Every move but these.
fn all_but(banned: &[u32]) -> Vec<MoveItem> {
    let largest = banned[banned.len() - 1];
    [singles(&Vec::from_iter((1..largest).filter(|k| !banned.contains(k)))), vec![From(u64::from(largest) + 1)]]
        .concat()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_few_moves_have_the_pattern_of_their_table(
        moves in moves_of(1..25u32, 4),
        scale in 1..4u32,
        rule in any_rule(),
    ) {
        prop_assume!(stones_match(&singles(&Vec::from_iter(moves.iter().map(|k| k * scale))), rule, 8000));
    }

    #[test]
    fn every_move_but_a_few_has_the_pattern_of_its_table(banned in moves_of(1..12u32, 5), rule in any_rule()) {
        prop_assume!(stones_match(&all_but(&banned), rule, 1200));
    }

    #[test]
    fn every_move_but_a_few_has_the_values_and_the_winning_moves_of_its_table(
        banned in moves_of(prop_oneof![1..10u32, 1..70u32], 12), piles in [0..900u64, 0..900u64],
    ) {
let game = subtraction(&all_but(&banned), Rule::Normal);
let moves = oracle::moves_up_to(&all_but(&banned), 900);
let solver = Solver::default();
let values = oracle::nim_table(&moves, 900);
        let value = |pile: u64| values[pile as usize];
        let expected =
            (0..2).flat_map(|index| moves.iter().map(move |&take| (index, take))).filter(|&(index, take)| {
                piles[index].checked_sub(take.into()).is_some_and(|left| value(left) == value(piles[1 - index]))
            });
        let found =
            solver.solution(&game, &naturals(piles), Listing::default(), &mut unlimited())?.winning_moves;
        prop_assert!(found.iter().map(|found| (found.pile_index, small(&found.take))).eq(expected));
        prop_assert_eq!(solver.nim_values(&normal(game.moves()), &Starts::row(0.into(), 900), &mut unlimited())?,
            naturals(values));
    }
}

#[test]
fn thousands_of_exceptions_are_all_listed() {
    // The preperiod is 1,522,107, so the exceptions are read in many pieces.
    let moves = [&crate::ENDLESS[..], &[300_001]].concat();
    let wins = oracle::wins_table(&moves, Rule::Normal, 2_200_000);
    let found = Solver::default().strategy(&game(&moves, Rule::Normal), 20_000, false, &mut unlimited()).unwrap();
    let expected = runs((0..300_000).filter(|&pile| wins[pile as usize] != wins[pile as usize + 6 * 300_136]));
    assert!(found.outcomes.exceptions == expected[..20_000] && !found.outcomes.complete);
}

#[test]
fn the_summary_says_the_rule_whatever_the_lists_are_cut_to() {
    for (items, rule, expected) in [
        (vec![Range(1, 3)], Rule::Misere, "Leave a pile that is 1 more than a multiple of 4."),
        (vec![From(1), Family(Primes)], Rule::Normal, "Leave no stones."),
        (vec![Range(1, 2), From(4)], Rule::Normal, "Leave a pile of 0 or 3."),
        (vec![Range(4, 9)], Rule::Normal, "Leave a pile whose remainder on division by 13 is 0 to 3."),
        (
            singles(&[1u32, 42]),
            Rule::Normal,
            "Leave a pile whose remainder on division by 43 is an even number up to 40.",
        ),
        (
            singles(&[1u32, 3, 100]),
            Rule::Normal,
            "Leave a pile whose remainder on division by 103 is an even number up to 98.",
        ),
        (
            singles(&[1u32, 2, 63]),
            Rule::Normal,
            "Leave a pile whose remainder on division by 64 is a multiple of 3 up to 60.",
        ),
        (vec![Range(1, 1), From(42)], Rule::Normal, "Leave a pile whose size is an even number up to 40."),
        (
            singles(&[2u32, 40]),
            Rule::Normal,
            "Leave a pile whose remainder on division by 42 is a number up to 37 that is 0 or 1 plus a multiple of 4.",
        ),
        (
            singles(&[1u32, 4000]),
            Rule::Normal,
            "Leave a pile whose remainder on division by 4001 is one of more than 1000 numbers, of which the first are 0, 2, 4, 6, 8 and 10.",
        ),
        (
            singles(&[3u32, 5, 9]),
            Rule::Misere,
            "Leave a pile that is odd. But a pile of 1, 7, 9 or 13 is not good to leave, and a pile of 4 is good to leave.",
        ),
    ] {
        let found = Solver::default().strategy(&subtraction(&items, rule), 0, false, &mut unlimited()).unwrap();
        assert_eq!((found.summary.as_str(), found.outcomes.complete), (expected, false));
    }
    let summary = |max_runs| {
        Solver::default()
            .strategy(&game(&[1, 8, 22, 23], Rule::Normal), max_runs, false, &mut unlimited())
            .unwrap()
            .summary
    };
    assert!(summary(100).contains("is one of 30 numbers, of which the first are"), "{}", summary(100));
    assert!(summary(100).contains("is one of 36 numbers") && !summary(100).contains('`'), "{}", summary(100));
    assert_eq!(summary(3), summary(100));
}

#[test]
fn any_moves_beside_an_open_range_have_the_losing_piles_of_their_table() {
    for (below, open_from) in [(Range(1, 1), 2051), (Range(7, 9), 4000), (Family(Squares), 20_000), (Range(5, 5), 5)] {
        for rule in crate::RULES {
            let items = [below, From(open_from)];
            let count = open_from as usize + 100;
            let wins = oracle::wins_table(&oracle::moves_up_to(&items, count as u32), rule, count);
            let lost = runs((0..count as u64).filter(|&pile| !wins[pile as usize]));
            let solver = Solver::default();
            let game = subtraction(&items, rule);
            let found = solver.strategy(&game, usize::MAX, false, &mut unlimited()).unwrap().outcomes;
            let expected = (lost[lost.len() - 1].end() + &1.into(), 1.into());
            assert_eq!((found.exceptions, found.losing_remainders), (lost, vec![]), "{game:?}");
            assert_eq!((found.preperiod, found.period), expected);
            let period = solver.period_of_outcomes(&game, &mut unlimited()).unwrap();
            assert_eq!((period.preperiod, period.period), expected);
        }
    }
    let huge = subtraction(&[Range(1, 1), From(1_000_000_000_000)], Rule::Normal);
    let found = Solver::default().strategy(&huge, 0, false, &mut unlimited().with_work(10_000_000)).unwrap();
    assert_eq!(found.outcomes.preperiod, 999_999_999_999.into());
}

#[test]
fn a_family_with_no_proof_is_unsupported_at_once() {
    let found = Solver::default().strategy(
        &subtraction(&[Family(Squares)], Rule::Normal),
        1,
        false,
        &mut unlimited().with_work(1000),
    );
    assert!(matches!(found, Err(Error::Unsupported(_))));
}

#[test]
fn a_family_that_another_contains_is_dropped() {
    for (given, kept) in [
        (vec![PowersOf(2), PowersOf(4), PowersOf(64)], vec![Family(PowersOf(2))]),
        (vec![PowersOf(4), PowersOf(8)], vec![Family(PowersOf(4)), Family(PowersOf(8))]),
        (vec![Squares, Cubes, PowersOf(9), PowersOf(27)], vec![Family(Squares), Family(Cubes)]),
        (vec![Primes, PrimePowers, PowersOf(3)], vec![Range(1, 1), Family(PrimePowers)]),
    ] {
        assert_eq!(Moves::new(given.into_iter().map(Family)).unwrap().items().collect::<Vec<_>>(), kept);
    }
}

#[test]
fn games_that_a_person_solves_at_a_glance_take_little_work() {
    let solver = Solver::default();
    let budget = || unlimited().with_work(1_000_000);
    let best = |items: &[MoveItem], n| {
        solver.pile_solution(&subtraction(items, Rule::Normal), &n, Listing::default(), &mut budget())
    };
    assert_eq!(
        best(&[Range(1, 2), From(4)], 8_000_000.into()).unwrap().winning_moves,
        naturals([7_999_997u32, 8_000_000])
    );
    assert_eq!(
        best(&[Family(PowersOf(2)), Family(PowersOf(4))], power_of_ten(18, 0)).unwrap().best_move,
        Some(1.into())
    );
    let distance = |item, n| {
        solver
            .pile_position(&subtraction(&[item], Rule::Normal), &n, best_play(10, 10), &mut budget())
            .unwrap()
            .distance
            .unwrap()
    };
    assert_eq!(distance(From(1), power_of_ten(30, 0)), 1.into());
    assert_eq!(distance(Range(1, 1_000_000), power_of_ten(18, 0)), 1_999_998_000_001.into());
}
