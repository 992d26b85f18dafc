//! Distances, ranked options and best lines, for both games.

use std::collections::HashMap;
use std::ops::Range;

use perfect_play::solver::{
    Columns, Family, MoveItem, Multiplication, Natural, Player, Position, Reason, Rule, Solver, Starts,
};
use proptest::prelude::*;

use crate::oracle::{self, Ending, Game, Multiplying};
use crate::shorthand::best_play;
use crate::{
    ENDLESS, RULES, any_items, any_rule, moves_of, power_of_ten, reason, seeded, set, singles, subtraction, unlimited,
};

/// Checks all of an analysis, whose `line` goes to the end of the game unless it is `cut` short.
fn assert_is_best_play(
    found: &Position,
    start: u128,
    cut: bool,
    moves_from: impl Fn(u128) -> Vec<(u32, u128)>,
    mut ending: impl FnMut(u128) -> (bool, u128),
) {
    let natural = |number: u128| number.to_string().parse::<Natural>().unwrap();
    let (wins, distance) = ending(start);
    assert_eq!((found.winner == Player::First, found.distance.clone()), (wins, Some(natural(distance))), "at {start}");
    let mut ranked = |position| {
        let mut options: Vec<_> = moves_from(position).into_iter().map(|(k, next)| (k, next, ending(next))).collect();
        options.sort_by_key(|&(k, _, (wins, distance))| (wins, if wins { u128::MAX - distance } else { distance }, k));
        options
    };
    let expected = ranked(start)
        .into_iter()
        .map(|(k, next, (wins, distance))| (natural(k.into()), natural(next), !wins, natural(distance + 1)));
    let options = found.options.iter().cloned().map(|option| {
        (option.r#move, option.leaves[0].clone(), option.winner == Player::First, option.distance.unwrap())
    });
    assert_eq!(options.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "at {start}");
    assert_eq!(
        (&found.option_count, found.is_game_over()),
        (&natural(found.options.len() as u128), found.options.is_empty())
    );
    let end = found.line.iter().fold(start, |position, step| {
        let (k, next, _) = ranked(position)[0];
        assert_eq!(step, &natural(k.into()), "at {position}");
        next
    });
    assert!(cut || (moves_from(end).is_empty() && found.line.len() as u128 == distance));
}

fn takes_from(moves: &[u32]) -> impl Fn(u128) -> Vec<(u32, u128)> {
    move |pile| moves.iter().filter_map(|&k| Some((k, pile.checked_sub(k.into())?))).collect()
}

fn assert_matches_the_table(
    solver: &Solver,
    items: &[MoveItem],
    moves: &[u32],
    rule: Rule,
    table: &[Ending],
    n: usize,
) {
    let found = solver.pile_position(
        &subtraction(items, rule),
        &(n as u64).into(),
        best_play(usize::MAX, usize::MAX),
        &mut unlimited(),
    );
    let ending = |pile: u128| (table[pile as usize].0, table[pile as usize].1.into());
    assert_is_best_play(&found.unwrap(), n as u128, false, takes_from(moves), ending);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_moves_are_played_as_the_table_says(
        items in any_items(), rule in any_rule(), n in prop_oneof![0..12usize, 0..700usize],
    ) {
        let moves = oracle::moves_up_to(&items, 700);
        let table = oracle::endings_table(&moves, rule, n + 1);
        assert_matches_the_table(&Solver::default(), &items, &moves, rule, &table, n);
    }

    #[test]
    fn multiplication_is_played_as_the_game_tree_says(
        moves in prop_oneof![Just((2..10).collect()), moves_of(2..40u32, 5)], is_misere: bool,
        n in prop_oneof![2..200u64, 2..1_000_000_000u64], p in prop_oneof![Just(1), 1..300u64],
    ) {
        let rule = if is_misere { Rule::Misere } else { Rule::Normal };
        let game = Multiplication::new(set(&moves), rule).unwrap();
        let ratio = Multiplication::ratio(&n.into(), &p.into())?;
        let mut found = Solver::default().pile_position(&game, &ratio, best_play(100, 100), &mut unlimited());
        // An option leaves a ratio, where the oracle has a product.
        for option in found.iter_mut().flat_map(|found| &mut found.options) {
            let product = &Natural::from(p) * &option.r#move;
            prop_assert_eq!(&option.leaves, &[Multiplication::ratio(&n.into(), &product)?]);
            option.leaves = vec![product];
        }
let tree = Multiplying { n: n.into(), moves, rule };
let mut known = HashMap::new();
        assert_is_best_play(&found.unwrap(), p.into(), false, |p| tree.moves(&p), |p| {
            let (wins, distance) = oracle::ending(&tree, &p, &mut known);
            (wins, distance.into())
        });
    }
}

/// Checks piles near 10^30, which only a proof reaches, against the way in which a long plain table goes on. The same
/// solver must then read the piles of that table rightly from its proof.
fn assert_goes_on_as_a_long_table(moves: &[u32], rule: Rule, far_piles: Range<u64>) {
    const SETTLED: usize = 60_000;
    let table = oracle::endings_table(moves, rule, 2 * SETTLED);
    let is_linear = |period: usize| {
        (SETTLED..2 * SETTLED).all(|at| {
            table[at].0 == table[at - period].0 && table[at].1 + table[at - 2 * period].1 == 2 * table[at - period].1
        })
    };
    let period = (1..SETTLED / 2).find(|&period| is_linear(period)).expect("the table is long enough");
    let ending = |pile: u128| {
        let above = pile - SETTLED as u128;
        let periods = above / period as u128;
        let at = SETTLED + (above % period as u128) as usize;
        (table[at].0, u128::from(table[at].1) + periods * u128::from(table[at].1 - table[at - period].1))
    };
    let solver = Solver::default();
    let items = singles(moves);
    for more in far_piles.clone() {
        let found = solver.pile_position(
            &subtraction(&items, rule),
            &power_of_ten(30, more),
            best_play(100, 30),
            &mut unlimited(),
        );
        assert_is_best_play(&found.unwrap(), 10u128.pow(30) + u128::from(more), true, takes_from(moves), ending);
    }
    assert_matches_the_table(&solver, &items, moves, rule, &table, 2 * SETTLED - 1 - far_piles.start as usize);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn proven_distances_are_those_of_a_longer_table(
        moves in moves_of(1..30u32, 5), scale in 1..4u32, rule in any_rule(), more in 0..1000u64,
    ) {
        let moves: Vec<u32> = moves.iter().map(|k| k * scale).collect();
        assert_goes_on_as_a_long_table(&moves, rule, more..more + 6);
    }
}

#[test]
fn uneven_drifts_go_on_as_a_long_table_shows() {
    for moves in [&[3, 7, 21][..], &[3, 15, 17], &[3, 27, 29], &[7, 9, 13, 25]] {
        RULES.into_iter().for_each(|rule| assert_goes_on_as_a_long_table(moves, rule, 0..100));
    }
}

#[test]
fn a_line_is_replayed_through_piles_that_the_table_has_let_go() {
    let solver = Solver::default();
    let table = oracle::endings_table(&ENDLESS, Rule::Misere, 700_000);
    for n in [699_999, 300_000, 17] {
        assert_matches_the_table(&solver, &singles(&ENDLESS), &ENDLESS, Rule::Misere, &table, n);
    }
}

#[test]
fn a_table_that_takes_in_moves_as_it_climbs_matches_the_plain_one() {
    let items = [MoveItem::Family(Family::Cubes), MoveItem::Range(1000, 1100), MoveItem::Range(8990, 9040)];
    let solver = Solver::default();
    let moves = oracle::moves_up_to(&items, 20_000);
    let table = oracle::endings_table(&moves, Rule::LastStoneLoses, 20_000);
    for n in [900, 1020, 1500, 9000, 19_999, 5000] {
        assert_matches_the_table(&solver, &items, &moves, Rule::LastStoneLoses, &table, n);
    }
}

#[test]
fn the_winner_hurries_and_the_loser_delays() {
    let analysis = |moves: &[u32], n: u64| {
        Solver::default()
            .pile_position(&subtraction(&singles(moves), Rule::Normal), &n.into(), best_play(1, 1), &mut unlimited())
            .unwrap()
    };
    assert_eq!(analysis(&[1, 4, 9], 9).line, [9.into()]);
    assert_eq!(analysis(&[1, 3, 5], 100).distance.unwrap(), 34.into());
}

#[test]
fn huge_positions_have_their_known_distances() {
    let solver = Solver::default();
    // A game lasts two moves for each 1001 stones.
    let range = subtraction(&[MoveItem::Range(1, 1000)], Rule::Normal);
    let found = solver
        .pile_position(&range, &format!("1001{}", "0".repeat(9000)).parse().unwrap(), best_play(1, 2), &mut unlimited())
        .unwrap();
    assert_eq!(
        (found.distance.unwrap(), found.line),
        (format!("2{}", "0".repeat(9000)).parse().unwrap(), vec![1.into(), 1000.into()])
    );
    let distance = |n: u128| {
        let n = n.to_string().parse().unwrap();
        solver
            .pile_position(&Multiplication::default(), &n, best_play(0, 0), &mut unlimited())
            .unwrap()
            .distance
            .unwrap()
    };
    let power = 18u128.pow(28);
    assert_eq!([power, power + 1, 9 * power, 9 * power + 1].map(distance), [56, 57, 57, 58].map(Natural::from));
}

#[test]
fn memory_follows_the_largest_move_and_endless_moves_stop_at_a_table() {
    let small = || unlimited().with_memory(4 << 20);
    let endless = subtraction(&singles(&ENDLESS), Rule::Normal);
    let analysis =
        |budget| Solver::default().pile_position(&endless, &2_000_000.into(), best_play(3, 3), &mut { budget });
    assert_eq!(analysis(small()), Ok(analysis(unlimited()).unwrap()));
    let open = subtraction(&[MoveItem::Range(1, 1), MoveItem::From(3)], Rule::Normal);
    assert_eq!(
        reason(Solver::default().pile_position(
            &open,
            &2_000_000.into(),
            best_play(1, 1),
            &mut small().with_work(10_000)
        )),
        Reason::Memory
    );
}

#[test]
fn a_row_of_piles_has_its_distances_where_some_have_stranded_stones() {
    let moves = [4, 6, 14];
    let columns = Columns::default().with_distances(true);
    let game = crate::game(&moves, Rule::LastStoneLoses);
    let table = oracle::endings_table(&moves, Rule::LastStoneLoses, 40);
    for (from, count) in (0..36).flat_map(|from| (1..=4).map(move |count| (from, count))) {
        let starts = Starts::row((from as u64).into(), count);
        let found = Solver::default().table(&game, &starts, columns, &mut unlimited()).unwrap();
        let expected = table[from..][..count].iter().map(|&(_, distance)| distance.into()).collect();
        assert_eq!(found.distances, Some(expected), "{count} from {from}");
    }
}

#[test]
fn quickest_losses_are_those_of_the_table_and_hold_no_list_of_options() {
    let columns = Columns::default().with_quickest_losses(true);
    for (moves, rule) in
        [vec![2, 5, 9], vec![4, 6, 14], Vec::from_iter(3..=11)].iter().flat_map(|m| RULES.map(|r| (m, r)))
    {
        let table = oracle::endings_table(moves, rule, 90);
        let starts = Starts::row(0.into(), 90);
        let found = Solver::default().table(&crate::game(moves, rule), &starts, columns, &mut unlimited()).unwrap();
        let quickest = |pile: usize| {
            let options = moves.iter().filter_map(|&take| pile.checked_sub(take as usize)).map(|left| table[left]);
            options.filter(|&(wins, _)| wins).map(|(_, distance)| (distance + 1).into()).min()
        };
        assert_eq!(found.quickest_losses, Some((0..90).map(quickest).collect()), "{moves:?} under {rule:?}");
    }
    let nim = subtraction(&[MoveItem::From(1)], Rule::Normal);
    let starts = Starts::row(power_of_ten(30, 0), 1);
    let found = Solver::default().table(&nim, &starts, columns, &mut unlimited().with_memory(1 << 20)).unwrap();
    assert_eq!(found.quickest_losses, Some(vec![Some(2.into())]));
}
