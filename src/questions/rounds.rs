//! The order in which the items of a batch get work.
//!
//! Every unanswered item gets a little work, then more, and so on, so that the hard ones cannot starve the easy ones.
//! A search that is stopped at the end of its share resumes from the cache in the next round.

use std::ops::Range;

use serde::Serialize;
use utoipa::ToSchema;

use super::limits::LARGEST_ANSWER;
use super::output::{too_large, with_advice, write_json};
use super::problem::Problem;
use crate::solver::{Budget, Reason, cost};
use crate::text::Fault;

/// The work that each item gets in the first round: enough for a judge's game, and a second or so for a full batch.
const FIRST_ROUND: u64 = 1 << 15;
const ROUND_GROWTH: u64 = 8;

/// Stands in a batch's answer for an item that has none.
#[derive(Serialize, ToSchema)]
pub struct BatchError {
    error: Problem,
}

/// The answers to `count` items as a JSON array, and how many of them are errors.
///
/// `answer_item` appends the answer of the item with the given index.
pub fn answer_all(
    count: usize,
    budget: &mut Budget,
    answer_item: impl Fn(usize, &mut Budget, &mut Vec<u8>) -> Result<(), Fault>,
) -> Result<(Vec<u8>, usize), Fault> {
    let mut answers = Answers { written: Vec::new(), places: vec![0..0; count], failed: 0, is_full: false };
    // Each unanswered item, and how far its search has got.
    let mut waiting: Vec<(usize, String)> = (0..count).map(|index| (index, String::new())).collect();
    let (mut share, mut is_late) = (FIRST_ROUND, false);
    while !waiting.is_empty() {
        share = if waiting.len() == 1 { u64::MAX } else { share };
        for (index, progress) in std::mem::take(&mut waiting) {
            let has_more = budget.work() > share;
            let written = match is_late {
                true => Err(Reason::Time.after(progress).into()),
                false => answers.write(index, |out| budget.lend(share, |budget| answer_item(index, budget, out))),
            };
            let Err(fault) = written else { continue };
            match fault.stopped_by() {
                Some(Reason::Work) if has_more => waiting.push((index, fault.into_progress())),
                Some(Reason::Work | Reason::Cancelled) => return Err(fault),
                Some(Reason::Size) if answers.is_full => return Err(batch_too_large()),
                reason => {
                    is_late |= reason == Some(Reason::Time);
                    answers.refuse(index, fault, budget)?;
                }
            }
        }
        share = share.saturating_mul(ROUND_GROWTH);
    }
    Ok((answers.in_order()?, answers.failed))
}

fn batch_too_large() -> Fault {
    with_advice(too_large(), "send the batch in parts, or ask for less in each item")
}

/// Answers in the order in which they were found, and where each item's is.
struct Answers {
    written: Vec<u8>,
    places: Vec<Range<usize>>,
    failed: usize,
    /// Whether an answer was found, but passed the limit on the size of them all.
    is_full: bool,
}

impl Answers {
    fn write(&mut self, index: usize, write: impl FnOnce(&mut Vec<u8>) -> Result<(), Fault>) -> Result<(), Fault> {
        let start = self.written.len();
        write(&mut self.written).inspect_err(|fault| {
            self.is_full = fault.stopped_by() == Some(Reason::Size) && self.written.len() > start;
            self.written.truncate(start);
        })?;
        self.places[index] = start..self.written.len();
        Ok(())
    }

    /// Refusals are written even when the time is up.
    fn refuse(&mut self, index: usize, fault: Fault, budget: &mut Budget) -> Result<(), Fault> {
        budget.spend_overtime(cost::BATCH_REFUSAL)?;
        self.failed += 1;
        let refusal = BatchError { error: fault.into() };
        self.write(index, |out| write_json(out, &refusal, &mut Budget::default())).map_err(|_| batch_too_large())
    }

    fn in_order(&self) -> Result<Vec<u8>, Fault> {
        let length = self.written.len() + self.places.len().max(1) + 1;
        if length > LARGEST_ANSWER {
            return Err(batch_too_large());
        }
        let mut out = Vec::with_capacity(length);
        out.push(b'[');
        for (index, place) in self.places.iter().enumerate() {
            out.extend((index > 0).then_some(b','));
            out.extend_from_slice(&self.written[place.clone()]);
        }
        out.push(b']');
        Ok(out)
    }
}
