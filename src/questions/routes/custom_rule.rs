//! The questions about the rule for winning a game that the user writes.

use serde::Serialize;
use utoipa::ToSchema;

use super::custom::{FROM, read_corners};
use super::pile_game::{INCLUDE_NIM_VALUES, PileGame};
use crate::questions::field::{FieldOf, free_text};
use crate::questions::form::Fields;
use crate::questions::question::{Answer, Question, Route};
use crate::solver::text::Fault;
use crate::solver::{Budget, Custom, CustomStrategy, FormulaCheck, Rule, Solver, cost};

const LOSES_WHEN: FieldOf<String> = free_text(
    "loses_when",
    "Your formula: a condition that should hold on exactly the losing starts, such as 'n%7 in [0, 2]'.",
)
.required();
const TO: FieldOf<String> =
    free_text("to", "The last start of a box, such as 1000 or (30,30). Unless it is given, every size is checked.");

/// The rule for winning a game that you write.
#[derive(Serialize, ToSchema)]
struct CustomStrategyAnswer {
    rule: Rule,
    #[serde(flatten)]
    #[schema(inline)]
    strategy: CustomStrategy,
}

impl Answer for CustomStrategyAnswer {
    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let game = Custom::read(fields, budget)?;
        let has_nim_values = fields.is_on(&INCLUDE_NIM_VALUES, budget)?;
        Ok(Self { rule: game.rule(), strategy: solver.custom_strategy(&game, has_nim_values, budget)? })
    }
}

/// Whether your formula is right.
#[derive(Serialize, ToSchema)]
struct CustomCheckAnswer {
    rule: Rule,
    #[serde(flatten)]
    #[schema(inline)]
    check: FormulaCheck,
}

impl Answer for CustomCheckAnswer {
    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let game = Custom::read(fields, budget)?;
        let loses_when = fields.require(&LOSES_WHEN, budget)?;
        budget.spend(cost::ALLOCATION * loses_when.len().min(Custom::LONGEST_FIELD) as u64)?;
        let (from, to) = read_corners(&game, fields, budget)?;
        Ok(Self { rule: game.rule(), check: solver.check_formula(&game, &loses_when, &from, to.as_deref(), budget)? })
    }
}

pub fn questions() -> Vec<Question> {
    let strategy = Route {
        path: "/custom/strategy",
        name: "CustomStrategy",
        summary: "The rule for winning a game that you write, proved for every size",
        about: "Guesses a pattern from small piles, and proves it for all. The rules must be linear: they may add, compare \
            and loop, and multiply or divide by constants. A start gives a number for each name that has no first value.",
        example: r#"{"moves":["n-1","n-3","n-4"]}"#,
    };
    let check = Route {
        path: "/custom/check",
        name: "CustomCheck",
        summary: "Prove your formula for the losing starts, or find a start where it is wrong",
        about: "With `to`, it is about the box from `from` to `to`, and the counterexample is the first. Without it, it is \
            about every size, so it holds only by a proof.",
        example: r#"{"moves":["n-1","n-3","n-4"],"loses_when":"n%7==0"}"#,
    };
    vec![
        strategy.asking::<CustomStrategyAnswer, ()>(&[Custom::FIELDS, &[&INCLUDE_NIM_VALUES]], Custom::BATCH),
        check.asking::<CustomCheckAnswer, ()>(&[Custom::FIELDS, &[&LOSES_WHEN, &FROM, &TO]], Custom::BATCH),
    ]
}
