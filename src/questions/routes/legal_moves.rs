//! `/stones/moves`.

use serde::Serialize;
use utoipa::ToSchema;

use super::stones::{MOVES, N, SHARED_MOVES};
use super::wire::{Decimal, convert_all};
use crate::questions::batch_form::BatchForm;
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{Count, Optional};
use crate::questions::limits::MOST_LISTED_MOVES;
use crate::questions::question::{Answer, AnswerType, Question};
use crate::solver::{Budget, Solver};
use crate::text::Fault;

const MAX_RANGES: Field<Optional<Count>> =
    Field::new("max_ranges", Optional(Count { most: MOST_LISTED_MOVES }), "How many ranges to list: 100 unless given.");

pub static LEGAL_MOVES: Question = Question {
    path: "/stones/moves",
    name: "StonesMoves",
    summary: "Which moves a pile allows",
    about: "The legal moves, as ranges. It needs no search, so it can always show how a list of moves was read.",
    form: Form { fields: &[&N, &MOVES, &MAX_RANGES], example: r#"{"n":10,"moves":["1..3","squares"]}"# },
    answer: AnswerType::of::<StonesMovesAnswer>(),
    batch: &BatchForm { shared: &[&SHARED_MOVES], judge: None },
};

/// The legal moves for a pile.
#[derive(Serialize, ToSchema)]
struct StonesMovesAnswer {
    n: Decimal,
    /// The longest runs of consecutive moves, ascending.
    ranges: Vec<MoveRange>,
    /// Whether `ranges` has every legal move, and was not cut short by `max_ranges`.
    complete: bool,
}

/// The moves from `from` to `to`, both included.
#[derive(Serialize, ToSchema)]
struct MoveRange {
    from: Decimal,
    to: Decimal,
}

impl Answer for StonesMovesAnswer {
    const HOW_TO_SHORTEN: &str = "lower `max_ranges`";

    fn find(fields: &Fields<'_>, _: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let (n, moves) = (fields.read(&N, budget)?, fields.read(&MOVES, budget)?);
        let legal = moves.legal(&n, fields.read(&MAX_RANGES, budget)?.unwrap_or(100), budget)?;
        let ranges = convert_all(legal.ranges, budget, |range, budget| {
            let (from, to) = range.into_inner();
            Ok(MoveRange { from: Decimal::new(from, budget)?, to: Decimal::new(to, budget)? })
        })?;
        Ok(Self { n: Decimal::new(n, budget)?, ranges, complete: legal.complete })
    }
}
