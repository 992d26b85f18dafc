//! `/stones/piles/analysis`, whose answer serves every game of several piles.

use serde::Serialize;
use utoipa::ToSchema;

use super::analysis::MAX_OPTIONS;
use super::games::PileGame;
use super::piles::SIZES;
use super::stones::{BATCH, MOVES, RULE};
use super::wire::{Decimal, Rule, Winner, convert_all};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{Optional, RuleAmong, Switch};
use crate::questions::question::{Answer, AnswerType, Question};
use crate::solver::{Budget, Natural, Ranking, Solver, Subtraction, cost};
use crate::text::{Fault, LAST_MOVE_RULES};

pub const INCLUDE_DISTANCE: Field<Switch> = Field::new(
    "include_distance",
    Switch,
    "Whether to find how many moves the game lasts. That is within reach only for smaller games.",
);

pub const LAST_MOVE_RULE: Field<Optional<RuleAmong>> = Field::new(
    "rule",
    Optional(RuleAmong(LAST_MOVE_RULES)),
    "Who makes the last move wins (normal, the default) or loses (misere).",
);

pub static OF_STONES: Question = Question {
    path: "/stones/piles/analysis",
    name: "StonesPilesAnalysis",
    summary: "The ranked moves of several piles of stones",
    about: "Who wins, and the legal moves with the winning ones first. Two or more piles under `last_stone_loses` \
        need the move 1.",
    form: Form {
        fields: &[&SIZES, &MOVES, &RULE, &MAX_OPTIONS, &INCLUDE_DISTANCE],
        example: r#"{"piles":[1,2],"moves":["1.."],"rule":"normal","max_options":2}"#,
    },
    answer: AnswerType::of_game::<PositionAnswer, Subtraction>(),
    batch: &BATCH,
};

/// Who wins some piles, and their best options.
#[derive(Serialize, ToSchema)]
pub struct PositionAnswer {
    rule: Rule,
    winner: Winner,
    /// Whether no move is legal.
    game_over: bool,
    /// The number of moves to the end, when the winner hurries and the loser delays. Present if asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    distance: Option<Decimal>,
    /// The number of legal moves.
    option_count: Decimal,
    /// The best legal moves. Wins come first. With distances, wins go by rising distance and losses by falling
    /// distance. Ties go by pile, and then by move.
    options: Vec<PileOption>,
}

/// A legal move on one pile. Its winner and distance count from the position that was asked about.
#[derive(Serialize, ToSchema)]
struct PileOption {
    /// Which pile, counting from 0.
    pile_index: usize,
    /// The number of stones to take, or in a race a move such as `+3`, `*2`, `-3` or `/2`.
    r#move: String,
    /// What the pile becomes. To play the move, put these in its place.
    leaves: Vec<Decimal>,
    winner: Winner,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    distance: Option<Decimal>,
}

/// A move, as an answer spells it.
pub trait WireMove: ToString {
    /// The work of spelling it.
    fn work(&self) -> u64 {
        cost::DIVISION
    }
}

impl WireMove for Natural {
    fn work(&self) -> u64 {
        cost::quadratic(&self.0)
    }
}

impl<G: PileGame> Answer<G> for PositionAnswer {
    const HOW_TO_SHORTEN: &str = "lower `max_options`";

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let (piles, game) = (G::read_piles(fields, budget)?, G::read(fields, budget)?);
        let (most, has_distances) = (fields.read(&MAX_OPTIONS, budget)?, fields.read(&INCLUDE_DISTANCE, budget)?);
        let ranking = most.map_or(Ranking::default(), |most| Ranking::default().with_most(most));
        let found = G::POSITION(solver, &game, &piles, ranking.with_distances(has_distances), budget)?;
        let printed =
            |number: Option<Natural>, budget: &mut Budget| number.map(|n| Decimal::new(n, budget)).transpose();
        Ok(Self {
            rule: game.rule().into(),
            winner: found.winner.into(),
            game_over: found.is_game_over(),
            distance: printed(found.distance, budget)?,
            option_count: Decimal::new(found.option_count, budget)?,
            options: convert_all(found.options, budget, |option, budget| {
                budget.spend(option.step.work())?;
                Ok(PileOption {
                    pile_index: option.pile_index,
                    r#move: option.step.to_string(),
                    leaves: convert_all(option.leaves, budget, Decimal::new)?,
                    winner: option.winner.into(),
                    distance: printed(option.distance, budget)?,
                })
            })?,
        })
    }
}
