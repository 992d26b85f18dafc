//! `/stones/losing`, whose answer serves any game that has nim-values.

use serde::Serialize;
use utoipa::ToSchema;

use super::games::HeapGame;
use super::stones::{BATCH, FROM, MOVES, RULE};
use super::wire::{Decimal, Rule, convert_all};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{Count, Optional, Size};
use crate::questions::limits::MOST_LISTED_PILES;
use crate::questions::question::{Answer, AnswerType, Question};
use crate::solver::{Budget, Solver, Subtraction};
use crate::text::Fault;

pub const TO: Field<Size> = Field::new("to", Size { least: 0 }, "The last pile. At least `from`.");
pub const MAX_PILES: Field<Optional<Count>> = Field::new(
    "max_piles",
    Optional(Count { most: MOST_LISTED_PILES }),
    "How many of the losing piles to list: 100 unless given.",
);

pub static LOSING: Question = Question {
    path: "/stones/losing",
    name: "StonesLosing",
    summary: "How many piles lose, and which",
    about: "Counts the piles from `from` to `to`, both included, that the player to move loses, and lists the first.",
    form: Form {
        fields: &[&MOVES, &RULE, &FROM, &TO, &MAX_PILES],
        example: r#"{"moves":["squares"],"rule":"normal","to":40,"max_piles":5}"#,
    },
    answer: AnswerType::of_game::<LosingAnswer, Subtraction>(),
    batch: &BATCH,
};

/// The piles from `from` to `to`, both included, that the player to move loses.
#[derive(Serialize, ToSchema)]
#[schema(as = StonesLosingAnswer)]
pub struct LosingAnswer {
    from: Decimal,
    to: Decimal,
    rule: Rule,
    /// How many there are.
    count: Decimal,
    /// The first of them, ascending.
    piles: Vec<Decimal>,
}

impl<G: HeapGame> Answer<G> for LosingAnswer {
    const HOW_TO_SHORTEN: &str = "lower `max_piles`";

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let game = G::read(fields, budget)?;
        let (from, to) = (fields.read(&FROM, budget)?.unwrap_or(0.into()), fields.read(&TO, budget)?);
        if to < from {
            return Err(Fault::invalid("is below `from`; give the smaller pile as `from`").in_field(TO.name));
        }
        let losing = G::LOSING(solver, &game, &from, &to, fields.read(&MAX_PILES, budget)?.unwrap_or(100), budget)?;
        Ok(Self {
            from: Decimal::new(from, budget)?,
            to: Decimal::new(to, budget)?,
            rule: game.rule().into(),
            count: Decimal::new(losing.count, budget)?,
            piles: convert_all(losing.piles, budget, Decimal::new)?,
        })
    }
}
