//! What was asked before can only help, and asking again gets further. These count work, and read no clock.

use std::fmt::Debug;

use perfect_play::solver::{
    Budget, Error, Family, Listing, MoveItem, Multiplication, Natural, Outcome, Reason, Rule, Solver, Starts,
};

use crate::budgets::sparse;
use crate::shorthand::{best_play, normal};
use crate::{
    ENDLESS, RULES, game, listed, naturals, oracle, power_of_ten, reason, set, sieving, singles, subtraction,
    unlimited, work_of,
};

/// Asks with a little work at a time, and returns the answer after at least ten stops.
fn piecemeal<T>(work: u64, ask: impl Fn(&Solver, &mut Budget) -> Result<T, Error>) -> T {
    let solver = Solver::default();
    let mut tries = (0..10_000).map(|_| ask(&solver, &mut unlimited().with_work(work))).enumerate();
    let (stops, answer) =
        tries.find(|(_, answer)| answer.is_ok()).unwrap_or_else(|| panic!("tries of {work} get nowhere"));
    assert!(stops >= 10, "only {stops} stops, with tries of {work}");
    answer.unwrap()
}

#[test]
fn a_search_stopped_again_and_again_gives_the_answer_of_one_that_ran_through() {
    fn check<T: PartialEq + Debug>(work: u64, ask: impl Fn(&Solver, &mut Budget) -> Result<T, Error>) {
        assert_eq!(piecemeal(work, &ask), ask(&Solver::default(), &mut unlimited()).unwrap());
    }
    let dense = fastrand::Rng::with_seed(5).choose_multiple(1..300, 240);
    check(200_000, |solver, budget| {
        solver.pile_solution(&game(&ENDLESS, Rule::Misere), &5_000_000.into(), Listing::default(), budget)
    });
    check(1_200_000, |solver, budget| {
        solver.nim_values(&normal(&listed(&ENDLESS)), &Starts::row(2_000_000.into(), 50), budget)
    });
    check(1_400_000, |solver, budget| {
        solver.nim_values(&normal(&listed(&dense)), &Starts::row(200_000.into(), 50), budget)
    });
    let sparse = Multiplication::new(set(&[2, 5]), Rule::Misere).unwrap();
    check(40_000, |solver, budget| solver.pile_winner(&sparse, &power_of_ten(200, 0), budget));
}

#[test]
fn a_second_question_on_a_set_takes_under_a_tenth_of_the_work() {
    let game = game(&[13, 24, 42, 53, 66], Rule::Normal);
    let work = 700_000;
    let ask = |solver: &Solver, more, work| {
        solver.pile_solution(&game, &power_of_ten(1000, more), Listing::default(), &mut unlimited().with_work(work))
    };
    assert_eq!(reason(ask(&Solver::default(), 0, 10 * work)), Reason::Work);
    let solver = Solver::default();
    ask(&solver, 0, u64::MAX).unwrap();
    assert_eq!(ask(&solver, 4_000_000, work).unwrap(), ask(&Solver::new(0), 4_000_000, u64::MAX).unwrap());
}

#[test]
fn a_longer_search_in_the_cache_makes_no_question_too_hard() {
    let solver = Solver::default();
    let small = || unlimited().with_memory(1 << 20);
    let bands =
        || solver.multiplication_bands_from(&sparse(), &1000.into(), &1.into(), usize::MAX, &mut small()).unwrap();
    let fresh = bands();
    assert_eq!(reason(solver.pile_winner(&sparse(), &power_of_ten(3000, 0), &mut small())), Reason::Memory);
    assert_eq!(bands(), fresh);

    let wide = game(&[&ENDLESS[..], &[2_500_002]].concat(), Rule::Normal);
    let pile = |n: u64| solver.pile_solution(&wide, &n.into(), Listing::default(), &mut small()).unwrap();
    let fresh = pile(4_000_000);
    pile(12_000_000);
    assert_eq!(pile(4_000_000), fresh);
}

#[test]
fn every_phase_of_a_search_goes_on_from_where_it_stopped() {
    fn check<T: PartialEq + Debug>(work: u64, ask: impl Fn(&Solver, &mut Budget) -> Result<T, Error>) {
        assert_eq!(piecemeal(work, &ask), ask(&Solver::default(), &mut unlimited()).unwrap());
    }
    let late_period = game(&[&ENDLESS[..], &[300_001]].concat(), Rule::Normal);
    check(300_000, |solver, budget| solver.period_of_outcomes(&late_period, budget));
    let endless = subtraction(&singles(&ENDLESS), Rule::Misere);
    check(300_000, |solver, budget| {
        solver.losing_piles(&endless, &Starts::between(3_000_000.into(), 6_000_000.into()).unwrap(), 5, budget)
    });
    check(1_000_000, |solver, budget| solver.pile_position(&endless, &1_000_000.into(), best_play(3, 3), budget));
    let proved = subtraction(&singles(&[13u32, 24, 42, 53, 66]), Rule::Normal);
    check(5_000_000, |solver, budget| solver.pile_position(&proved, &power_of_ten(30, 0), best_play(1, 1), budget));
    let huge = subtraction(&singles(&[1_000_000_007u64, 1_900_000_000_011]), Rule::Normal);
    check(150_000, |solver, budget| solver.pile_winner(&huge, &3_500_000_000_000.into(), budget));
    let usual = Multiplication::default();
    check(50_000, |solver, budget| solver.pile_position(&usual, &power_of_ten(200, 0), best_play(1, 1), budget));
}

#[test]
fn a_replay_with_no_checkpoint_to_start_from_is_resumed() {
    // With this little memory, no checkpoint of so long a window is kept.
    let solver = sieving();
    let small = || unlimited().with_memory(1 << 20);
    let wide = game(&fastrand::Rng::with_seed(8).choose_multiple(1..1_000_000, 100), Rule::Normal);
    solver.pile_solution(&wide, &40_000_000.into(), Listing::default(), &mut small()).unwrap();
    let ask = |solver: &Solver, work| {
        solver.pile_solution(&wide, &30_000_000.into(), Listing::default(), &mut small().with_work(work))
    };
    let stops = (0..100).take_while(|_| ask(&solver, 3_000_000).is_err()).count();
    assert!((3..100).contains(&stops), "{stops} stops");
    assert_eq!(ask(&solver, 3_000_000), ask(&sieving(), u64::MAX));
}

#[test]
fn a_far_question_makes_no_run_of_nearer_ones_dearer() {
    let endless = game(&ENDLESS, Rule::Normal);
    let mut rng = fastrand::Rng::with_seed(11);
    let piles: Vec<Natural> = (0..200).map(|_| rng.u64(..3_000_000).into()).collect();
    let work = |solver: &Solver| {
        piles
            .iter()
            .map(|n| work_of(|budget| solver.pile_solution(&endless, n, Listing::default(), budget)))
            .sum::<u64>()
    };
    let used = Solver::default();
    assert_eq!(
        reason(used.pile_solution(
            &endless,
            &power_of_ten(30, 0),
            Listing::default(),
            &mut unlimited().with_work(300_000_000)
        )),
        Reason::Work
    );
    let after = work(&used);
    let fresh = work(&Solver::default());
    assert!(after <= fresh + fresh / 20, "{after} against {fresh}");
}

#[test]
fn no_question_costs_more_than_on_a_new_solver() {
    let mut rng = fastrand::Rng::with_seed(7);
    let dense = rng.choose_multiple(1..300u32, 240);
    let late_range = [singles(&[1u32, 4, 9]), vec![MoveItem::Range(50_000, 60_000)]].concat();
    let games = [singles(&ENDLESS), singles(&dense), late_range, vec![MoveItem::Family(Family::Squares)]];
    let used = Solver::default();
    for _ in 0..60 {
        let game = subtraction(&games[rng.usize(..games.len())], Rule::Normal);
        let n = Natural::from(rng.u64(..200_000) >> rng.u32(..6));
        let question = rng.u8(..4);
        let work = |solver: &Solver| match question {
            0 => work_of(|budget| solver.pile_solution(&game, &n, Listing::default(), budget)),
            1 => work_of(|budget| solver.nim_values(&normal(game.moves()), &Starts::row(n.clone(), 10), budget)),
            2 => {
                work_of(|budget| solver.losing_piles(&game, &Starts::between(0.into(), n.clone()).unwrap(), 0, budget))
            }
            _ => work_of(|budget| solver.pile_position(&game, &n, best_play(1, 0), budget)),
        };
        let after = work(&used);
        let fresh = work(&Solver::new(0));
        assert!(after <= fresh + fresh / 20, "question {question} at {n}: {after} against {fresh}");
    }
}

#[test]
fn pages_of_a_table_cost_about_what_the_last_one_does() {
    let squares: Vec<u32> = (1..=1500).map(|k| k * k).collect();
    for items in [singles(&squares), vec![MoveItem::Family(Family::Squares)]] {
        let game = subtraction(&items, Rule::Normal);
        let page = |solver: &Solver, page: u64| {
            work_of(|budget| solver.outcomes(&game, &Starts::row((100_000 * page).into(), 100), budget))
        };
        let solver = Solver::default();
        let last_alone = page(&Solver::default(), 20);
        let all: u64 = (1..=20).map(|index| page(&solver, index)).sum();
        assert!(all < 2 * last_alone, "{all} against {last_alone}");
    }
}

#[test]
fn a_batch_shares_a_search_that_the_cache_has_no_room_for() {
    let batch = Solver::new(0).for_batch();
    let sparse = Multiplication::new(set(&[2, 7]), Rule::Normal).unwrap();
    let product = |p: u64| {
        work_of(|budget| {
            batch.pile_solution(
                &sparse,
                &Multiplication::ratio(&power_of_ten(1000, 0), &p.into()).unwrap(),
                Listing::default(),
                budget,
            )
        })
    };
    let pile = |more| {
        work_of(|budget| {
            batch.pile_solution(
                &game(&[13, 24, 42, 53, 66], Rule::Normal),
                &power_of_ten(30, more),
                Listing::default(),
                budget,
            )
        })
    };
    let first_product = product(1);
    let first_pile = pile(0);
    assert!((2..20).all(|index| product(index) < first_product / 10 && pile(index) < first_pile / 10));
}

#[test]
fn a_batch_carries_a_search_on_without_copying_it_and_shares_it_at_the_end() {
    let shared = Solver::default();
    let squares = subtraction(&[MoveItem::Family(Family::Squares)], Rule::Normal);
    let work = |solver: &Solver, n: u64| work_of(|budget| solver.pile_winner(&squares, &n.into(), budget));
    let rising = |solver: &Solver| (0..100).map(|index| work(solver, 2_000_000 + 5000 * index)).sum::<u64>();
    let with_copies = rising(&Solver::default());
    let without = rising(&shared.for_batch());
    // A copy of two million bits is charged 62,500.
    assert!(without + 99 * 62_500 <= with_copies, "{without} against {with_copies}");
    assert!(work(&shared, 2_400_000) < without / 1000);
}

#[test]
fn a_flood_of_cheap_searches_stays_in_its_share_and_spares_a_costly_one() {
    let solver = Solver::new(1 << 20);
    let endless = game(&ENDLESS, Rule::Normal);
    let n = 5_000_000.into();
    let first = work_of(|budget| solver.pile_solution(&endless, &n, Listing::default(), budget));
    let before = solver.cache_stats().bytes;
    for largest in 5000..5400 {
        solver
            .pile_solution(&game(&[1, 4, largest], Rule::Normal), &20_000.into(), Listing::default(), &mut unlimited())
            .unwrap();
    }
    assert!((before + 1..=before + (1 << 16)).contains(&solver.cache_stats().bytes));
    assert!(work_of(|budget| solver.pile_solution(&endless, &n, Listing::default(), budget)) < first / 100);
}

#[test]
fn the_cache_stays_inside_its_size_and_keeps_a_search_that_fills_it() {
    let solver = Solver::new(1 << 20);
    let n = 3_000_000.into();
    for largest in 10_000..10_020 {
        solver
            .pile_solution(
                &game(&[&ENDLESS[..], &[largest]].concat(), Rule::Normal),
                &n,
                Listing::default(),
                &mut unlimited(),
            )
            .unwrap();
    }
    assert!((1 << 19..=1 << 20).contains(&solver.cache_stats().bytes));

    let roomy = Solver::default();
    let endless = game(&ENDLESS, Rule::Normal);
    roomy.pile_solution(&endless, &n, Listing::default(), &mut unlimited()).unwrap();
    let exact = Solver::new(roomy.cache_stats().bytes as usize);
    exact.pile_solution(&endless, &n, Listing::default(), &mut unlimited()).unwrap();
    assert_eq!(exact.cache_stats().bytes, roomy.cache_stats().bytes);
}

/// Questions of every kind share a small cache. Each is first stopped a few times, with little work and little memory.
#[test]
fn answers_are_right_whatever_was_asked_and_stopped_before() {
    const PILES: usize = 600_000;
    let mut rng = fastrand::Rng::with_seed(crate::seed());
    let sets = [
        rng.choose_multiple(1..3000, 25),
        rng.choose_multiple(1..60, 5),
        [rng.choose_multiple(1..20, 3), rng.choose_multiple(131_072..250_000, 2)].concat(),
        [rng.choose_multiple(1..500, 12), vec![rng.u32(20_000..90_000), rng.u32(300_000..500_000)]].concat(),
    ];
    let mut tight_answers = 0;
    let mut tight_stops = 0;
    for (moves, cache_bytes) in sets.iter().zip([64 << 20, 1 << 20, 2 << 20, 4 << 20]) {
        let rule = RULES[rng.usize(..3)];
        let shared = Solver::new(cache_bytes);
        let batch = shared.for_batch();
        let game = subtraction(&singles(moves), rule);
        let endings = oracle::endings_table(moves, rule, PILES);
        let values = oracle::nim_table(moves, PILES);
        for _ in 0..60 {
            let solver = if rng.bool() { &shared } else { &batch };
            let question = rng.u8(..5);
            let n = rng.usize(..PILES - 500) >> rng.u32(..3);
            let pile = Natural::from(n as u64);
            let page = n..n + 500;
            let is_right = |budget: &mut Budget| -> Result<bool, Error> {
                Ok(match question {
                    0 => {
                        let wins = set(moves)
                            .as_slice()
                            .iter()
                            .copied()
                            .filter(|&k| k as usize <= n && !endings[n - k as usize].0)
                            .collect::<Vec<_>>();
                        solver.pile_solution(&game, &pile, Listing::default(), budget)?.winning_moves == naturals(wins)
                    }
                    1 => {
                        let outcomes = solver.outcomes(&game, &Starts::row(pile.clone(), 500), budget)?.into_iter();
                        outcomes
                            .map(|outcome| outcome == Outcome::Win)
                            .eq(endings[page.clone()].iter().map(|ending| ending.0))
                    }
                    2 => {
                        solver.nim_values(&normal(game.moves()), &Starts::row(pile.clone(), 500), budget)?
                            == naturals(values[page.clone()].iter().copied())
                    }
                    3 => {
                        let lost = endings[n / 3..=n].iter().filter(|ending| !ending.0).count() as u64;
                        solver
                            .losing_piles(
                                &game,
                                &Starts::between((n as u64 / 3).into(), pile.clone()).unwrap(),
                                9,
                                budget,
                            )?
                            .count
                            == lost.into()
                    }
                    _ => {
                        solver.pile_position(&game, &pile, best_play(1, 30), budget)?.distance
                            == Some(endings[n].1.into())
                    }
                })
            };
            for _ in 0..rng.u8(..4) {
                let tight = &mut unlimited().with_work(1 << rng.u32(12..24)).with_memory(1 << rng.u32(15..24));
                match is_right(tight) {
                    Ok(is_right) => {
                        assert!(is_right, "question {question} at {n} with {moves:?}, on a tight budget");
                        tight_answers += 1;
                    }
                    Err(Error::Stopped { .. }) => tight_stops += 1,
                    Err(error) => panic!("question {question} at {n} with {moves:?}: {error}"),
                }
            }
            assert_eq!(is_right(&mut unlimited()), Ok(true), "question {question} at {n} with {moves:?}");
        }
    }
    assert!(tight_answers >= 40 && tight_stops >= 40, "{tight_answers} answers and {tight_stops} stops");
}

#[test]
fn a_long_count_in_the_cache_does_not_slow_a_short_one() {
    let solver = Solver::default();
    let squares = subtraction(&[MoveItem::Family(Family::Squares)], Rule::Normal);
    let count = |solver: &Solver, to: u64| {
        work_of(|budget| solver.losing_piles(&squares, &Starts::between(0.into(), to.into()).unwrap(), 0, budget))
    };
    count(&solver, 3_000_000);
    assert!(count(&solver, 40) <= count(&Solver::default(), 40));
}

#[test]
fn a_sweep_that_filled_a_batchs_memory_leaves_room_for_a_nearer_question() {
    let batch = Solver::new(0).for_batch();
    let small = || unlimited().with_memory(1 << 20);
    let n = power_of_ten(3000, 0);
    let page = |solver: &Solver, from| solver.multiplication_bands_from(&sparse(), &n, &from, 20, &mut small());
    assert_eq!(reason(page(&batch, 1.into())), Reason::Memory);
    assert_eq!(page(&batch, power_of_ten(2990, 0)), Ok(page(&Solver::new(0), power_of_ten(2990, 0)).unwrap()));
}
