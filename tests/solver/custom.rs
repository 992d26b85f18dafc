//! Games that are written as text: random rules against the oracle, known results, and what each slip is told.

use fastrand::Rng;
use perfect_play::solver::{Columns, Custom, CustomPile, Error, Outcome, Player, Ranking, Reason, Rule, Solver};

use crate::author::{Author, Explored, numbers_of};
use crate::oracle::rules::{Expression, Pile, joined};
use crate::oracle::{Game, Tree};
use crate::{reason, seed, small, unlimited};

#[test]
fn random_expressions_have_the_values_and_the_faults_that_the_oracle_finds() {
    let mut author = Author(Rng::with_seed(seed()));
    let mut faults = 0;
    for _ in 0..4000 {
        let expression = author.expression(2, 3);
        let numbers = [author.0.u64(..30), author.0.u64(..4)];
        // A first value cannot be negative, so the number is taken in two halves.
        let names = format!("x0, x1, high = ({expression}) // 2^32 + 2^31, low = ({expression}) % 2^32");
        let found = Custom::new(&names, "[]", "").expect(&names).pile(&numbers, &mut unlimited());
        let whole = |pile: &CustomPile| ((numbers_of(pile)[2] - (1 << 31)) << 32) + numbers_of(pile)[3];
        assert_eq!(
            found.as_ref().ok().map(whole),
            expression.value(&numbers.map(i128::from)),
            "{expression} at {numbers:?}"
        );
        faults += usize::from(matches!(found, Err(Error::InvalidField { field: "names", .. })));
    }
    assert!((400..2000).contains(&faults), "{faults} faults");
}

impl Game for (&Explored, Rule) {
    type Position = Vec<Pile>;
    type Move = (usize, usize, Vec<Pile>);

    fn moves(&self, piles: &Vec<Pile>) -> Vec<(Self::Move, Vec<Pile>)> {
        let mut found = Vec::new();
        for (index, pile) in piles.iter().enumerate() {
            for (number, leaves) in &self.0.options[pile] {
                let mut next = [&piles[..index], leaves, &piles[index + 1..]].concat();
                next.sort();
                found.push(((index, *number, leaves.clone()), next));
            }
        }
        found
    }

    fn wins_without_a_move(&self, _: &Vec<Pile>) -> bool {
        self.1 == Rule::Misere
    }
}

#[test]
fn random_rules_have_the_options_that_the_oracle_finds_whatever_was_asked_before() {
    let mut author = Author(Rng::with_seed(seed()));
    let [mut answers, mut faults, mut loops] = [0; 3];
    for _ in 0..400 {
        let size = author.0.usize(1..=4);
        let rule = author.one_of(&[Rule::Normal, Rule::Misere]);
        let rules = author.rules(size);
        let names = (0..size).map(Expression::Name).collect::<Vec<_>>();
        let moves = joined(&rules.moves, "\n");
        let ends_when = joined(rules.ends_when.as_slice(), "");
        let game = Custom::new(&joined(&names, ","), &moves, &ends_when).expect(&moves).with_rule(rule).unwrap();
        let solver = Solver::default();
        for pile_count in [1, 2, 1] {
            let numbers = |author: &mut Author| (0..size).map(|_| author.0.u64(..7)).collect::<Vec<_>>();
            let piles: Vec<_> =
                (0..pile_count).map(|_| game.pile(&numbers(&mut author), &mut unlimited()).unwrap()).collect();
            let plain = piles.iter().map(numbers_of).collect::<Vec<_>>();
            let mut explored = Explored::default();
            let nim_values: Vec<u32> = plain.iter().map(|pile| explored.visit(&rules, pile)).collect();
            let about = format!("{piles:?} under {rule:?} in {moves}, until {ends_when}");
            let ranking = Ranking::default().with_most(1000).with_nim_values(true);
            // A search that is cut short must leave nothing behind that changes the answer.
            drop(solver.position(&game, &piles, ranking, &mut unlimited().with_work(author.0.u64(..20_000))));
            match solver.position(&game, &piles, ranking, &mut unlimited()) {
                Err(Error::InvalidField { .. }) if explored.has_fault => faults += 1,
                Err(Error::Unsupported(_)) if explored.has_loop => loops += 1,
                found => {
                    assert!(!explored.has_fault && !explored.has_loop, "{about}");
                    let position = found.expect(&about);
                    let mut tree = Tree::new((&explored, rule));
                    let wins = tree.winning_moves(&plain);
                    let mut ranked = tree.legal_moves(&plain);
                    ranked.sort_by_key(|option| !wins.contains(option));
                    let options = position.options.iter();
                    let options = options.map(|o| (o.pile_index, o.r#move, o.leaves.iter().map(numbers_of).collect()));
                    assert_eq!(options.collect::<Vec<_>>(), ranked, "{about}");
                    assert_eq!(position.winner == Player::First, tree.mover_wins(&plain), "{about}");
                    assert_eq!(
                        position.nim_values.unwrap().iter().map(small).collect::<Vec<_>>(),
                        nim_values,
                        "{about}"
                    );
                    answers += 1;
                }
            }
        }
    }
    assert!(answers > 400 && faults > 30 && loops > 10, "{answers} answers, {faults} faults and {loops} loops");
}

/// Asserts that the starts from zeros up to `to` lose exactly when `loses` says so.
fn assert_theorem(game: &Custom, to: &[u64], loses: impl Fn(&[i128]) -> bool) {
    let starts = game.starts(&vec![0; to.len()], to).unwrap();
    let budget = &mut unlimited();
    let table = Solver::default().table(game, &starts, Columns::default(), budget).unwrap();
    assert_eq!(table.outcomes.len() as u64, to.iter().map(|last| last + 1).product::<u64>());
    for (index, outcome) in table.outcomes.into_iter().enumerate() {
        let pile = starts.pile(index, budget).unwrap();
        assert_eq!(outcome == Outcome::Loss, loses(&numbers_of(&pile)), "{pile}");
    }
}

#[test]
fn well_known_games_follow_their_theorems() {
    let golden = (1.0 + 5f64.sqrt()) / 2.0;
    let sorted = |pile: &[i128]| (pile[0].min(pile[1]) as f64, pile[0].max(pile[1]) as f64);
    assert_theorem(&"Wythoff's game".parse().unwrap(), &[60, 50], |pile| {
        let (low, high) = sorted(pile);
        low == ((high - low) * golden).floor()
    });
    assert_theorem(&"euclid".parse().unwrap(), &[60, 50], |pile| {
        let (low, high) = sorted(pile);
        low == 0.0 || (low < high && high < low * golden)
    });
    let fibonacci = [0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89];
    assert_theorem(&"Fibonacci Nim".parse().unwrap(), &[100], |pile| fibonacci.contains(&pile[0]));
    assert_theorem(&"n-k for k in 1..n//2".parse().unwrap(), &[300], |n| n[0] & (n[0] + 1) == 0);
    assert_theorem(&"n-d for d in divisors(n) if d < n".parse().unwrap(), &[3000], |n| n[0] % 2 == 1 || n[0] == 0);
    let nim = Custom::new("a,b,c", "(k,b,c) for k in 0..a; (a,k,c) for k in 0..b; (a,b,k) for k in 0..c", "").unwrap();
    assert_theorem(&nim, &[12, 9, 14], |pile| pile[0] ^ pile[1] ^ pile[2] == 0);
}

#[test]
fn arithmetic_is_right_at_the_ends_of_64_bits() {
    for (condition, holds) in [
        ("(-n-1) % -1 == 0", Some(true)),
        ("(-n-1) // -1", None),
        ("(-n-1) / -1", None),
        ("abs(-n-1)", None),
        ("gcd(-n-1, 0)", None),
        ("gcd(-n-1, -6) == 2", Some(true)),
        ("(-2)^63 == -n-1 and (-1)**n == -1 and (-1)**(n-1) == 1 and 0**n == 0 and 0^0 == 1", Some(true)),
        ("sum(1 for k in n-2..n) == 3 and sum(1 for k in -n-1..-n) == 2", Some(true)),
        ("sum(digits(n)) == 88 and isqrt(n) == 3037000499", Some(true)),
        ("sum(1 for d in divisors(n)) == 96 and max(divisors(n)) == n", Some(true)),
        ("is_prime(n) or is_prime(-n) or not is_prime(n-24)", Some(false)),
    ] {
        let game = Custom::new(&format!("n, holds = {condition}"), "[]", "").unwrap();
        let pile = game.pile(&[i64::MAX as u64], &mut unlimited());
        assert_eq!(pile.ok().map(|pile| numbers_of(&pile)[1] == 1), holds, "{condition}");
    }
}

/// The error of reading these rules, or else of playing them from a pile of nines.
fn refusal(names: &str, moves: &str, ends_when: &str) -> Error {
    let played = Custom::new(names, moves, ends_when).and_then(|game| {
        let pile = game.pile(&vec![9; game.required_names().len()], &mut unlimited())?;
        Solver::default().position(&game, &[pile], Ranking::default(), &mut unlimited().with_work(10_000_000))
    });
    played.expect_err(moves)
}

#[test]
fn every_slip_is_told_its_place_and_what_would_work() {
    // A § stands before the place of the slip.
    let in_moves = [
        ("§", "write one such as `n-1`"),
        ("§1,3,4", "write `n-3` to take 3"),
        ("n-1, §-3", "does not mention the pile"),
        ("§+1,*2", "`n*2` to double"),
        ("§k for k in 1..3", "what the pile becomes"),
        ("n-1; §n", "write `[]` to take it all"),
        ("n§=n-1", "write only what it becomes"),
        ("§[n-1, n-2]", "drop the square brackets"),
        ("§[1,1,1,1,n-4]", "at most 4 piles"),
        ("§(n-1, 2)", "needs `names`"),
        ("n−1, §m−1", "unknown; use n"),
        ("n-§k, n-2*k for k in 1..3", "each move has its own"),
        ("[n-§k for k in 1..3]", "outside all brackets"),
        ("n-§log(n)", "there are abs, isqrt"),
        ("n-§sqrt(n)", "isqrt(n)"),
        ("n-k for k in §3", "expected values: `1..3`"),
        ("n-k for k in §range(3)", "includes both ends"),
        ("n-k for k in §1 to 3", "two dots"),
        ("n-k for k §= 1..3", "expected `in`"),
        ("n-n for §n in 1..2", "in use"),
        ("n-k for k in 1..9 if 1 < k §< n", "`1 < k and k < n`"),
        ("n-1 if n > 2 §else n-2", "write two moves"),
        ("n-1 if n > 1 §&& n < 5", "write `and`"),
        ("n-1 if n in §(1, 4)", "square brackets"),
        ("n-k for k in [1§..3]", "no brackets"),
        ("n §div 2", "`n//2`"),
        ("n §mod 10", "write `%`"),
        ("n§²", "`k**2`"),
        ("n §→ n-1", "write only what it becomes"),
        ("n §-= 1", "write only what it becomes"),
        ("n-1 §shl 2", "`(1 << k)`, in brackets"),
        ("n §<< n-10", "on the pile 9, 9 is shifted by the negative -1"),
        ("n-(1 §<< 7*n)", "1 << 63 outgrows"),
        ("n-1 if n§^n", "`a**b`"),
        ("n-1 if n == §not 1", "needs brackets"),
        ("§2n", "`2*n`"),
        ("n §1", "%2B"),
        ("n-1 if n§\u{10}==0", "%25"),
        ("n-§01", "cannot start with 0"),
        ("n-1§.5", "numbers are whole"),
        ("n-§", "(the end): expected a number"),
        ("n-§(1", "never closed"),
        ("[n-1§)", "no '(' to close"),
        ("n-§digits(n)", "`for d in digits(n)`"),
        ("n-§gcd(n)", "two numbers"),
        ("n-§max(n)", "two or more"),
        ("n§/2", "on the pile 9, 9/2 leaves a remainder; write `//`"),
        ("n-1 if 6§//(n-4)", "on the pile 4, 6 is divided by 0"),
        ("n-2§^(n-8)", "on the pile 7, 2 is raised to the negative power -1"),
        ("§isqrt(n-3)", "on the pile 2, this function is given the negative number -1"),
        ("n-§min(d for d in digits(n) if d)", "on the pile 0, there are no values"),
        ("n§*2", "outgrows 2^63 - 1"),
        ("n-2§^k for k in 0..n*9", "2^63 outgrows 2^63 - 1; keep it smaller"),
        ("n-k for k in §1.. if k < n", "has no end"),
        ("n-k for k in 1..n if k §divides n", "`n % d == 0`"),
        ("n//2 if §even", "`n % 2 == 0`"),
    ];
    let elsewhere = [
        (["a, b", "§a-1", ""], "2 numbers in round brackets, one for each name, as in `(a-1, b)`"),
        (["a, b", "(a-1, b§=0)", ""], "write only what it becomes"),
        (["n, §n", "[]", ""], "in use"),
        (["n, §max", "[]", ""], "taken"),
        (["§(a, b)", "[]", ""], "with no brackets"),
        (["a §b", "[]", ""], "a comma"),
        (["§a=1, n", "[]", ""], "the first name"),
        (["a, b=1, §c", "[]", ""], "put it before"),
        (["a, b=§c, c=1", "[]", ""], "unknown"),
        (["n, most=§n-10", "[]", ""], "on the pile 9, most starts at -1"),
        (["", "n+1", "§45"], "`n >= 45`"),
        (["", "n-1", "n == 1§, n == 2"], "`and` or `or`"),
        (["", "n-1", "9 §% (n-4) == 7"], "on the pile 4"),
    ];
    for (marked, advice) in in_moves.map(|(moves, advice)| (["", moves, ""], advice)).into_iter().chain(elsewhere) {
        assert_refused_at_mark(marked, advice);
    }
}

/// Asserts that these names, moves and ending are refused at the place that follows a §, with this advice.
fn assert_refused_at_mark(marked: [&str; 3], advice: &str) {
    let mut fields = ["names", "moves", "ends_when"].into_iter().zip(marked);
    let (field, before) = fields.find_map(|(field, text)| Some((field, text.split_once('§')?.0))).unwrap();
    let [names, moves, ends_when] = marked.map(|text| text.replace('§', ""));
    let message = refusal(&names, &moves, &ends_when).to_string();
    let place = format!("{field}: at character {} (", before.chars().count() + 1);
    assert!(message.starts_with(&place) && message.contains(advice), "{marked:?}: {message}");
}

#[test]
fn what_means_another_game_in_another_language_is_refused() {
    for (marked, advice) in [
        (["n, turn=0", "(n-1, turn§^1)", ""], "`1-turn`"),
        (["n, turn=n§^1", "(n-1, turn)", ""], "`1-turn`"),
        (["", "n-1", "1§^n"], "`(a xor b)`"),
        (["n, turn=1", "(n-turn, turn§^3)", ""], "`(a xor b)`"),
        (["", "n§^2 if n & 2", ""], "`(a xor b)`"),
        (["", "§n-1 or n-2", ""], "put a comma between moves"),
        (["", "n-k for k in [1, §3 or 4]", ""], "put a comma between moves or values"),
        (["", "n-(§n%4 or 4)", ""], "Python's x or y"),
        (["", "n-(n > 1 and (n < 5 or §n%2))", ""], "`x != 0`"),
        (["", "n-k for k in 1..§3 and n%2 == 0", ""], "condition with `if`"),
        (["", "n-k for k in 1..§3 != n", ""], "condition with `if`"),
        (["", "n-1 if (§n and 1) = 1", ""], "`(x & y)`"),
        (["", "n-1 if n and §1 = 1", ""], "`(n & 1) == 0`"),
        (["", "n-k for k in 1..3 if n and §(1 << k) = 0", ""], "`(n & 1) == 0`"),
        (["", "n-1", "n == 1 or §2"], "`n in [1, 2]`"),
        (["", "n-1 if not (n == 1 or §2^3)", ""], "`n in [1, 2]`"),
        (["", "n-d for d in 1..n if d §| n", ""], "`n % d == 0`"),
        (["", "n-1 if n §& 1 == 0", ""], "`(x & y) == 0`"),
        (["", "n-1 if n > 1 §| n in [5]", ""], "`and` or `or`"),
        (["", "n-2, §--n", ""], "`n-1`"),
        (["", "n §<- n-1", ""], "write only what it becomes"),
        (["a, b", "(a §<- a-1, b)", ""], "write only what it becomes"),
        (["", "§n > 3", ""], "`n-1 if n > 3`"),
        (["", "n-1, §is_prime(n)", ""], "`n-1 if n > 3`"),
        (["", "n-k for k in [1§–3]", ""], "`for k in 1..3`"),
        (["", "n-k for k in [§1-3]", ""], "`1..3`"),
        (["", "n-1", "§n < 0"], "never negative"),
        (["a, b", "(a-1, b)", "a == 3 or §-1 >= min(a, b)"], "never negative"),
        (["", "§n-3, n-4", "n <= 0"], "`max(n-3, 0)`"),
        (["", "§n-4", "1 > n"], "on the pile 1, this takes n below 0"),
        (["", "§n-k for k in 2..40", "not n > 0"], "on the pile 1,"),
        (["a, b", "(a-1, §b-2)", "min(a, b) <= 0"], "on the pile (5,1), this takes b below 0"),
        (["", "[§i-3, n-i-2] for i in 1..n", ""], "`max(…, 0)`"),
        (["", "[i//9, §n-i] for i in 1..30", ""], "on the pile 9, this part is -1"),
        (["", "[0, §n-i] for i in 1..30", ""], "on the pile 9, this part is -1"),
        (["n, lead=0", "(n-k, §-(lead+k)) for k in [1,4]", ""], "add an offset"),
        (["n, turn=1", "(n-1, §turn*-1)", ""], "add an offset"),
    ] {
        assert_refused_at_mark(marked, advice);
    }
}

#[test]
fn the_neighbours_of_those_refusals_have_one_reading() {
    let table = |[names, moves, ends_when]: [&str; 3]| {
        let game = Custom::new(names, moves, ends_when).expect(moves);
        let size = game.required_names().len();
        let starts = game.starts(&vec![0; size], &vec![30; size]).unwrap();
        Solver::default()
            .table(&game, &starts, Columns::default().with_nim_values(true), &mut unlimited())
            .expect(moves)
    };
    for (written, plain) in [
        (["", "n-k for k in 1..20", "n <= 0"], ["", "n-k for k in 1..min(n,20)", ""]),
        (["", "n-4 if n >= 4, n-3 if n >= 3", "n <= 0"], ["", "n-3, n-4", ""]),
        (["", "n-5", "n <= 2"], ["", "n-5 if n > 4", ""]),
        (["a, b", "(a-1,b), (a,b-1), (a-1,b-1)", "a <= 0 and b <= 0"], ["a, b", "(a-1,b), (a,b-1), (a-1,b-1)", ""]),
        (["", "-(-n//2), -2+n, n-2^1-1", ""], ["", "(n+1)//2, n-2, n-3", ""]),
        (["", "n-1 if n%2 and n%3 or not n%5", ""], ["", "n-1 if gcd(n,6) == 1; n-1 if n%5 == 0", ""]),
        (["", "n–1, n÷2 if n%2 == 0", ""], ["", "n-1, n/2 if n%2 == 0", ""]),
        (["", "n-1 if n in 3..10^18 and n not in [7, 8]", ""], ["", "n-1 if n > 2 and n != 7 and n != 8", ""]),
    ] {
        assert_eq!(table(written), table(plain), "{written:?}");
    }
}

#[test]
fn a_loop_is_right_at_the_ends_of_every_width() {
    let options = |moves: &str| {
        let game = Custom::new("a, done=0", moves, "done").unwrap();
        let piles = [game.pile(&[3], &mut unlimited()).unwrap()];
        let ranking = Ranking::default().with_most(1000);
        let position = Solver::default().position(&game, &piles, ranking, &mut unlimited().with_work(1 << 24))?;
        Ok::<_, Error>(Vec::from_iter(position.options.iter().map(|option| numbers_of(&option.leaves[0])[0])))
    };
    for end in [7, 8, 10, 12, 15, 20, 30, 31, 32, 60, 62, 63].map(|bits| (1i128 << bits) - 1) {
        for last in [end - 64, end - 1, end, end + 1, end + 70].into_iter().filter(|&last| last >> 63 == 0) {
            let first = (last - 100).max(0);
            let all = Vec::from_iter(first..=last);
            assert_eq!(options(&format!("(k, 1-done) for k in {first}..{last}")), Ok(all.clone()));
            assert_eq!(options(&format!("(a-3-k, 1) for k in -{last}..-{first}")), Ok(all.into_iter().rev().collect()));
            assert_eq!(options(&format!("(a-1, 1) for k in {first}..{last}")), Ok(vec![2]));
        }
    }
    assert_eq!(reason(options("(a-1, 1) for k in -5*10^18..5*10^18")), Reason::Work);
}

#[test]
fn rules_are_read_up_to_their_limits_and_no_further() {
    let loops = |depth| (0..depth).map(|index| format!(" for k{index} in 1..1")).collect::<String>();
    let written: [(usize, &dyn Fn(usize) -> String); 8] = [
        (32, &|depth| format!("{}n-1{}", "(".repeat(depth), ")".repeat(depth))),
        (32, &|depth| format!("{}n-1{}", "abs(".repeat(depth), ")".repeat(depth))),
        (32, &|depth| format!("n*{}1", "- ".repeat(depth))),
        (32, &|depth| format!("n-1 if {}n", "not ".repeat(depth))),
        (32, &|depth| format!("n{}", "^2".repeat(depth))),
        (32, &|depth| format!("n-1{}", loops(depth))),
        (2047, &|count| format!("n{}", "-1".repeat(count))),
        (7, &|last_digit| format!("n-922337203685477580{last_digit}")),
    ];
    for (most, moves) in written {
        assert!(moves(most).parse::<Custom>().is_ok(), "{}", moves(most));
        assert!(matches!(moves(most + 1).parse::<Custom>(), Err(Error::InvalidField { is_over_limit: true, .. })));
    }
    assert!(Custom::new("a,b,c,d,e,f,g,h", "[]", "").is_ok());
    assert!(matches!(refusal("a,b,c,d,e,f,g,h,i", "[]", ""), Error::InvalidField { is_over_limit: true, .. }));
}

#[test]
fn endless_work_stops_and_a_loop_is_shown() {
    for moves in
        ["n-1 for k in 1..10^18 if k < 0", "n-sum(0 for k in 1..10^18)", "n-d for d in divisors(2^61-1)", "n+1"]
    {
        assert_eq!(reason(Err::<(), _>(refusal("", moves, ""))), Reason::Work, "{moves}");
    }
    let message = refusal("", "n+1", "").to_string();
    assert!(message.contains(" piles") && message.contains("an ending may have been left out"), "{message}");
    let message = refusal("a, b", "(b+1, a-1)", "").to_string();
    assert!(message.contains("(9,9) → (10,8) → (9,9)"), "{message}");
}

#[test]
fn a_pile_that_does_not_fit_the_game_is_refused() {
    let wythoff = Custom::named("wythoff").unwrap();
    let one_name = "n-1".parse::<Custom>().unwrap();
    let budget = &mut unlimited();
    for numbers in [&[3][..], &[3, 5, 1], &[3, 1 << 63]] {
        assert!(matches!(wythoff.pile(numbers, budget), Err(Error::Invalid(_))), "{numbers:?}");
    }
    let foreign = one_name.pile(&[3], budget).unwrap();
    assert!(matches!(Solver::default().pile_winner(&wythoff, &foreign, budget), Err(Error::Invalid(_))));
}

#[test]
fn a_pile_that_comes_back_beside_others_is_a_loop_under_either_rule() {
    for rule in [Rule::Normal, Rule::Misere] {
        let game = Custom::new("n", "[n, 1] if n > 1; n-1", "").unwrap().with_rule(rule).unwrap();
        let piles = [game.pile(&[2], &mut unlimited()).unwrap()];
        let ranking = Ranking::default().with_distances(true);
        let found = Solver::default().position(&game, &piles, ranking, &mut unlimited());
        assert!(matches!(&found, Err(Error::Unsupported(why)) if why.contains("2 → 2")), "{found:?}");
    }
}

#[test]
fn the_lists_that_a_move_goes_through_do_not_add_up_to_fill_the_memory() {
    let game: Custom = "n-1 for d in divisors(720720) if d == 1".parse().unwrap();
    let pile = game.pile(&[5000], &mut unlimited()).unwrap();
    let budget = &mut unlimited().with_memory(1 << 20);
    assert_eq!(Solver::default().pile_winner(&game, &pile, budget), Ok(Player::Second));
}

#[test]
fn the_moves_that_leave_a_pile_are_those_of_the_rules_with_or_without_a_proof() {
    type Results = fn(u64, u64) -> Vec<[u64; 2]>;
    let games: [(Custom, Results); 4] = [
        ("wythoff".parse().unwrap(), |a, b| {
            let on_both = (1..=a.min(b)).map(|k| [a - k, b - k]);
            (0..a).map(|k| [k, b]).chain((0..b).map(|k| [a, k])).chain(on_both).collect()
        }),
        ("euclid".parse().unwrap(), |a, b| {
            let on_a = (1..=a.checked_div(b).unwrap_or(0)).map(|k| [a - k * b, b]);
            on_a.chain((1..=b / a).map(|k| [a, b - k * a])).collect()
        }),
        ("fibonacci_nim".parse().unwrap(), |n, most| (1..=n.min(most)).map(|k| [n - k, (2 * k).min(n - k)]).collect()),
        // The last name is small, and some results are the pile as it was.
        (
            Custom::new("n, last=0", "(n-k, (last+k)%3) for k in 0..n//2 if k%3 != last or k == 0", "").unwrap(),
            |n, last| (1..=n / 2).filter(|k| k % 3 != last).map(|k| [n - k, (last + k) % 3]).collect(),
        ),
    ];
    let mut rng = Rng::with_seed(seed());
    for (game, results_of) in games {
        let with_proof = Solver::default();
        let is_proved = with_proof.custom_strategy(&game, false, &mut unlimited()).is_ok();
        assert_eq!(is_proved, Custom::named("euclid").as_ref() != Some(&game));
        for _ in 0..200 {
            let [a, b] = [rng.u64(5000..6000), rng.choice([0, 1, 2, 2, 900, 7000]).unwrap()];
            let pile = game.pile(&[a, b], &mut unlimited()).unwrap();
            let results = results_of(a, b);
            let [x, y] = rng.choice(&results).copied().unwrap_or([a, b]);
            let mut wanted = vec![x + rng.u64(..2), y + rng.u64(..2)];
            wanted.truncate(rng.usize(game.required_names().len()..=2));
            let expected: Vec<_> = results.iter().filter(|result| result.starts_with(&wanted)).collect();
            for solver in [&with_proof, &Solver::new(0)] {
                let fitting = solver.moves_leaving(&game, &pile, &[wanted.clone()], &mut unlimited()).unwrap();
                let found: Vec<Vec<u64>> =
                    fitting.moves.iter().map(|found| found.leaves[0].numbers().collect()).collect();
                assert_eq!(found, expected, "{pile} to {wanted:?}");
            }
        }
    }
}
