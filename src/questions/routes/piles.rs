//! `/stones/piles`.

use serde::Serialize;
use utoipa::ToSchema;

use super::games::PileGame;
use super::stones::{BATCH, HOW_TO_LIST_FEWER, INCLUDE_WINNING_MOVE_COUNT, MAX_WINNING_MOVES, MOVES, RULE, listing};
use super::wire::{Decimal, Integer, Rule, Winner, convert_all};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{ListOf, PILE_LIST};
use crate::questions::question::{Answer, AnswerType, Question};
use crate::solver::{self, Budget, Natural, Reason, Solver, Subtraction};
use crate::text::Fault;

pub const SIZES: Field<ListOf<Vec<Natural>>> = Field::new("piles", PILE_LIST, "The stones in each pile.");

pub static PILES: Question = Question {
    path: "/stones/piles",
    name: "StonesPiles",
    summary: "Who wins several piles",
    about: "A move takes stones from one pile. Two or more piles under `last_stone_loses` need the move 1.",
    form: Form {
        fields: &[&SIZES, &MOVES, &RULE, &MAX_WINNING_MOVES, &INCLUDE_WINNING_MOVE_COUNT],
        example: r#"{"piles":[2,4,7],"moves":[2,5],"rule":"normal"}"#,
    },
    answer: AnswerType::of::<StonesPilesAnswer>(),
    batch: &BATCH,
};

/// Who wins several piles, how, and why. A move or a nim-value passes 64 bits only if a pile does, and is then still
/// written exactly.
#[derive(Serialize, ToSchema)]
struct StonesPilesAnswer {
    rule: Rule,
    winner: Winner,
    /// Every move that keeps the win, by pile and then by take, or the first `max_winning_moves` of them.
    winning_moves: Vec<PileMove>,
    /// A winning move if there is one, else a legal move. Null once the game is over.
    #[schema(required)]
    best_move: Option<PileMove>,
    /// The Sprague-Grundy value of each pile, whatever the rule.
    #[schema(value_type = Vec<u64>)]
    nim_values: Vec<Integer>,
    /// The XOR of the nim-values.
    #[schema(value_type = u64)]
    nim_sum: Integer,
    /// The number of all winning moves. Present if asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    winning_move_count: Option<Decimal>,
}

/// Taking stones from one pile.
#[derive(Serialize, ToSchema)]
struct PileMove {
    /// Which pile, counting from 0.
    pile_index: usize,
    /// How many stones.
    #[schema(value_type = u64)]
    take: Integer,
}

impl PileMove {
    fn new(found: solver::PileMove<Natural>, budget: &mut Budget) -> Result<Self, Reason> {
        Ok(Self { pile_index: found.pile_index, take: Integer::new(found.take, budget)? })
    }
}

impl Answer for StonesPilesAnswer {
    const HOW_TO_SHORTEN: &str = HOW_TO_LIST_FEWER;

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let (piles, game) = (fields.read(&SIZES, budget)?, Subtraction::read(fields, budget)?);
        let found = solver.solve_piles(&game, &piles, listing(fields, budget)?, budget)?;
        let solution = found.solution;
        Ok(Self {
            rule: game.rule().into(),
            winner: solution.winner.into(),
            winning_moves: convert_all(solution.winning_moves, budget, PileMove::new)?,
            best_move: solution.best_move.map(|best| PileMove::new(best, budget)).transpose()?,
            nim_values: convert_all(found.nim_values, budget, Integer::new)?,
            nim_sum: Integer::new(found.nim_sum, budget)?,
            winning_move_count: solution.winning_move_count.map(|count| Decimal::new(count, budget)).transpose()?,
        })
    }
}
