//! The question of whether a move is legal in a game that the user writes.

use serde::Serialize;
use utoipa::ToSchema;

use super::custom::{for_each_listed_pile, list_of_piles, read_one_pile};
use super::pile_game::PileGame;
use crate::questions::field::{FieldOf, free_text};
use crate::questions::form::Fields;
use crate::questions::question::{Answer, Question, Route};
use crate::solver::json::PileText;
use crate::solver::text::Fault;
use crate::solver::{Budget, Custom, FittingMoves, Solver};

const PILE: FieldOf<String> = free_text("pile", "The pile that a move is made on, such as 12 or (3,5).").required();
const LEAVES: FieldOf<String> = list_of_piles(
    "leaves",
    "The piles that the move leaves, in any order. A name with a first value may be left out, and may then have any value.",
);

/// The legal moves on a pile that leave the given piles.
#[derive(Serialize, ToSchema)]
struct CustomMovesAnswer {
    /// The pile as it was read.
    pile: PileText,
    #[serde(flatten)]
    #[schema(inline)]
    fitting: FittingMoves,
}

impl Answer for CustomMovesAnswer {
    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let game = Custom::read(fields, budget)?;
        let numbers = read_one_pile(&game, &PILE, fields, budget)?.ok_or_else(|| fields.missing(PILE.name, ""))?;
        let pile = game.pile(&numbers, budget)?;
        let mut leaves = Vec::new();
        for_each_listed_pile(&game, &LEAVES, fields, budget, |numbers, budget| {
            budget.hold(size_of_val(&numbers[..]))?;
            budget.reserve(&mut leaves, 1)?;
            leaves.push(numbers);
            Ok(())
        })?;
        Ok(Self { pile: PileText(pile.to_string()), fitting: solver.moves_leaving(&game, &pile, &leaves, budget)? })
    }
}

pub fn questions() -> Vec<Question> {
    let moves = Route {
        path: "/custom/moves",
        name: "CustomMoves",
        summary: "Whether a move is legal in a game that you write",
        about: "The legal moves on `pile` that leave the piles in `leaves`, even if it has too many moves to list. It is \
            for checking a move that a person has typed.",
        example: r#"{"game":"fibonacci_nim","pile":"20","leaves":[15]}"#,
    };
    vec![moves.asking::<CustomMovesAnswer, ()>(&[Custom::FIELDS, &[&PILE, &LEAVES]], Custom::BATCH)]
}
