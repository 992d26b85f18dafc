//! `/stones/table` and `/stones/period`.

use serde::Serialize;
use utoipa::ToSchema;

use super::batches;
use super::stones::{MOVES, RULE, game};
use super::wire::{Decimal, Rule};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{Count, Optional, Size, Switch};
use crate::questions::limits::LARGEST_COUNT;
use crate::questions::question::{Answer, AnswerType, Question};
use crate::solver::{self, Budget, Outcome, Solver};
use crate::text::Fault;

const FROM: Field<Optional<Size>> = Field::new("from", Optional(Size { least: 0 }), "The first pile: 0 unless given.");
const COUNT: Field<Optional<Count>> =
    Field::new("count", Optional(Count { most: LARGEST_COUNT }), "How many piles: 100 unless given.");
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
    batch: &batches::OF_STONES,
};

/// Consecutive piles, from `from` upward.
#[derive(Serialize, ToSchema)]
struct StonesTableAnswer {
    from: Decimal,
    rule: Rule,
    /// A letter a pile: `W` if the player about to move wins, and `L` if that player loses.
    #[schema(pattern = "^[WL]*$")]
    outcomes: String,
    /// The Sprague-Grundy value of each pile, whatever the rule. Present if asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    nim_values: Option<Vec<u32>>,
}

impl Answer for StonesTableAnswer {
    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let game = game(fields, budget)?;
        let from = fields.read(&FROM, budget)?.unwrap_or(0.into());
        let (count, with_nim_values) =
            (fields.read(&COUNT, budget)?.unwrap_or(100), fields.read(&INCLUDE_NIM_VALUES, budget)?);
        let outcomes = solver.outcomes(&game, &from, count, budget)?;
        Ok(Self {
            nim_values: with_nim_values.then(|| solver.nim_values(game.moves(), &from, count, budget)).transpose()?,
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
    about: "The least preperiod and period of the outcomes, and of the nim-values if asked. Both are proved.",
    form: Form { fields: &[&MOVES, &RULE, &INCLUDE_NIM_VALUES], example: r#"{"moves":[1,8,22,23],"rule":"normal"}"# },
    answer: AnswerType::of::<StonesPeriodAnswer>(),
    batch: &batches::OF_STONES,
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
#[derive(Serialize, ToSchema)]
struct Period {
    /// The first pile of the repeating part.
    preperiod: u64,
    /// The length of what repeats.
    period: u64,
}

impl From<solver::Period> for Period {
    fn from(found: solver::Period) -> Self {
        Self { preperiod: found.preperiod, period: found.period }
    }
}

impl Answer for StonesPeriodAnswer {
    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let (game, with_nim_values) = (game(fields, budget)?, fields.read(&INCLUDE_NIM_VALUES, budget)?);
        let outcome_period = solver.outcome_period(&game, budget)?.into();
        let nim_period = with_nim_values.then(|| solver.nim_period(game.moves(), budget)).transpose()?;
        Ok(Self { rule: game.rule().into(), outcome_period, nim_period: nim_period.map(Period::from) })
    }
}
