//! The position of any game of piles: who wins, the ranked options, and the working.

use std::fmt::Display;

use serde::Serialize;
use utoipa::ToSchema;

use super::pile_game::{INCLUDE_DISTANCE, INCLUDE_NIM_VALUES, PileGame};
use crate::questions::batch_form::BatchForm;
use crate::questions::field::{AnyField, FieldOf, count};
use crate::questions::form::Fields;
use crate::questions::limits::MOST_LISTED_MOVES;
use crate::questions::question::{Answer, Question, Route};
use crate::solver::json::PileText;
use crate::solver::message::{Part, message};
use crate::solver::text::Fault;
use crate::solver::{Budget, Message, Natural, Position, Ranking, Rule, Solver, cost};

pub const MAX_OPTIONS: FieldOf<usize> =
    count::<MOST_LISTED_MOVES>("max_options", "How many of the best options to list: 100 unless given.");
const MAX_PLAN_LINES: FieldOf<usize> = count::<MOST_LISTED_MOVES>(
    "max_plan_lines",
    "How many lines of the winner's plan to give: none unless given. A plan turns `include_distance` on.",
);

/// `batch` is the game's own, with its judge if it has one.
pub fn position<G: PileGame>(route: Route, batch: &'static BatchForm) -> Question {
    let nim_values: &[AnyField] = if G::HAS_NIM_VALUES { &[&INCLUDE_NIM_VALUES] } else { &[] };
    let fields = [&[G::PILES], G::FIELDS, &[&MAX_OPTIONS, &INCLUDE_DISTANCE, &MAX_PLAN_LINES], nim_values];
    route.asking::<PositionAnswer<G::Move, G::Pile>, G>(&fields, batch)
}

/// Who wins some piles, and their best options.
#[derive(Serialize, ToSchema)]
#[serde(bound = "Move: Display, Pile: Display")]
#[schema(bound = "")]
struct PositionAnswer<Move = Natural, Pile = Natural> {
    /// The piles as they were read. Present for a game of your own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    piles: Option<Vec<PileText>>,
    rule: Rule,
    #[serde(flatten)]
    #[schema(inline, value_type = Position)]
    position: Position<Move, Pile>,
}

impl<G: PileGame> Answer<G> for PositionAnswer<G::Move, G::Pile> {
    fn how_to_shorten() -> Message {
        message!("lower ", Part::Field(MAX_OPTIONS.name), " or ", Part::Field(MAX_PLAN_LINES.name), ", to 0 if need be")
    }

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let game = G::read(fields, budget)?;
        let piles = game.read_piles(fields, budget)?;
        let ranking = Ranking::default()
            .with_most(fields.get(&MAX_OPTIONS, budget)?.unwrap_or(100))
            .with_distances(fields.is_on(&INCLUDE_DISTANCE, budget)?)
            .with_nim_values(fields.is_on(&INCLUDE_NIM_VALUES, budget)?)
            .with_plan(fields.get(&MAX_PLAN_LINES, budget)?.unwrap_or(0));
        let position = solver.position(&game, &piles, ranking, budget)?;
        let mut shown_piles = None;
        if G::SHOWS_PILES {
            budget.spend(cost::ALLOCATION * piles.len() as u64)?;
            shown_piles = Some(piles.iter().map(|pile| PileText(pile.to_string())).collect());
        }
        Ok(Self { piles: shown_piles, rule: game.rule(), position })
    }
}
