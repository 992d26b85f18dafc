//! Both readers on arbitrary bytes: no panic, a number reads back from its digits, and cutting a file changes nothing.
#![no_main]

use perfect_play::internal::{Judge, JudgeFile, Place, read_number};
use perfect_play::solver::{Budget, Solver};

/// The verdicts and the refusal, or `None` if a game was too hard to tell.
fn answers(judge: &Judge, bytes: &[u8], piece: usize) -> Option<(Vec<&'static str>, Option<String>)> {
    let (solver, mut verdicts) = (Solver::new(0), Vec::new());
    let (mut file, budget) = (JudgeFile::new(judge.clone(), &solver), &mut Budget::default().with_work(1 << 20));
    let fed = bytes.chunks(piece).chain([&[][..]]).try_for_each(|piece| {
        file.feed(piece, budget, |verdict, _| {
            verdicts.push(verdict);
            Ok(())
        })
    });
    match fed {
        Err(fault) if fault.stopped_by().is_some() => None,
        fed => Some((verdicts, fed.err().map(|fault| fault.to_string()))),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for place in [Place::Text, Place::Query] {
        if let Ok(number) = read_number(&String::from_utf8_lossy(bytes), place, &mut Budget::default()) {
            let digits = number.to_string();
            assert_eq!(read_number(&digits, place, &mut Budget::default()).ok(), Some(number));
        }
    }
    for judge in [Judge::multiplication(None), Judge::stones(None)].iter().flatten() {
        if let Some((whole, cut)) = answers(judge, bytes, JudgeFile::PIECE).zip(answers(judge, bytes, 3)) {
            assert_eq!(whole, cut);
        }
    }
});
