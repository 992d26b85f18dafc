//! `/stones`, and the fields that the other routes for stones share with it.

use serde::Serialize;
use utoipa::ToSchema;

use super::wire::{Decimal, Rule, Winner};
use super::{Answer, Batch, Route, batch_query, batch_rule};
use crate::api::fields::{Field, Fields, Form, Shape};
use crate::api::openapi::register;
use crate::solver::{Budget, Solver, Stones};
use crate::text::{Fault, Judge, STONES_RULES, USUAL_STONES_RULE, one_or_two};

const N: Field = Field::required("n", Shape::Size(0), "The stones in the pile.");
const OPTIONAL_RULE: Field =
    Field::optional("rule", Shape::Rule(STONES_RULES), "How the game ends: last_stone_loses unless given.");

pub const MOVES: Field = Field::required("moves", Shape::Moves(1), "The numbers of stones that a move may take.");
pub const RULE: Field =
    Field::required("rule", Shape::Rule(STONES_RULES), "How the game ends. Most texts on game theory mean normal.");

/// The game of a route that has no default rule.
pub fn game(fields: &Fields<'_>, budget: &mut Budget) -> Result<Stones, Fault> {
    let moves = fields.required(&MOVES, fields.moves(&MOVES, budget)?)?;
    Ok(Stones::new(moves, fields.required(&RULE, fields.rule(&RULE)?)?))
}

pub static PILE: Route = Route {
    path: "/stones",
    name: "Stones",
    summary: "Who wins a pile of stones",
    about: "The players in turn take a number of stones listed in `moves`, never more than the pile holds. \
        A finished game is a valid question.",
    form: Form {
        fields: &[N, MOVES, OPTIONAL_RULE],
        example_query: "n=17&moves=1,3,4",
        example_json: r#"{"n":17,"moves":[1,3,4]}"#,
    },
    write_answer: StonesAnswer::write,
    register_answer: register::<StonesAnswer>,
    batch: Some(Batch {
        path: "/stones/batch",
        query: batch_query(&[batch_rule(STONES_RULES)]),
        takes_bare_values: false,
        judge: Some(Judge::stones),
        example_file: "17 3\n1 3 4\n",
    }),
};

/// Who wins a pile of stones, and how.
#[derive(Serialize, ToSchema)]
struct StonesAnswer {
    n: Decimal,
    rule: Rule,
    winner: Winner,
    /// Timus 1087's line: `1` or `2`.
    verdict: &'static str,
    /// Every number of stones whose taking keeps the win, ascending.
    #[schema(value_type = Vec<u64>)]
    winning_moves: Vec<u32>,
    /// A winning move if there is one, else a legal move. Null once the game is over.
    #[schema(required, value_type = Option<u64>)]
    best_move: Option<u32>,
}

impl Answer for StonesAnswer {
    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let n = fields.required(&N, fields.size(&N, budget)?)?;
        let moves = fields.required(&MOVES, fields.moves(&MOVES, budget)?)?;
        let rule = fields.rule(&OPTIONAL_RULE)?.unwrap_or(USUAL_STONES_RULE);
        let solution = solver.stones(&Stones::new(moves, rule), &n, budget)?;
        Ok(Self {
            n: Decimal::new(n, budget)?,
            rule: rule.into(),
            winner: solution.winner.into(),
            verdict: one_or_two(solution.winner),
            winning_moves: solution.winning_moves,
            best_move: solution.best_move,
        })
    }
}
