//! `/stones/piles`.

use serde::Serialize;
use utoipa::ToSchema;

use super::batches;
use super::stones::{MOVES, RULE, game};
use super::wire::{Rule, Winner};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::PileList;
use crate::questions::question::{Answer, AnswerType, Question};
use crate::solver::{self, Budget, Solver};
use crate::text::Fault;

const SIZES: Field<PileList> = Field::new("piles", PileList, "The stones in each pile.");

pub static PILES: Question = Question {
    path: "/stones/piles",
    name: "StonesPiles",
    summary: "Who wins several piles",
    about: "A move takes stones from one pile. Two or more piles under `last_stone_loses` need the move 1.",
    form: Form { fields: &[&SIZES, &MOVES, &RULE], example: r#"{"piles":[2,4,7],"moves":[2,5],"rule":"normal"}"# },
    answer: AnswerType::of::<StonesPilesAnswer>(),
    batch: &batches::OF_STONES,
};

/// Who wins several piles, how, and why.
#[derive(Serialize, ToSchema)]
struct StonesPilesAnswer {
    rule: Rule,
    winner: Winner,
    /// Every move that keeps the win, by pile and then by take.
    winning_moves: Vec<PileMove>,
    /// A winning move if there is one, else a legal move. Null once the game is over.
    #[schema(required)]
    best_move: Option<PileMove>,
    /// The Sprague-Grundy value of each pile, whatever the rule.
    nim_values: Vec<u32>,
    /// The XOR of the nim-values.
    nim_sum: u32,
}

/// Taking stones from one pile.
#[derive(Serialize, ToSchema)]
struct PileMove {
    /// Which pile, counting from 0.
    pile_index: usize,
    /// How many stones.
    #[schema(value_type = u64)]
    take: u32,
}

impl From<solver::PileMove> for PileMove {
    fn from(found: solver::PileMove) -> Self {
        Self { pile_index: found.pile_index, take: found.take }
    }
}

impl Answer for StonesPilesAnswer {
    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let piles = fields.read(&SIZES, budget)?;
        let game = game(fields, budget)?;
        let found = solver.piles(&game, &piles, budget)?;
        Ok(Self {
            rule: game.rule().into(),
            winner: found.solution.winner.into(),
            winning_moves: found.solution.winning_moves.into_iter().map(PileMove::from).collect(),
            best_move: found.solution.best_move.map(PileMove::from),
            nim_values: found.nim_values,
            nim_sum: found.nim_sum,
        })
    }
}
