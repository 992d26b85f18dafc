//! The reader of written games, on arbitrary bytes, and play by whatever it reads. Neither may panic, a slip must name
//! a place that the text has, and a search that was cut short must not change a later answer. A rule that is proved
//! must agree with the search.
#![no_main]

use perfect_play::internal::{Format, Input, QUESTIONS};
use perfect_play::solver::{Budget, Columns, Custom, Error, Rule, Solver};

/// Small enough that no input is slow.
const WORK: u64 = 1 << 21;

/// Distances always come from the search, and the outcomes of a large box from the proof that the solver has kept.
fn compare_proof_with_search(game: &Custom) {
    let solver = Solver::default();
    let budget = || Budget::default().with_work(4 * WORK);
    if solver.custom_strategy(game, false, &mut budget()).is_err() {
        return;
    }
    let mut from = vec![0; game.required_names().len()];
    from[0] = 4090;
    let starts = game.starts(&from, &Vec::from_iter(from.iter().map(|number| number + 5))).unwrap();
    match solver.table(game, &starts, Columns::default().with_distances(true), &mut budget()) {
        Ok(searched) => assert_eq!(solver.outcomes(game, &starts, &mut Budget::default()), Ok(searched.outcomes)),
        Err(error) => {
            assert!(matches!(error, Error::Stopped { .. }) || error.to_string().contains("outgrows"), "{error}")
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // An input such as `(a-1,b)|a,b|a<2|3,5` is the fields in the order below.
    let text = String::from_utf8_lossy(bytes);
    let given = text.split('|').chain(["", "", "9"].into_iter().skip(text.matches('|').count()));
    let fields: Vec<_> = ["moves", "names", "ends_when", "piles"].into_iter().zip(given).collect();
    if let Ok(game) = Custom::new(fields[1].1, fields[0].1, fields[2].1) {
        compare_proof_with_search(&game);
        compare_proof_with_search(&game.with_rule(Rule::Misere).unwrap());
    }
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
