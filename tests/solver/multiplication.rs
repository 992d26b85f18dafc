use perfect_play::solver::Player::{First, Second};
use perfect_play::solver::{Error, Listing, Multiplication, Natural, Outcome, Player, Rule, Solver};
use proptest::prelude::*;

use crate::oracle::{Multiplying, Tree};
use crate::{moves_of, power_of_ten, seeded, set, unlimited};

fn natural(value: u128) -> Natural {
    value.to_string().parse().unwrap()
}

fn winner(n: u128) -> Player {
    Solver::default().pile_winner(&Multiplication::default(), &natural(n), &mut unlimited()).unwrap()
}

fn either_rule() -> impl Strategy<Value = Rule> {
    prop_oneof![Just(Rule::Normal), Just(Rule::Misere)]
}

fn multipliers() -> impl Strategy<Value = Vec<u32>> {
    prop_oneof![Just((2..=9).collect()), moves_of(2..40u32, 5), moves_of(prop_oneof![2..6u32, 2..=u32::MAX], 4)]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_position_has_the_winner_and_the_moves_of_the_game_tree(
        moves in multipliers(), rule in either_rule(), n in (1..36u32).prop_flat_map(|bits| 2..=2u128 << bits),
        p in prop_oneof![Just(1u128), 1..100u128, 1..1u128 << 36],
    ) {
let solver = Solver::default();
let game = Multiplication::new(set(&moves), rule).unwrap();
        let ratio = Multiplication::ratio(&natural(n), &natural(p)).unwrap();
        let solution = solver.pile_solution(&game, &ratio, Listing::default(), &mut unlimited()).unwrap();
        let mut tree = Tree::new(Multiplying { n, moves, rule });
        let winning = tree.winning_moves(&p);
        prop_assert_eq!(solution.winner == First, tree.mover_wins(&p));
        prop_assert_eq!(solution.best_move.as_ref().map(crate::small), winning.first().or(tree.legal_moves(&p).first()).copied());
        prop_assert_eq!(solution.winning_moves, crate::naturals(winning));
        let winner = solver.pile_winner(&game, &natural(n), &mut unlimited()).unwrap();
        prop_assert_eq!(winner == First, tree.mover_wins(&1));
    }

    #[test]
    fn bands_are_the_longest_runs_of_the_game_tree(moves in multipliers(), rule in either_rule(), n in 2..1500u128) {
        let game = Multiplication::new(set(&moves), rule).unwrap();
        let bands = Solver::default().multiplication_bands_from(&game, &natural(n), &1.into(), usize::MAX,
            &mut unlimited()).unwrap();
        let mut tree = Tree::new(Multiplying { n, moves, rule });
        let wins: Vec<(u128, bool)> = (1..n).map(|p| (p, tree.mover_wins(&p))).collect();
        let runs = wins.chunk_by(|a, b| a.1 == b.1).map(|run| (natural(run[0].0), natural(run[run.len() - 1].0), run[0].1));
        let found = bands.into_iter().map(|band| (band.from, band.to, band.outcome == Outcome::Win));
        prop_assert_eq!(found.collect::<Vec<_>>(), runs.collect::<Vec<_>>());
    }

    #[test]
    fn the_last_bands_of_a_range_are_those_of_the_whole_table(
        moves in multipliers(),
        rule in either_rule(),
        n in prop_oneof![2..100u128, 2..1u128 << 40],
        (from, to, max_bands) in (1..30u128, prop_oneof![0..120u128, 0..1u128 << 40], 0..12usize),
    ) {
let game = Multiplication::new(set(&moves), rule).unwrap();
let n = natural(n);
let from = natural(from);
let to = natural(to);
        let mut expected =
            Solver::default().multiplication_bands_from(&game, &n, &1.into(), usize::MAX, &mut unlimited()).unwrap();
        expected.retain_mut(|band| {
band.from = (&band.from).max(&from).clone();
band.to = (&band.to).min(&to).clone();
            band.from <= band.to
        });
        let found = Solver::default().last_multiplication_bands(&game, &n, from..=to, max_bands, &mut unlimited());
        prop_assert_eq!(&found.unwrap(), &expected[expected.len().saturating_sub(max_bands)..]);
    }
}

/// Positions use a formula and bands use the sweep, so each checks the other where no tree can.
#[test]
fn the_formula_and_the_sweep_agree_at_the_edge_of_every_band_of_a_huge_game() {
    let solver = Solver::default();
    let n = power_of_ten(200, 7);
    for moves in [&[2, 3, 4, 5, 6, 7, 8, 9][..], &[3, 7], &[5], &[u32::MAX - 1, u32::MAX]] {
        for rule in [Rule::Normal, Rule::Misere] {
            let game = Multiplication::new(set(moves), rule).unwrap();
            let bands = solver.multiplication_bands_from(&game, &n, &1.into(), usize::MAX, &mut unlimited()).unwrap();
            assert!(bands.len() > 20);
            for (p, band) in bands.iter().flat_map(|band| [(&band.from, band), (&band.to, band)]) {
                assert_eq!(
                    solver
                        .pile_solution(
                            &game,
                            &Multiplication::ratio(&n, p).unwrap(),
                            Listing::default(),
                            &mut unlimited()
                        )
                        .unwrap()
                        .winner,
                    band.outcome.winner()
                );
            }
        }
    }
}

#[test]
fn the_judges_samples_are_stan_ollie_stan() {
    assert_eq!([162, 17, 34_012_226].map(winner), [First, Second, First]);
}

#[test]
fn no_boundary_is_blurred_by_rounding() {
    for power in (1..=29).map(|exponent| 18u128.pow(exponent)) {
        assert_eq!([power, power + 1, 9 * power, 9 * power + 1].map(winner), [Second, First, First, Second]);
    }
    assert_eq!([163, 10_411_482_432_835_585, 4_294_967_294].map(winner), [Second, Second, First]);
}

#[test]
fn the_moves_between_2_and_9_count_too() {
    assert!((37..=72).all(|n| winner(n) == First));
    let solution = Solver::default().pile_solution(
        &Multiplication::default(),
        &Multiplication::ratio(&50.into(), &1.into()).unwrap(),
        Listing::default(),
        &mut unlimited(),
    );
    assert_eq!(solution.unwrap().winning_moves, crate::naturals([3u64, 4, 5]));
}

#[test]
fn games_that_cannot_end_are_invalid() {
    assert!(Multiplication::new(set(&[1, 2]), Rule::Normal).is_err());
    assert!(Multiplication::new(set(&[2]), Rule::LastStoneLoses).is_err());
    let from_zero = Multiplication::ratio(&5.into(), &0.into());
    assert!(matches!(from_zero, Err(Error::Invalid(_))));
}
