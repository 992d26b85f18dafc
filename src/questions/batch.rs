//! Many questions in one body: a JSON array, or a judge's file.

use super::batch_form::refuse_file_fields;
use super::field::SharedValue;
use super::form::{Fields, Form, Input};
use super::items::answer_all;
use super::json;
use super::limits::{LARGEST_ANSWER, MOST_ITEMS};
use super::output::too_large;
use super::question::{Format, Question};
use crate::judge::{FileGame, GameReader, Judge};
use crate::solver::text::{Fault, FaultKind, Origin};
use crate::solver::{Budget, Solver, cost};

/// A request for many answers to one question.
pub struct Batch<'a> {
    pub question: &'a Question,
    pub body: &'a [u8],
}

pub enum BatchAnswer {
    /// A JSON array, in which `failed` of the `items` are errors.
    Array { json: Vec<u8>, items: usize, failed: usize },
    /// The judge's output, with a line for each game.
    Verdicts(Vec<u8>),
}

impl Batch<'_> {
    /// `query` has the fields of the question's [`BatchForm`](super::batch_form::BatchForm).
    pub fn answer(&self, query: Input<'_>, solver: &Solver, budget: &mut Budget) -> Result<BatchAnswer, Fault> {
        let form = Form { fields: &self.question.batch.fields(), example: "{}" };
        let query = &Fields::new(&form, query, budget)?;
        let solver = &solver.for_batch();
        budget.spend(cost::CYCLE * self.body.len() as u64)?;
        // The first visible ASCII byte tells JSON from a file, whatever the encoding and its byte-order mark.
        match (self.body.iter().find(|byte| byte.is_ascii_graphic()), &self.question.batch.judge) {
            (Some(b'['), _) => self.answer_array(query, solver, budget),
            _ if json::starts_after_other_text(self.body) => Err(Fault::invalid(
                "there is text before the JSON, such as a comment or a Markdown fence; send only the JSON array",
            )),
            (Some(b'{'), _) | (_, None) => Err(self.not_a_batch()),
            (Some(_), _) if query.origin == Origin::Query && !self.body.iter().any(|byte| b"\r\n".contains(byte)) => {
                Err(Fault::invalid(
                    "this file has no line break, so it may be one line, or lines that `curl -d @file` has joined; \
                     send it with `curl --data-binary @file` and a final newline",
                ))
            }
            (_, Some(judge)) => self.answer_file(&judge.read(query, budget)?, solver, budget),
        }
    }

    fn not_a_batch(&self) -> Fault {
        let or_file = self.question.batch.judge.as_ref().map_or("", |_| ", or a judge's file with at least one game");
        Fault::invalid(format!("a batch is a JSON array such as [{}]{or_file}", self.question.form.example))
    }

    fn answer_file(&self, judge: &Judge, solver: &Solver, budget: &mut Budget) -> Result<BatchAnswer, Fault> {
        let mut reader = judge.reader();
        let mut out = Vec::new();
        let mut games = 0;
        let mut answer = |game: &FileGame, budget: &mut Budget| {
            judge.answer(game, solver, budget, &mut out)?;
            games += 1;
            if out.len() > LARGEST_ANSWER {
                return Err(too_large().with_advice("send the file in parts, or print less for each game"));
            }
            if games > MOST_ITEMS { Err(too_many()) } else { Ok(()) }
        };
        let mut pieces = self.body.chunks(GameReader::PIECE);
        while !reader.feed(pieces.next().unwrap_or_default(), budget, &mut answer)? {}
        if reader.is_blank() { Err(self.not_a_batch()) } else { Ok(BatchAnswer::Verdicts(out)) }
    }

    /// An item is read afresh for each of its turns, which keeps expanded numbers out of memory.
    fn answer_array(&self, query: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<BatchAnswer, Fault> {
        refuse_file_fields(query, budget)?;
        let mut shared = Vec::new();
        for field in self.question.batch.shared {
            let given = query.given(field.name);
            if let Some(value) = field.reader.read_any(given, budget)? {
                let has_several_lists = field.name == "moves" && given.has_several_lists(budget)?;
                shared.push(SharedValue { name: field.name, value, has_several_lists });
            }
        }
        let text = json::decode(self.body, budget)?;
        let items: Vec<&str> = json::items(json::check(&text)?).take(MOST_ITEMS + 1).collect();
        if items.len() > MOST_ITEMS {
            return Err(too_many());
        }
        let (json, failed) = answer_all(items.len(), budget, |index, budget, out| {
            budget.spend(cost::SET_UP + cost::TEST * items[index].len() as u64)?;
            (self.question.answer.write)(&self.fields_of(items[index], &shared)?, Format::Json, solver, budget, out)
        })?;
        Ok(BatchAnswer::Array { json, items: items.len(), failed })
    }

    fn fields_of<'a>(&'a self, item: &'a str, shared: &'a [SharedValue]) -> Result<Fields<'a>, Fault> {
        if self.question.takes_bare_n() && !item.starts_with('{') {
            return Ok(Fields::from_bare_value(&self.question.form, item, shared));
        }
        Fields::from_json(&self.question.form, item, shared)
    }
}

fn too_many() -> Fault {
    let why = format!("the batch has too many games; the limit is {MOST_ITEMS}, so send it in parts");
    FaultKind::TooMany(why.into()).into()
}
