use perfect_play::solver::{Backend, Listing, Outcome, Player, Rule, Solver, Starts};
use proptest::prelude::*;

use crate::oracle::{self, Taking, Tree};
use crate::{
    ENDLESS, RULES, any_rule, game, move_near, moves_of, naturals, power_of_ten, seeded, set, sieving, small, unlimited,
};

fn assert_every_backend_matches_the_table(moves: &[u32], rule: Rule, count: usize) {
    let expected = oracle::wins_table(moves, rule, count);
    for backend in Backend::available() {
        let solver = sieving().with_backend(backend);
        let outcomes = solver.outcomes(&game(moves, rule), &Starts::row(0.into(), count), &mut unlimited()).unwrap();
        let wrong = outcomes.iter().zip(&expected).position(|(outcome, wins)| (*outcome == Outcome::Win) != *wins);
        assert_eq!((outcomes.len(), wrong), (count, None), "{} on {moves:?}", backend.name());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_pile_has_the_winner_and_the_moves_of_the_game_tree(
        moves in moves_of(1..40u32, 5), scale in 1..4u32, rule in any_rule(), n in prop_oneof![0..8u64, 0..300u64],
    ) {
        let moves: Vec<u32> = moves.iter().map(|k| k * scale).collect();
        let solution =
            Solver::default().pile_solution(&game(&moves, rule), &n.into(), Listing::default(),
                &mut unlimited()).unwrap();
let mut tree = Tree::new(Taking { moves, rule });
let pile = vec![n];
        let takes = |moves: Vec<(usize, u32)>| moves.into_iter().map(|(_, take)| take).collect::<Vec<_>>();
let winning = takes(tree.winning_moves(&pile));
let legal = takes(tree.legal_moves(&pile));
        prop_assert_eq!(solution.winner == Player::First, tree.mover_wins(&pile));
        prop_assert_eq!(solution.best_move, winning.first().or(legal.first()).map(|&k| u64::from(k).into()));
        prop_assert_eq!(solution.winning_moves, naturals(winning));
    }

    #[test]
    fn every_backend_is_right_on_both_sides_of_every_boundary(
        moves in moves_of(move_near(&[8, 64, 128, 256, 512, 1024, 2048, 4096, 8192]), 24), rule in any_rule(),
    ) {
        assert_every_backend_matches_the_table(&moves, rule, 100_000);
    }

    #[test]
    fn a_huge_pile_is_like_its_match_in_the_table(
        moves in moves_of(1..70u32, 5), scale in 1..4u32, rule in any_rule(), more in any::<u64>(),
    ) {
        let moves: Vec<u32> = moves.iter().map(|k| k * scale).collect();
        let wins = oracle::wins_table(&moves, rule, 20_000);
        // A case whose table shows no period is drawn again, and too many of those fail the test.
        let found = oracle::period(&wins, 210);
        prop_assume!(found.is_some());
        let (start, period) = found.unwrap();
        let pile = 10u128.pow(30) + u128::from(more);
        let wins = |pile: u128| wins[(u128::from(start) + (pile - u128::from(start)) % u128::from(period)) as usize];
let solver = Solver::default();
let game = game(&moves, rule);
let n = power_of_ten(30, more);
        let winning: Vec<u32> = moves.iter().copied().filter(|&k| !wins(pile - u128::from(k))).collect();
        prop_assert_eq!(
            solver.pile_solution(&game, &n, Listing::default(), &mut unlimited()).unwrap().winning_moves,
            naturals(winning)
        );
        let table = solver.outcomes(&game, &Starts::row(n.clone(), 500), &mut unlimited()).unwrap();
        prop_assert!((pile..).zip(table).all(|(pile, outcome)| (outcome == Outcome::Win) == wins(pile)));
    }
}

#[test]
fn every_backend_is_right_for_each_number_of_near_moves() {
    for short in [&[][..], &[1], &[2], &[63], &[1, 6], &[1, 6, 63]] {
        for longer in 0..=7 {
            let moves = [short, &[64, 65, 127, 200, 320, 449, 511][..longer], &[700, 1500, 5001]].concat();
            assert_every_backend_matches_the_table(&moves, Rule::Normal, 40_000);
        }
    }
}

#[test]
fn every_backend_is_right_with_hundreds_of_far_moves() {
    let mut rng = fastrand::Rng::with_seed(1087);
    // Cold positions rarer than moves; commoner at first and then rarer; and moves longer than a block.
    for (count, moves, piles) in [(700, 2..20_000, 250_000), (600, 5000..30_000, 250_000), (400, 2..250_000, 600_000)] {
        let moves = rng.choose_multiple(moves, count);
        assert_every_backend_matches_the_table(&moves, Rule::Normal, piles);
    }
    // Cold positions come in bursts, so the kernel changes its method inside a block.
    assert_every_backend_matches_the_table(&rng.choose_multiple(30_000..31_000, 300), Rule::Normal, 600_000);
    assert_every_backend_matches_the_table(&rng.choose_multiple(1..1024, 400), Rule::Normal, 100_000);
    assert_every_backend_matches_the_table(&rng.choose_multiple(1..1_000_000, 350), Rule::Normal, 1_500_000);
    assert_every_backend_matches_the_table(&[1, 65_535, 65_536, 65_537, 140_000], Rule::Misere, 700_000);
}

#[test]
fn a_remembered_search_answers_as_a_fresh_one_wherever_play_goes() {
    let mut rng = fastrand::Rng::with_seed(17);
    for moves in [&ENDLESS[..], &[13, 24, 42, 53, 66], &[1, 20_000], &[7000, 11_001]] {
        let wins = oracle::wins_table(moves, Rule::Normal, 1_500_000);
        let solver = Solver::default();
        for n in (0..60).map(|_| rng.usize(..wins.len())) {
            let solution = solver
                .pile_solution(&game(moves, Rule::Normal), &(n as u64).into(), Listing::default(), &mut unlimited())
                .unwrap();
            let winning: Vec<u32> =
                moves.iter().copied().filter(|&k| k as usize <= n && !wins[n - k as usize]).collect();
            assert_eq!(solution.winning_moves, naturals(winning), "{n} with {moves:?}");
        }
        assert!(solver.cache_stats().hits > 40);
    }
}

#[test]
fn one_and_an_even_move_lose_at_the_even_remainders_below_it() {
    let solvers = [Solver::default(), sieving()];
    let game = game(&[1, 1_000_000], Rule::Normal);
    for (rest, winner) in
        [(0, Player::Second), (1, Player::First), (999_998, Player::Second), (1_000_000, Player::First)]
    {
        let n = 1_000_001 * 10u64.pow(12) + rest;
        for solver in &solvers {
            assert_eq!(
                solver.pile_solution(&game, &n.into(), Listing::default(), &mut unlimited()).unwrap().winner,
                winner
            );
        }
    }
}

#[test]
fn a_long_period_answers_for_a_thousand_digits() {
    let game = game(&[13, 24, 42, 53, 66], Rule::LastStoneLoses);
    assert_eq!(
        Solver::default()
            .pile_solution(&game, &power_of_ten(1000, 0), Listing::default(), &mut unlimited())
            .unwrap()
            .winning_moves,
        naturals::<u64>([66])
    );
}

#[test]
fn the_largest_moves_cost_nothing_when_they_do_not_fit_or_share_a_divisor() {
    let solve = |moves: &[u32], n: u64| {
        let mut budget = unlimited().with_memory(1 << 20);
        let found =
            Solver::default().pile_solution(&game(moves, Rule::Normal), &n.into(), Listing::default(), &mut budget);
        found.unwrap().winning_moves.iter().map(small).collect::<Vec<_>>()
    };
    assert_eq!(solve(&[1, 3, 4, u32::MAX], 17), [1, 3]);
    assert_eq!(solve(&[1_000_000_000, 3_000_000_000, 4_000_000_000], 17_999_999_999), [1_000_000_000, 3_000_000_000]);
    assert_eq!(solve(&[u32::MAX - 1, u32::MAX], u32::MAX.into()), [u32::MAX - 1, u32::MAX]);
}

#[test]
fn a_move_larger_than_the_pile_is_never_offered() {
    let solve = |moves: &[u32], rule, n: u64| {
        Solver::default().pile_solution(&game(moves, rule), &n.into(), Listing::default(), &mut unlimited())
    };
    assert_eq!(solve(&[2, 3], Rule::Normal, 4).unwrap().winning_moves, naturals::<u64>([3]));
    for rule in RULES {
        assert_eq!(solve(&[1, 2, 3], rule, 1).unwrap().best_move, Some(1.into()));
        assert_eq!(solve(&[2, 3], rule, 1).unwrap().best_move, None);
    }
}

#[test]
fn a_move_set_needs_a_positive_move() {
    assert_eq!(set(&[3, 1, 3]).as_slice(), [1, 3]);
    assert!(perfect_play::solver::MoveSet::new([]).is_err());
    assert!(perfect_play::solver::MoveSet::new([2, 0]).is_err());
}
