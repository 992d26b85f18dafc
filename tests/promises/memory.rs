//! No question allocates more than its budget allows.

#[path = "../common/cases.rs"]
mod cases;
#[path = "../common/endless.rs"]
mod endless;

use std::alloc::System;

use cap::Cap;
use perfect_play::solver::{Budget, Reason, Solver};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

#[test]
fn every_question_stays_within_its_memory_limit() {
    const LIMIT: usize = 2 << 20;
    let mut ballast = Vec::with_capacity(10_000);
    let mut too_large = Vec::new();
    let mut stops = 0;
    for case in cases::all_cases().flatten() {
        // The allocator's peak cannot be reset, so untouched memory fills the way up to it.
        ballast.push(Vec::<u8>::with_capacity(ALLOCATOR.max_allocated() - ALLOCATOR.allocated()));
        let before = ALLOCATOR.allocated();
        let answer = case.ask(&Solver::new(0), &mut Budget::default().with_memory(LIMIT).with_work(60_000_000));
        stops += usize::from(answer == Err(Some(Reason::Memory)));
        // The limit is on solving. An answer is held once more as values to send, and then in a growing buffer.
        let peak = ALLOCATOR.max_allocated() - before;
        let sent = answer.map_or(0, |answer| 3 * answer.len());
        if peak > LIMIT + LIMIT / 10 + sent {
            too_large.push(format!("{case} took {} KiB", peak >> 10));
        }
    }
    assert!(too_large.is_empty(), "{too_large:#?}");
    assert!(stops > 50, "only {stops} cases met the limit");
}
