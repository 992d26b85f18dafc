//! One entry of the table of questions.

use std::borrow::Cow;

use serde::Serialize;
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use super::batch_form::BatchForm;
use super::field::AnyField;
use super::form::{Fields, Form, Input};
use super::output::{Csv, write_json};
use crate::solver::text::Fault;
use crate::solver::{Budget, Message, Reason, Solver};

/// A question. This one entry makes its `GET`, its `POST`, its batch, their OpenAPI entries and its commands.
pub struct Question {
    pub path: &'static str,
    /// The stem of its operation ids and schema names, which generated clients depend on.
    pub name: &'static str,
    pub summary: &'static str,
    pub about: &'static str,
    pub form: Form<'static>,
    pub answer: AnswerType,
    pub batch: &'static BatchForm,
}

/// Where a question is asked, and how it is described. See [`Question`] and [`Form`].
pub struct Route {
    pub path: &'static str,
    pub name: &'static str,
    pub summary: &'static str,
    pub about: &'static str,
    pub example: &'static str,
}

impl Route {
    /// The question at this route that takes these lists of fields, and is answered by an `A`.
    pub fn asking<A: Answer<G>, G>(self, fields: &[&[AnyField]], batch: &'static BatchForm) -> Question {
        let Self { path, name, summary, about, example } = self;
        let answer = AnswerType {
            write: write_answer::<A, G>,
            is_table: A::CSV.is_some(),
            collect_schemas: collect_schemas::<A>,
        };
        // The table of questions is made once, and lasts as long as the program.
        Question { path, name, summary, about, form: Form { fields: fields.concat().leak(), example }, answer, batch }
    }
}

impl Question {
    pub fn answer(
        &self,
        input: Input<'_>,
        format: Format,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<Vec<u8>, Fault> {
        let mut out = Vec::with_capacity(256);
        (self.answer.write)(&Fields::new(&self.form, input, budget)?, format, solver, budget, &mut out)?;
        Ok(out)
    }

    pub fn batch_path(&self) -> String {
        format!("{}/batch", self.path)
    }

    /// Where the answer is given as CSV, if it is a table.
    pub fn csv_path(&self) -> Option<String> {
        self.answer.is_table.then(|| format!("{}.csv", self.path))
    }

    /// Whether an item of its batch may be just the value of `n`.
    pub fn takes_bare_n(&self) -> bool {
        self.form.fields[0].name == "n"
    }
}

/// How an answer is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    /// Only for a question that has a [`Question::csv_path`].
    Csv,
}

pub type WriteCsv<A> = fn(&A, &mut Csv<'_>) -> Result<(), Fault>;

/// The answer to a question, as it is sent. Its doc comments describe it in the OpenAPI document.
///
/// A type of answer that serves several games implements this once for each `Game`.
pub trait Answer<Game = ()>: Serialize + ToSchema + Sized {
    /// How to write it for a spreadsheet, if it is a table.
    const CSV: Option<WriteCsv<Self>> = None;

    /// What to do about an answer that is too large to send.
    fn how_to_shorten() -> Message {
        "ask for less at once".into()
    }

    /// Reads the question, and solves it.
    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault>;
}

/// Named JSON schemas.
pub type Schemas = Vec<(String, RefOr<Schema>)>;

/// Adds the schema of `T` and those that it refers to, and returns its name.
pub fn collect_schemas<T: ToSchema>(schemas: &mut Schemas) -> Cow<'static, str> {
    schemas.push((T::name().into_owned(), T::schema()));
    T::schemas(schemas);
    T::name()
}

fn write_answer<A: Answer<Game>, Game>(
    fields: &Fields<'_>,
    format: Format,
    solver: &Solver,
    budget: &mut Budget,
    out: &mut Vec<u8>,
) -> Result<(), Fault> {
    let mut write = || {
        let answer = A::find(fields, solver, budget)?;
        match A::CSV {
            Some(write_csv) if format == Format::Csv => write_csv(&answer, &mut Csv::new(out, budget)),
            _ => write_json(out, &answer, budget),
        }
    };
    match write() {
        Err(fault) if fault.stopped_by() == Some(Reason::Size) => Err(fault.with_advice(A::how_to_shorten())),
        written => written,
    }
}

type WriteAnswer = fn(&Fields<'_>, Format, &Solver, &mut Budget, &mut Vec<u8>) -> Result<(), Fault>;

/// An [`Answer`] type as plain functions, so that questions with different answers fit in one table.
pub struct AnswerType {
    /// Finds the answer, and appends it.
    pub write: WriteAnswer,
    is_table: bool,
    pub collect_schemas: fn(&mut Schemas) -> Cow<'static, str>,
}
