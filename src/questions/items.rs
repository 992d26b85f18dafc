//! Answers the items of a JSON batch, in the order that `schedule.rs` chooses, and puts the answers back in theirs.

use std::ops::Range;

use serde::Serialize;
use utoipa::ToSchema;

use super::limits::LARGEST_ANSWER;
use super::output::{too_large, with_advice, write_json};
use super::problem::Problem;
use super::schedule::{Schedule, TurnResult};
use crate::solver::{Budget, Reason, cost};
use crate::text::Fault;

/// Stands in a batch's answer for an item that has none.
#[derive(Serialize, ToSchema)]
pub struct BatchError {
    error: Problem,
}

/// The answers to `count` items as a JSON array, and how many of them are errors.
///
/// `answer_item` writes the answer of the item with the given index.
pub fn answer_all(
    count: usize,
    budget: &mut Budget,
    answer_item: impl Fn(usize, &mut Budget, &mut Vec<u8>) -> Result<(), Fault>,
) -> Result<(Vec<u8>, usize), Fault> {
    let (places, progress) = (vec![0..0; count], vec![String::new(); count]);
    let mut answers = FoundAnswers { written: Vec::new(), places, failed: 0, progress };
    let (mut schedule, mut had_fair_turns) = (Schedule::new(count), false);
    // Each answer is written by itself, so that one that is too large fails alone.
    let answer = |item, budget: &mut Budget| {
        let mut out = Vec::with_capacity(256);
        answer_item(item, budget, &mut out).map(|()| out)
    };
    while !budget.is_out_of_time() {
        if !had_fair_turns && let Some(few) = schedule.last_few() {
            had_fair_turns = true;
            for (index, &item) in few.iter().enumerate().filter(|_| few.len() > 1) {
                let result = budget.run_on_share((2 * few.len() - index) as u32, |budget| answer(item, budget));
                if answers.settle(item, result, true, budget)? != TurnResult::NeedsMoreWork {
                    schedule.remove(item);
                }
            }
        }
        let (Some(turn), before) = (schedule.next_turn(), budget.work_left()) else { break };
        let result = match budget.run_within(turn.slice, |budget| answer(turn.item, budget)) {
            // The whole batch is out of work, so it was being tried on a small budget. A worker will run it again.
            Err(fault) if fault.stopped_by() == Some(Reason::Work) && turn.slice >= before => return Err(fault),
            result => result,
        };
        let work = before - budget.work_left();
        schedule.finish(&turn, answers.settle(turn.item, result, budget.is_out_of_time(), budget)?, work);
    }
    for item in schedule.into_waiting() {
        let progress = std::mem::take(&mut answers.progress[item]);
        answers.refuse(item, Reason::Time.after(progress).into(), budget)?;
    }
    Ok((answers.in_order(), answers.failed))
}

/// Answers in the order in which they were found, and where each item's is.
struct FoundAnswers {
    written: Vec<u8>,
    places: Vec<Range<usize>>,
    failed: usize,
    /// How far each unanswered item's search has got, for its error if the time runs out.
    progress: Vec<String>,
}

impl FoundAnswers {
    /// The length of the array, with its brackets and commas.
    fn length(&self) -> usize {
        self.written.len() + self.places.len().max(1) + 1
    }

    /// Takes what a turn of `item` gave. If the turn `was_cut_short`, a stop for time does not refuse the item yet.
    fn settle(
        &mut self,
        item: usize,
        result: Result<Vec<u8>, Fault>,
        was_cut_short: bool,
        budget: &mut Budget,
    ) -> Result<TurnResult, Fault> {
        let fault = match result {
            Ok(answer) => return self.add(item, &answer).map(|()| TurnResult::Answered),
            Err(fault) => fault,
        };
        match fault.stopped_by() {
            Some(Reason::Cancelled) => Err(fault),
            Some(reason) if reason == Reason::Work || (reason == Reason::Time && was_cut_short) => {
                if let Some(progress) = Some(fault.into_progress()).filter(|progress| !progress.is_empty()) {
                    self.progress[item] = progress;
                }
                Ok(TurnResult::NeedsMoreWork)
            }
            _ => self.refuse(item, fault, budget).map(|()| TurnResult::Refused),
        }
    }

    fn add(&mut self, item: usize, answer: &[u8]) -> Result<(), Fault> {
        if self.length() + answer.len() > LARGEST_ANSWER {
            return Err(with_advice(too_large(), "send the batch in parts, or ask for less in each item"));
        }
        self.places[item] = self.written.len()..self.written.len() + answer.len();
        self.written.extend_from_slice(answer);
        Ok(())
    }

    /// Refusals are written even when the time is up.
    fn refuse(&mut self, item: usize, fault: Fault, budget: &mut Budget) -> Result<(), Fault> {
        budget.spend_overtime(3 * cost::SET_UP)?;
        let mut out = Vec::with_capacity(256);
        write_json(&mut out, &BatchError { error: fault.into() }, &mut Budget::default())?;
        self.failed += 1;
        self.add(item, &out)
    }

    fn in_order(&self) -> Vec<u8> {
        let mut out = Vec::with_capacity(self.length());
        out.push(b'[');
        for (index, place) in self.places.iter().enumerate() {
            out.extend((index > 0).then_some(b','));
            out.extend_from_slice(&self.written[place.clone()]);
        }
        out.push(b']');
        out
    }
}
