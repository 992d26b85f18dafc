//! `/stones/table`, whose answer serves any game that has nim-values.

use serde::Serialize;
use utoipa::ToSchema;

use super::games::HeapGame;
use super::stones::{BATCH, FROM, MOVES, RULE};
use super::wire::{Decimal, Integer, Rule, convert_all, letters};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{Count, Optional, Switch};
use crate::questions::limits::MOST_LISTED_PILES;
use crate::questions::question::{Answer, AnswerType, Question, WriteCsv};
use crate::solver::{Budget, Solver, Subtraction};
use crate::text::Fault;

pub const COUNT: Field<Optional<Count>> =
    Field::new("count", Optional(Count { most: MOST_LISTED_PILES }), "How many piles: 100 unless given.");
pub const INCLUDE_NIM_VALUES: Field<Switch> =
    Field::new("include_nim_values", Switch, "Whether to work out Sprague-Grundy values too, which is slower.");

pub static TABLE: Question = Question {
    path: "/stones/table",
    name: "StonesTable",
    summary: "Which piles win and lose",
    about: "The outcomes of consecutive piles, and their nim-values if asked.",
    form: Form {
        fields: &[&MOVES, &RULE, &FROM, &COUNT, &INCLUDE_NIM_VALUES],
        example: r#"{"moves":[1,3,4],"rule":"normal","count":8,"include_nim_values":true}"#,
    },
    answer: AnswerType::of_game::<TableAnswer, Subtraction>(),
    batch: &BATCH,
};

/// Consecutive piles, from `from` upward.
#[derive(Serialize, ToSchema)]
#[schema(as = StonesTableAnswer)]
pub struct TableAnswer {
    from: Decimal,
    rule: Rule,
    /// A letter a pile: `W` if the player about to move wins, and `L` if that player loses.
    #[schema(pattern = "^[WL]*$")]
    outcomes: String,
    /// The Sprague-Grundy value of each pile, whatever the rule. Present if asked for. A value passes 64 bits
    /// only if its pile does, and is then still written exactly.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<Vec<u64>>)]
    nim_values: Option<Vec<Integer>>,
}

impl<G: HeapGame> Answer<G> for TableAnswer {
    const HOW_TO_SHORTEN: &str = "lower `count`";
    const CSV: Option<WriteCsv<Self>> =
        Some(|table, csv| csv.piles(&table.from.0, &table.outcomes, ("nim_value", table.nim_values.as_deref())));

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let game = G::read(fields, budget)?;
        let from = fields.read(&FROM, budget)?.unwrap_or(0.into());
        let (count, with_nim_values) =
            (fields.read(&COUNT, budget)?.unwrap_or(100), fields.read(&INCLUDE_NIM_VALUES, budget)?);
        let outcomes = G::OUTCOMES(solver, &game, &from, count, budget)?;
        let nim_values = with_nim_values.then(|| G::NIM_VALUES(solver, &game, &from, count, budget)).transpose()?;
        Ok(Self {
            nim_values: nim_values.map(|values| convert_all(values, budget, Integer::new)).transpose()?,
            from: Decimal::new(from, budget)?,
            rule: game.rule().into(),
            outcomes: letters(outcomes),
        })
    }
}
