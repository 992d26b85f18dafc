//! Stretches, with small moves forced down that path and with huge ones.

use perfect_play::solver::{EngineChoice, Listing, MoveItem, Natural, Outcome, Period, Reason, Rule, Solver, Starts};
use proptest::prelude::*;

use crate::shorthand::normal;
use crate::{
    ENDLESS, RULES, any_rule, moves_of, naturals, oracle, power_of_ten, reason, seeded, set, sieving, singles,
    subtraction, unlimited,
};

fn stretching() -> Solver {
    Solver::default().with_engine(EngineChoice::Stretches)
}

fn near_and_far() -> impl Strategy<Value = Vec<u32>> {
    let near = prop::collection::vec(1..12u32, 0..=3);
    (near, moves_of(prop_oneof![12..200u32, 200..3000u32], 3))
        .prop_map(|(near, far)| set(&[near, far].concat()).as_slice().to_vec())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn outcomes_and_nim_values_are_those_of_the_table(moves in near_and_far(), rule in any_rule(), n in 0..30_000u32) {
let solver = stretching();
let game = subtraction(&singles(&moves), rule);
        let wins = oracle::wins_table(&moves, rule, 30_000);
        let outcomes = solver.outcomes(&game, &Starts::row(0.into(), wins.len()), &mut unlimited()).unwrap();
        let wrong = outcomes.iter().zip(&wins).position(|(&outcome, &wins)| (outcome == Outcome::Win) != wins);
        prop_assert_eq!(wrong, None);
        let values =
            solver.nim_values(&normal(game.moves()), &Starts::row(0.into(), wins.len()), &mut unlimited()).unwrap();
        prop_assert!(values == naturals(oracle::nim_table(&moves, wins.len())));
        let winning = naturals(moves.iter().copied().filter(|&k| k <= n && !wins[(n - k) as usize]));
        let solution = solver.pile_solution(&game, &u64::from(n).into(), Listing::default(), &mut unlimited());
        prop_assert_eq!(solution.unwrap().winning_moves, winning);
    }

    #[test]
    fn strategies_are_those_of_the_sieve(moves in moves_of(prop_oneof![1..8u32, 12..300u32], 3), scale in 1..4u32, rule in any_rule()) {
        let game = subtraction(&singles(&Vec::from_iter(moves.iter().map(|k| k * scale))), rule);
        let ask = |solver: Solver| solver.strategy(&game, 50, false, &mut unlimited());
        prop_assert_eq!(ask(stretching())?, ask(sieving())?);
    }

    #[test]
    fn wide_ranges_have_the_outcomes_and_the_period_of_the_table(
        moves in moves_of(prop_oneof![1..12u32, 12..900u32], 3), rule in any_rule(), n in 0..8000u32,
        ranges in prop::collection::vec((prop_oneof![1..6u64, 1..700u64], 33..200u64), 1..=2),
    ) {
        let items =
            [singles(&moves), ranges.iter().map(|&(first, more)| MoveItem::Range(first, first + more)).collect()]
                .concat();
let solver = stretching();
let game = subtraction(&items, rule);
let moves = oracle::moves_up_to(&items, 900);
        let wins = oracle::wins_table(&moves, rule, 8000);
        let outcomes = solver.outcomes(&game, &Starts::row(0.into(), wins.len()), &mut unlimited())?;
        prop_assert!(outcomes.iter().map(|&outcome| outcome == Outcome::Win).eq(wins.iter().copied()));
        let winning = naturals(moves.iter().copied().filter(|&k| k <= n && !wins[(n - k) as usize]).take(50));
        let found =
            solver.pile_solution(&game, &u64::from(n).into(), Listing::default().with_most(50), &mut unlimited())?;
        prop_assert_eq!(found.winning_moves, winning);
        prop_assert_eq!(
            solver.period_of_outcomes(&game, &mut unlimited()),
            sieving().period_of_outcomes(&game, &mut unlimited())
        );
    }
}

#[test]
fn periods_are_the_least_that_the_table_shows() {
    let mut rng = fastrand::Rng::with_seed(crate::seed());
    let mut compared = 0;
    let pair = |found: Period| (found.preperiod.to_u64().unwrap(), found.period.to_u64().unwrap());
    for _ in 0..200 {
        let near = rng.usize(..=3);
        let far = rng.usize(1..=3);
        let largest = if rng.bool() { 200 } else { 3000 };
        let moves = set(&[rng.choose_multiple(1..12, near), rng.choose_multiple(12..largest, far)].concat());
        let moves = moves.as_slice();
        let rule = RULES[rng.usize(..3)];
        let game = subtraction(&singles(moves), rule);
        let window = moves[moves.len() - 1] as usize;
        // Giving up and sieving takes more than this budget, so an answer is the stretches' own.
        let budget = || unlimited().with_work(20_000_000);
        let outcomes = (
            stretching().period_of_outcomes(&game, &mut budget()),
            oracle::period(&oracle::wins_table(moves, rule, 30_000), window),
        );
        let nim_values = (
            stretching().period_of_nim_values(game.moves(), &mut budget()),
            oracle::period(&oracle::nim_table(moves, 30_000), window),
        );
        for (found, expected) in [outcomes, nim_values] {
            if let (Ok(found), Some(expected)) = (found, expected) {
                assert_eq!(pair(found), expected, "{game:?}");
                compared += 1;
            }
        }
    }
    assert!(compared >= 250, "only {compared} of 400 periods were compared");
}

#[test]
fn a_strategy_finds_exceptions_that_lie_far_apart() {
    let game = subtraction(&singles(&[1, 4, 1_000_000_000u32]), Rule::Normal);
    let budget = &mut unlimited().with_work(20_000_000);
    let found = Solver::default().strategy(&game, 2, false, budget).unwrap().outcomes;
    assert_eq!(found.exceptions, [0, 1_000_000_000].map(|pile| pile.into()..=pile.into()));
}

#[test]
fn one_two_and_a_huge_move_follow_the_known_rule() {
    let wins = |k: u128, n: u128| {
        if k.is_multiple_of(3) { n % (k + 1) == k || !(n % (k + 1)).is_multiple_of(3) } else { !n.is_multiple_of(3) }
    };
    let mut rng = fastrand::Rng::with_seed(1194);
    for _ in 0..300 {
        let k = rng.u64(1_000_000..1 << 63) >> rng.u32(..30);
        let n = rng.u128(..) >> rng.u32(..100);
        let game = subtraction(&singles(&[1, 2, k]), Rule::Normal);
        let pile = n.to_string().parse::<Natural>().unwrap();
        let found =
            Solver::default().pile_solution(&game, &pile, Listing::default(), &mut unlimited().with_work(100_000));
        let expected =
            [1, 2, k].into_iter().filter(|&take| n.checked_sub(take.into()).is_some_and(|left| !wins(k.into(), left)));
        assert_eq!(found.unwrap().winning_moves, naturals(expected), "{k} at {n}");
    }
}

#[test]
fn two_huge_moves_repeat_after_their_sum() {
    let game = subtraction(&singles(&[1_000_000_007u64, 700_000_000_001]), Rule::Normal);
    let found = Solver::default().period_of_nim_values(game.moves(), &mut unlimited().with_work(10_000_000)).unwrap();
    assert_eq!((found.preperiod, found.period), (0.into(), 701_000_000_008.into()));
}

#[test]
fn stretches_that_multiply_leave_the_game_to_the_sieve_at_a_small_cost() {
    let mut rng = fastrand::Rng::with_seed(14);
    for moves in [rng.choose_multiple(100_000..900_000u32, 12), [&ENDLESS[..], &[900_001]].concat()] {
        let game = subtraction(&singles(&moves), Rule::Normal);
        let n = 30_000_000.into();
        let mut budget = unlimited();
        let sieved = sieving().pile_solution(&game, &n, Listing::default(), &mut budget).unwrap();
        let allowed = (u64::MAX - budget.work_left()) * 5 / 4;
        assert_eq!(
            Solver::default().pile_solution(&game, &n, Listing::default(), &mut unlimited().with_work(allowed)),
            Ok(sieved)
        );
    }
}

#[test]
fn a_game_that_neither_method_has_room_for_is_refused() {
    let moves: Vec<u64> = ENDLESS.iter().map(|&k| k.into()).chain([1 << 40]).collect();
    let game = subtraction(&singles(&moves), Rule::Normal);
    let found = Solver::default().pile_winner(&game, &power_of_ten(30, 0), &mut unlimited().with_memory(1 << 20));
    assert_eq!(reason(found), Reason::Memory);
}

#[test]
fn stretches_do_not_yield_to_a_sieve_that_has_no_room() {
    let solver = Solver::default();
    let game = subtraction(&singles(&[111u32, 2332, 2_000_000]), Rule::Normal);
    let period = |solver: &Solver, memory| solver.period_of_outcomes(&game, &mut unlimited().with_memory(memory));
    // With room, the sieve wins the race, and the cache remembers that.
    solver.pile_winner(&game, &3_000_000.into(), &mut unlimited()).unwrap();
    assert_eq!(period(&solver, 499_000), Ok(period(&sieving(), 128 << 20).unwrap()));
}

#[test]
fn a_wide_range_beside_another_move_is_not_written_out() {
    let period = |items: &[MoveItem]| {
        let found = Solver::default()
            .period_of_outcomes(&subtraction(items, Rule::Normal), &mut unlimited().with_work(100_000));
        found.map(|found| found.period)
    };
    // The piles 0 and 2 lose, and then none until the range has passed them.
    assert_eq!(period(&[MoveItem::Range(1, 1), MoveItem::Range(3, 1_000_000_000)]), Ok(1_000_000_003.into()));
    // The move 2·10^7 never joins two multiples of 10^7 + 1.
    assert_eq!(
        period(&[MoveItem::Range(1, 10_000_000), MoveItem::Range(20_000_000, 20_000_000)]),
        Ok(10_000_001.into())
    );
}
