//! `/stones/analysis` and `/multiplication/analysis`.

use serde::Serialize;
use utoipa::ToSchema;

use super::wire::{Decimal, Rule, Winner, convert_all};
use super::{multiplication, stones};
use crate::questions::field::Field;
use crate::questions::fields::{Fields, Form};
use crate::questions::kinds::{Count, Optional};
use crate::questions::limits::MOST_LISTED_MOVES;
use crate::questions::output::with_advice;
use crate::questions::question::{Answer, AnswerType, Question};
use crate::solver::{self, Budget, Error, Reason, Solver};
use crate::text::Fault;

pub const MAX_OPTIONS: Field<Optional<Count>> = Field::new(
    "max_options",
    Optional(Count { most: MOST_LISTED_MOVES }),
    "How many of the best options to list: 100 unless given.",
);
const MAX_LINE: Field<Optional<Count>> = Field::new(
    "max_line",
    Optional(Count { most: MOST_LISTED_MOVES }),
    "How many moves of best play to list: 20 unless given.",
);

const ABOUT: &str = "The number of moves to the end when the winner hurries and the loser delays, every legal move \
    ranked, and the start of best play. It costs more than asking only who wins.";
const HOW_TO_SHORTEN: &str = "lower `max_options` or `max_line`";

pub static OF_STONES: Question = Question {
    path: "/stones/analysis",
    name: "StonesAnalysis",
    summary: "The best play for a pile of stones",
    about: ABOUT,
    form: Form {
        fields: &[&stones::N, &stones::MOVES, &stones::OPTIONAL_RULE, &MAX_OPTIONS, &MAX_LINE],
        example: r#"{"n":9,"moves":[1,4,9],"rule":"normal"}"#,
    },
    answer: AnswerType::of::<StonesAnalysisAnswer>(),
    batch: &stones::BATCH,
};

pub static OF_MULTIPLICATION: Question = Question {
    path: "/multiplication/analysis",
    name: "MultiplicationAnalysis",
    summary: "The best play in the multiplication game",
    about: ABOUT,
    form: Form {
        fields: &[
            &multiplication::N,
            &multiplication::P,
            &multiplication::MOVES,
            &multiplication::RULE,
            &MAX_OPTIONS,
            &MAX_LINE,
        ],
        example: r#"{"n":162,"max_options":2}"#,
    },
    answer: AnswerType::of::<MultiplicationAnalysisAnswer>(),
    batch: &multiplication::BATCH,
};

/// The best play for a pile of stones.
#[derive(Serialize, ToSchema)]
struct StonesAnalysisAnswer {
    n: Decimal,
    rule: Rule,
    #[serde(flatten)]
    #[schema(inline)]
    analysis: Analysis,
}

/// The best play from a position of the multiplication game.
#[derive(Serialize, ToSchema)]
struct MultiplicationAnalysisAnswer {
    n: Decimal,
    p: Decimal,
    rule: Rule,
    #[serde(flatten)]
    #[schema(inline)]
    analysis: Analysis,
}

#[derive(Serialize, ToSchema)]
struct Analysis {
    winner: Winner,
    /// Whether no move is legal.
    game_over: bool,
    /// The number of moves, by both players, until none is legal, when the winner hurries and the loser delays.
    distance: Decimal,
    /// The number of legal moves.
    option_count: Decimal,
    /// The best legal moves: wins by rising distance, then losses by falling distance. A tie goes to the smaller move.
    options: Vec<RankedMove>,
    /// The start of best play: the first option, then the first option of the position that it leaves, and so on.
    line: Vec<Decimal>,
}

/// A legal move. Its winner and distance count from the position that was asked about, with this move included.
#[derive(Serialize, ToSchema)]
struct RankedMove {
    /// The number of stones to take, or the multiplier.
    r#move: Decimal,
    /// The pile or the product that it leaves.
    position: Decimal,
    winner: Winner,
    distance: Decimal,
}

impl Analysis {
    /// Runs `analyse` with the question's `max_options` and `max_line`. `plain_route` answers only who wins.
    fn find(
        fields: &Fields<'_>,
        plain_route: &Question,
        budget: &mut Budget,
        analyse: impl FnOnce(usize, usize, &mut Budget) -> Result<solver::Analysis, Error>,
    ) -> Result<Self, Fault> {
        let max_options = fields.read(&MAX_OPTIONS, budget)?.unwrap_or(100);
        let max_line = fields.read(&MAX_LINE, budget)?.unwrap_or(20);
        let found = analyse(max_options, max_line, budget).map_err(|error| match Fault::from(error) {
            fault if fault.stopped_by() == Some(Reason::Size) => fault,
            fault => with_advice(fault, &format!("the plain route {} may still say who wins", plain_route.path)),
        })?;
        Ok(Self {
            winner: found.winner.into(),
            game_over: found.is_game_over(),
            distance: Decimal::new(found.distance, budget)?,
            option_count: Decimal::new(found.option_count, budget)?,
            options: convert_all(found.options, budget, |option, budget| {
                Ok(RankedMove {
                    r#move: Decimal::new(option.step, budget)?,
                    position: Decimal::new(option.position, budget)?,
                    winner: option.winner.into(),
                    distance: Decimal::new(option.distance, budget)?,
                })
            })?,
            line: convert_all(found.line, budget, Decimal::new)?,
        })
    }
}

impl Answer for StonesAnalysisAnswer {
    const HOW_TO_SHORTEN: &str = HOW_TO_SHORTEN;

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let (n, game) = (fields.read(&stones::N, budget)?, stones::game_with_usual_rule(fields, budget)?);
        let analysis = Analysis::find(fields, &stones::PILE, budget, |max_options, max_line, budget| {
            solver.pile_analysis(&game, &n, max_options, max_line, budget)
        })?;
        Ok(Self { n: Decimal::new(n, budget)?, rule: game.rule().into(), analysis })
    }
}

impl Answer for MultiplicationAnalysisAnswer {
    const HOW_TO_SHORTEN: &str = HOW_TO_SHORTEN;

    fn find(fields: &Fields<'_>, solver: &Solver, budget: &mut Budget) -> Result<Self, Fault> {
        let n = fields.read(&multiplication::N, budget)?;
        let p = fields.read(&multiplication::P, budget)?.unwrap_or(1.into());
        let game = multiplication::game(fields, budget)?;
        let analysis = Analysis::find(fields, &multiplication::POSITION, budget, |max_options, max_line, budget| {
            solver.multiplication_analysis(&game, &n, &p, max_options, max_line, budget)
        })?;
        Ok(Self { n: Decimal::new(n, budget)?, p: Decimal::new(p, budget)?, rule: game.rule().into(), analysis })
    }
}
