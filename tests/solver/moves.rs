//! Ranges and families, against the same moves written out.

use perfect_play::solver::Family::{Fibonacci, PowersOf, PrimePowers, Primes, Squares};
use perfect_play::solver::MoveItem::{Family, From, Range};
use perfect_play::solver::{Error, Listing, MoveItem, Moves, Natural, Outcome, Player, Reason, Rule, Solver, Starts};
use proptest::prelude::*;

use crate::oracle::{self, Taking, Tree};
use crate::shorthand::normal;
use crate::{FAMILIES, any_items, any_rule, naturals, power_of_ten, reason, seeded, subtraction, unlimited};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_pile_and_a_table_are_those_of_the_written_moves(
        items in any_items(), rule in any_rule(), n in prop_oneof![0..30u32, 0..700u32], most in 0..3usize,
    ) {
let solver = Solver::default();
let game = subtraction(&items, rule);
let moves = oracle::moves_up_to(&items, n);
        let wins = oracle::wins_table(&moves, rule, n as usize + 1);
        let winning = naturals(moves.iter().copied().filter(|k| !wins[(n - k) as usize]));
        let pile = u64::from(n).into();
        let best = winning.first().cloned().or(moves.first().map(|&k| u64::from(k).into()));
        let whole = solver.pile_solution(&game, &pile, Listing::default(), &mut unlimited()).unwrap();
        prop_assert_eq!((whole.winner == Player::First, &whole.winning_moves), (wins[n as usize], &winning));
        prop_assert_eq!(solver.pile_winner(&game, &pile, &mut unlimited()), Ok(whole.winner));
        for is_counted in [false, true] {
            let listing = Listing::default().with_most(most).with_count(is_counted);
            let short = solver.pile_solution(&game, &pile, listing, &mut unlimited()).unwrap();
            prop_assert_eq!((&short.winning_moves[..], &short.best_move), (&winning[..most.min(winning.len())], &best));
            prop_assert_eq!(short.winning_move_count, is_counted.then(|| (winning.len() as u64).into()));
        }
        let outcomes = solver.outcomes(&game, &Starts::row(0.into(), wins.len()), &mut unlimited()).unwrap();
        prop_assert!(outcomes.iter().map(|&outcome| outcome == Outcome::Win).eq(wins));
        let values = solver.nim_values(&normal(game.moves()), &Starts::row(0.into(), n as usize + 1), &mut unlimited());
        prop_assert_eq!(values, Ok(naturals(oracle::nim_table(&moves, n as usize + 1))));
    }

    #[test]
    fn several_piles_are_those_of_the_game_tree(
        items in any_items(), is_misere: bool, piles in prop::collection::vec(0..14u64, 2..=3), most in 0..4usize,
    ) {
        let rule = if is_misere { Rule::Misere } else { Rule::Normal };
        let mut tree = Tree::new(Taking { moves: oracle::moves_up_to(&items, 14), rule });
        let winning = tree.winning_moves(&piles).into_iter();
        let winning: Vec<_> = winning.map(|(index, take)| (index, u64::from(take).into())).collect();
        for most in [most, usize::MAX] {
            let listing = Listing::default().with_most(most).with_count(true);
let game = subtraction(&items, rule);
let sizes = naturals(piles.clone());
            let found = Solver::default().solution(&game, &sizes, listing, &mut unlimited()).unwrap();
            prop_assert_eq!(found.winner == Player::First, tree.mover_wins(&piles));
            prop_assert_eq!(found.winning_move_count, Some((winning.len() as u64).into()));
            let listed: Vec<_> = found.winning_moves.into_iter().map(|one| (one.pile_index, one.take)).collect();
            prop_assert_eq!(&listed[..], &winning[..most.min(winning.len())]);
        }
    }

    #[test]
    fn legal_moves_are_the_longest_runs(items in any_items(), n in 0..700u32, most in 0..12usize) {
        let moves = oracle::moves_up_to(&items, n);
        let run = |run: &[u32]| u64::from(run[0]).into()..=u64::from(run[run.len() - 1]).into();
        let runs: Vec<_> = moves.chunk_by(|a, b| a + 1 == *b).map(run).collect();
        let legal = Moves::new(items).unwrap().legal(&u64::from(n).into(), most, &mut unlimited()).unwrap();
        prop_assert_eq!((&legal.ranges[..], legal.complete), (&runs[..most.min(runs.len())], runs.len() <= most));
    }
}

#[test]
fn a_search_that_takes_in_moves_as_it_climbs_has_the_values_of_the_table() {
    let families = FAMILIES[..7].iter().map(|&family| vec![Family(family)]);
    let ranges = [vec![Range(1, 2), From(4)], vec![Range(3, 7), Range(4090, 4100), Range(8000, 9000), Family(Squares)]];
    for items in families.chain(ranges) {
        let count = if items.contains(&From(4)) { 9000 } else { 20_000 };
        let solver = Solver::default();
        let game = subtraction(&items, Rule::Normal);
        let expected = oracle::nim_table(&oracle::moves_up_to(&items, count as u32), count);
        for from in (0..count).step_by(1000) {
            let values = solver
                .nim_values(&normal(game.moves()), &Starts::row((from as u64).into(), 1000), &mut unlimited())
                .unwrap();
            assert_eq!(values, naturals(expected[from..][..1000].iter().copied()), "{items:?} from {from}");
            let outcomes = solver.outcomes(&game, &Starts::row((from as u64).into(), 1000), &mut unlimited()).unwrap();
            assert!(
                outcomes
                    .iter()
                    .zip(&expected[from..])
                    .all(|(&outcome, &value)| (outcome == Outcome::Win) == (value > 0))
            );
        }
    }
}

#[test]
fn a_family_goes_on_above_a_wide_range() {
    let above = |family| {
        let legal = Moves::new([Range(1, 10u64.pow(18)), Family(family)]).unwrap().legal(
            &power_of_ten(40, 0),
            2,
            &mut unlimited(),
        );
        legal.unwrap().ranges[1].start().to_u64().unwrap()
    };
    assert_eq!([above(Primes), above(PrimePowers)], [10u64.pow(18) + 3; 2]);
    assert_eq!([above(Squares), above(Fibonacci)], [(10u64.pow(9) + 1).pow(2), 1_100_087_778_366_101_931]);
}

#[test]
fn there_are_78_498_primes_below_a_million() {
    let legal = Moves::new([Family(Primes)]).unwrap().legal(&1_000_000.into(), usize::MAX, &mut unlimited());
    // 2 and 3 are one run.
    assert_eq!(legal.unwrap().ranges.len(), 78_497);
}

fn winning(items: &[MoveItem], n: &Natural, listing: Listing) -> Result<(Vec<Natural>, Option<Natural>), Error> {
    let found = Solver::default().pile_solution(
        &subtraction(items, Rule::Normal),
        n,
        listing,
        &mut unlimited().with_work(200_000),
    );
    found.map(|found| (found.winning_moves, found.winning_move_count))
}

#[test]
fn ranges_and_equal_games_cost_next_to_nothing_at_any_size() {
    let all = Listing::default();
    let first = Listing::default().with_most(1);
    let one = |k: u64| Ok((vec![k.into()], None));
    assert_eq!(winning(&[From(1)], &power_of_ten(30, 0), all), Ok((vec![power_of_ten(30, 0)], None)));
    assert_eq!(winning(&[Range(1, Moves::LARGEST)], &(Moves::LARGEST + 6).into(), all), one(5));
    assert_eq!(winning(&[Family(PowersOf(2))], &power_of_ten(250, 0), first), one(1));
    assert_eq!(winning(&[Family(PowersOf(1_000_000))], &1_000_001_000_002_000_000u64.into(), first), one(1));
    assert_eq!(winning(&[Range(1, 1), Family(Primes)], &power_of_ten(18, 3), first), one(3));
    assert_eq!(winning(&[Range(1, 1), Family(Primes)], &power_of_ten(18, 2), all), one(2));
    // 10^18 leaves 4 when divided by 6, as do 4, 16, and so on up to 4^29.
    let counted = first.with_count(true);
    assert_eq!(
        winning(&[Range(1, 1), Family(PrimePowers)], &power_of_ten(18, 0), counted),
        Ok((vec![4.into()], Some(29.into())))
    );
    let wide = [Range(300_000_000, 900_000_000)];
    assert_eq!(winning(&wide, &900_000_000.into(), counted), Ok((vec![600_000_001.into()], Some(300_000_000.into()))));
}

#[test]
fn what_cannot_be_done_is_refused_before_anything_is_expanded() {
    let all = Listing::default();
    assert_eq!(reason(winning(&[Range(300_000_000, 900_000_000)], &900_000_000.into(), all)), Reason::Size);
    assert_eq!(reason(winning(&[Range(1, 1), Family(Primes)], &power_of_ten(18, 3), all)), Reason::Size);
    for items in [&[Family(Primes)][..], &[Family(Squares)], &[Family(Squares), Range(4, 900_000_000)]] {
        assert_eq!(reason(winning(items, &power_of_ten(18, 0), all)), Reason::Memory, "{items:?}");
    }
    let period = Solver::default().period_of_nim_values(&Moves::new([From(1)]).unwrap(), &mut unlimited());
    assert!(matches!(period, Err(Error::Unsupported(_))));
}

#[test]
fn items_that_make_no_sense_are_refused() {
    let too_large = Moves::LARGEST + 1;
    for item in [Range(0, 3), Range(5, 3), From(0), Range(1, too_large), From(too_large), Family(PowersOf(1))] {
        assert!(matches!(Moves::new([item]), Err(Error::Invalid(_))), "{item:?}");
    }
    assert!(Moves::new([]).is_err());
}

#[test]
fn work_that_is_slow_is_charged_as_such() {
    let little = || unlimited().with_work(600_000);
    let large_primes = Moves::new([Range(1, 9 * 10u64.pow(18)), Family(Primes)]).unwrap();
    assert_eq!(reason(large_primes.legal(&power_of_ten(19, 0), 100, &mut little())), Reason::Work);
    let long_values = Solver::default().nim_values(
        &normal(&Moves::new([From(1_000_000)]).unwrap()),
        &Starts::row(power_of_ten(5000, 0), 10_000),
        &mut little(),
    );
    assert_eq!(reason(long_values), Reason::Work);
}

#[test]
fn a_parse_error_names_a_type_and_no_route() {
    use perfect_play::solver::{Multiplication, RaceMove, Splits};

    let errors = [
        ("n/2".parse::<Moves>().unwrap_err(), "the type `Custom`"),
        ("kayles".parse::<Moves>().unwrap_err(), "the type `Splitting`"),
        ("2,+3".parse::<Multiplication>().unwrap_err(), "the type `Race`"),
        ("chomp".parse::<Splits>().unwrap_err(), "the type `Custom`"),
        ("*2+1".parse::<RaceMove>().unwrap_err(), "the type `Custom`"),
    ];
    for (error, advice) in errors {
        assert!(error.to_string().contains(advice) && !error.to_string().contains("use /"), "{error}");
    }
}
