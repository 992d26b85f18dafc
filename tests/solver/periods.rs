use perfect_play::solver::{Period, Rule, Solver};
use proptest::prelude::*;

use crate::{ENDLESS, any_rule, game, listed, moves_of, oracle, seeded, unlimited};

fn pair(found: Period) -> (u64, u64) {
    (found.preperiod.to_u64().unwrap(), found.period.to_u64().unwrap())
}

fn outcome_period(moves: &[u32], rule: Rule) -> (u64, u64) {
    pair(Solver::default().period_of_outcomes(&game(moves, rule), &mut unlimited()).unwrap())
}

fn nim_period(moves: &[u32]) -> (u64, u64) {
    pair(Solver::default().period_of_nim_values(&listed(moves), &mut unlimited()).unwrap())
}

fn assert_periods_are_those_of_the_tables(moves: &[u32], rule: Rule, count: usize) -> usize {
    let window = moves[moves.len() - 1] as usize;
    let outcomes = oracle::period(&oracle::wins_table(moves, rule, count), window);
    let values = oracle::period(&oracle::nim_table(moves, count), window);
    outcomes.inspect(|&expected| assert_eq!(outcome_period(moves, rule), expected, "outcomes of {moves:?}"));
    values.inspect(|&expected| assert_eq!(nim_period(moves), expected, "nim-values of {moves:?}"));
    outcomes.iter().chain(&values).count()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn periods_are_the_least(moves in moves_of(1..60u32, 6), scale in 1..4u32, rule in any_rule()) {
        let moves: Vec<u32> = moves.iter().map(|k| k * scale).collect();
        prop_assume!(assert_periods_are_those_of_the_tables(&moves, rule, 20_000) > 0);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn periods_and_preperiods_longer_than_a_tile_are_the_least(moves in moves_of(1..6000u32, 3), rule in any_rule()) {
        prop_assume!(assert_periods_are_those_of_the_tables(&moves, rule, 200_000) > 0);
    }

    #[test]
    fn periods_of_sets_with_very_many_values_are_the_least(largest in 100..300u32, gaps in moves_of(1..300u32, 3)) {
        let moves: Vec<u32> = (1..=largest).filter(|k| !gaps.contains(k)).collect();
        prop_assume!(assert_periods_are_those_of_the_tables(&moves, Rule::Normal, 20_000) > 0);
    }
}

#[test]
fn periods_on_both_sides_of_a_tile_are_found() {
    for period in [4094, 4095, 4096, 4097, 4098, 8191, 8192, 8193] {
        let smallest = if period % 2 == 1 { 2 } else { 2001 };
        assert_eq!(assert_periods_are_those_of_the_tables(&[smallest, period - smallest], Rule::Misere, 50_000), 2);
    }
}

#[test]
fn a_multiple_of_the_period_is_not_reported() {
    assert_eq!(outcome_period(&[1, 2], Rule::Normal), (0, 3));
    assert_eq!(outcome_period(&[1, 3], Rule::Normal), (0, 2));
    assert_eq!(outcome_period(&[1, 1_000_000], Rule::Normal), (0, 1_000_001));
}

#[test]
fn a_pattern_that_only_seems_to_repeat_is_not_a_period() {
    assert_eq!(outcome_period(&[1, 8, 27, 64, 125], Rule::Normal), (263, 7));
    assert_eq!(outcome_period(&[1, 8, 22, 23], Rule::Normal), (349, 118));
}

#[test]
fn five_small_moves_can_have_a_period_of_millions() {
    let moves = [13, 24, 42, 53, 66];
    let (preperiod, period) = outcome_period(&moves, Rule::Normal);
    assert_eq!(period, 8_265_820);
    let table = oracle::wins_table(&moves, Rule::Normal, (preperiod + period) as usize + 200);
    assert_eq!(oracle::period(&table, 66), Some((preperiod, period)));
}

#[test]
fn one_long_move_can_end_a_million_piles_of_chaos() {
    let moves = [&ENDLESS[..], &[300_001]].concat();
    let expected = oracle::period(&oracle::wins_table(&moves, Rule::Normal, 2_500_000), 300_001);
    assert_eq!((outcome_period(&moves, Rule::Normal), expected), ((1_522_107, 300_136), Some((1_522_107, 300_136))));
}

#[test]
fn nim_values_can_repeat_more_slowly_than_outcomes() {
    let moves = [2, 3, 5, 7, 9, 10, 13, 14, 16, 18, 20, 21, 22, 23];
    assert_eq!((outcome_period(&moves, Rule::Normal).1, nim_period(&moves).1), (119, 3570));
}
