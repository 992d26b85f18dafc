//! The reader of written games, on arbitrary bytes, and play by whatever it reads. Neither may panic, a slip must name
//! a place that the text has, and a search that was cut short must not change a later answer.
#![no_main]

use perfect_play::internal::{Format, Input, QUESTIONS};
use perfect_play::solver::{Budget, Solver};

/// Small enough that no input is slow.
const WORK: u64 = 1 << 21;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An input such as `(a-1,b)|a,b|a<2|3,5` is the fields in the order below.
    let text = String::from_utf8_lossy(bytes);
    let given = text.split('|').chain(["", "", "9"].into_iter().skip(text.matches('|').count()));
    let fields: Vec<_> = ["moves", "names", "ends_when", "piles"].into_iter().zip(given).collect();
    let question = QUESTIONS.iter().find(|question| question.path == "/custom").unwrap();
    let ask = |solver, work| {
        question.answer(Input::Flags(&fields), Format::Json, solver, &mut Budget::default().with_work(work))
    };
    let fresh = Solver::new(0);
    let used = Solver::default();
    match ask(&fresh, WORK) {
        Ok(answer) => {
            let _perhaps_cut_short = ask(&used, 20_000 + 500 * bytes.len() as u64);
            assert_eq!(ask(&used, 4 * WORK).unwrap(), answer);
        }
        Err(fault) => {
            let message = fault.to_string();
            // The longest message lists every name in reach: the pile's 8 and one for each of 32 loops.
            assert!(message.chars().count() < 2_000 && !message.contains(char::is_control), "{message:?}");
            for (name, text) in &fields {
                if let Some(rest) = message.strip_prefix(&format!("{name}: at character ")) {
                    let place: usize = rest.split(' ').next().unwrap().parse().unwrap();
                    assert!((1..=text.chars().count() + 1).contains(&place), "{message}");
                }
            }
        }
    }
});
