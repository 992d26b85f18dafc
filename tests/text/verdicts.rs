//! Closing lines, brackets, and what is printed for each game.

use perfect_play::internal::{Judge, JudgeOptions, Origin, read_moves};
use perfect_play::solver::{Budget, MoveSet, Rule, Solver, Splits};
use proptest::prelude::*;

use crate::seeded::seeded;
use crate::{run, run_with};

/// The judge of stones under `normal`, from fields such as `layout=n max&until=0 0`.
fn judge_of(fields: &str) -> Result<Judge, String> {
    let field =
        |name: &str| fields.split('&').find_map(|field| Some(field.strip_prefix(name)?.strip_prefix('=')?.to_owned()));
    let [layout, until, words, first, second, join] =
        ["layout", "until", "words", "first", "second", "join"].map(field);
    let options = JudgeOptions { layout, counted: field("counted").is_some(), until, words, first, second, join };
    let moves = field("moves").map(|text| read_moves("moves", [text], Origin::Text, &mut Budget::default()).unwrap());
    let judge = match field("rule").as_deref() {
        Some("multiplication") => Judge::multiplication(None, None, &options, &mut Budget::default()),
        Some("splitting") => Judge::splitting(
            None,
            field("game").map(|_| Splits::grundy()),
            field("takes").map(|take| MoveSet::new([take.parse().unwrap()]).unwrap()),
            &options,
            &mut Budget::default(),
        ),
        Some(_) => Judge::stones(Some(Rule::Misere), moves, &options, &mut Budget::default()),
        None => Judge::stones(Some(Rule::Normal), moves, &options, &mut Budget::default()),
    };
    judge.map_err(|fault| fault.to_string())
}

/// Checks that each file prints its lines, which are joined by `|`, however it is cut.
fn assert_prints(cases: &[(&str, &str, &str)]) {
    for (fields, text, expected) in cases {
        for piece in [1, 3, 1000] {
            let (lines, refusal) = run(&judge_of(fields).unwrap(), text.as_bytes(), piece);
            assert_eq!((lines.join("|").as_str(), refusal), (*expected, None), "{fields}: {text:?}");
        }
    }
}

#[test]
fn only_a_whole_line_where_a_game_would_start_closes_the_input() {
    assert_prints(&[
        ("layout=n max&until=0 0", "10 3\n0 3\n0 0\n1,000 is not read", "1|2"),
        ("layout=n max&until=0,0", "10 3\r\n 0\t0.0 \r\n\x1ax", "1"),
        ("layout=n max&until=0 0", "0\n3\n10 3", "2|1"),
        ("layout=n max&until=0", "0 3\n0", "2"),
        ("moves=1..3&until=0", "5 0\n0 5\n0 0\n0\n5\n", "1|2|2|1|2|2"),
        ("moves=1..&layout=k piles&until=0", "2\n0\n5\n0\n", "1"),
        ("moves=1&until=-1 -1", "1\n-1 -1\n1\n", "1"),
        ("moves=1&until=1&counted=", "1\n2\n1\n3\n", "2"),
        ("moves=1..&layout=n n n&until=0 0 0", "1 2 3\n0 0 1\n0 0 0\n", "2|1"),
        ("moves=1&layout=q [n]&until=0", "2\n0\n1\n0\n1\n", "2|1"),
    ]);
}

#[test]
fn a_bracket_holds_positions_for_the_moves_before_it() {
    assert_prints(&[
        ("layout=m moves q [k piles]&words=W,L&join=", "2 1 2\n3\n1 3\n2 1 2\n2 4 4\n1 2\n2\n1 2\n1 4\n", "LWL|WL"),
        ("layout=max q[n]&join=, ", "3 3 4 5 6\n1 0\n1\n1\n7\n", "2, 1, 1|1"),
        ("layout=max q [n]&counted=&first={case}+&second={case}-", "3\n3\n2\n4\n5\n1 0\n1 1 1\n", "1-|1+|3+"),
        ("layout=k q [_ piles]&moves=1..", "2 2\n9 1 1\n9 1 2\n", "2|1"),
    ]);
}

#[test]
fn a_splitting_game_comes_from_its_name_or_from_moves() {
    assert_prints(&[
        ("rule=splitting&game=", "3 4 7 8", "1|2|2|1"),
        ("rule=splitting&game=&layout=n n&first=#{case}&second=-", "3 6\n3 5\n", "-|#2"),
        ("rule=splitting&game=&first={count} {distance}&second={count} {distance}", "3 4 5", "1 1|0 2|1 3"),
        // Taking two neighbours is Dawson's Kayles, and taking one or two is Kayles.
        ("rule=splitting&takes=2", "4 5 9", "1|2|2"),
        ("rule=splitting", "5 1 2\n5 2 1 2\n", "2|1"),
        ("rule=splitting&takes=1&layout=move q [n n]", "2 2\n1 4\n1 3\n", "2|1"),
        ("rule=splitting&layout=n min max", "5 2 2\n", "2"),
    ]);
}

#[test]
fn a_text_names_the_moves_their_count_and_the_distance() {
    assert_prints(&[
        (r"moves=squares&first={case}:\n{moves} {{{distance}}}&second={distance}\\{count}", "9 2", r"1:|4 9 {1}|2\0"),
        ("moves=1..&layout=k piles&first={count} {pile} {move}&second=", "3 5 7 9\n2 4 4\n3 3 5 7\n", "1 3 7||3 1 1"),
        ("moves=1..&layout=n n&first={distance}&second={distance}", "1 2\n2 2\n0 0", "3|4|0"),
        ("moves=1..&first={move}&second=-", "1e25", "10000000000000000000000000"),
        ("moves=2&rule=misere&first=<{move}{pile}{moves}>{count}{distance}&second=-", "1", "<>00"),
        ("rule=multiplication&first={count}:{move}:{moves}:{distance}&second={distance}", "7 17", "3:7:7 8 9:1|2"),
        ("moves=1..&layout=k piles&first={taken} from {pile} leaves {leaves}&second=", "3 3 4 5", "2 from 1 leaves 1"),
        ("rule=splitting&takes=2&first={pile}: {taken}, {leaves}&second=", "4 2", "1: 2, 1 1|1: 2, "),
        ("moves=2&rule=misere&first=<{leaves}{taken}>&second=-", "1", "<>"),
        (r"moves=1&words={case},\n", "1 2", r"{case}|\n"),
    ]);
}

#[test]
fn a_text_costs_only_what_it_names() {
    // There are 300 million winning moves, and the distance of so large a pile of these moves is out of reach.
    assert_prints(&[
        ("moves=3e8..9e8&first={move} of {count}&second={distance}", "9e8", "600000001 of 300000000"),
        ("moves=powers_of_2&first={move}&second={distance}", "1e100", "1"),
    ]);
    let judge = judge_of("moves=1e4..1e5&first={moves}{moves}{moves}{moves}{moves}{moves}{moves}&second=").unwrap();
    let mut budget = Budget::default().with_memory(1 << 20);
    let (lines, refusal) = run_with(&Solver::new(0), &mut budget, &judge, b"1 1e5", 9);
    assert!(lines == [""] && refusal.unwrap().contains("memory limit"));
}

#[test]
fn a_file_that_does_not_fit_is_refused_after_the_answers_before_it() {
    for (fields, text, answered, start) in [
        ("moves=1&until=0&counted=", "2\n5\n0\n7\n", 1, "line 2: the file ends after 1 of the 2 games"),
        ("moves=1&until=-1 -1", "1\n-1\n", 1, "line 2: '-1' has a minus sign"),
        ("layout=max q [n]", "3 2 4 5 6\n", 2, "line 1: '6' follows the last of the 2 positions of the game"),
        ("rule=splitting", "5 1 2\n5 1 4294967298\n", 1, "line 2: '4294967298' is too large; the limit is 100000"),
        ("layout=max q [n]", "3 0 4\n", 0, "line 1: '4' follows the last of the 0 positions"),
        ("layout=max q [n]", "3 2\n4\n", 1, "line 2: the file ends after 1 of the 2 positions of the game"),
        ("layout=max q [k piles]", "3 2\n1 4 5\n", 0, "line 2: '5' follows the last of the 1 piles of the position"),
        ("layout=max q [k piles]", "3 2\n1 4\n2 5", 1, "line 3: the file ends after 1 of the 2 piles of the position"),
    ] {
        let (lines, refusal) = run(&judge_of(fields).unwrap(), text.as_bytes(), 3);
        assert!(lines.len() == answered && refusal.as_ref().unwrap().starts_with(start), "{text:?}: {refusal:?}");
    }
}

#[test]
fn doubtful_options_are_refused_by_name() {
    for (fields, start) in [
        ("first=a", "second: missing"),
        ("second=a", "first: missing"),
        ("second=a&words=b,c", "words: cannot go with"),
        ("first={mvoe}&second=", "first: '{mvoe}' starts with no name"),
        ("first=a}&second=", "first: '}' starts with no name"),
        (r"first=&second=\t", r"second: '\\t' starts with no name"),
        ("first=&second={pile}", "second: {pile} is about a winning move"),
        ("layout=n n&first={moves}&second=", "first: {moves} is for a game of one pile"),
        (&format!("first=&second={}", "é".repeat(101)), "second: 'ééé"),
        ("rule=splitting&game=&first={move}&second=", "first: '{move}' starts with no name that this game has"),
        ("rule=splitting&game=&takes=1", "game: cannot go with"),
        ("rule=splitting&game=&layout=n max", "game: cannot go with"),
        ("join=,", "join: needs a layout with a bracket"),
        (&format!("layout=q [n]&join={}", "-".repeat(201)), "join: '---"),
        ("until=end", "until: 'end' is not a number"),
        ("until= ", "until: is empty"),
        ("layout=q [k piles", "layout: '[k' has a bracket out of place"),
        ("layout=q [n] max", "layout: '[n]' has a bracket out of place"),
        ("layout=q [[n]]", "layout: '[n]' has a bracket out of place"),
        ("layout=[n]", "layout: 'q' is the number of positions"),
        ("layout=[q n]", "layout: 'q' is the number of positions"),
        ("layout=q n", "layout: 'q' is the number of positions"),
        ("layout=q n [n]", "layout: the piles go inside"),
        ("layout=q [n max]", "layout: the piles go inside"),
        ("layout=q []", "layout: a layout needs either"),
    ] {
        let refusal = judge_of(&format!("moves=1&{fields}")).err().unwrap();
        assert!(refusal.starts_with(start), "{fields}: {refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_closing_line_changes_nothing_before_it(
        games in prop::collection::vec((0..3u8, 0..3u8, prop::sample::select(&[" ", "\n"])), 0..8), piece in 1..9usize,
    ) {
        let lines: Vec<String> = games.iter().map(|(a, b, gap)| format!("{a}{gap}{b}\n")).collect();
        let before: String = lines.iter().take_while(|line| *line != "0 1\n").map(String::as_str).collect();
        let closed = run(&judge_of("moves=1..&layout=n n&until=0 1").unwrap(), lines.concat().as_bytes(), piece);
        prop_assert_eq!(closed, run(&judge_of("moves=1..&layout=n n").unwrap(), before.as_bytes(), 1000));
    }
}

#[test]
fn many_small_piles_of_one_game_share_a_table() {
    let mut wins = vec![false; 20_000];
    for pile in 1..wins.len() {
        wins[pile] = (1..=pile.isqrt()).any(|root| !wins[pile - root * root]);
    }
    let mut rng = fastrand::Rng::with_seed(1);
    let piles: Vec<usize> = (0..5000).map(|_| rng.usize(..wins.len())).collect();
    let file: String = piles.iter().map(|pile| format!("{pile}\n")).collect();
    let expected: Vec<&str> = piles.iter().map(|&pile| if wins[pile] { "1" } else { "2" }).collect();
    let solver = Solver::default();
    let judge = judge_of("moves=squares").unwrap();
    let (lines, refusal) = run_with(&solver, &mut Budget::default(), &judge, file.as_bytes(), 1000);
    assert!(lines == expected && refusal.is_none(), "{refusal:?}");
    let searches = solver.cache_stats();
    assert!(searches.hits + searches.misses < 1000, "{searches:?}");
}
