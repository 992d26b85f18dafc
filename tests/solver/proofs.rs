//! Proofs about written games: random linear rules against the oracle, and huge piles against known theorems.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use perfect_play::solver::{
    Custom, CustomPile, CustomStrategy, Error, Listing, Natural, Outcome, Player, Ranking, Reason, Rule, Solver,
    StartAutomaton,
};

use crate::oracle::rules::{Clause, Expression, Move, Pile, Rules, Values, joined};
use crate::{reason, seed, unlimited, work_of};

fn game(names: &str, moves: &str) -> Custom {
    Custom::new(names, moves, "").unwrap()
}

fn pile(game: &Custom, numbers: &[u64]) -> CustomPile {
    game.pile(numbers, &mut unlimited()).unwrap()
}

fn strategy(game: &Custom) -> Result<CustomStrategy, Error> {
    Solver::default().custom_strategy(game, false, &mut unlimited().with_work(1 << 30))
}

/// Runs the automaton as its description says.
fn run(automaton: &StartAutomaton, start: &[u64]) -> (Outcome, Option<u32>) {
    let mut state = &automaton.states[0];
    let mut rests = start.to_vec();
    for place in automaton.places.iter().rev().map(|place| place.to_u64().unwrap()) {
        let mut letter = 0;
        for rest in &mut rests {
            letter = letter * u64::from(automaton.digit_count) + *rest / place;
            *rest %= place;
        }
        state = &automaton.states[state.next[letter as usize] as usize];
    }
    (state.outcome, state.nim_value)
}

fn infix(x: Expression, operator: &'static str, y: Expression) -> Expression {
    Expression::Infix(x.into(), operator, y.into())
}

/// Draws linear rules. `names` is how many are in reach.
struct Author(Rng);

impl Author {
    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.usize(..items.len())]
    }

    fn number(&mut self, least: i64, most: i64) -> Expression {
        Expression::Number(self.0.i64(least..=most))
    }

    fn term(&mut self, names: usize, depth: u32) -> Expression {
        let part = |author: &mut Self| author.term(names, depth - 1);
        match self.0.u32(..if depth == 0 { 3 } else { 15 }) {
            0 | 1 => Expression::Name(self.0.usize(..names)),
            2 => self.number(0, 9),
            3 | 4 => infix(part(self), self.one_of(&["+", "-"]), part(self)),
            5 | 6 => infix(
                part(self),
                self.one_of(&["*", "//", "%", "%"]),
                Expression::Number(self.one_of(&[2, 2, 3, -2, 4])),
            ),
            7 => infix(part(self), self.one_of(&["<<", ">>"]), self.number(1, 2)),
            13 => infix(
                part(self),
                self.one_of(&["&", "|", "xor"]),
                Expression::Number(self.one_of(&[1, 2, 5, 6, -2, -3])),
            ),
            8 => Expression::Call(self.one_of(&["min", "max"]), vec![part(self), part(self)]),
            9 => Expression::Call("abs", vec![part(self)]),
            10 => self.condition(names, depth - 1),
            11 => infix(
                infix(part(self), "%", self.number(2, 3)),
                self.one_of(&["*", "**", "<<"]),
                infix(part(self), "%", self.number(2, 3)),
            ),
            12 => {
                let clauses =
                    vec![Clause::For(names, self.few_values(names)), Clause::If(self.condition(names + 1, 0))];
                Expression::CallOnComprehension(
                    self.one_of(&["sum", "sum", "max"]),
                    self.term(names + 1, 0).into(),
                    clauses,
                )
            }
            _ => infix(part(self), self.one_of(&["/", "//"]), infix(part(self), "%", self.number(2, 3))),
        }
    }

    fn few_values(&mut self, names: usize) -> Values {
        let small = infix(self.term(names, 0), "%", self.number(2, 4));
        match self.0.u32(..3) {
            0 => Values::Range(self.number(0, 1), small),
            1 => Values::Divisors(small),
            _ => Values::List(vec![small, self.number(0, 5)]),
        }
    }

    fn condition(&mut self, names: usize, depth: u32) -> Expression {
        match self.0.u32(..if depth == 0 { 4 } else { 7 }) {
            0..3 => {
                infix(self.term(names, depth), self.one_of(&["==", "!=", "<", "<=", ">", ">="]), self.term(names, 0))
            }
            3 => Expression::Among(
                self.term(names, depth).into(),
                self.one_of(&["in", "not in"]),
                self.few_values(names).into(),
            ),
            4 => Expression::Prefix("not", self.condition(names, depth - 1).into()),
            _ => infix(self.condition(names, depth - 1), self.one_of(&["and", "or"]), self.condition(names, depth - 1)),
        }
    }

    /// A move lowers the first number, so every game ends. The second may go either way.
    fn one_move(&mut self, size: usize) -> Move {
        let mut clauses = Vec::new();
        let mut names = size;
        let mut take = self.number(1, 4);
        if self.0.bool() {
            let last = if self.0.bool() { Expression::Name(0) } else { self.term(size, 1) };
            let last = Expression::Call("min", vec![last, Expression::Name(0)]);
            clauses.push(Clause::For(size, Values::Range(self.number(1, 2), last)));
            take = Expression::Name(size);
            names += 1;
        }
        let count = self.one_of(&[1, 1, 1, 1, 1, 1, 1, 0, 2]);
        if count == 0 || self.0.bool() {
            clauses.push(Clause::If(infix(
                self.condition(names, 1),
                "and",
                infix(Expression::Name(0), ">", self.number(0, 4)),
            )));
        }
        let first = infix(Expression::Name(0), "-", take);
        let pile = |author: &mut Self, first| {
            let second = match author.0.u32(..3) {
                0 => Expression::Name(size - 1),
                1 => infix(Expression::Name(size - 1), "-", author.term(names, 0)),
                _ => infix(author.term(names, 1), "%", author.number(2, 3)),
            };
            let second = match second {
                Expression::Infix(_, "-", _) => Expression::Call("min", vec![second, Expression::Name(size - 1)]),
                other => other,
            };
            [first, second].into_iter().take(size).collect()
        };
        let firsts = [first, infix(Expression::Name(0), "//", Expression::Number(2))];
        Move(firsts.into_iter().take(count).map(|first| pile(self, first)).collect(), clauses)
    }
}

/// Values straight from the definition. `None` is a fault.
struct Definition<'a> {
    rules: &'a Rules,
    rule: Rule,
    known: HashMap<Pile, Option<u32>>,
}

impl Definition<'_> {
    /// The nim-value under `normal`. Under `misere`, 0 for a loss and 1 for a win.
    fn value(&mut self, pile: &Pile) -> Option<u32> {
        if let Some(&value) = self.known.get(pile) {
            return value;
        }
        let mut options = BTreeSet::new();
        for (_, leaves) in self.rules.options(pile)? {
            options.insert(self.value_of_all(&leaves)?);
        }
        let value = match self.rule {
            Rule::Normal => (0..).find(|value| !options.contains(value)),
            _ => Some(u32::from(options.is_empty() || options.contains(&0))),
        };
        self.known.insert(pile.clone(), value);
        value
    }

    fn value_of_all(&mut self, piles: &[Pile]) -> Option<u32> {
        let of_nothing = u32::from(piles.is_empty() && self.rule == Rule::Misere);
        piles.iter().try_fold(of_nothing, |sum, pile| Some(sum ^ self.value(pile)?))
    }
}

#[test]
fn what_is_proved_of_random_rules_is_what_the_oracle_finds_far_beyond_the_first_table() {
    let mut author = Author(Rng::with_seed(seed()));
    let [mut proved, mut faults, mut conditions] = [0; 3];
    for _ in 0..300 {
        let (names, size, given) = author.one_of(&[("x0", 1, 1), ("x0", 1, 1), ("x0, x1=2", 2, 1), ("x0, x1", 2, 2)]);
        let moves = (0..author.0.u32(2..4)).map(|_| author.one_move(size)).collect();
        let ending = infix(infix(Expression::Name(0), "+", Expression::Number(1)), "==", author.term(size, 1));
        let rules = Rules { moves, ends_when: (author.0.u32(..4) == 0).then_some(ending) };
        let rule = author.one_of(&[Rule::Normal, Rule::Normal, Rule::Misere]);
        let texts = [joined(&rules.moves, "; "), joined(rules.ends_when.as_slice(), "")];
        let about = format!("{names}: {texts:?} under {rule:?}");
        let game = Custom::new(names, &texts[0], &texts[1]).expect(&about).with_rule(rule).unwrap();
        let has_nim_values = rule == Rule::Normal && author.0.u32(..4) == 0;
        let solver = Solver::default();
        let strategy = match solver.custom_strategy(&game, has_nim_values, &mut unlimited().with_work(30_000_000)) {
            Ok(strategy) => strategy,
            Err(error) => {
                faults += usize::from(matches!(error, Error::InvalidField { .. }));
                continue;
            }
        };
        proved += 1;
        let mut definition = Definition { rules: &rules, rule, known: HashMap::new() };
        let corner = if given == 1 { vec![150] } else { vec![24, 24] };
        let starts = game.starts(&vec![0; given], &corner).unwrap();
        for index in 0..starts.count() {
            let numbers: Vec<u64> = starts.pile(index, &mut unlimited()).unwrap().numbers().collect();
            let value = definition.value(&numbers.iter().map(|&number| number.into()).collect()).expect(&about);
            let expected = (if value == 0 { Outcome::Loss } else { Outcome::Win }, has_nim_values.then_some(value));
            assert_eq!(run(&strategy.automaton, &numbers[..given]), expected, "{numbers:?} in {about}");
        }
        if let Some(condition) = &strategy.loses_when {
            let check = solver.check_formula(&game, condition, &vec![0; given], Some(&corner), &mut unlimited());
            assert!(check.unwrap().holds, "{condition} in {about}");
            conditions += 1;
        }
    }
    assert!(
        proved > 130 && faults > 10 && conditions > 80,
        "{proved} proofs, {faults} faults, {conditions} conditions"
    );
}

/// The lower number of Wythoff's losing pair with this difference: the floor of the golden ratio times it.
fn golden(difference: u64) -> u64 {
    let difference = u128::from(difference);
    ((difference + (5 * difference * difference).isqrt()) / 2) as u64
}

#[test]
fn huge_starts_follow_their_theorems() {
    let mut rng = Rng::with_seed(seed());
    let solver = Solver::default();
    let loses = |game: &Custom, numbers: &[u64]| {
        solver.pile_winner(game, &pile(game, numbers), &mut unlimited().with_work(1 << 30)).unwrap() == Player::Second
    };
    let [wythoff, fibonacci_nim, euclid] = ["wythoff", "fibonacci_nim", "euclid"].map(|name| name.parse().unwrap());
    let at_most_half = game("n", "n-k for k in 1..n//2");
    let largest_take = game("n, most", "(n-k, most) for k in 1..most");
    let mut fibonacci = vec![1, 2];
    while fibonacci.len() < 90 {
        fibonacci.push(fibonacci.iter().rev().take(2).sum());
    }
    for _ in 0..100 {
        let number = rng.u64(1 << 20..1 << 61);
        let miss = rng.u64(..2);
        assert_eq!(loses(&wythoff, &[golden(number) + miss, golden(number) + number]), miss == 0);
        assert_eq!(loses(&fibonacci_nim, &[fibonacci[rng.usize(30..90)] + miss]), miss == 0);
        assert_eq!(loses(&at_most_half, &[(1 << rng.u32(20..63)) - 1 - miss]), miss == 0);
        assert_eq!(loses(&euclid, &[number, golden(number) + miss]), miss == 0);
        let most = rng.u64(1..12);
        assert_eq!(loses(&largest_take, &[number, most]), number.is_multiple_of(most + 1));
    }
}

#[test]
fn a_proof_and_euclids_rule_give_the_same_options_as_the_search() {
    let mut rng = Rng::with_seed(seed());
    // `gcd` is not linear, and its move is never made.
    for (names, moves, ends_when, never, largest, pile_count) in [
        (
            "a, b",
            "(a-k,b) for k in 1..a; (a,b-k) for k in 1..b; (a-k,b-k) for k in 1..min(a,b)",
            "",
            "gcd(a,b) < 0",
            99,
            1,
        ),
        ("a, b", "(a-k*b,b) for k in 1..a//b; (a,b-k*a) for k in 1..b//a", "a == 0 or b == 0", "a < 0", 300, 1),
        ("n", "n//3, n-k for k in [2, 1, 2]; [] if n%5 == 0", "", "gcd(n,6) < 0", 9000, 1),
        ("n", "n-1, n-4; [1, n-3] if n > 3", "", "gcd(n,6) < 0", 9000, 3),
    ] {
        for rule in [Rule::Normal, Rule::Misere].into_iter().take(if pile_count == 1 { 2 } else { 1 }) {
            let [proved, searched] = [moves, &format!("{moves}; [] if {never}")]
                .map(|moves| Custom::new(names, moves, ends_when).unwrap().with_rule(rule).unwrap());
            let solver = Solver::default();
            let has_proof = solver.custom_strategy(&proved, pile_count > 1, &mut unlimited()).is_ok();
            assert_eq!(has_proof, ends_when.is_empty());
            for _ in 0..20 {
                let numbers =
                    |rng: &mut Rng| Vec::from_iter(names.split(',').map(|_| rng.u64(largest * 2 / 3..largest)));
                let piles: Vec<_> = (0..pile_count).map(|_| pile(&proved, &numbers(&mut rng))).collect();
                let ranking = Ranking::default().with_most(rng.usize(..300));
                let listing = Listing::default().with_most(2).with_count(true);
                // Too little work for a search.
                let budget = || unlimited().with_work(2_000_000);
                assert_eq!(
                    solver.position(&proved, &piles, ranking, &mut budget()),
                    solver.position(&searched, &piles, ranking, &mut unlimited())
                );
                assert_eq!(
                    solver.solution(&proved, &piles, listing, &mut budget()),
                    solver.solution(&searched, &piles, listing, &mut unlimited())
                );
            }
        }
    }
}

#[test]
fn the_options_of_a_huge_pile_are_counted_and_ranked() {
    let options = |game: &Custom, numbers: &[u64]| {
        let position = Solver::default().pile_position(
            game,
            &pile(game, numbers),
            Ranking::default().with_most(3),
            &mut unlimited(),
        )?;
        let listed =
            position.options.iter().map(|option| format!("{} {:?} {:?}", option.r#move, option.leaves, option.winner));
        Ok::<_, Error>((position.option_count.to_string(), listed.collect::<Vec<_>>().join(", ")))
    };
    let million = 1_000_000;
    for (game, numbers, count, listed) in [
        (
            game("n", "n-1; n-k for k in 1..n//2"),
            &[(1 << 20) + 4][..],
            "524290",
            "2 [786431] First, 1 [1048579] Second, 2 [1048578] Second",
        ),
        (
            game("n", "n-k for k in 1..n if k == 2; [] if n%2"),
            &[1_000_000_000_001],
            "2",
            "2 [] First, 1 [999999999999] Second",
        ),
        (
            "wythoff".parse().unwrap(),
            &[million * million, 3],
            "1000000000006",
            "1 [(5,3)] First, 1 [(999999999999,3)] Second, 1 [(999999999998,3)] Second",
        ),
        (
            game("n, last=0", "(n-k, k%2) for k in 1..n"),
            &[million],
            "1000000",
            "1 [(0,0)] First, 1 [(999999,1)] Second, 1 [(999998,0)] Second",
        ),
    ] {
        assert_eq!(options(&game, numbers), Ok((count.into(), listed.into())));
    }
    let any_smaller = game("a, b", "(i, j) for i in 0..a for j in 0..b");
    assert_eq!(options(&any_smaller, &[1 << 62, 1 << 62]).unwrap().0, (((1u128 << 62) + 1).pow(2) - 1).to_string());
    let triples = Custom::new("a, b", "(0, 3*b-k) for k in 0..b", "a == 0").unwrap();
    assert!(matches!(options(&triples, &[1, 1 << 62]), Err(Error::InvalidField { field: "moves", .. })));
    assert_eq!(reason(options(&game("n", "[k, n-k] for k in 1..n-1"), &[1 << 40])), Reason::Memory);
}

#[test]
fn a_proof_is_tried_where_the_largest_pile_ends_at_once_or_the_search_overflows() {
    let budget = || unlimited().with_work(100_000_000);
    let until_equal = Custom::new("a, b", "(k,b) for k in 0..a; (a,k) for k in 0..b", "a == b").unwrap();
    let starts = until_equal.starts(&[0, 0], &[1 << 30, 1 << 30]).unwrap();
    let losing = Solver::default().losing_piles(&until_equal, &starts, 0, &mut budget());
    assert_eq!(losing.unwrap().count, ((1 << 30) + 1).into());

    let stuck_on_thirds = game("n", "n-k for k in 1..2 if n%3");
    let piles = [999_999_999_999, 999_999_999_998].map(|number| pile(&stuck_on_thirds, &[number]));
    assert_eq!(Solver::default().winner(&stuck_on_thirds, &piles, &mut budget()), Ok(Player::First));

    let doubles = game("n", "n-1, n-2 if 2*n > 3");
    let largest = pile(&doubles, &[i64::MAX as u64]);
    let position = Solver::default().pile_position(&doubles, &largest, Ranking::default(), &mut budget()).unwrap();
    assert_eq!(
        (position.option_count, &position.options[0].leaves[..]),
        (2.into(), &[pile(&doubles, &[(1 << 63) - 2])][..])
    );
}

#[test]
fn no_size_takes_much_more_work_than_one_that_only_a_proof_reaches() {
    let in_nested_loops = game("a, b", "(a-k, b-l) for k in 0..a for l in 0..b if k == 0 or l == 0 or k == l");
    for wythoff in [Custom::named("wythoff").unwrap(), in_nested_loops] {
        let work = |start: [u64; 2]| {
            work_of(|budget| Solver::default().pile_winner(&wythoff, &pile(&wythoff, &start), budget))
        };
        let by_proof = work([1 << 40, 1 << 40]);
        for start in [[200, 200], [400, 400], [600, 600], [800, 800], [100, 3000]] {
            assert!(work(start) < 40 * by_proof, "{start:?}: {} against {by_proof}", work(start));
        }
    }
}

#[test]
fn a_box_of_any_size_is_counted() {
    let count = |game: &Custom, from: &[u64], to: &[u64]| {
        let losing = Solver::default().losing_piles(game, &game.starts(from, to).unwrap(), 3, &mut unlimited())?;
        Ok::<_, Error>((losing.count, format!("{:?}", losing.piles)))
    };
    let difference = 10u64.pow(17);
    let corner = golden(difference) + difference;
    let expected = (Natural::from(2 * difference + 1), "[(0,0), (1,2), (2,1)]".into());
    assert_eq!(count(&"wythoff".parse().unwrap(), &[0, 0], &[corner, corner]), Ok(expected));
    let nim = game(
        "a, b, c, d",
        "(k,b,c,d) for k in 0..a; (a,k,c,d) for k in 0..b; (a,b,k,d) for k in 0..c; (a,b,c,k) for k in 0..d",
    );
    let two_to_the_150 = "1427247692705959881058285969449495136382746624";
    assert_eq!(count(&nim, &[0; 4], &[(1 << 50) - 1; 4]).unwrap().0.to_string(), two_to_the_150);
    let not_all = game("n, most=n-1", "(n-k, k) for k in 1..most");
    assert_eq!(count(&not_all, &[3], &[1 << 40]), Ok((39.into(), "[(4,3), (8,7), (16,15)]".into())));
    assert!(matches!(count(&not_all, &[0], &[1 << 40]), Err(Error::InvalidField { field: "names", .. })));
}

#[test]
fn a_rule_is_put_as_shortly_as_it_can_be() {
    for (names, moves, loses_when, summary) in [
        (
            "n, last=0",
            "(n-k,k) for k in 1..5 if k != last",
            Some("n%13 in [0,7]"),
            "its remainder on division by 13 is 0 or 7.",
        ),
        ("n", "n-k for k in 1..100", Some("n%101 == 0"), "it is a multiple of 101."),
        ("a, b", "(k,b) for k in 0..a; (a,k) for k in 0..b", Some("a == b"), "a equals b."),
        ("a, b", "(a-1,b), (a,b-1), (a-1,b-1)", Some("a%2 == 0 and b%2 == 0"), "a is even and b is even."),
        (
            "n",
            "n-k for k in 1..n//2",
            None,
            "0, 1, 3, 7, 15 and so on lose. The digits in base 2 decide: a start above 0 loses if none of its digits is 0.",
        ),
        ("n", "n-1, n//2", None, "it ends in an odd number of zeros."),
        (
            "n",
            "n//k for k in 2..6",
            None,
            "base 12 decide: a start above 0 loses if its first digit is 6, 7, 8, 9, 10 or 11.",
        ),
        ("n, most=max(n-1,0)", "(n-k, 2*k) for k in 1..most", None, "all its digits after the first are 0."),
        (
            "a, b",
            "(k,b) for k in 0..a; (a,k) for k in 0..b; (a-k,b-k) for k in 1..a",
            None,
            "the larger is the same with one more.",
        ),
    ] {
        let strategy = strategy(&game(names, moves)).unwrap();
        assert_eq!(strategy.loses_when.as_deref(), loses_when);
        assert!(strategy.summary.ends_with(summary), "{}", strategy.summary);
    }
}

#[test]
fn a_pattern_is_never_trusted_where_something_else_happens_far_out() {
    for (moves, ends_when, why) in [
        ("n-1; n-2 if n == 10^12", "", "fails on piles too large"),
        ("n-1", "n == 10^12 + 1", "fails on piles too large"),
        ("n-1; n-2 if n%(10^13+2) == 0", "", "too large a factor"),
        ("n-1; n+1 if n == 10^9", "", "every game ends"),
        ("n-1; n+2 if n > 3000 and n%2", "", "every game ends"),
        ("n-1; n+1 if n == 5", "", "5 → 6 → 5"),
        ("n-1; n/2 if n > 10^9", "", "on the pile 1000000001, "),
        ("n-1; [1, 10^9 - n] if n > 10^9", "", "on the pile 1000000001, this part is -1"),
        ("n-1; -n if n == 10^9", "", "add an offset"),
        ("n-1; n-10^10 if n == 10^9", "n <= 0", "on the pile 1000000000, this takes n below 0"),
        ("n-d for d in divisors(n)", "", "at character 14 ('divisors(n)'): this is not linear"),
        ("n-1, n*n//(n+1)", "", "at character 7"),
    ] {
        let message = strategy(&Custom::new("n", moves, ends_when).unwrap()).unwrap_err().to_string();
        assert!(message.contains(why), "{moves}: {message}");
    }
    let odd_starts_fail = game("n, unused = n/2 >= 0", "(n-1, unused)");
    assert!(matches!(strategy(&odd_starts_fail), Err(Error::InvalidField { field: "names", .. })));
    // These end, though no one number always falls.
    for (moves, ends_when) in
        [("n+1 if n%2 and n > 1; n/2 if n%2 == 0", ""), ("n+1, n*2", "n >= 99"), ("n-k for k in 1..3", "n <= 0")]
    {
        assert!(strategy(&Custom::new("n", moves, ends_when).unwrap()).is_ok(), "{moves}");
    }
}

#[test]
fn a_formula_is_proved_or_given_its_least_counterexample() {
    let check = |game: &Custom, formula, from: &[u64], to: Option<&[u64]>| {
        let check = Solver::default().check_formula(game, formula, from, to, &mut unlimited().with_work(1 << 28))?;
        assert_eq!(check.holds, check.counterexample.is_none());
        Ok::<_, Error>(check.counterexample.map(|wrong| format!("{} {:?}", wrong.pile, wrong.outcome)))
    };
    let sevens = game("n", "n-1, n-3, n-4");
    for (formula, from, to, expected) in [
        ("n%7 in [0, 2]", 0, None, None),
        ("n%7 == 0", 0, None, Some("2 Loss")),
        ("n%7 in [0, 2] or n == 10^15", 0, None, Some("1000000000000000 Win")),
        ("n%7 in [0, 2] or n == 10^15", 0, Some(&[10u64.pow(14)][..]), None),
        ("n%7 in [0, 2] and n > 50", 50, None, None),
        ("n%7 in [0, 2] and n*n != 700^2", 0, None, Some("700 Loss")),
    ] {
        assert_eq!(check(&sevens, formula, &[from], to), Ok(expected.map(String::from)), "{formula}");
    }
    let fault = check(&sevens, "n%7 in [0, 2] or (n > 10^9 and n/2 == 0)", &[0], None);
    assert!(matches!(fault, Err(Error::InvalidField { field: "loses_when", .. })), "{fault:?}");
    let four_names = game("a, b, c, d", "(a-k*k, b, c, d) for k in 1..a");
    assert_eq!(check(&four_names, "a in [0, 2, 5, 7]", &[0; 4], None), Ok(Some("(10,0,0,0) Loss".into())));
    let divisors = game("n", "n-d for d in divisors(n) if d < n");
    assert_eq!(check(&divisors, "n%2 or n == 0", &[0], Some(&[999])), Ok(None));
    // Each box is beyond the search, or has a fault far up.
    let primes = game("n", "n-k for k in 1..n if is_prime(k), n-1 if 1//(n-2000) > 5");
    for to in [5000, 2_000_000, 3_000_000, i64::MAX as u64] {
        assert_eq!(check(&primes, "n < 2", &[0], Some(&[to])), Ok(Some("9 Loss".into())), "to {to}");
    }
    let squares = game("a, b", "(a-k*k, b) for k in 1..isqrt(a)");
    let only_at = |[a, b]: [u64; 2], to: &[u64]| {
        let formula = format!("(a in [0, 2, 5, 7, 10, 12, 15, 17, 20, 22]) != (a >= {a} and b >= {b})");
        let check = Solver::default().check_formula(&squares, &formula, &[1, 3], Some(to), &mut unlimited());
        check.unwrap().counterexample.map(|wrong| wrong.pile.to_string())
    };
    for a in 1..=30 {
        assert_eq!(only_at([a, 40], &[30, 40]), Some(format!("({a},40)")));
    }
    assert_eq!(only_at([31, 3], &[30, 40]), None);
    let unproved = check(&divisors, "n%2 or n == 0", &[0], None).unwrap_err().to_string();
    assert!(unproved.contains("is right up to") && unproved.contains("give `to`"), "{unproved}");
}
