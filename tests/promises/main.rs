//! The promises about history and about batches, for every question in the table. These count work, and read no clock.

#[path = "../common/cases.rs"]
mod cases;
#[path = "../common/endless.rs"]
mod endless;
mod layers;

use std::cell::Cell;

use cases::{Case, all_cases};
use perfect_play::internal::{Format, Input, QUESTIONS, answer_all};
use perfect_play::solver::{Budget, Reason, Solver};

const WORK: u64 = 60_000_000;

#[test]
fn a_question_that_a_new_service_answers_is_answered_after_any_other() {
    let budget = |work| Budget::default().with_memory(2 << 20).with_work(work);
    let mut compared = 0;
    let mut failures = Vec::new();
    for cases in all_cases() {
        let solvers = [Solver::default(), Solver::default()];
        let fresh = [0, 1].map(|size| cases[size].ask(&solvers[size], &mut budget(WORK)));
        for (size, other) in [(0, 1), (1, 0)].into_iter().filter(|&(size, _)| fresh[size].is_ok()) {
            // A search that runs out of memory may spend work before it gives way to a new one.
            if cases[size].ask(&solvers[other], &mut budget(2 * WORK)) != fresh[size] {
                failures.push(format!("{} after {}", cases[size], cases[other].query));
            }
            compared += 1;
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
    assert!(compared > 250, "only {compared} cases were answered");
}

#[test]
fn a_search_that_was_shaped_by_a_smaller_question_gives_way_to_a_new_one() {
    for (path, first, then) in [
        ("/stones/analysis", "moves=1..304,31052&n=198599", "moves=1..304,31052&n=1e18"),
        ("/stones/piles", "moves=3,71760..&rule=normal&piles=129945", "moves=3,71760..&rule=normal&piles=183416"),
    ] {
        let question = QUESTIONS.iter().find(|question| question.path == path).unwrap();
        let ask = |solver: &Solver, query: &str| {
            Case { question, query: query.into() }.ask(solver, &mut Budget::default().with_memory(2 << 20))
        };
        let used = Solver::default();
        ask(&used, first).unwrap();
        assert_eq!(ask(&used, then), Ok(ask(&Solver::default(), then).unwrap()), "{path}");
    }
}

#[test]
fn endless_items_leave_a_slow_one_its_share_of_the_batch() {
    let endless =
        all_cases().flatten().find(|case| case.question.path == "/stones" && case.query.contains("n=1e30")).unwrap();
    assert_eq!(endless.ask(&Solver::new(0), &mut Budget::default().with_work(10 * WORK)), Err(Some(Reason::Work)));
    for question in QUESTIONS.iter() {
        let work_of = |case: Case| {
            let mut budget = Budget::default().with_work(WORK / 8);
            case.ask(&Solver::new(0), &mut budget).ok().map(|_| (WORK / 8 - budget.work_left(), case))
        };
        let cases = all_cases().flatten().filter(|case| case.question.path == question.path);
        let (work, slow) = cases.filter_map(work_of).max_by_key(|&(work, _)| work).unwrap();
        // With no cache nothing resumes, which is the worst case. Each of three items is promised a sixth.
        let solver = Solver::new(0);
        let is_answered = Cell::new(false);
        let batch = answer_all(3, &mut Budget::default().with_work(6 * (work + work / 10)), |item, budget, _| {
            let case = if item == 2 { &slow } else { &endless };
            case.question
                .answer(Input::Query(&case.query), Format::Json, &solver, budget)
                .map(|_| is_answered.set(true))
        });
        assert!(batch.is_err() && is_answered.get(), "{slow}");
    }
}

#[test]
fn looking_over_a_list_is_paid_for_and_a_small_budget_never_changes_its_reading() {
    let question = QUESTIONS.iter().find(|question| question.path == "/stones/piles").unwrap();
    let stop = |query: &str, work| {
        let budget = &mut Budget::default().with_work(work);
        let answer = question.answer(Input::Query(query), Format::Json, &Solver::new(0), budget);
        answer.unwrap_err().stopped_by()
    };
    // Each is refused once it has been read, so a stop shows that the reading was charged.
    let many_lists = format!("piles=1,2&rule=normal&moves={}1..2", "1e9999;".repeat(100));
    assert_eq!(stop(&many_lists, 600_000), Some(Reason::Work));
    assert_eq!(stop(&many_lists, u64::MAX), None);
    for work in (0..20_000).step_by(50) {
        stop("piles=10^9+7&rule=normal&moves=1..", work);
    }
}
