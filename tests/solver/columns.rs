//! Written rules that are run 64 times at once: for the turns of a long loop, or for piles in order.

use std::collections::HashMap;

use fastrand::Rng;
use perfect_play::solver::RaceMove::{Add, Multiply};
use perfect_play::solver::{Columns, Custom, Natural, PileOption, Race, Ranking, Rule, Solver, Starts};

use crate::author::{Author, Explored, infix, numbers_of};
use crate::oracle::rules::{Clause, Expression, Move, Rules, Values, joined};
use crate::oracle::{self, Ending};
use crate::{seed, unlimited, work_of};

/// Long loops of plain arithmetic are run many turns at once, as long as their numbers are small enough.
#[test]
fn long_loops_have_the_options_that_the_oracle_finds() {
    fn arithmetic(author: &mut Author, names: usize, depth: u32) -> Expression {
        let part = |author: &mut Author| arithmetic(author, names, depth - 1);
        match author.0.u32(..if depth == 0 { 4 } else { 9 }) {
            0 | 1 => Expression::Name(names - 1),
            2 => Expression::Name(author.0.usize(..names)),
            3 => Expression::Number(author.one_of(&[0, 1, 2, 50, 1 << 12, 1 << 20, (1 << 30) - 60, 1 << 31])),
            4 => Expression::Call(author.one_of(&["min", "max"]), vec![part(author), part(author)]),
            _ => infix(part(author), author.one_of(&["+", "-", "-", "*"]), part(author)),
        }
    }
    let mut author = Author(Rng::with_seed(seed()));
    let mut long_lists = 0;
    for _ in 0..1000 {
        // Each move sets a pile's last number to 1, which ends the game.
        let size = author.0.usize(2..=4);
        let pile = |author: &mut Author| {
            let number = |author: &mut Author| match arithmetic(author, size + 1, 2) {
                any if author.0.bool() => any,
                any => Expression::Call("max", vec![any, Expression::Number(0)]),
            };
            (1..size).map(|_| number(author)).chain([Expression::Number(1)]).collect()
        };
        let range = Values::Range(Expression::Number(author.0.i64(0..3)), Expression::Name(0));
        let only = Move((0..author.0.u32(1..=3)).map(|_| pile(&mut author)).collect(), vec![Clause::For(size, range)]);
        let rules = Rules { moves: vec![only], ends_when: Some(Expression::Name(size - 1)) };
        let names = joined(&Vec::from_iter((0..size).map(Expression::Name)), ",");
        let moves = joined(&rules.moves, "");
        let game = Custom::new(&names, &moves, &format!("x{}", size - 1)).expect(&moves);
        let numbers: Vec<u64> = (1..size).map(|_| author.0.u64(..200)).chain([0]).collect();
        let piles = [game.pile(&numbers, &mut unlimited()).unwrap()];
        let found = Solver::default().position(&game, &piles, Ranking::default().with_most(1000), &mut unlimited());
        let listed = |option: &PileOption<_, _>| (option.r#move, option.leaves.iter().map(numbers_of).collect());
        let options = found.ok().map(|position| position.options.iter().map(listed).collect::<Vec<_>>());
        assert_eq!(options, rules.options(&numbers_of(&piles[0])), "{moves} at {numbers:?}");
        long_lists += usize::from(options.is_some_and(|options| options.len() > 64));
    }
    assert!(long_lists > 200, "only {long_lists} long lists");
}

#[test]
fn a_long_loop_skips_the_turn_that_leaves_the_pile_as_it_was() {
    let game = Custom::new("n", "k for k in 0..n", "").unwrap();
    let piles = [game.pile(&[100], &mut unlimited()).unwrap()];
    let ranking = Ranking::default().with_nim_values(true);
    let position = Solver::default().position(&game, &piles, ranking, &mut unlimited()).unwrap();
    assert_eq!((position.option_count, position.nim_sum), (100.into(), Some(100.into())));
}

/// Checks that the solver finds the oracle's nim-values up to `to`, or that both meet a fault. Returns whether neither does.
fn assert_same_values(rules: &Rules, to: [u64; 2]) -> bool {
    let moves = joined(&rules.moves, "; ");
    let ends_when = rules.ends_when.as_ref().map(ToString::to_string).unwrap_or_default();
    let game = Custom::new("x0, x1", &moves, &ends_when).expect(&moves);
    let mut explored = Explored::default();
    let piles = (0..=to[0]).flat_map(|first| (0..=to[1]).map(move |second| vec![first.into(), second.into()]));
    let values: Vec<Natural> = piles.map(|pile| u64::from(explored.visit(rules, &pile)).into()).collect();
    // Distances take the search, where a proof might avoid an overflow.
    let columns = Columns::default().with_distances(true).with_nim_values(true);
    let table = Solver::default().table(&game, &game.starts(&[0, 0], &to).unwrap(), columns, &mut unlimited());
    let found = table.ok().and_then(|table| table.nim_values);
    assert!(found == (!explored.has_fault).then_some(values), "{moves} until {ends_when}");
    !explored.has_fault
}

fn name_less(name: usize, take: Expression) -> Expression {
    infix(infix(Expression::Name(name), "-", Expression::Number(1)), "-", take)
}

#[test]
fn any_expression_has_the_same_values_and_faults_in_a_long_loop() {
    let mut author = Author(Rng::with_seed(seed()));
    let mut answered = 0;
    for _ in 0..600 {
        let (clauses, names) = author.clauses(2, 1);
        let long_loop = Clause::For(names, Values::Range(Expression::Number(-3), Expression::Number(66)));
        let result = vec![name_less(0, author.below(5, names + 1, 3)), Expression::Number(0)];
        let rules = Rules { moves: vec![Move(vec![result], [clauses, vec![long_loop]].concat())], ends_when: None };
        answered += usize::from(assert_same_values(&rules, [8, 1]));
    }
    assert!(answered > 200, "only {answered} had no fault");
}

#[test]
fn any_expression_has_the_same_values_and_faults_on_piles_in_order() {
    let mut author = Author(Rng::with_seed(seed()));
    let mut answered = 0;
    for _ in 0..600 {
        // The first 300 piles have only the first move, so a fault of the others is first met in columns.
        let is_large = || infix(Expression::Name(0), ">", Expression::Number(300));
        let mut moves = vec![Move(vec![vec![name_less(0, Expression::Number(0)), Expression::Number(1)]], Vec::new())];
        for _ in 0..author.0.u32(1..=2) {
            let (clauses, names) = author.clauses(2, 1);
            let result = vec![name_less(0, author.below(7, names, 2)), author.below(3, names, 1)];
            moves.push(Move(vec![result], [vec![Clause::If(is_large())], clauses].concat()));
        }
        let ending = infix(is_large(), "and", infix(author.below(9, 2, 2), "==", Expression::Number(4)));
        let rules = Rules { moves, ends_when: author.0.bool().then_some(ending) };
        answered += usize::from(assert_same_values(&rules, [500, 2]));
    }
    assert!(answered > 200, "only {answered} had no fault");
}

#[test]
fn any_ending_has_the_same_values_and_faults_on_piles_that_grow() {
    let mut author = Author(Rng::with_seed(seed()));
    let mut answered = 0;
    for _ in 0..200 {
        let first = || Expression::Name(0);
        let step = vec![infix(first(), "+", Expression::Number(1)), author.below(2, 2, 1)];
        let factor = Expression::Number(author.one_of(&[2, 50, 1 << 19, 1 << 31]));
        let leap = vec![infix(first(), "*", factor), Expression::Name(1)];
        let moves = vec![Move(vec![step], Vec::new()), Move(vec![leap], Vec::new())];
        let target = infix(Expression::Number(700), "+", author.below(9, 2, 2));
        let rules = Rules { moves, ends_when: Some(infix(first(), ">=", target)) };
        answered += usize::from(assert_same_values(&rules, [720, 1]));
    }
    assert!(answered > 60, "only {answered} had no fault");
}

type OptionsOf = fn([i64; 3]) -> Vec<[i64; 3]>;

/// The fields of a game, its start, and its moves in Rust, which may give a negative number or the pile itself.
const FEW_MOVES: [([&str; 3], &[u64], OptionsOf); 8] = [
    (["n", "n-d for d in digits(n)", ""], &[60_000], |[n, ..]| {
        n.to_string().bytes().map(|digit| [n - i64::from(digit - b'0'), 0, 0]).collect()
    }),
    (["n", "n+1, n+isqrt(n), 2*n", "n >= 50000"], &[0], |[n, ..]| {
        if n >= 50_000 { Vec::new() } else { vec![[n + 1, 0, 0], [n + n.isqrt(), 0, 0], [2 * n, 0, 0]] }
    }),
    // On the smallest piles, a move overshoots the ending and another one stops at it.
    (["n", "n-1, n-2, n-3, n-isqrt(n)", "n <= 0"], &[50_000], |[n, ..]| {
        [1, 2, 3, n.isqrt()].map(|k| [n - k, 0, 0]).into()
    }),
    // The pile 5 has a fault, but no move leads to it.
    (["n", "n-2, n-2*isqrt(n)+0*(7//(n-5))", ""], &[100_000], |[n, ..]| vec![[n - 2, 0, 0], [n - 2 * n.isqrt(), 0, 0]]),
    (
        ["n, last, earlier", "(n-k, k, min(last, 2)) for k in 1..4 if k != last and k != earlier", ""],
        &[20_000, 0, 0],
        {
            |[n, last, earlier]| {
                (1..=4).filter(|&k| k != last && k != earlier).map(|k| [n - k, k, last.min(2)]).collect()
            }
        },
    ),
    (["a, b", "(a-1,b), (a,b-2), (a//2,b), (a-1,b*2//3)", ""], &[250, 250], |[a, b, _]| {
        vec![[a - 1, b, 0], [a, b - 2, 0], [a / 2, b, 0], [a - 1, b * 2 / 3, 0]]
    }),
    (["a, b", "(a+1,b), (a,b+1), (2*a,b), (a,2*b)", "a+b >= 300"], &[1, 1], |[a, b, _]| {
        if a + b >= 300 { Vec::new() } else { vec![[a + 1, b, 0], [a, b + 1, 0], [2 * a, b, 0], [a, 2 * b, 0]] }
    }),
    (["a, b, c", "(a-1,b,c), (a,b-1,c), (a,b,c-1), (a-2,b,c//2)", ""], &[40, 40, 40], |[a, b, c]| {
        vec![[a - 1, b, c], [a, b - 1, c], [a, b, c - 1], [a - 2, b, c / 2]]
    }),
];

/// The ending of `start`, by a search with a stack of its own.
fn ending_of(start: [i64; 3], options_of: OptionsOf, rule: Rule) -> Ending {
    let mut known: HashMap<[i64; 3], Ending> = HashMap::new();
    let mut stack = vec![start];
    while let Some(&pile) = stack.last() {
        let mut options = options_of(pile);
        options.retain(|option| *option != pile && option.iter().all(|&number| number >= 0));
        if let Some(&unknown) = options.iter().find(|&option| !known.contains_key(option)) {
            stack.push(unknown);
        } else {
            let ending = oracle::best_ending(options.iter().map(|option| known[option]));
            known.insert(pile, ending.unwrap_or((rule == Rule::Misere, 0)));
            stack.pop();
        }
    }
    known[&start]
}

#[test]
fn games_of_a_few_moves_are_solved_in_order_for_little_work_a_pile() {
    for ([names, moves, ends_when], start, options_of) in FEW_MOVES {
        for rule in [Rule::Normal, Rule::Misere] {
            let game = Custom::new(names, moves, ends_when).unwrap().with_rule(rule).unwrap();
            let pile = game.pile(start, &mut unlimited()).unwrap();
            // A line of play looks up the options of every pile on its way.
            let ranking = Ranking::default().with_line(usize::MAX);
            let solver = Solver::default();
            for work in (1..30).map(|turn| turn * 10_000) {
                drop(solver.pile_position(&game, &pile, ranking, &mut unlimited().with_work(work)));
            }
            let position = solver.pile_position(&game, &pile, ranking, &mut unlimited()).unwrap();
            let numbers = [0, 1, 2].map(|name| start.get(name).map_or(0, |&number| number as i64));
            let (_, distance) = ending_of(numbers, options_of, rule);
            assert_eq!((position.distance, position.line.len() as u64), (Some(distance.into()), distance), "{moves}");

            // Beside a move over divisors, which is never made, the same game cannot be run in columns.
            let unmade = format!("{moves}; [] if 0 for d in divisors(1)");
            let by_walk = Custom::new(names, &unmade, ends_when).unwrap().with_rule(rule).unwrap();
            let distances = Ranking::default().with_distances(true);
            let [in_order, walking] = [game, by_walk]
                .map(|game| work_of(|budget| Solver::default().pile_position(&game, &pile, distances, budget)));
            assert!(2 * in_order < walking, "{moves}: {in_order} against {walking}");
        }
    }
}

#[test]
fn finished_piles_beyond_the_array_have_their_values_and_take_no_room() {
    let moves = "(a+1,b), (a,b+1), (9*a,b), (a,9*b)";
    for rule in [Rule::Normal, Rule::Misere] {
        let written = Custom::new("a, b", moves, "a+b >= 600").unwrap().with_rule(rule).unwrap();
        let columns = Columns::default().with_distances(true).with_quickest_losses(true);
        // An array that reached the furthest of the finished piles would take over 100 MB.
        let small = &mut unlimited().with_memory(8 << 20);
        let found = Solver::default().table(&written, &written.starts(&[1, 1], &[1, 590]).unwrap(), columns, small);
        let race = Race::new(600.into(), [Add(1), Multiply(9)], rule).unwrap();
        let starts = Starts::row(1.into(), 590).with_other_piles(vec![1.into()]);
        assert_eq!(found.unwrap(), Solver::default().table(&race, &starts, columns, &mut unlimited()).unwrap());
    }
}

#[test]
fn a_fault_of_the_ending_beyond_the_array_is_reported() {
    let game = Custom::new("n", "n+1, 1000*n", "n >= 5000 + 0*(1//(n-4000000))").unwrap();
    let pile = game.pile(&[1], &mut unlimited()).unwrap();
    let distances = Ranking::default().with_distances(true);
    let error = Solver::default().pile_position(&game, &pile, distances, &mut unlimited()).unwrap_err();
    assert!(error.to_string().contains("on the pile 4000000, 1 is divided by 0"), "{error}");
}

#[test]
fn a_fault_or_a_loop_among_piles_in_order_is_reported() {
    let error_of = |moves: &str| {
        let game: Custom = moves.parse().unwrap();
        let distances = Columns::default().with_distances(true);
        Solver::default().table(&game, &game.starts(&[0], &[9000]).unwrap(), distances, &mut unlimited()).unwrap_err()
    };
    for (moves, expected) in [
        ("n-1, n-2+0*(5//(n-7000))", "on the pile 7000, 5 is divided by 0"),
        ("n-1, n/2 if n%2 == 0 or n == 7001", "on the pile 7001, 7001/2 leaves a remainder"),
        ("n-1, n-2+0*n^5", "on the pile 6209, 6209^5 outgrows"),
        ("n-1, -(n-7000) if n > 7000", "on the pile 7001, this is -1"),
        ("n-1, n+1 if n == 7000", "7000 → 7001 → 7000"),
    ] {
        let error = error_of(moves);
        assert!(error.to_string().contains(expected), "{moves}: {error}");
    }
}

#[test]
fn a_pile_that_no_start_leads_to_takes_little_work_however_many_moves_it_has() {
    let game = Custom::new("n", "n-2, n-2 if n == 1 for k in 1..n*1000000*1000000", "n <= 0").unwrap();
    let budget = &mut unlimited().with_work(100_000_000);
    let pile = game.pile(&[5000], budget).unwrap();
    let position = Solver::default().pile_position(&game, &pile, Ranking::default().with_distances(true), budget);
    assert_eq!(position.unwrap().distance, Some(2500.into()));
}
