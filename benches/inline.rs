//! The longest that each question keeps an async thread.
//!
//! The service first tries a question where it arrives, on a small allowance of work. That try takes long only if some
//! work is charged too little, too late or not at all, which no test can see. No time here should pass a millisecond.

#[path = "../tests/common/cases.rs"]
mod cases;
#[allow(dead_code, reason = "this benchmark makes no games of its own")]
mod common;

use std::time::{Duration, Instant};

use cases::Case;
use common::endless;
use perfect_play::internal::{Batch, Format, INLINE_WORK, Input, QUESTIONS, Question};
use perfect_play::solver::{Budget, Solver};

/// The work that an earlier question has put into a cached search.
const EARLIER_WORK: u64 = 20_000_000;

const LIMIT: Duration = Duration::from_millis(1);

/// The lengths of a long field, in bytes. A short one may be read whole where a longer one is refused at once.
const LENGTHS: [usize; 3] = [1000, 8000, 60_000];

/// Pieces that are slow to read, or that stand for much, when a field repeats them. A `#` counts upward.
const PIECES: [&str; 20] = [
    "9",
    "_",
    "+",
    "(",
    "1,",
    "#,",
    "#;",
    "1e9999,",
    "1e9999;",
    "9^9999,",
    "1..#,",
    "#..99999,",
    "1,3,...,9999,",
    "*#,",
    "(#,#),",
    "primes,",
    "powers_of_#,",
    "squares,cubes,powers_of_99999999999#,",
    "n-#,",
    "n-9^99*",
];

/// Games with many moves in few bytes.
const WIDE_MOVES: [&str; 6] = ["500,2050..", "1..999999,1000001..", "2..9999", "2..99999", "*2..9999", "1,3,...,19999"];

/// The time of the quickest of three tries, so that a pause of the machine does not count.
fn inline_time(ask: impl Fn(&mut Budget)) -> Duration {
    let timed = |_| {
        let mut budget = Budget::default().with_work(INLINE_WORK);
        let start = Instant::now();
        ask(&mut budget);
        start.elapsed()
    };
    (0..3).map(timed).min().expect("three tries")
}

fn time_on_new_solver(question: &Question, query: &str) -> Duration {
    inline_time(|budget| drop(question.answer(Input::Query(query), Format::Json, &Solver::default(), budget)))
}

fn time_after_earlier_work(case: &Case) -> Duration {
    let solver = Solver::default();
    let _ = case.ask(&solver, &mut Budget::default().with_work(EARLIER_WORK));
    inline_time(|budget| drop(case.ask(&solver, budget)))
}

/// The time of a JSON batch that asks `query` fifty times.
fn time_of_batch(question: &'static Question, query: &str) -> Duration {
    let fields = query.split('&').filter_map(|field| field.split_once('='));
    let item: serde_json::Value = fields.collect();
    let body = serde_json::Value::from(vec![item; 50]).to_string();
    let batch = Batch { question, body: body.as_bytes() };
    inline_time(|budget| drop(batch.answer(Input::Query(""), &Solver::default(), budget)))
}

fn repeated(piece: &str, length: usize) -> String {
    let mut text = String::new();
    let mut number = 2;
    while text.len() < length {
        text += &piece.replace('#', &number.to_string());
        number += 1;
    }
    text.trim_end_matches([',', ';', '*']).into()
}

/// `query`, with `value` in place of what it gives for the field `name`.
fn with_field(query: &str, name: &str, value: &str) -> String {
    let others: Vec<&str> = query.split('&').filter(|field| field.split('=').next() != Some(name)).collect();
    format!("{}&{name}={value}", others.join("&"))
}

/// Each time that is measured for `question`, with what was asked.
fn times_of(question: &'static Question) -> Vec<(Duration, String)> {
    let cases: Vec<Case> = cases::all_cases().flatten().filter(|case| case.question.path == question.path).collect();
    let mut times = Vec::new();
    for case in &cases {
        times.push((time_on_new_solver(question, &case.query), case.query.clone()));
        times.push((time_after_earlier_work(case), format!("resumed: {}", case.query)));
        times.push((time_of_batch(question, &case.query), format!("a batch of {}", case.query)));
    }
    let usual = &cases[0].query;
    for moves in WIDE_MOVES {
        let query = with_field(usual, "moves", moves);
        times.push((time_on_new_solver(question, &query), query.clone()));
        times.push((time_of_batch(question, &query), format!("a batch of {query}")));
    }
    for field in question.form.fields {
        for piece in PIECES {
            for length in LENGTHS {
                let query = with_field(usual, field.name, &repeated(piece, length));
                times
                    .push((time_on_new_solver(question, &query), format!("{}={piece}… of {length} bytes", field.name)));
            }
        }
    }
    times
}

fn main() {
    if !common::is_wanted("inline") {
        return;
    }
    println!("{:<28}{:>8}  the slowest case, and any other above {LIMIT:?}", "question", "ms");
    for question in QUESTIONS.iter() {
        let mut times = times_of(question);
        times.sort_by(|a, b| b.cmp(a));
        let too_slow = times.iter().filter(|(time, _)| *time > LIMIT).count();
        for (time, asked) in &times[..too_slow.max(1)] {
            println!("{:<28}{:>8.2}  {asked}", question.path, time.as_secs_f64() * 1e3);
        }
    }
}
