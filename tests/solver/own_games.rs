//! Games that a program defines through the `Game` trait, and the working that every game gets.

use std::collections::HashMap;

use perfect_play::solver::{
    Columns, Ending, Error, Game, Listing, Natural, Options, Outcome, Player, Ranking, Reason, Rule, Solver, Starts,
};
use proptest::prelude::*;

use crate::oracle::{self, Game as _, Piles};
use crate::positions::{any_ranking, assert_matches_the_tree};
use crate::{any_rule, game, moves_of, naturals, power_of_ten, reason, seeded, unlimited};

/// A game that is written out in full: for each pile, what each of its moves leaves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Listed<const IS_LAZY: bool> {
    leaves: Vec<Vec<Vec<u64>>>,
    rule: Rule,
    /// The game is over once the sum of the piles is below this.
    floor: Option<u64>,
}

impl<const IS_LAZY: bool> Game for Listed<IS_LAZY> {
    type Pile = Natural;
    type Move = usize;
    const ALWAYS_ENDS: bool = IS_LAZY;

    fn moves(&self, pile: &Natural, options: &mut Options<'_, Self>) -> Result<(), Error> {
        let mut moves = self.leaves[u64::try_from(pile)? as usize].iter().enumerate();
        moves.try_for_each(|(index, leaves)| options.add(index, &naturals(leaves.clone())))
    }

    fn outcome_when_stuck(&self) -> Outcome {
        if self.rule == Rule::Normal { Outcome::Loss } else { Outcome::Win }
    }

    fn ending<'a>(&self, piles: impl Iterator<Item = &'a Natural>) -> Ending {
        match self.floor {
            None => Ending::OnlyWhenStuck,
            Some(floor) if piles.filter_map(Natural::to_u64).sum::<u64>() >= floor => Ending::NotReached,
            Some(_) => Ending::Reached(self.outcome_when_stuck()),
        }
    }

    fn pile_number(&self, pile: &Natural) -> Option<usize> {
        pile.to_u64().map(|pile| pile as usize)
    }
}

impl<const IS_LAZY: bool> Listed<IS_LAZY> {
    fn with_tree<T>(&self, ask: impl FnOnce(&Piles) -> T) -> T {
        let changes = |pile: u64| {
            self.leaves[pile as usize]
                .iter()
                .enumerate()
                .map(|(index, leaves)| (index.to_string(), leaves.clone()))
                .collect()
        };
        ask(&Piles {
            changes: &changes,
            rule: self.rule,
            is_over: &|sum| sum < self.floor.unwrap_or(0),
            ceiling: u64::MAX,
        })
    }

    fn nim_value(&self, pile: u64) -> u64 {
        let sum = |leaves: &Vec<u64>| leaves.iter().fold(0, |sum, &leaf| sum ^ self.nim_value(leaf));
        let options: Vec<u64> = self.leaves[pile as usize].iter().map(sum).collect();
        (0..).find(|value| !options.contains(value)).unwrap()
    }
}

const PILES: u64 = 10;

/// Each move leaves up to three piles, which add up to less than the pile did.
fn any_game<const IS_LAZY: bool>() -> impl Strategy<Value = Listed<IS_LAZY>> {
    let rule = prop::sample::select(&[Rule::Normal, Rule::Misere][..]);
    (any::<u64>(), rule, prop::option::weighted(0.3, 0..6u64)).prop_map(|(seed, rule, floor)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut moves_of = |pile: u64| {
            let count = if pile == 0 { 0 } else { random.usize(..5) };
            Vec::from_iter((0..count).map(|_| {
                let parts = random.u64(..4);
                (0..parts).map(|_| random.u64(..=(pile - 1) / parts)).collect()
            }))
        };
        Listed { leaves: (0..PILES).map(&mut moves_of).collect(), rule, floor }
    })
}

type Line = Vec<(String, Vec<u64>)>;

/// Every line of the plan, by its definition.
fn lines_of(tree: &Piles, piles: &Vec<u64>) -> Vec<Line> {
    let mut options = tree.moves(piles);
    let mut known = HashMap::new();
    options.sort_by_cached_key(|(_, next)| {
        let (wins, distance) = oracle::ending(tree, next, &mut known);
        (wins, if wins { !distance } else { distance })
    });
    options.truncate(if oracle::ending(tree, piles, &mut known).0 { 1 } else { usize::MAX });
    let lines = options.iter().flat_map(|((index, name, leaves), _)| {
        let next = [&piles[..*index], leaves, &piles[index + 1..]].concat();
        let rests = Some(lines_of(tree, &next)).filter(|rests| !rests.is_empty()).unwrap_or(vec![vec![]]);
        rests.into_iter().map(move |rest| [vec![(name.clone(), next.clone())], rest].concat())
    });
    lines.collect()
}

fn assert_has_the_working<G: Game<Pile = Natural, Move: ToString>>(
    game: &G,
    tree: &Piles,
    piles: &Vec<u64>,
    most: usize,
) {
    let solver = Solver::default();
    let plain = |number: &Natural| number.to_u64().unwrap();
    let found = solver.position(game, &naturals(piles.clone()), Ranking::default().with_plan(most), &mut unlimited());
    let plan = found.unwrap().plan.unwrap();
    let expected = lines_of(tree, piles);
    let lines = plan.lines.iter().map(|line| {
        Line::from_iter(line.iter().map(|played| (played.r#move.to_string(), played.piles.iter().map(plain).collect())))
    });
    assert_eq!(Vec::from_iter(lines), expected[..most.min(expected.len())], "{piles:?}");
    assert_eq!(plan.complete, expected.len() <= most);

    let columns = Columns::default().with_distances(true).with_quickest_losses(true);
    let table = solver.table(game, &Starts::row(0.into(), PILES as usize), columns, &mut unlimited()).unwrap();
    for pile in 0..PILES as usize {
        let ending = |piles: &Vec<u64>| oracle::ending(tree, piles, &mut HashMap::new());
        let options = tree.moves(&vec![pile as u64]).into_iter().map(|(_, next)| ending(&next));
        let quickest_loss = options.filter(|&(wins, _)| wins).map(|(_, distance)| distance + 1).min();
        let found = (table.outcomes[pile] == Outcome::Win, plain(&table.distances.as_ref().unwrap()[pile]));
        assert_eq!(found, ending(&vec![pile as u64]), "{pile}");
        assert_eq!(table.quickest_losses.as_ref().unwrap()[pile].as_ref().map(plain), quickest_loss, "{pile}");
    }
}

fn assert_answers_every_question<const IS_LAZY: bool>(game: &Listed<IS_LAZY>, piles: &[u64], ranking: (usize, bool)) {
    // One solver serves them all, so that each question meets what the others left.
    let solver = Solver::default();
    let sizes = naturals(piles.to_vec());
    let budget = &mut unlimited();
    game.with_tree(|tree| {
        let wins = |piles: &[u64]| oracle::ending(tree, &piles.to_vec(), &mut HashMap::new()).0;
        assert_eq!(solver.winner(game, &sizes, budget).unwrap() == Player::First, wins(piles));
        assert_matches_the_tree(tree, piles, ranking, |piles, ranking| solver.position(game, piles, ranking, budget));
        let solution = solver.solution(game, &sizes, Listing::default().with_most(2).with_count(true), budget).unwrap();
        let winning = tree.moves(&piles.to_vec()).into_iter().filter(|(_, next)| !wins(next));
        let winning = Vec::from_iter(winning.map(|((index, name, _), _)| (index, name)));
        let found = Vec::from_iter(solution.winning_moves.iter().map(|win| (win.pile_index, win.take.to_string())));
        assert_eq!(found, winning[..winning.len().min(2)]);
        assert_eq!(solution.winning_move_count, Some((winning.len() as u64).into()));
        let losing = solver.losing_piles(game, &Starts::row(0.into(), PILES as usize), 99, budget).unwrap();
        assert_eq!(losing.piles, naturals((0..PILES).filter(|&pile| !wins(&[pile]))));
    });
    match solver.position(game, &sizes, Ranking::default().with_nim_values(true), budget) {
        Ok(found) => assert_eq!(found.nim_values, Some(naturals(piles.iter().map(|&pile| game.nim_value(pile))))),
        Err(error) => assert!(game.floor.is_some() && matches!(error, Error::Unsupported(_)), "{error}"),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_list_of_moves_answers_every_question_as_its_game_tree_does(
        game in any_game::<false>(), piles in prop::collection::vec(0..PILES, 0..=3), ranking in any_ranking(),
    ) {
        assert_answers_every_question(&game, &piles, ranking);
        let lazy = Listed::<true> { leaves: game.leaves, rule: game.rule, floor: game.floor };
        assert_answers_every_question(&lazy, &piles, ranking);
    }

    #[test]
    fn any_list_of_moves_has_its_plan_and_its_columns(
        game in any_game::<false>(), piles in prop::collection::vec(0..PILES, 0..=2), most in prop_oneof![1..4usize, Just(500)],
    ) {
        game.with_tree(|tree| assert_has_the_working(&game, tree, &piles, most));
    }

    #[test]
    fn stones_have_their_plan_and_their_columns(
        mut moves in moves_of(1..5u32, 3), rule in any_rule(), piles in prop::collection::vec(0..7u64, 1..=2), most in 1..40usize,
    ) {
        if rule == Rule::LastStoneLoses && moves[0] != 1 {
            moves.insert(0, 1);
        }
        let changes = |pile: u64| moves.iter().filter_map(|&k| Some((k.to_string(), vec![pile.checked_sub(k.into())?]))).collect();
        let tree = Piles { changes: &changes, rule, is_over: &|_| false, ceiling: u64::MAX };
        assert_has_the_working(&game(&moves, rule), &tree, &piles, most);
    }
}

#[test]
fn a_loop_is_shown_whatever_was_asked_before() {
    let leaves = vec![vec![], vec![vec![0], vec![3]], vec![vec![1]], vec![vec![2]], vec![vec![0]]];
    for rule in [Rule::Normal, Rule::Misere] {
        let solver = Solver::default();
        let game = Listed::<false> { leaves: leaves.clone(), rule, floor: None };
        for _ in 0..2 {
            let error = solver.pile_winner(&game, &3.into(), &mut unlimited()).unwrap_err();
            assert!(matches!(&error, Error::Unsupported(why) if why.contains("3 → 2 → 1 → 3")), "{error}");
            let winner = solver.pile_winner(&game, &4.into(), &mut unlimited());
            assert_eq!(winner, Ok(if rule == Rule::Normal { Player::First } else { Player::Second }));
        }
    }
}

/// A pile may become any smaller one, the largest last. A search that kept each pile's moves would need the square of the pile.
#[derive(Clone, PartialEq, Eq, Hash)]
struct AnySmaller;

impl Game for AnySmaller {
    type Pile = u64;
    type Move = ();

    fn moves(&self, &pile: &u64, options: &mut Options<'_, Self>) -> Result<(), Error> {
        (0..pile).try_for_each(|left| options.add((), &[left]))
    }
}

#[test]
fn moves_are_listed_on_demand_and_stop_when_told() {
    for ranking in [Ranking::default().with_nim_values(true), Ranking::default().with_distances(true)] {
        let found = Solver::default().position(&AnySmaller, &[1500], ranking, &mut unlimited().with_memory(1 << 20));
        assert_eq!(found.unwrap().options[0].leaves, [0]);
    }
    let endless = Solver::default().pile_winner(&AnySmaller, &u64::MAX, &mut unlimited().with_work(1_000_000));
    assert_eq!(reason(endless), Reason::Work);
}

#[test]
fn a_plan_that_is_not_given_says_whether_it_was_size_or_memory() {
    let plan = |pile: Natural, mib: usize| {
        let budget = &mut unlimited().with_memory(mib << 20);
        Solver::default().position(&game(&[1], Rule::Normal), &[pile], Ranking::default().with_plan(1), budget)
    };
    assert_eq!(reason(plan(power_of_ten(30, 0), 1)), Reason::Size);
    let stopped = plan(50_000.into(), 1);
    assert!(stopped.as_ref().is_err_and(|error| error.to_string().contains("moves of the plan")));
    assert_eq!(reason(stopped), Reason::Memory);
    assert_eq!(plan(50_000.into(), 8).unwrap().plan.unwrap().lines[0].len(), 50_000);
}

/// A pile moves by this step, for as long as it stays from 0 up.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Stepping(i64, Outcome);

impl Game for Stepping {
    type Pile = u64;
    type Move = ();

    fn moves(&self, pile: &u64, options: &mut Options<'_, Self>) -> Result<(), Error> {
        match pile.checked_add_signed(self.0) {
            Some(next) => options.add((), &[next]),
            None => Ok(()),
        }
    }

    fn outcome_when_stuck(&self) -> Outcome {
        self.1
    }

    fn has_grown(&self, earlier: &u64, later: &u64) -> bool {
        later > earlier
    }
}

#[test]
fn a_missing_ending_is_suggested_only_if_piles_grew() {
    for step in [1, -1] {
        for when_stuck in [Outcome::Loss, Outcome::Win] {
            for piles in [&[1 << 40][..], &[1 << 40, 1 << 41]] {
                let budget = &mut unlimited().with_memory(1 << 16);
                let error = Solver::default().winner(&Stepping(step, when_stuck), piles, budget).unwrap_err();
                assert_eq!(
                    error.to_string().matches("an ending may have been").count(),
                    usize::from(step > 0),
                    "{error}"
                );
            }
        }
    }
}

#[test]
fn a_pile_that_comes_back_beside_another_is_a_loop() {
    let game = Listed::<false> { leaves: vec![vec![], vec![vec![0, 1]]], rule: Rule::Misere, floor: None };
    let error = Solver::default().pile_winner(&game, &1.into(), &mut unlimited()).unwrap_err();
    assert!(matches!(&error, Error::Unsupported(why) if why.contains("1 → 1")), "{error}");
}

#[test]
fn the_large_searches_of_one_batch_do_not_push_each_other_out() {
    for when_stuck in [Outcome::Loss, Outcome::Win] {
        let batch = Solver::new(0).for_batch();
        let game = Stepping(-1, when_stuck);
        let ask = || {
            let budget = &mut unlimited().with_memory(256 << 20);
            batch.pile_winner(&game, &1_000_000, budget).unwrap();
            batch.position(&game, &[1_000_000], Ranking::default().with_distances(true), budget).unwrap();
            u64::MAX - budget.work_left()
        };
        let first = ask();
        assert!(ask() < first / 1000);
    }
}

#[test]
fn a_batch_gives_up_its_other_searches_for_one_that_needs_the_room() {
    let ask = |solver: &Solver, step: i64, pile: u64| {
        solver.pile_winner(&Stepping(step, Outcome::Loss), &pile, &mut unlimited().with_memory(64 << 20))
    };
    let batch = Solver::new(0).for_batch();
    ask(&batch, -2, 2_000_000).unwrap();
    assert_eq!(ask(&batch, -1, 1_000_001), Ok(Player::First));
}
