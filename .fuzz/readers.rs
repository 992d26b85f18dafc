//! The readers of numbers, lists, layouts and files, on arbitrary bytes. None may panic, what one reads must read
//! back the same from plain digits, and a file must give the same answers however it is cut into pieces.
#![no_main]

use perfect_play::internal::{
    Judge, JudgeOptions, ListSource, Place, read_moves, read_multipliers, read_number, read_piles,
};
use perfect_play::solver::{Budget, MoveItem, Rule, Solver};

/// Small enough that no input is slow.
fn budget() -> Budget {
    Budget::default().with_work(1 << 20)
}

fn check_number(text: &str) {
    for place in [Place::Text, Place::Query] {
        if let Ok(number) = read_number(text, place, &mut Budget::default()) {
            assert_eq!(read_number(&number.to_string(), place, &mut Budget::default()).ok(), Some(number));
        }
    }
}

fn check_list(text: &str) {
    for source in [ListSource::Query, ListSource::Text, ListSource::Array] {
        if let Ok(piles) = read_piles("piles", [text], source, &mut budget()) {
            let digits = piles.iter().map(ToString::to_string);
            assert_eq!(read_piles("piles", digits, ListSource::Array, &mut Budget::default()).unwrap(), piles);
        }
        // Whatever multiplication accepts means the same moves for stones.
        let moves = read_moves("moves", [text], source, &mut budget());
        if let Ok(multipliers) = read_multipliers("moves", [text], source, &mut budget()) {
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
fn answers(judge: &Judge, file: &[u8], piece: usize) -> Option<(String, Option<String>)> {
    let (solver, mut verdicts) = (Solver::new(0), String::new());
    let (mut reader, mut budget) = (judge.reader(), budget());
    let fed = file.chunks(piece).chain([&[][..]]).try_for_each(|piece| {
        reader.feed(piece, &mut budget, |game, budget| {
            verdicts += judge.verdict(game, &solver, budget)?;
            Ok(())
        })
    });
    match fed {
        Err(fault) if fault.stopped_by().is_some() => None,
        fed => Some((verdicts, fed.err().map(|fault| fault.to_string()))),
    }
}

fn check_file(options: &JudgeOptions, moves: &str, file: &[u8]) {
    let multipliers = read_multipliers("moves", [moves], ListSource::Text, &mut budget()).ok();
    let (rule, moves) = (Some(Rule::Normal), read_moves("moves", [moves], ListSource::Text, &mut budget()).ok());
    for judge in
        [Judge::multiplication(rule, multipliers, options), Judge::stones(rule, moves, options)].iter().flatten()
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
    // An input such as `k piles|1..|2 3 4` is also a layout, the moves of every game, and a file.
    if let [layout, moves, file] = text.splitn(3, '|').collect::<Vec<_>>()[..] {
        for counted in [false, true] {
            let options = JudgeOptions { layout: (!layout.is_empty()).then(|| layout.into()), counted, words: None };
            check_file(&options, moves, file.as_bytes());
        }
    }
});
