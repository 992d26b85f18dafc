use perfect_play::internal::{Judge, JudgeOptions};
use perfect_play::solver::{Budget, MoveSet, Solver};

use crate::{judge, run, run_with};

#[test]
fn each_word_of_a_layout_takes_its_numbers() {
    for (layout, moves, counted, text, winners) in [
        ("m n moves", "", false, "2 4\n2 3\n2 5\n2 3\n", "12"),
        ("", "1..3", false, "3 4\n5 8 1e30", "12122"),
        ("", "1&2", true, "3 1 2 3", "112"),
        ("n max", "", true, "2\r\n23 2\r\n4 3\r\n", "12"),
        ("N, Max, Min", "", false, "5 3 2\n7 3 2\n", "21"),
        ("_ n move move", "", false, "1 3 1 2\n2 3 1 3\n", "21"),
        ("n move", "1,2", false, "3 3\n3 4\n", "12"),
        ("n m moves _", "1", false, "2 0 7\n2 1 2 7\n", "21"),
        ("k piles", "1..", true, "3\n3\n1 2 3\n2\n4 5\n1\n0\n", "212"),
        ("k m piles moves", "", false, "2 2\n1 4\n1 2\n2 2\n1 5\n1 2\n", "21"),
        ("n", "1", true, "0\n", ""),
    ] {
        let (lines, refusal) = run(&judge(layout, moves, counted).unwrap(), text.as_bytes(), 3);
        assert_eq!((lines.concat(), refusal), (winners.into(), None), "{layout}");
    }
}

#[test]
fn a_file_that_does_not_fit_its_layout_is_refused_after_the_answers_before_it() {
    for (layout, counted, text, answered, start) in [
        ("n", true, "3\n4\n5\n\n", 2, "line 3: the file ends after 2 of the 3 games that line 1 counts"),
        ("n", true, "\n1\n4\n5\n", 1, "line 4: '5' starts one game more than the 1 that line 2 counts"),
        ("n", true, "", 0, "line 1: the file ends before the number of games"),
        (
            "n",
            true,
            "T1\n",
            0,
            "line 1: 'T1' is not a number; write one such as 162, 1e18 or 10^18 (this is the number of",
        ),
        ("n max", false, "2\n23 2\n4 3\n", 0, "line 2: '2' follows the last number of the game that starts on line 1"),
        ("n min max", false, "5 2 3\n5 3 2\n", 1, "line 2: min is 3 and max is 2"),
        ("n min max", false, "5 2\n", 0, "line 1: the file ends before max, the largest move, of the game"),
        ("n max", false, "5 0\n", 0, "line 1: '0' is too small; it must be at least 1 (this is max"),
        ("_ n", false, "1 5\nCase 5\n", 1, "line 2: 'Case' is not a number"),
        ("k piles", false, "3\n1 2\n", 0, "line 2: the file ends after 2 of the 3 piles"),
        ("k piles", false, "2\n1 2 3\n", 0, "line 2: '3' follows the last of the 2 piles"),
        ("k piles", false, "1000001\n", 0, "line 1: '1000001' is too large"),
    ] {
        let (lines, refusal) = run(&judge(layout, "1", counted).unwrap(), text.as_bytes(), 3);
        assert!(lines.len() == answered && refusal.as_ref().unwrap().starts_with(start), "{text:?}: {refusal:?}");
    }
}

#[test]
fn options_that_make_no_game_are_refused() {
    for (layout, moves, start) in [
        ("n mvoe", "", "layout: 'mvoe' is not a word of a layout"),
        ("n moves m", "", "layout: 'moves' needs 'm' before it"),
        ("n m", "1", "layout: 'm' is the number of moves, so the layout needs 'moves'"),
        ("n min", "", "layout: 'min' is the smallest move, so the layout needs 'max'"),
        ("n max max", "1", "layout: 'max' comes twice"),
        ("max", "", "layout: a layout needs either 'n'"),
        ("n k piles", "1", "layout: a layout needs either 'n'"),
        ("n", "", "moves: missing"),
        ("n", "1,0", "moves[1]: '0' is too small"),
    ] {
        let refusal = judge(layout, moves, false).err().unwrap();
        assert!(refusal.starts_with(start), "{refusal}");
    }
    for layout in ["k piles max", "n n max"] {
        let piles = JudgeOptions { layout: Some(layout.into()), ..Default::default() };
        assert_eq!(Judge::stones(None, None, &piles, &mut Budget::default()).err().unwrap().field.unwrap(), "rule");
    }
}

#[test]
fn the_words_are_two_short_lines() {
    let with = |words: &str| {
        let options = JudgeOptions { words: Some(words.into()), ..Default::default() };
        Judge::multiplication(None, MoveSet::new([2, 3]).ok(), &options, &mut Budget::default())
    };
    assert_eq!(run(&with("Ann wins, 后手").unwrap(), b"3 4", 9).0, ["Ann wins", "后手"]);
    for words in ["only", "a,b,c", "a,", "a\nb,c", &format!("a,{}", "b".repeat(201))] {
        assert_eq!(with(words).err().unwrap().field.unwrap(), "words", "{words}");
    }
}

#[test]
fn games_with_the_same_moves_cost_one_search_even_with_no_cache() {
    let scattered: String = (1..=300u64).map(|game| format!("{}\n", game * game * 79 % 3_000_000)).collect();
    for moves in ["squares", "3,11,170,2500,41000,650000"] {
        let work_of = |text: &str| {
            let solver = Solver::new(0).for_batch();
            let mut budget = Budget::default();
            let (lines, refusal) =
                run_with(&solver, &mut budget, &judge("", moves, false).unwrap(), text.as_bytes(), 999);
            assert_eq!((lines.len(), refusal), (text.lines().count(), None));
            u64::MAX - budget.work_left()
        };
        let all = work_of(&scattered);
        let largest = work_of("3000000\n");
        assert!(all < 3 * largest, "{moves}: {all} against {largest}");
    }
}

#[test]
fn each_game_pays_for_the_shared_moves_that_join_its_own() {
    let work_with = |moves| {
        let judge = judge("n m moves", moves, false).unwrap();
        let mut budget = Budget::default();
        let (lines, _) = run_with(&Solver::new(0), &mut budget, &judge, "0 0\n".repeat(10).as_bytes(), 999);
        assert_eq!(lines.len(), 10);
        u64::MAX - budget.work_left()
    };
    assert!(work_with("1,3,...,199999") - work_with("1") >= 10 * 100_000);
}

#[test]
fn each_position_of_a_bracket_pays_for_its_games_moves() {
    let work_with = |positions: usize| {
        let text = format!("10000 {}\n{positions}\n{}", "7 ".repeat(10_000), "0\n".repeat(positions));
        let judge = judge("m moves q [n]", "", false).unwrap();
        let mut budget = Budget::default();
        assert_eq!(run_with(&Solver::new(0), &mut budget, &judge, text.as_bytes(), 999).0.len(), positions);
        u64::MAX - budget.work_left()
    };
    assert!(work_with(11) - work_with(1) >= 10 * 10_000);
}
