use perfect_play::internal::Origin::{Array, Query, Text};
use perfect_play::internal::{Origin, read_moves, read_multipliers, read_piles, read_race_moves};
use perfect_play::solver::MoveItem::{From, Range};
use perfect_play::solver::{
    Budget, Error, Family, MoveItem, MoveSet, Moves, Multiplication, RaceMove, Rule, Splits, Splitting, Subtraction,
};
use proptest::prelude::*;

use crate::seeded::seeded;

fn moves(texts: &[&str], source: Origin) -> Result<Vec<MoveItem>, String> {
    let moves = read_moves("moves", texts, source, &mut Budget::default());
    moves.map(|moves| moves.items().collect()).map_err(|fault| fault.to_string())
}

fn multipliers(text: &str) -> Result<Vec<u32>, String> {
    let moves = read_multipliers("moves", [text], Text, &mut Budget::default());
    moves.map(|moves| moves.as_slice().to_vec()).map_err(|fault| fault.to_string())
}

fn piles(texts: &[&str], source: Origin) -> Result<Vec<String>, String> {
    let piles = read_piles("piles", texts, source, &mut Budget::default());
    piles.map(|piles| piles.iter().map(ToString::to_string).collect()).map_err(|fault| fault.to_string())
}

/// The items as `Moves` keeps them, so that two lists of the same moves are equal.
fn union(items: &[MoveItem]) -> Result<Vec<MoveItem>, String> {
    Ok(Moves::new(items.iter().copied()).unwrap().items().collect())
}

fn numbers(numbers: &[u64]) -> Vec<MoveItem> {
    numbers.iter().map(|&k| Range(k, k)).collect()
}

#[test]
fn every_spelling_gives_the_same_moves() {
    let family = |family| vec![MoveItem::Family(family)];
    let cases: [(Vec<MoveItem>, &[&str]); 13] = [
        (
            numbers(&[1, 3, 4]),
            &["1 3 4", "1, 3,4", "1;3；4", "{1,3,4}", " [ 1, 3, 4 ] ", "(1\n3\t4)", "（１，３，４）"],
        ),
        (numbers(&[1, 3, 4]), &["1 3-4", "10e-1,3,4", "+1 +3 +4", "4,3,1,3", "1\u{a0}3,\u{2009}4\u{2009}"]),
        (
            vec![Range(2, 10)],
            &["2..10", "2-10", "2–10", "2 - 10", "2 TO 10", "2 .. 10", "2.. 10", "2..=10", "2.0..1e1"],
        ),
        (vec![Range(2, 10)], &["2...10", "2…10", "2,3,...,10", "{2, 3, …, 10}", "2,...,10", "2..6,5..10", "20e-1-10"]),
        (numbers(&[3, 7, 11, 15]), &["3,7,...,15", "3, 7, 11, ..., 15", "3,7...15", "3 7 … 15", "3,7,11,15,...,15"]),
        (numbers(&[100, 200, 300]), &["100,200,300", "100,200,...,300", "100 200 300"]),
        (vec![From(1)], &["1..", "{1..}", "1...", "1,2,3,...", "1 2 3 …"]),
        (vec![Range(1, 2), From(4)], &["1..2,4..", "1 2 4..", "4.., 1-2"]),
        (vec![Range(3, 1_000_000_000)], &["3..10^9", "3-1e9", "3 to 1_000_000_000", "3,4,...,10**9"]),
        (vec![Range(1, 2), Range(100, 100)], &["1..2, 100", "1,2,1_00", "100,1..2"]),
        (family(Family::PowersOf(3)), &["Powers_of_3", "powers-of-3", "POWERS OF 3"]),
        (family(Family::PrimePowers), &["prime_powers", "prime powers", "Prime-Powers"]),
        (vec![From(9), MoveItem::Family(Family::Primes), MoveItem::Family(Family::Cubes)], &["9.. primes cubes"]),
    ];
    for (items, spellings) in cases {
        for (spelling, source) in spellings.iter().flat_map(|spelling| [(spelling, Query), (spelling, Text)]) {
            assert_eq!(moves(&[spelling], source), union(&items), "{spelling}");
        }
    }
}

#[test]
fn a_list_may_come_in_several_texts() {
    let odd = union(&numbers(&[1, 3, 5, 7]));
    assert_eq!(moves(&["1,3", "", "{5 7}"], Query), odd);
    assert_eq!(moves(&["1", " 3 ", "...", "7"], Array), odd);
    assert_eq!(moves(&["1,3,...,7"], Array), odd);
    assert_eq!(moves(&["1", "2 to 3", "powers of 5"], Array), moves(&["1..3,powers_of_5"], Text));
}

#[test]
fn lists_of_the_first_release_keep_their_meaning() {
    for (text, expected) in [
        ("1,500", &["1", "500"][..]),
        ("1,100,200 ", &["1", "100", "200"]),
        ("1,3, 100", &["1", "3", "100"]),
        ("1e 3,1,500", &["1000", "1", "500"]),
        ("010,04,0", &["10", "4", "0"]),
        ("1_00_000,1_000,2.5e1", &["100000", "1000", "25"]),
    ] {
        assert_eq!(piles(&[text], Query).unwrap(), expected, "{text}");
    }
    assert_eq!(piles(&["1", "010"], Array).unwrap(), ["1", "10"]);
}

#[test]
fn two_readings_are_refused_with_both() {
    for (text, start) in [
        ("500, 1,500, 2,500", "moves[1]: '1,500' may be the one number 1500, or the numbers 1 500"),
        ("1,100,200;7", "moves[0]: '1,100,200' may be the one number 1100200, or the numbers 1 100 200"),
        ("７ １，５００", "moves[1]: '１，５００' may be the one number １５００, or"),
        ("2,1_3_5_7", "moves[1]: '1_3_5_7' may be the one number 1357, or the numbers 1 3 5 7"),
        ("1..10_0", "moves[0]: '10_0' may be the one number 100, or the numbers 10 0"),
        ("1,000", "moves[1]: '000' may be an item of its own, or the thousands"),
        ("10 000..20 000", "moves[1]: '000' may be an item of its own, or the thousands"),
        ("1..1,500", "moves[1]: '1..1,500' may be a range up to 1500, or a range up to 1 and the number 500"),
        ("1..10^9 7", "moves[1]: '10^9+7' may be a sum, or two items"),
    ] {
        let refusal = moves(&[text], Query).unwrap_err();
        assert!(refusal.starts_with(start), "{refusal}");
    }
    assert!(piles(&["4", "1,500"], Array).unwrap_err().starts_with("piles[1]: '1,500' may be one item or several"));
    assert_eq!(piles(&["10^9 7"], Text).unwrap(), ["1000000000", "7"]);
}

#[test]
fn a_refusal_names_the_item_and_the_cause() {
    for (text, start) in [
        ("{ }", "moves: is empty"),
        ("[1,5)", "moves: '[1,5)' does not end with the ']'"),
        ("1,,3", "moves[1]: is empty"),
        ("1,3;", "moves[2]: is empty"),
        ("1 2 0..3", "moves[2]: '0' is too small"),
        ("1 -3", "moves[1]: '-3' has a minus sign"),
        ("1\u{202f}500", "moves[0]: '1\\u{202f}500' is not a number"),
        ("1,5..3", "moves[1]: '5..3' is a backward range"),
        ("2^31-1", "moves[0]: '2^31-1' is a backward range (a dash"),
        ("..3", "moves[0]: '..3' has no start"),
        ("1..2..3", "moves[1]: '..3' has no start"),
        ("1..n", "moves[0]: '1..n' has no number for its end"),
        ("1-", "moves[0]: '1-' has no number for its end"),
        ("1..=", "moves[0]: '1..=' has no number for its end"),
        ("1..2^63", "moves[0]: '2^63' is too large; the limit is 9223372036854775807"),
        ("sqares", "moves[0]: 'sqares' is not a number, a range or a family; name a family: squares,"),
        ("powers_of_1", "moves[0]: '1' is too small"),
        ("powers_of_2-5", "moves[0]: '2-5' is not a number"),
        ("1,2,4,...,64", "moves: the numbers before the dots do not rise by equal steps; for other patterns, name a"),
        ("1,4,...", "moves: steps of 3 need a last number"),
        ("2,4,...,9", "moves: steps of 2 from 2 do not land on 9"),
        ("9,7,...,1", "moves: steps must rise"),
        ("1,2,3,...,2", "moves: steps must rise"),
        ("...,9", "moves: three dots make steps"),
        ("1...5,9", "moves: three dots make steps"),
        ("primes,1...5", "moves: three dots make steps"),
        ("1...5...9", "moves[3]: three dots make steps"),
    ] {
        let refusal = moves(&[text], Text).unwrap_err();
        assert!(refusal.starts_with(start), "{text}: {refusal}");
    }
    for item in ["", "null", "[2]", "2 3"] {
        assert!(moves(&["1", item], Array).unwrap_err().starts_with("moves[1]: "), "{item}");
    }
    assert!(piles(&["1,2..5"], Text).unwrap_err().starts_with("piles[1]: piles cannot be a range"));
}

#[test]
fn multiplication_takes_only_what_is_finite() {
    for text in ["2..9", "2,3,...,9", "2-6 4-9"] {
        assert_eq!(multipliers(text), Ok((2..=9).collect()));
    }
    for (text, cause) in [
        ("2..", "no family or open range"),
        ("2,3,...", "no family or open range"),
        ("primes", "write numbers or a range"),
        ("1..9", "at least 2"),
        ("2^32", "the limit is 4294967295"),
    ] {
        assert!(multipliers(text).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn a_multiplier_may_have_a_times_sign_and_no_other() {
    let read = |texts: &[&str], source| {
        let moves = read_multipliers("moves", texts, source, &mut Budget::default());
        moves.map(|moves| moves.as_slice().to_vec()).map_err(|fault| fault.to_string())
    };
    for text in [
        "*2,*3,*4",
        "x2, X3 or x4",
        "×2..4",
        "x2..x4",
        "* 2 to 4",
        "＊２..4",
        "x2,x3,...,x4",
        "2, 3,4",
        "2-4",
        "2..40e-1",
    ] {
        assert_eq!([read(&[text], Query), read(&[text], Text)], [Ok(vec![2, 3, 4]), Ok(vec![2, 3, 4])], "{text}");
    }
    for text in
        ["+2,2", "2,＋3", "+1,*2", "1,*2", "*2,3", "2 * 3", "-2", "2 −3", "/2", "÷2", "2..+9", "*2+1", "*2-5", "2x+1"]
    {
        assert!(read(&[text], Text).unwrap_err().contains("`Race`"), "{text}");
    }
    for (texts, source) in [(&[" 2,2"][..], Query), (&["2", " 3"], Query), (&["*2, 3"], Query), (&["2", "+3"], Array)] {
        assert!(read(texts, source).unwrap_err().contains("`Race`"), "{texts:?}");
    }
    for text in ["x", "-2", "2^k", "2,4,8,...,64"] {
        let refusal = read(&[text], Text).unwrap_err();
        assert!(!["famil", "powers", "from 0 up"].iter().any(|offer| refusal.contains(offer)), "{refusal}");
    }
}

#[test]
fn a_first_try_works_or_says_what_would() {
    for (tried, meant) in [
        ("Nim", "1.."),
        ("any", "1.."),
        ("all", "1.."),
        ("prime or 1", "primes,1"),
        ("square", "squares"),
        ("prime power", "prime_powers"),
        ("1, 2 or 3", "1..3"),
        ("1, 3, AND 4", "1,3,4"),
    ] {
        assert_eq!(moves(&[tried], Text).unwrap(), moves(&[meant], Text).unwrap(), "{tried}");
    }
    for (tries, advice) in [
        (&["kayles", "0.77", ".137", "split", "Grundy's game"][..], "use the type `Splitting`"),
        (&["1,/2", "1,*2", "1, x2"], "use the type `Race`"),
        (&["2^k", "k^2"], "powers_of_2 or squares"),
        (&["odd", "even numbers"], "1,3,...,99"),
        (&["1..1,000,000"], "drop the commas"),
        (&["1..n/2", "1 to half", "half"], "`Custom`, with moves such as 'n-k for k in 1..n//2'"),
        (&["wythoff", "divisors", "twice the previous", "fibonacci nim", "{1,2},{1,3}"], "`Custom`"),
        (&["[[1,2],[1,3]]", "{1,2},{1,3}"], "all piles share one list"),
        (&["any prime", "fibonacci nim", "all 3"], "must be the whole list"),
        (&["or 1", "1 or"], "not a number"),
    ] {
        for tried in tries {
            let refusal = moves(&[tried], Text).unwrap_err();
            assert!(refusal.contains(advice), "{tried}: {refusal}");
        }
    }
    assert!(moves(&["[1,2]", "[1,3]"], Array).unwrap_err().contains("all piles share one list"));
}

#[test]
fn a_race_has_signs_and_the_same_doubts_as_any_list() {
    let read = |texts: &[&str], origin| {
        let moves = read_race_moves("moves", texts, origin, &mut Budget::default()).map_err(|fault| fault.to_string());
        moves.map(|moves| moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
    };
    for (text, origin, moves) in [
        ("+1,+500", Text, "+1 +500"),
        ("+1, 500", Text, "+1 +500"),
        ("1,500", Query, "+1 +500"),
        ("*2, 3", Query, "*2 +3"),
        ("1-2,·5, х6", Text, "+1 +2 *5 *6"),
        ("-1..-2 or :4", Text, "-1 -2 /4"),
    ] {
        assert_eq!(read(&[text], origin).unwrap(), moves, "{text}");
    }
    for (texts, origin, cause) in [
        (&["+1,500"][..], Text, "the one move +1500, or the moves +1 and 500"),
        (&[" 1,500"], Query, "the one move +1500"),
        (&["-1,500"], Text, "the one move -1500"),
        (&["1_3_5_7"], Text, "the one number 1357"),
        (&["+1,*2,3"], Text, "write +3 or *3"),
        (&["*2, 3"], Text, "write +3 or *3"),
        (&["+1, *2, 3"], Query, "write +3 or *3"),
        (&["*2", "3"], Array, "write +3 or *3"),
        (&[" 1-3"], Query, "formula"),
        (&["*2+1"], Text, "`Custom`"),
    ] {
        let refusal = read(texts, origin).unwrap_err();
        assert!(refusal.contains(cause), "{texts:?}: {refusal}");
    }
}

#[test]
fn a_program_parses_moves_rules_and_games() -> Result<(), Error> {
    let moves = Moves::new([Range(1, 1), Range(3, 5), MoveItem::Family(Family::Squares)])?;
    assert_eq!("1,3..5,squares".parse(), Ok(moves.clone()));
    assert_eq!("1,3..5,squares".parse(), Ok(Subtraction::new(moves, Rule::Normal)));
    assert_eq!("1,3..4".parse(), MoveSet::new([1, 3, 4]));
    assert_eq!("*2..9".parse(), Ok(Multiplication::default()));
    assert_eq!("Misère".parse(), Ok(Rule::Misere));
    for code in ["0.07", "0·07", "0,07", "Dawson's Kayles"] {
        assert_eq!(code.parse(), Splitting::new(Splits::octal(&[0, 0, 7])?, Rule::Normal));
    }
    assert_eq!(RaceMove::parse_list("+1..2,*2")?, [RaceMove::Add(1), RaceMove::Add(2), "x2".parse()?]);
    assert_eq!("1,0".parse::<Moves>().unwrap_err().to_string(), "moves[1]: '0' is too small; it must be at least 1");
    assert!("+1,*2".parse::<RaceMove>().is_err() && "1..".parse::<MoveSet>().is_err());
    Ok(())
}

#[test]
fn each_limit_admits_its_value_and_refuses_the_next() {
    let ones = |count: usize| vec!["1"; count].join(",");
    assert_eq!(piles(&[&ones(1_000_000)], Text).unwrap().len(), 1_000_000);
    assert_eq!(piles(&[&ones(1_000_001)], Text).unwrap_err(), "piles: has too many items; the limit is 1000000");
    assert!(moves(&[&ones(100_000)], Text).is_ok() && moves(&["2,4,...,200000"], Text).is_ok());
    assert_eq!(moves(&[&ones(100_000), "1"], Text).unwrap_err(), "moves: has too many items; the limit is 100000");
    assert_eq!(multipliers("2..100001,2..9").unwrap().len(), 100_000);
    for refusal in [moves(&["2,4,...,200002"], Text).unwrap_err(), multipliers("2..100002").unwrap_err()] {
        assert_eq!(refusal, "moves: stands for 100001 moves; the limit is 100000");
    }
    let huge = read_piles("piles", ["1e9999"; 1000], Array, &mut Budget::default().with_memory(1 << 20));
    assert!(huge.unwrap_err().to_string().contains("memory limit"));
    let long = read_piles("piles", [ones(1_000_001)], Text, &mut Budget::default().with_memory(1 << 20));
    assert_eq!(long.unwrap_err().to_string(), "piles: has too many items; the limit is 1000000");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn piles_read_back_with_any_one_separator(
        numbers in prop::collection::vec("[1-9][0-9]{0,3}|0|[1-9][0-9]{15,25}", 1..8),
        separator in ",|，|[ \t\n]{1,2}| ?[,;] |;",
        brackets in prop::sample::select(&[("", ""), ("{", "}"), ("[ ", " ]"), ("(", ")")]),
    ) {
        let text = format!("{}{}{}", brackets.0, numbers.join(&separator), brackets.1);
        prop_assert_eq!(piles(&[&text], Query), Ok(numbers), "{}", text);
    }

    #[test]
    fn any_text_is_a_list_or_a_short_refusal(
        text in r"([-–+ .,;_^e0-3０，…{}=\u{2009}]|\.\.| to |powers of |prime| or |[x*/×]){0,12}|(?s:.*)",
        source in prop::sample::select(&[Query, Text, Array]),
    ) {
        for refusal in [moves(&[&text], source).err(), multipliers(&text).err(), piles(&[&text], source).err()].into_iter().flatten() {
            prop_assert!(refusal.len() < 700 && !refusal.contains(char::is_control), "{}", refusal);
        }
    }
}
