//! Races against the game tree, and each method against the others where they overlap.

use std::collections::HashMap;

use perfect_play::solver::RaceMove::{Add, Divide, Multiply, Subtract};
use perfect_play::solver::{
    Budget, Columns, Division, Error, Listing, MoveItem, Multiplication, Natural, Outcome, Race, RaceMove, Ranking,
    Reason, Rule, Solver, Starts, Table,
};
use proptest::collection::btree_set;
use proptest::prelude::*;

use crate::oracle::{self, Changes, Piles};
use crate::positions::{any_ranking, assert_matches_the_tree};
use crate::{naturals, power_of_ten, reason, seeded, set, subtraction, unlimited};

#[derive(Clone, Debug)]
struct Rules {
    goes_up: bool,
    steps: Vec<u32>,
    factors: Vec<u32>,
    division: Division,
    rule: Rule,
    target: u64,
    ceiling: Option<u64>,
}

impl Rules {
    fn race(&self) -> Race {
        let steps = self.steps.iter().map(|&k| if self.goes_up { Add(k) } else { Subtract(k) });
        let factors = self.factors.iter().map(|&k| if self.goes_up { Multiply(k) } else { Divide(k) });
        let race = Race::new(self.target.into(), factors.chain(steps), self.rule).unwrap().with_division(self.division);
        self.ceiling.into_iter().fold(race, |race, ceiling| race.with_ceiling(ceiling.into()).unwrap())
    }

    fn changes(&self, pile: u64) -> Changes {
        let steps = self.steps.iter().map(|&k| u64::from(k)).map(|k| match self.goes_up {
            true => (format!("+{k}"), Some(pile + k)),
            false => (format!("-{k}"), pile.checked_sub(k)),
        });
        let factors = self.factors.iter().map(|&k| u64::from(k)).map(|k| match (self.goes_up, self.division) {
            (true, _) => (format!("*{k}"), Some(pile * k)),
            (_, Division::Up) => (format!("/{k}"), Some(pile.div_ceil(k))),
            (_, division) => {
                (format!("/{k}"), (division == Division::Down || pile.is_multiple_of(k)).then_some(pile / k))
            }
        });
        steps
            .chain(factors)
            .filter_map(|(name, after)| Some((name, vec![after.filter(|&after| after != pile)?])))
            .collect()
    }

    fn with_tree<T>(&self, ask: impl FnOnce(&Piles) -> T) -> T {
        let is_over = |sum| if self.goes_up { sum >= self.target } else { sum <= self.target };
        ask(&Piles {
            changes: &|pile| self.changes(pile),
            rule: self.rule,
            is_over: &is_over,
            ceiling: self.ceiling.unwrap_or(u64::MAX),
        })
    }
}

fn any_rules(
    goes_up: impl Strategy<Value = bool>,
    largest_step: u32,
    targets: std::ops::Range<u64>,
) -> impl Strategy<Value = Rules> {
    let moves = (btree_set(1..=largest_step, 0..=4), btree_set(2..8u32, 0..=3))
        .prop_filter("a move", |(a, b)| a.len() + b.len() > 0);
    let divisions = prop::sample::select(&[Division::Down, Division::Up, Division::Exact][..]);
    let above = prop::option::of(prop_oneof![0..4u64, 0..targets.end]);
    (goes_up, moves, divisions, any::<bool>(), targets, above).prop_map(
        |(goes_up, (steps, factors), division, is_normal, target, above)| Rules {
            goes_up,
            steps: steps.into_iter().collect(),
            factors: factors.into_iter().collect(),
            division,
            rule: if is_normal { Rule::Normal } else { Rule::Misere },
            target: if goes_up { target } else { target / 4 },
            ceiling: above.filter(|_| goes_up).map(|above| target + above),
        },
    )
}

fn race_table(
    solver: &Solver,
    race: &Race,
    others: &[Natural],
    from: &Natural,
    count: usize,
    has_distances: bool,
    budget: &mut Budget,
) -> Result<Table, Error> {
    let starts = Starts::row(from.clone(), count).with_other_piles(others.to_vec());
    solver.table(race, &starts, Columns::default().with_distances(has_distances), budget)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn piles_have_the_options_of_the_game_tree(
        rules in any_rules(any::<bool>(), 5, 1..40),
        piles in prop::collection::vec(0..16u64, 1..=3),
        ranking in any_ranking(),
    ) {
        rules.with_tree(|tree| {
            assert_matches_the_tree(tree, &piles, ranking, |piles, ranking| {
                Solver::default().position(&rules.race(), piles, ranking, &mut unlimited())
            })
        });
    }

    #[test]
    fn tables_have_the_endings_of_the_game_tree(
        rules in any_rules(any::<bool>(), 6, 1..60),
        others in prop::collection::vec(0..9u64, 0..=1),
    ) {
        let found = race_table(&Solver::default(),
            &rules.race(),
            &naturals(others.clone()),
            &0.into(),
            70,
            true,
            &mut unlimited(),
        )?;
        let found = found.outcomes.iter().map(|&outcome| outcome == Outcome::Win).zip(found.distances.unwrap().into_iter().map(|distance| distance.to_u64().unwrap()));
        let mut known = HashMap::new();
        let expected = rules.with_tree(|tree| {
            Vec::from_iter((0..70).map(|pile| oracle::ending(tree, &[&others[..], &[pile]].concat(), &mut known)))
        });
        prop_assert_eq!(found.collect::<Vec<_>>(), expected);
    }

    /// Without distances, these targets go to stretches. With them, they go to the table.
    #[test]
    fn stretches_agree_with_the_table(
        rules in prop_oneof![any_rules(Just(true), 7, 5000..40_000), any_rules(Just(true), 64, 5000..40_000)],
    ) {
let solver = Solver::default();
let count = rules.target as usize + 3;
        let table = |from: u64, has_distances| {
            race_table(&solver, &rules.race(), &[], &from.into(), count - from as usize, has_distances, &mut unlimited())
        };
        let expected = table(0, true)?.outcomes;
        // The second question resumes the first one's search.
        prop_assert!(table(700, false)?.outcomes == expected[700..]);
        prop_assert!(table(0, false)?.outcomes == expected);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn only_multipliers_are_the_multiplication_game(
        factors in btree_set(2..12u32, 1..=3),
        digits in 5..200usize,
        more in any::<u32>(),
        p in 1..100u64,
    ) {
let factors = Vec::from_iter(factors);
let n = power_of_ten(digits + 10, more.into());
let solver = Solver::default();
        for rule in [Rule::Normal, Rule::Misere] {
            let race = Race::new(n.clone(), factors.iter().copied().map(Multiply), rule)?;
            let found = solver.position(&race, &[p.into()], Ranking::default(), &mut unlimited())?;
            let expected =
                solver.pile_solution(&Multiplication::new(set(&factors), rule)?, &Multiplication::ratio(&n,
                    &p.into()).unwrap(), Listing::default(), &mut unlimited())?;
            let wins =
                found.options.iter().filter(|option| option.winner == Outcome::Win.winner()).map(|option| option.r#move);
            prop_assert!(found.winner == expected.winner && wins.eq(expected.winning_moves.iter().map(crate::small).map(Multiply)));
        }
    }

    #[test]
    fn adding_up_to_m_is_a_game_of_stones(m in 1..500u32, digits in 10..300usize, more in any::<u32>()) {
let n = power_of_ten(digits, more.into());
let solver = Solver::default();
        let found = race_table(&solver,
            &Race::new(n.clone(), (1..=m).map(Add), Rule::Normal)?,
            &[],
            &0.into(),
            1,
            false,
            &mut unlimited(),
        )?;
        let stones = subtraction(&[MoveItem::Range(1, m.into())], Rule::Normal);
        prop_assert_eq!(found.outcomes, solver.outcomes(&stones, &Starts::row(n.clone(), 1), &mut unlimited())?);
    }
}

#[test]
fn stretches_that_no_multiplier_reads_are_dropped() {
    let race = Race::new(power_of_ten(3000, 0), [Add(1), Add(4), Multiply(2)], Rule::Normal).unwrap();
    let solver = Solver::default();
    let small = &mut unlimited().with_memory(100 << 10);
    let position = solver.position(&race, &[7.into()], Ranking::default(), small).unwrap();
    let table = race_table(&solver, &race, &[], &7.into(), 8, false, small).unwrap().outcomes;
    for option in position.options {
        assert_ne!(option.winner, table[option.leaves[0].to_u64().unwrap() as usize - 7].winner());
    }
}

#[test]
fn divisions_alone_are_solved_far_beyond_a_table() {
    let rules = Rules {
        goes_up: false,
        steps: vec![],
        factors: vec![2, 3, 5],
        division: Division::Down,
        rule: Rule::Normal,
        target: 0,
        ceiling: None,
    };
    rules.with_tree(|tree| {
        assert_matches_the_tree(tree, &[10u64.pow(15)], (9, true), |piles, ranking| {
            Solver::default().position(&rules.race(), piles, ranking, &mut unlimited())
        })
    });
}

#[test]
fn a_race_that_makes_no_sense_is_refused() {
    let race = |target: u64, moves: &[RaceMove]| Race::new(target.into(), moves.iter().copied(), Rule::Normal);
    assert!(matches!(race(9, &[Add(1), Divide(2)]), Err(Error::Unsupported(_))));
    let ceiling = |moves, ceiling: u64| race(9, moves).unwrap().with_ceiling(ceiling.into());
    for refused in [
        race(9, &[]),
        race(9, &[Add(0)]),
        race(9, &[Multiply(1)]),
        race(0, &[Add(1)]),
        ceiling(&[Add(1)], 8),
        ceiling(&[Subtract(1)], 10),
    ] {
        assert!(matches!(refused, Err(Error::Invalid(_))), "{refused:?}");
    }
}

#[test]
fn a_table_of_finished_games_on_many_piles_still_stops_when_told() {
    let race = Race::new(5.into(), [Add(1)], Rule::Normal).unwrap();
    let others = vec![1.into(); 1000];
    let budget = &mut unlimited().with_work(5_000_000);
    assert_eq!(reason(race_table(&Solver::default(), &race, &others, &0.into(), 100_000, false, budget)), Reason::Work);
    // The work was paid for as it went, so the clock was looked at along the way.
    assert!(budget.work_left() < 500_000, "{} units are left", budget.work_left());
}

#[test]
fn a_race_that_is_too_hard_gets_only_advice_that_can_help() {
    let message = |target: u64, moves: &[RaceMove], piles: &[u64]| {
        let race = Race::new(target.into(), moves.to_vec(), Rule::Normal).unwrap();
        let ranking = Ranking::default().with_distances(true);
        Solver::default().position(&race, &naturals(piles.to_vec()), ranking, &mut unlimited()).unwrap_err().to_string()
    };
    assert!(message(1 << 40, &[Add(1)], &[1]).contains("without distances"));
    assert!(!message(1 << 40, &[Add(1)], &[1, 1]).contains("without distances"));
    assert!(message(0, &[Subtract(1)], &[1 << 40]).contains("a game of stones"));
}

#[test]
fn a_search_for_the_winner_skips_what_it_does_not_need() {
    let winner = |target: u64, moves: &[RaceMove], piles: &[Natural], most, work| {
        let race = Race::new(target.into(), moves.to_vec(), Rule::Normal).unwrap();
        let ranking = Ranking::default().with_most(most);
        Solver::default().position(&race, piles, ranking, &mut unlimited().with_work(work)).unwrap().winner
    };
    let first = Outcome::Win.winner();
    let second = Outcome::Loss.winner();
    assert_eq!(winner(0, &[Subtract(1), Divide(2)], &[power_of_ten(9, 0)], 100, 2_000_000), second);
    assert_eq!(winner(2_500_000, &[Add(1), Multiply(2)], &naturals([1_000_000u64; 2]), 0, 100_000), first);
    assert_eq!(winner(100_003, &[Add(1)], &naturals(vec![1u64; 100_000]), 100, 200_000_000), first);
    // 10^30 is 3 more than a multiple of 4 away from the target.
    assert_eq!(winner(5, &[1, 2, 3].map(Subtract), &[power_of_ten(30, 0)], 100, 1_000_000), first);
    assert_eq!(winner(5, &[1, 2, 3].map(Subtract), &[power_of_ten(30, 1)], 100, 1_000_000), second);
}

proptest! {
    #![proptest_config(seeded(100))]

    /// Without distances, these piles go to stretches, seen from the other end. With them, they go to the table.
    #[test]
    fn subtracting_only_agrees_with_the_table(
        takes in prop::collection::vec(1..20u32, 1..4), target in 0..25u64, is_misere: bool, count in 4200..5000usize,
    ) {
        let race = Race::new(target.into(), takes.into_iter().map(Subtract), if is_misere { Rule::Misere } else { Rule::Normal })?;
        let outcomes = |has_distances| race_table(&Solver::default(), &race, &[], &0.into(), count, has_distances, &mut unlimited());
        prop_assert!(outcomes(false)?.outcomes == outcomes(true)?.outcomes);
    }
}
