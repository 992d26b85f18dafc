//! The readers of numbers, lists, layouts, texts and files, on arbitrary bytes. None may panic, what one reads must read
//! back the same from plain digits, and a file must give the same answers however it is cut into pieces.
#![no_main]

use perfect_play::internal::{
    Judge, JudgeOptions, Origin, read_moves, read_multipliers, read_number, read_piles, read_race_moves,
    read_splitting_game,
};
use perfect_play::solver::{Budget, MoveItem, Rule, Solver};

/// Small enough that no input is slow.
fn budget() -> Budget {
    Budget::default().with_work(1 << 20)
}

fn check_number(text: &str) {
    for place in [Origin::Text, Origin::Query] {
        if let Ok(number) = read_number(text, place, &mut Budget::default()) {
            assert_eq!(read_number(&number.to_string(), place, &mut Budget::default()).ok(), Some(number));
        }
    }
}

fn check_list(text: &str) {
    let _any_result_but_a_panic = read_splitting_game(text);
    for source in [Origin::Query, Origin::Text, Origin::Array] {
        if let Ok(piles) = read_piles("piles", [text], source, &mut budget()) {
            let digits = piles.iter().map(ToString::to_string);
            assert_eq!(read_piles("piles", digits, Origin::Array, &mut Budget::default()).unwrap(), piles);
        }
        if let Ok(moves) = read_race_moves("moves", [text], source, &mut budget()) {
            let spelled = moves.iter().map(ToString::to_string);
            assert_eq!(read_race_moves("moves", spelled, Origin::Array, &mut Budget::default()).unwrap(), moves);
        }
        // Whatever multiplication accepts with no times sign means the same moves for stones.
        let moves = read_moves("moves", [text], source, &mut budget());
        let has_times_sign = text.contains(['*', 'x', 'X', '×', '·', '⋅', 'х', 'Х', '＊', 'ｘ', 'Ｘ']);
        if let (Ok(multipliers), false) = (read_multipliers("moves", [text], source, &mut budget()), has_times_sign) {
            let moves = moves.unwrap();
            let members = moves.items().flat_map(|item| match item {
                MoveItem::Range(first, last) => first..=last,
                endless => panic!("multiplication accepted {endless:?}"),
            });
            assert!(members.eq(multipliers.as_slice().iter().map(|&k| u64::from(k))));
        }
    }
}

/// The verdicts and the refusal, or `None` if a game was too hard to tell.
fn answers(judge: &Judge, file: &[u8], piece: usize) -> Option<(Vec<u8>, Option<String>)> {
    let solver = Solver::new(0);
    let mut verdicts = Vec::new();
    let mut budget = budget();
    let mut reader = judge.reader();
    let mut pieces = file.chunks(piece);
    let mut fed = Ok(false);
    while let Ok(false) = fed {
        let piece = pieces.next().unwrap_or_default();
        fed = reader.feed(piece, &mut budget, |game, budget| judge.answer(game, &solver, budget, &mut verdicts));
    }
    match fed {
        Err(fault) if fault.stopped_by().is_some() => None,
        fed => Some((verdicts, fed.err().map(|fault| fault.to_string()))),
    }
}

fn check_file(options: &JudgeOptions, moves: &str, file: &[u8]) {
    let multipliers = read_multipliers("moves", [moves], Origin::Text, &mut budget()).ok();
    let rule = Some(Rule::Normal);
    let moves = read_moves("moves", [moves], Origin::Text, &mut budget()).ok();
    let splitting = Judge::splitting(rule, None, multipliers.clone(), options, &mut Budget::default());
    for judge in [
        Judge::multiplication(rule, multipliers, options, &mut Budget::default()),
        Judge::stones(rule, moves, options, &mut Budget::default()),
        splitting,
    ]
    .iter()
    .flatten()
    {
        if let Some((whole, cut)) = answers(judge, file, file.len().max(1)).zip(answers(judge, file, 3)) {
            assert_eq!(whole, cut);
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    check_number(&text);
    check_list(&text);
    check_file(&JudgeOptions::default(), "", bytes);
    // An input such as `2 3 4|1..|k piles|0|{move}|no` is also a file, the moves of every game, and then the options
    // in the order below. An empty one is not given.
    if let [file, moves, options @ ..] = &text.split('|').collect::<Vec<_>>()[..] {
        for counted in [false, true] {
            let option = |index| options.get(index).map(|text: &&str| text.to_string()).filter(|text| !text.is_empty());
            let [layout, until, first, second, join, words] = std::array::from_fn(option);
            check_file(&JudgeOptions { layout, counted, until, words, first, second, join }, moves, file.as_bytes());
        }
    }
});
