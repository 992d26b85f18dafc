use perfect_play::internal::{Judge, JudgeOptions};
use perfect_play::solver::{Budget, Custom};
use proptest::prelude::*;

use crate::seeded::seeded;
use crate::{judge, run};

fn multiplication() -> Judge {
    Judge::multiplication(None, None, &JudgeOptions::default(), &mut Budget::default()).unwrap()
}

fn stones() -> Judge {
    Judge::stones(None, None, &JudgeOptions::default(), &mut Budget::default()).unwrap()
}

/// The judge of a game that takes 1 from its first number. An empty layout is not given.
fn written(names: &str, layout: &str) -> Judge {
    let game = Custom::new(names, &format!("({}-1, 0)", &names[..names.find(',').unwrap()]), "").unwrap();
    let layout = (!layout.is_empty()).then(|| layout.into());
    Judge::custom(game, &JudgeOptions { layout, ..Default::default() }, &mut Budget::default()).unwrap()
}

fn encode(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_file_reads_the_same_however_it_is_saved_and_cut(
        games in prop::collection::vec((2..10_000u32, prop::collection::vec(1..100u32, 1..6)), 1..6),
        gap in "[ \t\u{a0}]{1,3}| ?;\t?|, |,|，|；", line_end in "[ ,]?(\n|\r\n|\r){1,2}", ending in "(\n|\r\n)?\x1a?",
        encoding in 0..4usize, piece in 1..40usize,
    ) {
        let write = |gap: &str, line_end: &str| {
            let game = |(n, moves): &(u32, Vec<u32>)| {
                let moves: Vec<String> = moves.iter().map(u32::to_string).collect();
                format!("{n}{gap}{}{line_end}{}", moves.len(), moves.join(gap))
            };
            games.iter().map(game).collect::<Vec<_>>().join(line_end)
        };
        let expected = run(&stones(), write(" ", "\n").as_bytes(), 1000);
        prop_assert_eq!((expected.0.len(), &expected.1), (games.len(), &None));
        prop_assert_eq!(run(&stones(), &encode(&(write(&gap, &line_end) + &ending), encoding), piece), expected);
    }

    #[test]
    fn any_bytes_give_the_same_result_however_they_are_cut(
        bytes in prop_oneof![any::<Vec<u8>>(), "[0-3 ,;.e\"\r\n\x1a\u{a0}]{0,40}".prop_map(String::into_bytes)],
        piece in 1..9usize,
    ) {
        for judge in [multiplication(), stones()] {
            prop_assert_eq!(run(&judge, &bytes, piece), run(&judge, &bytes, 1000));
        }
    }
}

#[test]
fn a_refusal_names_the_line_and_quotes_the_token_after_the_answers_before_it() {
    for (judge, text, answered, start) in [
        (multiplication(), "162\nn\n", 1, "line 2: 'n'"),
        (multiplication(), "Week 3\n162\n", 0, "line 1: '3' may be a game, or part of a title"),
        (multiplication(), "\nTitle\nn\n", 0, "line 3: the file has words and no game"),
        (multiplication(), "162,00\n", 1, "line 1: '00' may be a number of its own, or the decimals"),
        (multiplication(), "3,40122E+07\n", 1, "line 1: '40122E+07' may be a number of its own, or the decimals"),
        (multiplication(), "12,34,567\n", 0, "line 1: '12,34,567' may be the one number 1234567, or"),
        (multiplication(), "34\u{a0}112\u{a0}226\n", 1, "line 1: '112' may be a number of its own, or the thousands"),
        (multiplication(), "\"16 2\"\n", 0, "line 1: '16 2' is not a number"),
        (multiplication(), "\"16\"2\n", 1, "line 1: '2' touches the cell before it"),
        (stones(), "17;;1;3\n", 0, "line 1: '1' may be the number of moves, or a later number"),
        (stones(), "17,\n1,\n1,\n", 0, "line 2: '1' may be the number of moves"),
        (stones(), "17,2\n1,,3\n", 0, "line 2: '3' may be a move"),
        (multiplication(), "162\r\n\r\n1\r\n", 1, "line 3: '1'"),
        (multiplication(), "162\r\r3.40122E+07", 1, "line 3: '3.40122E+07'"),
        (
            multiplication(),
            "162\n34,012,226\n",
            1,
            "line 2: '34,012,226' may be the one number 34012226, or the numbers 34 012 226",
        ),
        (multiplication(), "162\n34,112,226.00,\n", 1, "line 2: '34,112,226.00'"),
        (multiplication(), "34\u{a0}012\u{a0}226\n", 1, "line 1: '012'"),
        (multiplication(), "34\u{202f}112\n", 1, "line 1: '112'"),
        (multiplication(), "162\n\x1a\n17\n", 1, "line 3: '17'"),
        (multiplication(), "1\x006\x002\0", 0, r"line 1: '1\06\02\0' is not readable text"),
        (stones(), "300 3\n1,100,200\n", 0, "line 2: '1,100,200'"),
        (stones(), "17 3\n1 3\n20 2\n1 2\n", 0, "line 3: '2' follows the last of the 3 moves"),
        (stones(), "17 2\n1 3 4\n", 0, "line 2: '4' follows"),
        (stones(), "17 0\n", 0, "line 1: '0' is too small; it must be at least 1 (this is m"),
        (multiplication(), "162，170\n", 0, "line 1: '162,170' may be"),
        (multiplication(), "３４\u{3000}０１２\n", 1, "line 1: '０１２'"),
        (stones(), "17 100001\n", 0, "line 1: '100001' is too large"),
        (stones(), "1 1\n1\n17 3\n1 3\n\n\n", 1, "line 4: the file ends after 2 of the 3 moves"),
        (stones(), "17", 0, "line 1: the file ends"),
        (multiplication(), "n\r\nNaN\r\n17\r\n", 0, "line 2: 'NaN' may be a title, or a game whose number is missing"),
        (stones(), "#VALUE!;n/a\n17 1 1\n", 0, "line 1: '#VALUE!' may be a title, or a game"),
        (written("a, b", ""), "Heaps\n\"B\",\"A\"\n0,1\n", 0, "line 2: this header has the order 'b,a'"),
        (written("a, b", ""), "1 2\n8\n4\n", 1, "line 2: this line may be a whole game, or go on in the next; put"),
        (written("a, b", "n n"), "1 2\n3 5\n", 0, "line 1: this line may be a whole game, or go on in the next; in"),
        (written("a, b=0", ""), "4\n10 3\n", 1, "line 2: '3' may start another game, or stand in place of a first"),
        (written("a, b", ""), "1,000\n", 0, "line 1: '1,000' may be the one number"),
        (written("a, b", ""), "75,120 3\n", 0, "line 1: '3' follows the last number"),
        (written("a, b", "_ n"), "75,120\n3\n", 0, "line 1: '75,120' may be the one number"),
    ] {
        let (verdicts, refusal) = run(&judge, text.as_bytes(), 5);
        assert!(verdicts.len() == answered && refusal.as_ref().unwrap().starts_with(start), "{text:?}: {refusal:?}");
    }
}

#[test]
fn a_file_reads_as_a_spreadsheet_saves_it() {
    for (layout, saved, clean) in [
        ("n m moves", "17,3,\n1,3,4\n,,\n,8,1\n,2\n", "17 3\n1 3 4\n8 1\n2\n"),
        ("n max", "sep=;\r\nHomework, with a \"title\"\r\n\"n\";\"max\"\r\n\"8\";\"3\";;\r\n9;3", "8 3\n9 3\n"),
        ("n", "\"34,012,228\",\"\",,1.62E+02,0,17\u{a0}3", "34012228 162 0 17 3"),
        ("n min max", "2,34,567\n", "2 34 567\n"),
        ("max q [k piles]", "3,2,\n2,4,5\n1,4,\n", "3 2\n2 4 5\n1 4\n"),
    ] {
        let judge = judge(layout, "1..3", false).unwrap();
        let expected = run(&judge, clean.as_bytes(), 1000);
        assert!(!expected.0.is_empty() && expected.1.is_none());
        for piece in [1, 1000] {
            assert_eq!(run(&judge, saved.as_bytes(), piece), expected, "{saved:?}");
        }
    }
}

#[test]
fn a_file_of_a_written_game_is_read_where_it_has_one_reading() {
    for (judge, text, verdicts) in [
        (written("a, b", ""), "None of these is hard\nA,B\n75,120\n74,120\n", "12"),
        (written("na, b", ""), "NA,b\n3,0\n", "1"),
        (written("a, b", "n"), "3\n5\n", "1"),
        (written("a, b", "_ n n"), "7\n1 2 3 5\n7 1 1 2 2\n", "21"),
        (written("a, b=0", "q [n]"), "2 4 5\n", "21"),
        (judge("n max", "", false).unwrap(), "242,120\n", "2"),
    ] {
        let (lines, refusal) = run(&judge, text.as_bytes(), 3);
        assert_eq!((&*lines.concat(), refusal), (verdicts, None), "{text:?}");
    }
}

#[test]
fn plain_digits_of_every_length_are_read_exactly() {
    // With every move allowed, two piles are lost exactly when they are equal. The second is spelled for the slow path.
    let nim = judge("k piles", "1..", false).unwrap();
    for digits in ["9".repeat(25), "1234567890".repeat(3), format!("00{}", u64::MAX), format!("1{}", "0".repeat(24))] {
        let text: String = (4..=digits.len()).chain(1..3).map(|end| format!("2 {0} {0}e0\n", &digits[..end])).collect();
        assert_eq!(run(&nim, text.as_bytes(), 1000), (vec!["2".into(); digits.len() - 1], None));
    }
    // These bytes are the neighbours of the digits in ASCII.
    for text in ["162/ 17 17 17\n", "162: 17 17 17\n"] {
        assert!(run(&multiplication(), text.as_bytes(), 1000).1.unwrap().contains("is not a number"));
    }
}

#[test]
fn a_long_line_streams_and_a_long_token_is_refused() {
    let text = format!("{}5,162", "17,".repeat(50_000));
    assert_eq!(run(&multiplication(), text.as_bytes(), 1000).0.len(), 50_002);
    assert!(run(&multiplication(), &[b'7'; 200_000], 1000).1.unwrap().contains("limit is 10000"));
}
