//! `/stones/strategy`, whose answer serves any game that has nim-values.

use std::ops::RangeInclusive;

use serde::Serialize;
use utoipa::ToSchema;

use super::games::HeapGame;
use super::stones::{BATCH, MOVES, RULE};
use super::table::INCLUDE_NIM_VALUES;
use super::wire::{Decimal, Rule, convert_all};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{Count, Optional};
use crate::questions::limits::MOST_LISTED_MOVES;
use crate::questions::question::{Answer, AnswerType, Question};
use crate::solver::{self, Budget, Natural, Reason, Solver, Subtraction};
use crate::text::Fault;

pub const MAX_RUNS: Field<Optional<Count>> = Field::new(
    "max_runs",
    Optional(Count { most: MOST_LISTED_MOVES }),
    "How many runs each list may have: 100 unless given.",
);

pub static OF_STONES: Question = Question {
    path: "/stones/strategy",
    name: "StonesStrategy",
    summary: "The rule for winning a pile of stones",
    about: "Which piles lose, as a sentence and as remainders with their exceptions. It is proved for every pile. \
        Moves for which no proof is possible, such as squares, are `unsupported`.",
    form: Form {
        fields: &[&MOVES, &RULE, &MAX_RUNS, &INCLUDE_NIM_VALUES],
        example: r#"{"moves":["1..3"],"rule":"misere"}"#,
    },
    answer: AnswerType::of_game::<StrategyAnswer, Subtraction>(),
    batch: &BATCH,
};

/// The rule for winning a game.
#[derive(Serialize, ToSchema)]
pub struct StrategyAnswer {
    rule: Rule,
    /// One to three plain sentences. They are always true, but their wording may change.
    summary: String,
    outcomes: OutcomePattern,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    nim_values: Option<NimPattern>,
}

/// The player to move loses a pile exactly when its remainder on division by `period` is in `losing_remainders`,
/// except that the piles in `exceptions` go the other way.
#[derive(Serialize, ToSchema)]
struct OutcomePattern {
    /// The least pile from which there is no exception.
    preperiod: Decimal,
    /// The least period.
    period: Decimal,
    /// Longest runs, ascending.
    losing_remainders: Vec<NumberRun>,
    /// Longest runs, ascending.
    exceptions: Vec<NumberRun>,
    /// Whether neither list was cut short by `max_runs`.
    complete: bool,
}

/// The numbers from `from` to `to`, both included.
#[derive(Serialize, ToSchema)]
struct NumberRun {
    from: Decimal,
    to: Decimal,
}

/// From `preperiod` on, a pile one `period` higher has a nim-value that is `saltus` higher. Both are the least.
#[derive(Serialize, ToSchema)]
struct NimPattern {
    preperiod: Decimal,
    period: Decimal,
    saltus: Decimal,
}

impl NumberRun {
    fn new(run: RangeInclusive<Natural>, budget: &mut Budget) -> Result<Self, Reason> {
        let (from, to) = run.into_inner();
        Ok(Self { from: Decimal::new(from, budget)?, to: Decimal::new(to, budget)? })
    }
}

impl NimPattern {
    fn new(found: solver::NimPattern, budget: &mut Budget) -> Result<Self, Reason> {
        let (preperiod, period) = (Decimal::new(found.preperiod, budget)?, Decimal::new(found.period, budget)?);
        Ok(Self { preperiod, period, saltus: Decimal::new(found.saltus, budget)? })
    }
}

impl<G: HeapGame> Answer<G> for StrategyAnswer {
    const HOW_TO_SHORTEN: &str = "lower `max_runs`";

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let (game, max_runs) = (G::read(fields, budget)?, fields.read(&MAX_RUNS, budget)?.unwrap_or(100));
        let found = G::STRATEGY(solver, &game, max_runs, fields.read(&INCLUDE_NIM_VALUES, budget)?, budget)?;
        let outcomes = OutcomePattern {
            preperiod: Decimal::new(found.outcomes.preperiod, budget)?,
            period: Decimal::new(found.outcomes.period, budget)?,
            losing_remainders: convert_all(found.outcomes.losing_remainders, budget, NumberRun::new)?,
            exceptions: convert_all(found.outcomes.exceptions, budget, NumberRun::new)?,
            complete: found.outcomes.complete,
        };
        let nim_values = found.nim_values.map(|found| NimPattern::new(found, budget)).transpose()?;
        Ok(Self { rule: game.rule().into(), summary: found.summary, outcomes, nim_values })
    }
}
