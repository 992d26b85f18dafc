//! The questions that the service answers. One [`Route`] makes the GET, the POST, the batch and their OpenAPI entries.

mod multiplication;
mod patterns;
mod piles;
mod stones;
mod wire;

use serde::Serialize;
use serde_json::{Map, Value};

use super::fields::{Field, Fields, Form, Shape};
use super::output::{JSON, Reply, write_json};
use crate::solver::{Budget, Rule, Solver};
use crate::text::{Fault, Judge};

pub static ALL: [&Route; 6] = [
    &multiplication::POSITION,
    &multiplication::TABLE,
    &stones::PILE,
    &piles::PILES,
    &patterns::TABLE,
    &patterns::PERIOD,
];

type WriteAnswer = fn(&Fields<'_>, &Solver, &mut Budget, &mut Vec<u8>) -> Result<(), Fault>;
type MakeJudge = fn(Option<Rule>) -> Result<Judge, Fault>;

pub struct Route {
    pub path: &'static str,
    /// The stem of its operation ids and schema names, which generated clients depend on.
    pub name: &'static str,
    pub summary: &'static str,
    pub about: &'static str,
    pub form: Form,
    pub write_answer: WriteAnswer,
    pub register_answer: fn(&mut Map<String, Value>) -> Value,
    pub batch: Option<Batch>,
}

pub struct Batch {
    pub path: &'static str,
    /// The one field of the query: the rule.
    pub query: Form,
    /// Whether an item may be the value of the form's first field alone.
    pub takes_bare_values: bool,
    pub judge: Option<MakeJudge>,
    pub example_file: &'static str,
}

impl Route {
    pub fn answer(&self, fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Reply, Fault> {
        let mut out = Vec::with_capacity(256);
        (self.write_answer)(fields, solver, budget, &mut out)?;
        Ok(Reply::new(JSON, out))
    }
}

/// The wire type of a route's answer.
trait Answer: Serialize + Sized {
    /// Reads the question, and solves it.
    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault>;

    fn write(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget, out: &mut Vec<u8>) -> Result<(), Fault> {
        write_json(out, &Self::find(fields, solver, budget)?, budget)
    }
}

const fn batch_rule(rules: &'static [Rule]) -> Field {
    Field::optional("rule", Shape::Rule(rules), "The rule for every game of the batch that names none.")
}

const fn batch_query(rule: &'static [Field; 1]) -> Form {
    Form { fields: rule, example_query: "?rule=normal", example_json: "" }
}
