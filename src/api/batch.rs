//! Many questions in one request: a JSON array, or a judge's file.

use std::ops::Range;

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::fields::Fields;
use super::json;
use super::limits::{LARGEST_ANSWER, MOST_ITEMS};
use super::output::{JSON, PLAIN_TEXT, Reply, too_large, write_json};
use super::problem::Problem;
use super::routes::{Batch, Route};
use crate::solver::{Budget, Reason, Rule, Solver};
use crate::text::{Fault, FaultKind, Judge, JudgeFile};

/// The work that each item gets in the first round: enough for a judge's game, and a second or so for a full batch.
const FIRST_ROUND: u64 = 1 << 15;
const ROUND_GROWTH: u64 = 8;

/// Stands in a batch's answer for an item that has none.
#[derive(Serialize, ToSchema)]
pub struct BatchError {
    error: Problem,
}

pub struct Request<'a> {
    pub route: &'static Route,
    pub batch: &'static Batch,
    pub query: &'a str,
    pub body: &'a [u8],
    /// Whether the body came as `application/x-www-form-urlencoded`, as `curl -d` sends it.
    pub is_form: bool,
}

impl Request<'_> {
    pub fn answer(&self, solver: &Solver, budget: &mut Budget) -> Result<Reply, Fault> {
        let rule = Fields::from_query(&self.batch.query, self.query, budget)?.rule(&self.batch.query.fields[0])?;
        budget.spend(self.body.len() as u64)?;
        // In each encoding that is read, blanks and byte-order marks have no visible ASCII byte.
        match (self.body.iter().find(|byte| byte.is_ascii_graphic()), self.batch.judge) {
            (Some(b'['), _) => self.array(rule, solver, budget),
            (Some(b'{'), _) | (_, None) => Err(self.not_a_batch()),
            (_, Some(judge)) => self.file(judge(rule)?, solver, budget),
        }
    }

    fn not_a_batch(&self) -> Fault {
        let or_file = if self.batch.judge.is_some() { ", or a judge's file with at least one game" } else { "" };
        Fault::invalid(format!("a batch is a JSON array such as [{}]{or_file}", self.route.form.example_json))
    }

    fn file(&self, judge: Judge, solver: &Solver, budget: &mut Budget) -> Result<Reply, Fault> {
        let has_text = self.body.iter().any(|byte| !byte.is_ascii_whitespace());
        if self.is_form && has_text && !self.body.iter().any(|byte| matches!(byte, b'\n' | b'\r')) {
            return Err(Fault::invalid(
                "this file has no line break, and `curl -d @file` removes them, which joins numbers together; \
                 send it with `curl --data-binary @file` and a final newline, or as text/plain",
            ));
        }
        let (mut file, mut out, mut games) = (JudgeFile::new(judge, solver), Vec::new(), 0);
        for piece in self.body.chunks(JudgeFile::PIECE).chain([&[][..]]) {
            file.feed(piece, budget, |verdict, _| {
                games += 1;
                out.extend([verdict, "\n"].iter().flat_map(|text| text.bytes()));
                if games > MOST_ITEMS { Err(too_many()) } else { Ok(()) }
            })?;
        }
        if games == 0 { Err(self.not_a_batch()) } else { Ok(Reply::new(PLAIN_TEXT, out)) }
    }

    /// Every unanswered item gets a little work, then more, and so on: so the hard ones cannot starve the easy ones.
    /// An item is read afresh in each round, which keeps expanded numbers out of memory. Its search resumes.
    fn array(&self, rule: Option<Rule>, solver: &Solver, budget: &mut Budget) -> Result<Reply, Fault> {
        let text = json::decode(self.body, budget)?;
        let items = json::items(&text, MOST_ITEMS)?;
        if items.len() > MOST_ITEMS {
            return Err(too_many());
        }
        let mut answers = Answers { written: Vec::new(), places: vec![0..0; items.len()] };
        // Each unanswered item, and how far its search has got.
        let mut waiting: Vec<(usize, String)> = (0..items.len()).map(|index| (index, String::new())).collect();
        let (mut share, mut is_late) = (FIRST_ROUND, false);
        while !waiting.is_empty() {
            share = if waiting.len() == 1 { u64::MAX } else { share };
            for (index, progress) in std::mem::take(&mut waiting) {
                let has_more = budget.work() > share;
                let written = match is_late {
                    true => Err(Reason::Time.after(progress).into()),
                    false => answers.write(index, |out| {
                        budget.lend(share, |budget| self.item(items[index], rule, solver, budget, out))
                    }),
                };
                let Err(fault) = written else { continue };
                match fault.stopped_by() {
                    Some(Reason::Work) if has_more => waiting.push((index, fault.into_progress())),
                    Some(Reason::Work | Reason::Size | Reason::Cancelled) => return Err(fault),
                    reason => {
                        is_late |= reason == Some(Reason::Time);
                        answers.refuse(index, fault, budget)?;
                    }
                }
            }
            share = share.saturating_mul(ROUND_GROWTH);
        }
        answers.in_order()
    }

    fn item(
        &self,
        item: &RawValue,
        rule: Option<Rule>,
        solver: &Solver,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Fault> {
        budget.spend(1000 + 10 * item.get().len() as u64)?;
        let fields = match self.batch.takes_bare_values && !item.get().starts_with('{') {
            true => Fields::from_value(&self.route.form, item, rule),
            // A line of one item would be taken for a line of the body.
            false => {
                Fields::from_json(&self.route.form, item.get(), rule).map_err(|fault| Fault { line: None, ..fault })?
            }
        };
        (self.route.write_answer)(&fields, solver, budget, out)
    }
}

fn too_many() -> Fault {
    FaultKind::TooMany(format!("the batch has too many games; the limit is {MOST_ITEMS}, so send it in parts")).into()
}

/// Answers in the order in which they were found, and where each item's is.
struct Answers {
    written: Vec<u8>,
    places: Vec<Range<usize>>,
}

impl Answers {
    fn write(&mut self, index: usize, write: impl FnOnce(&mut Vec<u8>) -> Result<(), Fault>) -> Result<(), Fault> {
        let start = self.written.len();
        write(&mut self.written).inspect_err(|_| self.written.truncate(start))?;
        self.places[index] = start..self.written.len();
        Ok(())
    }

    /// Refusals are written even when the time is up.
    fn refuse(&mut self, index: usize, fault: Fault, budget: &mut Budget) -> Result<(), Fault> {
        budget.spend_overtime(3000)?;
        self.write(index, |out| write_json(out, &BatchError { error: fault.into() }, &mut Budget::default()))
    }

    fn in_order(self) -> Result<Reply, Fault> {
        let length = self.written.len() + self.places.len().max(1) + 1;
        if length > LARGEST_ANSWER {
            return Err(too_large());
        }
        let mut out = Vec::with_capacity(length);
        out.push(b'[');
        for (index, place) in self.places.into_iter().enumerate() {
            out.extend((index > 0).then_some(b','));
            out.extend_from_slice(&self.written[place]);
        }
        out.push(b']');
        Ok(Reply::new(JSON, out))
    }
}
