//! `/stones/table` and `/stones/period`.

use serde::Serialize;
use utoipa::ToSchema;

use super::stones::{BATCH, FROM, MOVES, RULE, game};
use super::wire::{Decimal, Integer, Rule, convert_all};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{Count, Optional, Switch};
use crate::questions::limits::MOST_LISTED_PILES;
use crate::questions::question::{Answer, AnswerType, Question, WriteCsv};
use crate::solver::{self, Budget, Natural, Outcome, Reason, Solver};
use crate::text::Fault;

const COUNT: Field<Optional<Count>> =
    Field::new("count", Optional(Count { most: MOST_LISTED_PILES }), "How many piles: 100 unless given.");
const INCLUDE_NIM_VALUES: Field<Switch> =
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
    answer: AnswerType::of::<StonesTableAnswer>(),
    batch: &BATCH,
};

/// Consecutive piles, from `from` upward.
#[derive(Serialize, ToSchema)]
struct StonesTableAnswer {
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

impl Answer for StonesTableAnswer {
    const HOW_TO_SHORTEN: &str = "lower `count`";
    const CSV: Option<WriteCsv<Self>> =
        Some(|table, csv| csv.piles(&table.from.0, &table.outcomes, ("nim_value", table.nim_values.as_deref())));

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let game = game(fields, budget)?;
        let from = fields.read(&FROM, budget)?.unwrap_or(0.into());
        let (count, with_nim_values) =
            (fields.read(&COUNT, budget)?.unwrap_or(100), fields.read(&INCLUDE_NIM_VALUES, budget)?);
        let outcomes = solver.outcome_table(&game, &from, count, budget)?;
        let nim_values = with_nim_values.then(|| solver.nim_table(game.moves(), &from, count, budget)).transpose()?;
        Ok(Self {
            nim_values: nim_values.map(|values| convert_all(values, budget, Integer::new)).transpose()?,
            from: Decimal::new(from, budget)?,
            rule: game.rule().into(),
            outcomes: outcomes.into_iter().map(|outcome| if outcome == Outcome::Win { 'W' } else { 'L' }).collect(),
        })
    }
}

pub static PERIOD: Question = Question {
    path: "/stones/period",
    name: "StonesPeriod",
    summary: "How the piles repeat",
    about: "The least preperiod and period of the outcomes, and of the nim-values if asked. Both are proved. \
        Moves with no end, such as squares, are `unsupported` unless their game equals one with finitely many.",
    form: Form { fields: &[&MOVES, &RULE, &INCLUDE_NIM_VALUES], example: r#"{"moves":[1,8,22,23],"rule":"normal"}"# },
    answer: AnswerType::of::<StonesPeriodAnswer>(),
    batch: &BATCH,
};

/// How the outcomes repeat under the rule, and how the nim-values do, if that was asked.
#[derive(Serialize, ToSchema)]
struct StonesPeriodAnswer {
    rule: Rule,
    outcome_period: Period,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    nim_period: Option<Period>,
}

/// Every pile from `preperiod` on is like the pile `period` above it. Both are the least that hold for ever.
/// They pass 64 bits only if the moves come near that, and are then still written exactly.
#[derive(Serialize, ToSchema)]
struct Period {
    /// The first pile of the repeating part.
    #[schema(value_type = u64)]
    preperiod: Integer,
    /// The length of what repeats.
    #[schema(value_type = u64)]
    period: Integer,
}

impl Period {
    fn new(found: solver::Period<Natural>, budget: &mut Budget) -> Result<Self, Reason> {
        Ok(Self { preperiod: Integer::new(found.preperiod, budget)?, period: Integer::new(found.period, budget)? })
    }
}

impl Answer for StonesPeriodAnswer {
    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let (game, with_nim_values) = (game(fields, budget)?, fields.read(&INCLUDE_NIM_VALUES, budget)?);
        let outcome_period = Period::new(solver.period_of_outcomes(&game, budget)?, budget)?;
        let nim_period = with_nim_values.then(|| solver.period_of_nim_values(game.moves(), budget)).transpose()?;
        let nim_period = nim_period.map(|found| Period::new(found, budget)).transpose()?;
        Ok(Self { rule: game.rule().into(), outcome_period, nim_period })
    }
}
