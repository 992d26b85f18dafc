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
    let mut answers = FoundAnswers { written: Vec::new(), places: vec![0..0; count], failed: 0 };
    // How far each unanswered item's search has got, for its error if the time runs out.
    let (mut schedule, mut progress) = (Schedule::new(count), vec![String::new(); count]);
    while let Some(turn) = schedule.next_turn() {
        // Each answer is written by itself, so that one that is too large fails alone.
        let (before, mut out) = (budget.work(), Vec::with_capacity(256));
        let result = budget.with_allowance(turn.slice, |budget| answer_item(turn.item, budget, &mut out));
        let (work, stopped_by) = (before - budget.work(), result.as_ref().err().and_then(Fault::stopped_by));
        let earlier_progress = std::mem::take(&mut progress[turn.item]);
        let turn_result = match (result, stopped_by) {
            (Ok(()), _) => answers.add(turn.item, &out).map(|()| TurnResult::Answered)?,
            // The whole batch is out of work, so it was being tried on a small budget. A worker will run it again.
            (Err(fault), Some(Reason::Work)) if turn.slice >= before => return Err(fault),
            (Err(fault), Some(Reason::Cancelled)) => return Err(fault),
            (Err(fault), Some(reason)) if reason == Reason::Work || budget.is_out_of_time() => {
                progress[turn.item] =
                    Some(fault.into_progress()).filter(|now| !now.is_empty()).unwrap_or(earlier_progress);
                TurnResult::NeedsMoreWork
            }
            (Err(fault), _) => answers.refuse(turn.item, fault, budget).map(|()| TurnResult::Refused)?,
        };
        schedule.finish(&turn, turn_result, work);
        if budget.is_out_of_time() {
            break;
        }
    }
    for item in schedule.into_waiting() {
        answers.refuse(item, Reason::Time.after(std::mem::take(&mut progress[item])).into(), budget)?;
    }
    Ok((answers.in_order(), answers.failed))
}

/// Answers in the order in which they were found, and where each item's is.
struct FoundAnswers {
    written: Vec<u8>,
    places: Vec<Range<usize>>,
    failed: usize,
}

impl FoundAnswers {
    /// The length of the array, with its brackets and commas.
    fn length(&self) -> usize {
        self.written.len() + self.places.len().max(1) + 1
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
        budget.spend_overtime(cost::BATCH_REFUSAL)?;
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
