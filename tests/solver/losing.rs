//! Counts and lists of losing piles.

use perfect_play::solver::{EngineChoice, Family, MoveItem, Natural, Rule, Solver, Starts};
use proptest::prelude::*;

use crate::{
    ENDLESS, any_items, any_rule, moves_of, naturals, oracle, power_of_ten, seeded, singles, subtraction, unlimited,
};

fn assert_matches(solver: &Solver, items: &[MoveItem], rule: Rule, wins: &[bool], ends: (usize, usize), most: usize) {
    let from = ends.0.min(ends.1) as u64;
    let to = ends.0.max(ends.1) as u64;
    let lost: Vec<u64> = (from..=to).filter(|&pile| !wins[pile as usize]).collect();
    let found = solver
        .losing_piles(
            &subtraction(items, rule),
            &Starts::between(from.into(), to.into()).unwrap(),
            most,
            &mut unlimited(),
        )
        .unwrap();
    let expected = ((lost.len() as u64).into(), naturals(lost.into_iter().take(most)));
    assert_eq!((found.count, found.piles), expected, "{items:?} from {from} to {to}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_moves_match_the_table(
        items in any_items(), rule in any_rule(), ends in (0..700usize, 0..700usize), most in 0..40usize,
    ) {
        let wins = oracle::wins_table(&oracle::moves_up_to(&items, 700), rule, 700);
        assert_matches(&Solver::default(), &items, rule, &wins, ends, most);
    }

    #[test]
    fn piles_past_a_period_match_the_table(
        moves in moves_of(prop_oneof![1..12u32, 1..2000u32], 3), scale in 1..4u32, rule in any_rule(),
        ends in (0..200_000usize, 100_000..200_000usize),
    ) {
        let moves: Vec<u32> = moves.iter().map(|k| k * scale).collect();
        let wins = oracle::wins_table(&moves, rule, 200_000);
        for method in [EngineChoice::Sieve, EngineChoice::Stretches] {
            assert_matches(&Solver::default().with_engine(method), &singles(&moves), rule, &wins, ends, 3000);
        }
    }
}

#[test]
fn piles_that_the_tape_has_let_go_are_counted() {
    let solver = Solver::default();
    let wins = oracle::wins_table(&ENDLESS, Rule::Misere, 1_500_000);
    for ends in [(1_000_001, 1_499_999), (63, 700_000), (4096, 409_599), (0, 0)] {
        assert_matches(&solver, &singles(&ENDLESS), Rule::Misere, &wins, ends, 20_000);
    }
}

#[test]
fn published_counts_and_huge_bounds() {
    let count = |items: &[MoveItem], from: u64, to: Natural| {
        let starts = Starts::between(from.into(), to)?;
        Ok(Solver::default().losing_piles(&subtraction(items, Rule::Normal), &starts, 0, &mut unlimited())?.count)
    };
    assert_eq!(count(&[MoveItem::Range(1, 2)], 1, power_of_ten(9, 0)), Ok(333_333_333.into()));
    assert_eq!(count(&[MoveItem::Family(Family::Squares)], 0, 40.into()), Ok(12.into()));
    // Two piles in seven lose, and 7·10^50 is a whole number of periods.
    let to = format!("6{}", "9".repeat(50)).parse().unwrap();
    assert_eq!(count(&singles(&[1u32, 3, 4]), 0, to), format!("2{}", "0".repeat(50)).parse());
    assert!(count(&[MoveItem::From(1)], 5, 4.into()).is_err());
}
