//! The ranked options of several piles of stones, and the check of any position against the game tree.

use std::collections::HashMap;
use std::fmt::Display;

use perfect_play::solver::{Error, MoveItem, Natural, Player, Position, Ranking, Reason, Rule, Solver};
use proptest::prelude::*;

use crate::oracle::{self, Game, Piles};
use crate::shorthand::best_play;
use crate::{any_items, any_rule, game, naturals, power_of_ten, reason, seeded, subtraction, unlimited};

/// The most options to list, and whether to give distances.
pub fn any_ranking() -> impl Strategy<Value = (usize, bool)> {
    (prop::sample::select(&[0, 1, 3, 1000][..]), any::<bool>())
}

#[track_caller]
pub fn assert_matches_the_tree<Move: Display>(
    game: &Piles,
    piles: &[u64],
    (most, has_distances): (usize, bool),
    ask: impl FnOnce(&[Natural], Ranking) -> Result<Position<Move>, Error>,
) {
    let mut known = HashMap::new();
    let piles = piles.to_vec();
    let shown = |(wins, distance): oracle::Ending| (wins, has_distances.then_some(distance));
    let mut options: Vec<_> = game
        .moves(&piles)
        .into_iter()
        .map(|(change, next)| {
            let (wins, distance) = oracle::ending(game, &next, &mut known);
            (shown((!wins, distance + 1)), change)
        })
        .collect();
    options.sort_by_key(|&((wins, distance), _)| {
        (!wins, distance.map(|distance| if wins { distance } else { !distance }))
    });
    let expected = (shown(oracle::ending(game, &piles, &mut known)), options.len() as u64);
    options.truncate(most);

    let found =
        ask(&naturals(piles.clone()), Ranking::default().with_most(most).with_distances(has_distances)).unwrap();
    let plain = |number: &Natural| number.to_u64().unwrap();
    let verdict = |winner, distance: &Option<Natural>| (winner == Player::First, distance.as_ref().map(plain));
    assert_eq!((verdict(found.winner, &found.distance), plain(&found.option_count)), expected, "{piles:?}");
    let found = found.options.iter().map(|option| {
        let change = (option.pile_index, option.r#move.to_string(), option.leaves.iter().map(plain).collect());
        (verdict(option.winner, &option.distance), change)
    });
    assert_eq!(found.collect::<Vec<_>>(), options, "{piles:?}");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn piles_of_stones_have_the_options_of_the_game_tree(
        mut items in any_items(),
        rule in any_rule(),
        piles in prop::collection::vec(prop_oneof![0..3u64, 0..14u64], 1..=3),
        ranking in any_ranking(),
    ) {
        if rule == Rule::LastStoneLoses && piles.len() > 1 {
            items.push(MoveItem::Range(1, 1));
        }
        let moves = oracle::moves_up_to(&items, 14);
        let changes = |pile: u64| {
            moves.iter().filter_map(|&k| Some((k.to_string(), vec![pile.checked_sub(k.into())?]))).collect()
        };
        let tree = Piles { changes: &changes, rule, is_over: &|_| false, ceiling: u64::MAX };
        assert_matches_the_tree(&tree, &piles, ranking, |piles, ranking| {
            Solver::default().position(&subtraction(&items, rule), piles, ranking, &mut unlimited())
        });
    }
}

#[test]
fn options_without_distances_reach_any_size() {
    let nim = subtraction(&[MoveItem::From(1)], Rule::Normal);
    let piles = [4.into(), power_of_ten(30, 0)];
    let found = Solver::default().position(&nim, &piles, Ranking::default().with_most(2), &mut unlimited()).unwrap();
    let options: Vec<_> =
        found.options.into_iter().map(|option| (option.pile_index, option.leaves, option.winner)).collect();
    assert_eq!(options, [(1, naturals([4u8]), Player::First), (0, naturals([3u8]), Player::Second)]);
    assert_eq!(found.option_count, power_of_ten(30, 4));
}

#[test]
fn one_pile_in_play_has_distances_beyond_any_tree() {
    let piles = [1.into(), power_of_ten(30, 0)];
    let ranking = Ranking::default().with_distances(true);
    let solver = Solver::default();
    let game = game(&[2, 5, 6], Rule::Misere);
    let found = solver.position(&game, &piles, ranking, &mut unlimited()).unwrap();
    assert_eq!(
        found.distance,
        solver.pile_position(&game, &piles[1], best_play(0, 0), &mut unlimited()).unwrap().distance
    );
    assert!(found.options.iter().all(|option| option.pile_index == 1));
}

#[test]
fn a_tree_that_is_plainly_too_large_is_refused_before_any_search() {
    let nim = subtraction(&[MoveItem::From(1)], Rule::Normal);
    let ranking = Ranking::default().with_distances(true);
    for piles in [vec![1_000_000u64; 2], vec![40; 7], vec![3; 500]] {
        let found = Solver::default().position(&nim, &naturals(piles), ranking, &mut unlimited().with_work(200_000));
        assert_eq!(reason(found), Reason::Memory);
    }
}

#[test]
fn empty_piles_do_not_count_when_the_last_stone_loses() {
    let solver = Solver::default();
    let twos = game(&[2], Rule::LastStoneLoses);
    for has_distances in [false, true] {
        let ask = |piles: &[u64]| {
            let ranking = Ranking::default().with_distances(has_distances);
            solver.position(&twos, &naturals(piles.to_vec()), ranking, &mut unlimited())
        };
        for pile in 1..9 {
            let alone = ask(&[pile]).unwrap();
            let beside_empty = ask(&[0, pile, 0]).unwrap();
            assert_eq!((beside_empty.winner, beside_empty.distance), (alone.winner, alone.distance));
            assert!(beside_empty.options.iter().all(|option| option.pile_index == 1));
        }
        assert!(matches!(ask(&[5, 1]), Err(Error::Unsupported(_))));
    }
}
