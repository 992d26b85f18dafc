//! The best play from a position that is one number: the part that `/stones/analysis` and
//! `/multiplication/analysis` share.

use serde::Serialize;
use utoipa::ToSchema;

use super::position::MAX_OPTIONS;
use crate::questions::field::{AnyField, FieldOf, count};
use crate::questions::form::Fields;
use crate::questions::limits::MOST_LISTED_MOVES;
use crate::solver::message::{Part, message};
use crate::solver::text::Fault;
use crate::solver::{Budget, Error, Game, Message, Natural, PileOption, Player, Ranking, Reason, Solver};

const MAX_LINE: FieldOf<usize> =
    count::<MOST_LISTED_MOVES>("max_line", "How many moves of best play to list: 20 unless given.");

pub const FIELDS: &[AnyField] = &[&MAX_OPTIONS, &MAX_LINE];
pub const ABOUT: &str = "The number of moves to the end when the winner hurries and the loser delays, every legal move \
    ranked, and the start of best play. It costs more than asking only who wins.";

pub fn how_to_shorten() -> Message {
    message!("lower ", Part::Field(MAX_OPTIONS.name), " or ", Part::Field(MAX_LINE.name))
}

#[derive(Serialize, ToSchema)]
pub struct Analysis {
    winner: Player,
    /// Whether no move is legal.
    game_over: bool,
    /// The number of moves, by both players, until none is legal, when the winner hurries and the loser delays.
    distance: Natural,
    /// The number of legal moves.
    option_count: Natural,
    /// The best legal moves: wins by rising distance, then losses by falling distance. A tie goes to the smaller move.
    options: Vec<RankedMove>,
    /// The start of best play: the first option, then the first option of the position that it leaves, and so on.
    line: Vec<Natural>,
}

/// A legal move. Its winner and distance count from the position that was asked about, with this move included.
#[derive(Serialize, ToSchema)]
struct RankedMove {
    /// The number of stones to take, or the multiplier.
    r#move: Natural,
    /// The pile or the product that it leaves.
    position: Natural,
    winner: Player,
    distance: Natural,
}

impl Analysis {
    /// `position_after` gives what an option leaves, as the answer shows it. `plain_path` answers only who wins.
    pub fn find(
        game: &impl Game<Pile = Natural, Move = Natural>,
        pile: &Natural,
        position_after: impl Fn(&PileOption) -> Natural,
        plain_path: &str,
        fields: &Fields<'_>,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<Self, Fault> {
        let ranking = Ranking::default()
            .with_distances(true)
            .with_most(fields.get(&MAX_OPTIONS, budget)?.unwrap_or(100))
            .with_line(fields.get(&MAX_LINE, budget)?.unwrap_or(20));
        let found = solver.pile_position(game, pile, ranking, budget).map_err(|error| match error {
            Error::Stopped { reason: Reason::Size, .. } => error,
            _ => error.with_advice(message!("for the winner alone, use ", Part::Route(plain_path.into()))),
        })?;
        let game_over = found.is_game_over();
        let mut ranked = |option: PileOption| -> Result<_, Reason> {
            let position = position_after(&option);
            let distance = option.distance.unwrap_or_default();
            budget
                .hold(size_of_val(position.0.as_words()))
                .map_err(|reason| if reason == Reason::Memory { Reason::Size } else { reason })?;
            Ok(RankedMove { r#move: option.r#move, position, winner: option.winner, distance })
        };
        Ok(Self {
            winner: found.winner,
            game_over,
            distance: found.distance.unwrap_or_default(),
            option_count: found.option_count,
            options: found.options.into_iter().map(&mut ranked).collect::<Result<_, _>>()?,
            line: found.line,
        })
    }
}
