//! `/stones`, and the fields that the other routes for stones share with it.

use serde::Serialize;
use utoipa::ToSchema;

use super::batches;
use super::wire::{Decimal, Rule, Winner};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{MoveList, Optional, RuleAmong, Size};
use crate::questions::question::{Answer, AnswerType, Question};
use crate::solver::{Budget, Solver, Stones};
use crate::text::{Fault, STONES_RULES, USUAL_STONES_RULE, one_or_two};

const N: Field<Size> = Field::new("n", Size { least: 0 }, "The stones in the pile.");
const OPTIONAL_RULE: Field<Optional<RuleAmong>> =
    Field::new("rule", Optional(RuleAmong(STONES_RULES)), "How the game ends: last_stone_loses unless given.");

pub const MOVES: Field<MoveList> =
    Field::new("moves", MoveList { least: 1 }, "The numbers of stones that a move may take.");
pub const RULE: Field<RuleAmong> =
    Field::new("rule", RuleAmong(STONES_RULES), "How the game ends. Most texts on game theory mean normal.");

/// The game of a route that has no default rule.
pub fn game(fields: &Fields<'_>, budget: &mut Budget) -> Result<Stones, Fault> {
    let moves = fields.read(&MOVES, budget)?;
    Ok(Stones::new(moves, fields.read(&RULE, budget)?))
}

pub static PILE: Question = Question {
    path: "/stones",
    name: "Stones",
    summary: "Who wins a pile of stones",
    about: "The players in turn take a number of stones listed in `moves`, never more than the pile holds. \
        A finished game is a valid question.",
    form: Form { fields: &[&N, &MOVES, &OPTIONAL_RULE], example: r#"{"n":17,"moves":[1,3,4]}"# },
    answer: AnswerType::of::<StonesAnswer>(),
    batch: &batches::OF_STONES_OR_FILE,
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
        let n = fields.read(&N, budget)?;
        let moves = fields.read(&MOVES, budget)?;
        let rule = fields.read(&OPTIONAL_RULE, budget)?.unwrap_or(USUAL_STONES_RULE);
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
