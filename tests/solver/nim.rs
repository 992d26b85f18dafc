use perfect_play::solver::{Backend, Error, Listing, Natural, PileMove, Player, Reason, Rule, Solver, Starts};
use proptest::prelude::*;

use crate::oracle::{self, Taking, Tree};
use crate::shorthand::normal;
use crate::{any_rule, game, listed, move_near, moves_of, naturals, power_of_ten, seeded, small, unlimited};

fn assert_matches_the_table(backend: Backend, moves: &[u32], count: usize) {
    let solver = Solver::default().with_backend(backend);
    let expected = oracle::nim_table(moves, count);
    let values = solver.nim_values(&normal(&listed(moves)), &Starts::row(0.into(), count), &mut unlimited()).unwrap();
    let wrong = values.iter().zip(&expected).position(|(found, expected)| small(found) != *expected);
    assert_eq!((values.len(), wrong), (count, None), "{} on {moves:?}", backend.name());
}

fn assert_winning_moves_match_the_table(moves: &[u32], piles: &[u64]) {
    let table = oracle::nim_table(moves, *piles.iter().max().unwrap() as usize + 1);
    let value = |pile: u64| table[pile as usize];
    let sum = piles.iter().fold(0, |sum, &pile| sum ^ value(pile));
    let mut expected = Tree::new(Taking { moves: moves.to_vec(), rule: Rule::Normal }).legal_moves(&piles.to_vec());
    expected.retain(|&(index, take)| sum ^ value(piles[index]) == value(piles[index] - u64::from(take)));
    let sizes: Vec<Natural> = piles.iter().map(|&pile| pile.into()).collect();
    let found =
        Solver::default().solution(&game(moves, Rule::Normal), &sizes, Listing::default(), &mut unlimited()).unwrap();
    let found: Vec<_> = found.winning_moves.iter().map(|found| (found.pile_index, small(&found.take))).collect();
    assert_eq!(found, expected, "{piles:?} with {moves:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn piles_have_the_winner_and_the_moves_of_the_game_tree(
        mut moves in moves_of(1..9u32, 4), rule in any_rule(), piles in prop::collection::vec(0..15u64, 1..=4),
    ) {
        if rule == Rule::LastStoneLoses && piles.len() > 1 && moves[0] != 1 {
            moves.insert(0, 1);
        }
        let sizes: Vec<Natural> = piles.iter().map(|&pile| pile.into()).collect();
        let found =
            Solver::default().solution(&game(&moves, rule), &sizes, Listing::default().with_nim_values(true), &mut unlimited()).unwrap();
        let table = oracle::nim_table(&moves, 15);
        let values: Vec<u32> = piles.iter().map(|&pile| table[pile as usize]).collect();
        prop_assert_eq!(small(&Natural::nim_sum(found.nim_values.as_ref().unwrap())), values.iter().fold(0, |sum, value| sum ^ value));
        prop_assert_eq!(found.nim_values, Some(naturals(values)));

        let mut tree = Tree::new(Taking { moves, rule });
let winning = tree.winning_moves(&piles);
let legal = tree.legal_moves(&piles);
        let pair = |found: PileMove<Natural>| (found.pile_index, small(&found.take));
        prop_assert_eq!(found.winner == Player::First, tree.mover_wins(&piles));
        prop_assert_eq!(found.best_move.map(pair), winning.first().or(legal.first()).copied());
        prop_assert_eq!(found.winning_moves.into_iter().map(pair).collect::<Vec<_>>(), winning);
    }

    #[test]
    fn a_full_range_follows_its_formula(
        smallest in 1..30u32, width in 0..30u32, scale in 1..4u32, piles in prop::collection::vec(0..700u64, 2..5),
    ) {
        let moves: Vec<u32> = (smallest..=smallest + width).map(|k| k * scale).collect();
        assert_matches_the_table(Backend::best(), &moves, 700);
        assert_winning_moves_match_the_table(&moves, &piles);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_backend_has_the_nim_values_of_the_table(moves in moves_of(move_near(&[8, 64, 512, 1024, 4096]), 16)) {
        Backend::available().into_iter().for_each(|backend| assert_matches_the_table(backend, &moves, 90_000));
    }

    #[test]
    fn sets_with_very_many_values_match_the_table(largest in 100..300u32, gaps in moves_of(1..300u32, 60)) {
        let moves: Vec<u32> = (1..=largest).filter(|k| !gaps.contains(k)).collect();
        assert_matches_the_table(Backend::best(), &moves, 30_000);
    }

    #[test]
    fn large_piles_have_the_winning_moves_of_their_nim_values(
        moves in moves_of(1..3000u32, 8), piles in prop::collection::vec(0..400_000u64, 2..6),
    ) {
        assert_winning_moves_match_the_table(&moves, &piles);
    }
}

#[test]
fn layers_with_hundreds_of_far_moves_match_the_table() {
    for (moves, count, piles) in [(2..30_000, 400, 120_000), (1..3000, 1500, 40_000)] {
        let moves = fastrand::Rng::with_seed(3).choose_multiple(moves, count);
        Backend::available().into_iter().for_each(|backend| assert_matches_the_table(backend, &moves, piles));
    }
}

#[test]
fn a_table_search_is_replayed_from_its_checkpoints() {
    let moves = fastrand::Rng::with_seed(5).choose_multiple(1..300, 240);
    let solver = Solver::default();
    let expected = oracle::nim_table(&moves, 300_000);
    for from in [299_000, 140_000, 5, 270_000] {
        let found =
            solver.nim_values(&normal(&listed(&moves)), &Starts::row(from.into(), 1000), &mut unlimited()).unwrap();
        assert_eq!(found, naturals(expected[from as usize..][..1000].to_vec()));
    }
}

#[test]
fn with_the_squares_pile_1_027_166_has_the_value_170() {
    let squares: Vec<u32> = (1..=1013).map(|k| k * k).collect();
    let found =
        Solver::default().nim_values(&normal(&listed(&squares)), &Starts::row(1_027_166.into(), 1), &mut unlimited());
    assert_eq!(found, Ok(vec![170.into()]));
}

#[test]
fn a_full_range_costs_nothing_for_each_move_of_each_pile() {
    let piles: Vec<Natural> = (1..=10_000).map(Natural::from).collect();
    let game = game(&(1..=100_000).collect::<Vec<_>>(), Rule::Normal);
    let found = Solver::default()
        .solution(&game, &piles, Listing::default().with_nim_values(true), &mut unlimited().with_work(10_000_000))
        .unwrap();
    // Below the largest move this is Nim, where a pile has a winning move if it has the top bit of the sum.
    assert_eq!(
        (small(&Natural::nim_sum(found.nim_values.as_ref().unwrap())), found.winning_moves.len()),
        (10_000, 10_000 - 8191)
    );
}

#[test]
fn too_many_winning_moves_to_hold_are_a_matter_of_size() {
    let odd: Vec<u32> = (1..2000).step_by(2).collect();
    let found = Solver::default().solution(
        &game(&odd, Rule::Normal),
        &vec![2001.into(); 9999],
        Listing::default(),
        &mut unlimited(),
    );
    assert!(matches!(found, Err(Error::Stopped { reason: Reason::Size, .. })));
}

#[test]
fn piles_that_are_alike_after_the_period_have_their_moves_found_once() {
    // These moves have no formula. The odd piles have the value 1, and every move from one leaves the value 0.
    let odd = game(&(1..2000).step_by(2).collect::<Vec<_>>(), Rule::Normal);
    let piles: Vec<Natural> = (0..1001).map(|index| power_of_ten(40, 2 * index + 1)).collect();
    // Testing each of the million winning moves would take ten times this work.
    let only_count = Listing::default().with_most(0).with_count(true);
    let budget = &mut unlimited().with_work(2_000_000);
    let found = Solver::default().solution(&odd, &piles, only_count, budget).unwrap();
    assert_eq!(found.winning_move_count, Some(1_001_000.into()));
}

#[test]
fn several_piles_under_last_stone_loses_need_the_move_1() {
    let game = game(&[2, 3], Rule::LastStoneLoses);
    let found = Solver::default().solution(&game, &[3.into(), 4.into()], Listing::default(), &mut unlimited());
    assert!(matches!(found, Err(Error::Unsupported(_))));
    assert!(matches!(
        Solver::default().solution(&game, &[], Listing::default(), &mut unlimited()),
        Err(Error::Invalid(_))
    ));
}
