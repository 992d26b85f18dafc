//! `/stones/period`.

use serde::Serialize;
use utoipa::ToSchema;

use super::games::PileGame;
use super::stones::{BATCH, MOVES, RULE};
use super::table::INCLUDE_NIM_VALUES;
use super::wire::{Integer, Rule};
use crate::questions::fields::{Fields, Form};
use crate::questions::question::{Answer, AnswerType, Question};
use crate::solver::{self, Budget, Natural, Reason, Solver, Subtraction};
use crate::text::Fault;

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
        let (game, with_nim_values) = (Subtraction::read(fields, budget)?, fields.read(&INCLUDE_NIM_VALUES, budget)?);
        let outcome_period = Period::new(solver.period_of_outcomes(&game, budget)?, budget)?;
        let nim_period = with_nim_values.then(|| solver.period_of_nim_values(game.moves(), budget)).transpose()?;
        let nim_period = nim_period.map(|found| Period::new(found, budget)).transpose()?;
        Ok(Self { rule: game.rule().into(), outcome_period, nim_period })
    }
}
